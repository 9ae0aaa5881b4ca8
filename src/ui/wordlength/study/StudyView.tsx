import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StudyOutcome } from '../../../analyzers/wordlength/types.ts';
import { update, useCollection } from '../../library/store.ts';
import { discard } from '../../library/trash.ts';
import { CallStatus } from '../../parts/CallStatus.tsx';
import { Button, Field, IconButton, Select } from '../../parts/controls.tsx';
import { useWideResult } from '../../parts/desk.ts';
import { EmptyState } from '../../parts/EmptyState.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { Answer, Notice, Section } from '../../parts/layout.tsx';
import { useChoices } from '../choices.ts';
import { formatChance } from '../format.ts';
import { reportMessages } from '../messages/report.ts';
import { studyMessages } from '../messages/study.ts';
import { UnitChoice } from '../UnitChoice.tsx';
import { Groups } from './Groups.tsx';
import { Report } from './Report.tsx';
import { RuleSteps } from './RuleSteps.tsx';
import { type Study, startStudy, useSampleStudy } from './studies.ts';
import { TestStep } from './TestStep.tsx';
import { useFindings } from './use-findings.ts';

/** The customary level under which a result is not put down to chance. */
const SIGNIFICANT = 0.05;

const FEWEST_TEXTS = 3;

function Score({ outcome }: { outcome: StudyOutcome }): ReactNode {
  const words = useMessages(studyMessages);
  const { gap } = useMessages(reportMessages);
  const { correct, trials, chance, largestGroup } = outcome;
  // With groups of unlike size, beating a random guess is too easy.
  const remark = (): string => {
    if (chance >= SIGNIFICANT) return words.unconvincing;
    return correct > largestGroup ? words.convincing : words.largestGroup(largestGroup);
  };
  return (
    <Answer label={words.answer} detail={[words.chance(formatChance(chance)), remark()].join(gap)}>
      {words.score(correct, trials.length)}
    </Answer>
  );
}

function Steps({ study }: { study: Study }): ReactNode {
  const words = useMessages(studyMessages);
  const { groups, findings, status } = useFindings(study);
  const change = (changed: Partial<Study>): void => update('studies', study.id, changed);
  const hasRule = findings !== undefined && findings.result.profiles.length > 0;
  const holdsBack = study.test === 'held-back' && study.heldBack.length > 0;
  const thin = groups
    .filter(({ texts }) => texts.length < FEWEST_TEXTS)
    .map(({ name }) => words.quoted(name));
  const nextStep = (): string => {
    if (groups.length > 1 && thin.length > 0) return words.needTexts(words.list(thin));
    return holdsBack ? words.needLearned : words.needGroups;
  };
  return (
    <>
      <CallStatus of={status} />
      {findings?.result.outcome && <Score outcome={findings.result.outcome} />}
      {findings?.result.cautions.map((caution) => (
        <Notice key={caution} tone="caution">
          {words.cautions[caution]}
        </Notice>
      ))}
      <Section title={words.steps.groups}>
        <Groups study={study} groups={groups} onChange={change} />
        {findings && !hasRule && <Notice>{nextStep()}</Notice>}
      </Section>
      {hasRule && (
        <>
          <RuleSteps findings={findings}>
            {!findings.result.chinese && (
              <UnitChoice unit={study.unit} onChange={(unit) => change({ unit })} />
            )}
          </RuleSteps>
          <TestStep findings={findings} test={study.test} onChange={(test) => change({ test })} />
          <Report findings={findings} />
        </>
      )}
    </>
  );
}

function OpenStudy({ study, studies }: { study: Study; studies: readonly Study[] }): ReactNode {
  const words = useMessages(studyMessages);
  const sample = useSampleStudy();
  useWideResult();
  return (
    <>
      <h2 className="print-only study-title">{study.title || words.untitled}</h2>
      <div className="fields no-print">
        {studies.length > 1 && (
          <Select
            label={words.study}
            value={study.id}
            choices={studies.map(({ id, title }) => ({ value: id, label: title || words.untitled }))}
            onChange={(studyId) => useChoices.setState({ studyId })}
          />
        )}
        <Field label={words.title}>
          {(id) => (
            <input
              id={id}
              size={26}
              value={study.title}
              placeholder={words.untitled}
              onChange={(event) => update('studies', study.id, { title: event.target.value })}
            />
          )}
        </Field>
        <div className="row">
          <Button variant="quiet" icon={Plus} onClick={() => startStudy()}>
            {words.newStudy}
          </Button>
          <Button variant="quiet" onClick={sample.open}>
            {sample.title}
          </Button>
          <IconButton
            icon={Trash2}
            label={words.deleteStudy}
            onClick={() => discard('studies', [study.id])}
          />
        </div>
      </div>
      <Steps key={study.id} study={study} />
    </>
  );
}

export default function StudyView(): ReactNode {
  const words = useMessages(studyMessages);
  const studies = useCollection('studies');
  const studyId = useChoices((choices) => choices.studyId);
  const sample = useSampleStudy();
  const study = studies.find(({ id }) => id === studyId) ?? studies.at(-1);
  if (study) return <OpenStudy study={study} studies={studies} />;
  return (
    <EmptyState title={words.emptyTitle} samples={[sample]}>
      {words.emptyAbout}
      <Button variant="primary" className="study-start" icon={Plus} onClick={() => startStudy()}>
        {words.start}
      </Button>
    </EmptyState>
  );
}
