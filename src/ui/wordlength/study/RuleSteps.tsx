import { type ReactNode, useState } from 'react';
import { Select } from '../../parts/controls.tsx';
import { DataTable } from '../../parts/DataTable.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { Fold, Notice, Section } from '../../parts/layout.tsx';
import { studyMessages } from '../messages/study.ts';
import { Figure } from './Figure.tsx';
import type { Findings } from './studies.ts';
import { candidateTable, chosenIn, namesOf } from './tables.ts';

/** The figure, and the rule that follows from it. `children` are further controls for the figure. */
export function RuleSteps({ findings, children }: { findings: Findings; children: ReactNode }): ReactNode {
  const words = useMessages(studyMessages);
  const { comparisons } = findings.result;
  const [pair, setPair] = useState(0);
  const comparison = comparisons[pair] ?? comparisons[0];
  const rule = chosenIn(comparison);
  const table = candidateTable(findings, comparison);
  return (
    <>
      <Section title={words.steps.compare}>
        <Figure findings={findings} comparison={comparison} />
        <div className="fields no-print">{children}</div>
      </Section>
      <Section title={words.steps.rule}>
        {comparisons.length > 1 && (
          <div className="fields">
            <Select
              label={words.pair}
              value={comparisons.indexOf(comparison)}
              choices={comparisons.map((each, value) => ({
                value,
                label: words.against(...namesOf(findings, each)),
              }))}
              onChange={setPair}
            />
          </div>
        )}
        {rule.length === 0 ? (
          <Notice>{words.noRule}</Notice>
        ) : (
          <>
            <p>{words.ruleAbout(words.list(rule.map(({ length }) => `${length}`)))}</p>
            <DataTable caption={words.rule} rows={rule} columns={table.columns.slice(0, -1)} />
          </>
        )}
        <Fold title={words.allLengths}>
          <DataTable caption={words.allLengths} {...table} isCurrent={({ status }) => status === 'chosen'} />
        </Fold>
      </Section>
    </>
  );
}
