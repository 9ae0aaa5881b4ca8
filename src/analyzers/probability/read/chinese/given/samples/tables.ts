import { sumOver } from '../../../../../../learn/statistics.ts';
import type { Span } from '../../../../../../text/types.ts';
import { groupsOf } from '../../../../count/expressions.ts';
import { UNIT } from '../../words.ts';

// Observations, as they come when a table or a list is pasted as text.

/** A column's value, or its class of values. */
export interface Heading {
  low: number;
  high: number;
  /** Which ends are left out. */
  open: [low: boolean, high: boolean];
}

export type Table = Span &
  (
    | { type: 'distribution'; label: string; headings: (Heading | string)[]; weights: number[] }
    /** Ever more trials, and the share of them in which something happened. */
    | { type: 'trials'; event: string; frequencies: number[] }
    | { type: 'rate'; event: string; found: number; tried: number }
  );

const NUMBER = String.raw`-?\d{1,9}(?:\.\d{1,9})?`;
const CLASS = String.raw`[[(]${NUMBER}[、,](?:${NUMBER}|\+?∞)[)\]]|${NUMBER}~${NUMBER}`;
const MOST_NUMBERS = 200;
const GAP = '[ 、和,;]';
const SERIES = `(?:${NUMBER}%?(?:${UNIT}|次)?[ 、和]){2,}${NUMBER}%?`;
const LABEL = String.raw`(?:[^\d。[\]]|\d+环){0,24}`;
const OWN_LABEL = String.raw`[^\d。,:;[\]\n]{0,14}`;
const ROWS = new RegExp(`(${OWN_LABEL})((?:(?:${CLASS})${GAP}?){3,}|${SERIES})((?:${LABEL}${SERIES}){1,3})`);
const ROW = new RegExp(`(${LABEL})(${SERIES})`, 'g');
const COLUMN = new RegExp(`(${CLASS})[^\\d。[]{0,4}(${NUMBER})[人个户件天次]?${GAP}?`, 'g');
const COLUMNS = new RegExp(`(?:${COLUMN.source}){3,}`);
/** 移植500棵成活446棵,移植2000棵成活1806棵,… */
const REPEATS = /([^\d,。:;]{1,6})\d+([^\d。;]{2,10})\d+(.)(?:[,;]\1\d+\2\d+\3){2,}/;
/** 每次取200粒,发芽的粒数依次为186、190、183: trials of one size, taken together. */
const BATCHES = new RegExp(
  `每[次批组][^\\d,。]{0,3}(\\d+).,([^\\d,。]+?)的?[粒棵个件次]?数(?:分别|依次)[是为](${SERIES})`,
);
const MEASUREMENTS = new RegExp(`(?<=(?:如下|[是为])[:\\n]*|:)(?:${NUMBER}[ 、,]){5,}${NUMBER}`);
const LETTERED = new RegExp(`((?:[A-H甲乙丙丁戊]、?){3,})(${OWN_LABEL}数)(${SERIES})`);
const WEIGHT = /频[数率]|概率|(?:[人户天次辆件个株只]|顾客|车辆)数/;

function numbersIn(text: string): number[] {
  return Array.from(text.matchAll(new RegExp(`(?<![\\d.])${NUMBER}%?`, 'g')), ([written]) =>
    written.endsWith('%') ? Number(`${written.slice(0, -1)}e-2`) : Number(written),
  );
}

function headingOf(written: string): Heading {
  const [low, high = written.includes('∞') ? Number.POSITIVE_INFINITY : low] = numbersIn(written);
  return { low, high, open: [written.startsWith('('), written.endsWith(')')] };
}

function spanOf({ index, 0: whole }: RegExpExecArray): Span {
  return { start: index, end: index + whole.length };
}

/** The trials grow, and the last row gives either their frequencies or their successes. */
function trialsOf(span: Span, event: string, trials: number[], found: number[]): Table | undefined {
  const growing = trials.every((count, at) => count >= found[at] && (at === 0 || count > trials[at - 1]));
  const frequencies = found.map((figure, at) =>
    found.every(Number.isInteger) ? figure / trials[at] : figure,
  );
  const settling = Math.abs(frequencies[frequencies.length - 1] - frequencies[frequencies.length - 2]) < 0.03;
  return growing && settling && trials[trials.length - 1] >= 100
    ? { ...span, type: 'trials', event, frequencies }
    : undefined;
}

