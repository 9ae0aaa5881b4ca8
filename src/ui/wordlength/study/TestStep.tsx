import { Check, Minus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StudyOutcome, StudyTest, Trial } from '../../../analyzers/wordlength/types.ts';
import { Button, Segmented } from '../../parts/controls.tsx';
import { type Column, DataTable } from '../../parts/DataTable.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { Fold, Notice, Section } from '../../parts/layout.tsx';
import { BallotTable } from '../BallotTable.tsx';
import { reportMessages } from '../messages/report.ts';
import { studyMessages } from '../messages/study.ts';
import type { Findings } from './studies.ts';
import { confusionTable, namesOf, titleIn, verdictName } from './tables.ts';

const TESTS: StudyTest[] = ['leave-one-out', 'held-back'];

function Ballots({
  findings,
  trial,
  onClose,
}: {
  findings: Findings;
  trial: Trial;
  onClose(): void;
}): ReactNode {
  const words = useMessages(studyMessages);
  const { noLengths } = useMessages(reportMessages);
  const { texts, comparisons } = findings.result;
  return (
    <Dialog title={titleIn(findings, texts[trial.text])} onClose={onClose}>
      {comparisons.map((comparison, at) => {
        const names = namesOf(findings, comparison);
        const caption = words.against(...names);
        const { ballots } = trial.votes[at];
        if (ballots.length === 0) return <p key={caption}>{noLengths(caption)}</p>;
        return <BallotTable key={caption} caption={caption} ballots={ballots} rivals={names} />;
      })}
    </Dialog>
  );
}

function Trials({ findings, outcome }: { findings: Findings; outcome: StudyOutcome }): ReactNode {
  const words = useMessages(studyMessages);
  const [opened, setOpened] = useState<Trial>();
  const { texts } = findings.result;
  const markOf = ({ text, verdict }: Trial): ReactNode => {
    if (verdict === null) return <Minus aria-hidden />;
    if (verdict === texts[text].group)
      return <Check role="img" aria-label={words.right} color="var(--accent)" />;
    return <X role="img" aria-label={words.wrong} color="var(--danger)" />;
  };
  const columns: Column<Trial>[] = [
    {
      header: words.text,
      value: ({ text }) => titleIn(findings, texts[text]),
      render: (trial) => (
        <Button variant="link" onClick={() => setOpened(trial)}>
          {titleIn(findings, texts[trial.text])}
        </Button>
      ),
    },
    { header: words.trueGroup, value: ({ text }) => findings.groups[texts[text].group].name },
    {
      header: words.verdict,
      value: ({ verdict }) => verdictName(findings, verdict),
      render: (trial) => (
        <span className="study-verdict">
          {markOf(trial)}
          {verdictName(findings, trial.verdict)}
        </span>
      ),
    },
  ];
  return (
    <>
      <DataTable caption={words.eachText} rows={outcome.trials} columns={columns} />
      {opened && outcome.trials.includes(opened) && (
        <Ballots findings={findings} trial={opened} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}

/** The right answers lie on the diagonal. */
function Confusion({ findings, outcome }: { findings: Findings; outcome: StudyOutcome }): ReactNode {
  const words = useMessages(studyMessages);
  const { rows, columns } = confusionTable(findings, outcome);
  const marked = columns.map(
    (column, at): Column<number> => ({
      ...column,
      render: (group) =>
        at === group + 1 ? <strong className="chip">{column.value(group)}</strong> : column.value(group),
    }),
  );
  return <DataTable caption={words.confusion} rows={rows} columns={marked} />;
}

export function TestStep({
  findings,
  test,
  onChange,
}: {
  findings: Findings;
  test: StudyTest;
  onChange(test: StudyTest): void;
}): ReactNode {
  const words = useMessages(studyMessages);
  const { outcome } = findings.result;
  return (
    <Section title={words.steps.test}>
      <div className="row no-print">
        <Segmented
          label={words.howToTest}
          hideLabel
          value={test}
          choices={TESTS.map((value) => ({ value, label: words.tests[value] }))}
          onChange={onChange}
        />
      </div>
      <p>{words.testsAbout[test]}</p>
      {outcome ? (
        <>
          <h3 className="small">{words.confusion}</h3>
          <Confusion findings={findings} outcome={outcome} />
          <Fold title={words.eachText}>
            <Trials findings={findings} outcome={outcome} />
          </Fold>
        </>
      ) : (
        <Notice>{findings.study.test === 'held-back' ? words.needHeldBack : words.needThree}</Notice>
      )}
    </Section>
  );
}
