import type {
  Candidate,
  Comparison,
  MeasuredText,
  StudyOutcome,
} from '../../../analyzers/wordlength/types.ts';
import { titleOf } from '../../library/texts.ts';
import type { Column, TableData } from '../../parts/DataTable.tsx';
import { currentMessages } from '../../parts/i18n.ts';
import { formatInterval } from '../format.ts';
import { commonMessages } from '../messages/common.ts';
import { studyMessages } from '../messages/study.ts';
import { profileColumns } from '../profile-columns.ts';
import type { Findings } from './studies.ts';

export function namesOf({ groups }: Findings, comparison: Comparison): [string, string] {
  const [first, second] = comparison.groups;
  return [groups[first].name, groups[second].name];
}

export function chosenIn({ candidates }: Comparison): Candidate[] {
  return candidates.filter(({ status }) => status === 'chosen');
}

export function titleIn({ groups }: Findings, { group, index }: MeasuredText): string {
  return titleOf(groups[group].texts[index]);
}

export function verdictName({ groups }: Findings, verdict: number | null): string {
  return verdict === null ? currentMessages(commonMessages).undecided : groups[verdict].name;
}

/** Every length of a comparison, with the reason that it is in the rule or not. */
export function candidateTable(findings: Findings, comparison: Comparison): TableData<Candidate> {
  const words = currentMessages(studyMessages);
  const intervals = namesOf(findings, comparison).map(
    (name, rival): Column<Candidate> => ({
      header: words.intervalOf(name),
      value: (candidate) => formatInterval(candidate.intervals[rival]),
      numeric: true,
    }),
  );
  return {
    rows: comparison.candidates,
    columns: [
      { header: currentMessages(commonMessages).length, value: ({ length }) => `${length}` },
      ...intervals,
      { header: words.gap, value: ({ gap }) => gap, decimals: 1 },
      { header: words.why, value: ({ status }) => words.statuses[status] },
    ],
  };
}

/** The same for a spreadsheet, which can only calculate with one number to a cell. */
export function candidateSheet(findings: Findings, comparison: Comparison): TableData<Candidate> {
  const words = currentMessages(studyMessages);
  const common = currentMessages(commonMessages);
  const { rows, columns } = candidateTable(findings, comparison);
  const figures = namesOf(findings, comparison).flatMap((name, rival): Column<Candidate>[] => [
    ...profileColumns(name, findings.result.profiles[comparison.groups[rival]], common),
    ...words.intervalEnds.map(
      (end, at): Column<Candidate> => ({
        header: end(name),
        value: ({ intervals }) => intervals[rival][at],
        decimals: 2,
      }),
    ),
  ]);
  const [length, , , gap, status] = columns;
  return { rows, columns: [length, ...figures, { ...gap, decimals: 2 }, status] };
}

export function confusionTable({ groups }: Findings, { confusion }: StudyOutcome): TableData<number> {
  const words = currentMessages(studyMessages);
  const verdicts = [
    ...groups.map(({ name }) => words.judgedAs(name)),
    currentMessages(commonMessages).undecided,
  ];
  return {
    rows: groups.map((_, group) => group),
    columns: [
      { header: words.trueGroup, value: (group) => groups[group].name },
      ...verdicts.map(
        (header, verdict): Column<number> => ({ header, value: (group) => confusion[group][verdict] }),
      ),
    ],
  };
}

/** One row for each text, with its verdict if it was tested. */
export function textTable(findings: Findings): TableData<MeasuredText> {
  const words = currentMessages(studyMessages);
  const { texts, outcome } = findings.result;
  const verdicts = new Map(
    outcome?.trials.map(({ text, verdict }) => [texts[text], verdictName(findings, verdict)]),
  );
  const percents = texts[0].percents.map(
    (_, at): Column<MeasuredText> => ({
      header: words.percentAt(at + 1),
      value: (text) => text.percents[at],
      decimals: 2,
    }),
  );
  return {
    rows: texts,
    columns: [
      { header: words.text, value: (text) => titleIn(findings, text) },
      { header: words.group, value: ({ group }) => findings.groups[group].name },
      { header: words.verdict, value: (text) => verdicts.get(text) ?? null },
      { header: words.words, value: (text) => text.words },
      ...percents,
    ],
  };
}