function fromRows(match: RegExpExecArray): Table | undefined {
  const [, label, first, others] = match;
  const headings = (first.match(new RegExp(`${CLASS}|${NUMBER}`, 'g')) ?? []).map(headingOf);
  const rows = Array.from(others.matchAll(ROW), ([, name, series]) => ({ name, values: numbersIn(series) }));
  if (rows.some(({ values }) => values.length !== headings.length)) return undefined;
  const [{ name, values }] = rows;
  const event = name.replace(
    /^.*[,;\n]|^[次粒棵个件株只]时?|的?(?:频[率数]|[次粒棵个件株只]?数).*$|[“”]/g,
    '',
  );
  const counts = headings.map(({ low }) => low);
  const trials =
    event && !/[[(~]/.test(first) && trialsOf(spanOf(match), event, counts, rows[rows.length - 1].values);
  const tallied =
    WEIGHT.test(name) &&
    !/概率.*[是为]|占/.test(name) &&
    !label.endsWith('第') &&
    rows.slice(1).every((row) => /频率/.test(row.name));
  return (
    trials ||
    (tallied ? { ...spanOf(match), type: 'distribution', label, headings, weights: values } : undefined)
  );
}

function fromLetters(match: RegExpExecArray): Table | undefined {
  const [headings, weights] = [[...match[1].replaceAll('、', '')], numbersIn(match[3])];
  return headings.length === weights.length && WEIGHT.test(match[2])
    ? { ...spanOf(match), type: 'distribution', label: '', headings, weights }
    : undefined;
}

function fromColumns(match: RegExpExecArray): Table {
  const columns = [...match[0].matchAll(COLUMN)];
  return {
    ...spanOf(match),
    type: 'distribution',
    label: '',
    headings: columns.map(([, heading]) => headingOf(heading)),
    weights: columns.map(([, , weight]) => Number(weight)),
  };
}

function fromRepeats(match: RegExpExecArray): Table | undefined {
  const numbers = numbersIn(match[0]);
  const [trials, found] = [0, 1].map((place) => numbers.filter((_, at) => at % 2 === place));
  return trialsOf(spanOf(match), match[2].slice(1).replace(/^.*,|其中|有/g, ''), trials, found);
}

function fromBatches(match: RegExpExecArray): Table | undefined {
  const [, size, event, series] = match;
  const counts = numbersIn(series);
  const tried = Number(size) * counts.length;
  return counts.every((count) => count <= Number(size))
    ? { ...spanOf(match), type: 'rate', event, found: sumOver(counts, Number), tried }
    : undefined;
}

function fromMeasurements(match: RegExpExecArray): Table | undefined {
  const alike = groupsOf(
    numbersIn(match[0]).sort((a, b) => a - b),
    String,
  );
  return /估计|频率/.test(match.input) &&
    !/[频人次]数[分依别次]*[是为]:?$/.test(match.input.slice(0, match.index))
    ? {
        ...spanOf(match),
        type: 'distribution',
        label: '',
        headings: alike.map(([value]) => headingOf(String(value))),
        weights: alike.map(({ length }) => length),
      }
    : undefined;
}

const LAYOUTS: [RegExp, (match: RegExpExecArray) => Table | undefined][] = [
  [ROWS, fromRows],
  [LETTERED, fromLetters],
  [COLUMNS, fromColumns],
  [REPEATS, fromRepeats],
  [BATCHES, fromBatches],
  [MEASUREMENTS, fromMeasurements],
];

/** The first table of a text. */
export function tableIn(text: string): Table | undefined {
  const { length } = text.match(/[\d.]+/g) ?? [];
  if (length < 3 || length > MOST_NUMBERS) return undefined;
  for (const [layout, read] of LAYOUTS) {
    const match = layout.exec(text);
    const table = match && read(match);
    if (table) return table;
  }
  return undefined;
}
