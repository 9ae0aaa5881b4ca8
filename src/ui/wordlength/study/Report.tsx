import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../parts/controls.tsx';
import type { TableData } from '../../parts/DataTable.tsx';
import { currentMessages, useMessages } from '../../parts/i18n.ts';
import { Section } from '../../parts/layout.tsx';
import { copyText, saveTable, saveText } from '../../parts/save.ts';
import { formatChance } from '../format.ts';
import { commonMessages } from '../messages/common.ts';
import { reportMessages } from '../messages/report.ts';
import { studyMessages } from '../messages/study.ts';
import type { Findings } from './studies.ts';
import { candidateSheet, chosenIn, confusionTable, namesOf, textTable } from './tables.ts';

/** Her method and result, in the first person. */
function paragraphOf(findings: Findings): string {
  const report = currentMessages(reportMessages);
  const { list, against, chance } = currentMessages(studyMessages);
  const { study, groups, result } = findings;
  const material = groups.map(({ name }, group) => {
    const texts = result.texts.filter((text) => text.group === group);
    return report.group(
      name,
      texts.length,
      texts.reduce((total, { words }) => total + words, 0),
    );
  });
  const unit = currentMessages(commonMessages).unitName(result.chinese ? 'characters' : study.unit);
  const rules = result.comparisons.map((comparison) => {
    const pair = against(...namesOf(findings, comparison));
    const lengths = chosenIn(comparison).map(({ length }) => `${length}`);
    return lengths.length > 0 ? report.lengths(pair, list(lengths), lengths.length) : report.noLengths(pair);
  });
  const sentences = [report.material(list(material), unit), report.procedure, ...rules, report.voting];
  if (groups.length > 2) sentences.push(report.pairs);
  if (result.outcome) {
    const { correct, trials } = result.outcome;
    const undecided = trials.filter(({ verdict }) => verdict === null).length;
    sentences.push(
      report.tests[study.test],
      report.outcome(correct, trials.length, undecided),
      chance(formatChance(result.outcome.chance)),
    );
  }
  return sentences.join(report.gap);
}

export function Report({ findings }: { findings: Findings }): ReactNode {
  const words = useMessages(studyMessages);
  const { outcome, comparisons } = findings.result;
  const paragraph = paragraphOf(findings);
  const fileName = (part: string): string => `${findings.study.title || words.untitled} - ${part}`;
  const tableButton = <Row,>(name: string, table: () => TableData<Row>): ReactNode => (
    <Button key={name} icon={Download} onClick={() => saveTable(fileName(name), table(), 'csv')}>
      {words.saveTable(name)}
    </Button>
  );
  return (
    <Section title={words.steps.report}>
      <p className="card prose">{paragraph}</p>
      <div className="row no-print">
        <Button icon={Copy} onClick={() => copyText(paragraph)}>
          {words.copy}
        </Button>
        <Button icon={Download} onClick={() => saveText(fileName(words.methodTitle), paragraph)}>
          {words.saveParagraph}
        </Button>
      </div>
      <div className="row no-print">
        {tableButton(words.allNumbers, () => textTable(findings))}
        {comparisons.map((comparison) =>
          tableButton(
            comparisons.length > 1 ? words.against(...namesOf(findings, comparison)) : words.rule,
            () => candidateSheet(findings, comparison),
          ),
        )}
        {outcome && tableButton(words.confusion, () => confusionTable(findings, outcome))}
      </div>
    </Section>
  );
}
