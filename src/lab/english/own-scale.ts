import { graderFor } from '../../analyzers/readability/graders.ts';
import { grade } from '../../analyzers/readability/index.ts';
import { fitOwnScale, onOwnScale } from '../../analyzers/readability/scale.ts';
import type { GradedLanguage, GradeResult } from '../../analyzers/readability/types.ts';
import { seededRandom, shuffled } from '../../learn/random.ts';
import { mean } from '../../learn/statistics.ts';
import { readRows } from '../data.ts';
import { inTurn } from '../in-turn.ts';
import { printTable, type ReportRow } from '../report.ts';

interface Row {
  text: string;
  source: string;
  grade: number;
  level: number;
}

/** A teacher whose labels are those of a dev file, or a rule applied to them. */
interface Teacher {
  name: string;
  language: GradedLanguage;
  file: string;
  labelOf(row: Row): number | undefined;
}

const TEACHERS: Teacher[] = [
  { name: 'Chinese, as shipped', language: 'zh', file: 'zh-grade', labelOf: (row) => row.grade },
  { name: 'Chinese, two grades higher', language: 'zh', file: 'zh-grade', labelOf: (row) => row.grade + 2 },
  {
    name: 'Chinese textbook lessons',
    language: 'zh',
    file: 'zh-grade',
    labelOf: (row) => (row.source === 'textbook' ? row.grade : undefined),
  },
  { name: 'HSK levels as grades', language: 'zh', file: 'zh-hsk', labelOf: (row) => row.level },
  { name: 'WeeBit levels as grades 2-6', language: 'en', file: 'en-weebit', labelOf: (row) => row.level + 1 },
  {
    name: 'OneStop levels as grades 6-8',
    language: 'en',
    file: 'en-onestop',
    labelOf: (row) => row.level + 5,
  },
];

const LABELLED = 30;
const TRIALS = 30;

type Labelled = GradeResult & { grade: number; label: number };

async function tryTeacher({ name, language, file, labelOf }: Teacher, data: string): Promise<ReportRow> {
  const texts: Labelled[] = [];
  for (const row of readRows<Row>(data, 'readability', `${file}-dev.jsonl`)) {
    const label = labelOf(row);
    if (label === undefined) continue;
    const result = await grade({ text: row.text, language });
    if (result.grade !== null) texts.push({ ...result, grade: result.grade, label });
  }
  const { spreads } = await graderFor(language);
  const random = seededRandom(1);
  const trials = Array.from({ length: TRIALS }, () => shuffled(texts, random)).flatMap((order) => {
    const scale = fitOwnScale(order.slice(0, LABELLED), language, spreads);
    if ('status' in scale) return [];
    const rest = order.slice(LABELLED).map((text) => ({ ...text, own: onOwnScale(text, scale) }));
    return {
      shipped: mean(rest.map((text) => Math.abs(text.grade - text.label))),
      own: mean(rest.map(({ own, label }) => Math.abs(own.grade - label))),
      'own, as the app estimates': scale.accuracy.own.meanError,
      'in the 80% range': mean(
        rest.map(({ own: { range }, label }) => Number(range[0] <= label && label <= range[1])),
      ),
    };
  });
  const columns = Object.keys(trials[0]) as (keyof (typeof trials)[number])[];
  return {
    labels: name,
    ...Object.fromEntries(columns.map((column) => [column, mean(trials.map((trial) => trial[column]))])),
  };
}

export async function reportOwnScale(data: string): Promise<void> {
  const rows = await inTurn(TEACHERS, (teacher) => tryTeacher(teacher, data));
  printTable(`Mean error on other texts after labelling ${LABELLED}, over ${TRIALS} draws`, rows);
}
