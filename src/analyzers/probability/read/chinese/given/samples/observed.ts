import { sumOver } from '../../../../../../learn/statistics.ts';
import type { Clause } from '../../../layout.ts';
import type { Purposed } from '../questions.ts';
import { plainly } from '../words/customs.ts';
import { saying } from '../words/implied.ts';
import { pick, wordsOf } from '../words/phrases.ts';
import { numeralsIn } from './rates.ts';
import type { Heading, Table } from './tables.ts';

// What a table says, as the clauses that would state it.

/** Where the frequencies settle: to the places asked for, or else to two, if the last two frequencies agree on it. */
function settledAt(frequencies: number[], decimals: number | undefined): number | undefined {
  const [before, last] = frequencies
    .slice(-2)
    .map((frequency) => Math.round(frequency * 10 ** (decimals ?? 2)));
  const steady = decimals !== undefined || Math.abs(last - before) <= (last % 10 === 0 ? 2 : 0);
  return steady ? last / 10 ** (decimals ?? 2) : undefined;
}

function worded(heading: Heading | string, unit: string): string {
  if (typeof heading === 'string') return heading;
  const { low, high, open } = heading;
  if (low === high) return `${low}${unit}`;
  const from = `${open[0] ? '超过' : '不低于'}${low}${unit}`;
  return Number.isFinite(high) ? `${from}且${open[1] ? '低于' : '不超过'}${high}${unit}` : from;
}

/** The values of a table are in whatever unit the words about them use. */
function unitFor(label: string, said: string): string {
  const numbers = pick(wordsOf(said), 'amount', 'count');
  const own = numbers.find(
    ({ type, value }) => type === 'amount' || (value.unit && label.includes(`(${value.unit})`)),
  );
  return (own ?? numbers.findLast(({ value }) => value.op))?.value.unit ?? '';
}

/** What a table states, and the clauses before it that do more than announce it. */
interface TableReading {
  stated: string[];
  story: Clause[];
  size?: number;
}

function rateOf(
  table: Exclude<Table, { type: 'distribution' }>,
  before: Clause[],
  decimals?: number,
): TableReading | undefined {
  const chance =
    table.type === 'rate' ? `${table.found}/${table.tried}` : settledAt(table.frequencies, decimals);
  return chance
    ? {
        stated: [`${table.event}的概率为${chance}`],
        story: before.filter(({ text }) => !/\d[批次组]/.test(text)),
      }
    : undefined;
}

function sharesOf(
  { label, headings, weights }: Extract<Table, { type: 'distribution' }>,
  before: Clause[],
  said: string,
): TableReading | undefined {
  const total = Number(sumOver(weights, Number).toFixed(6));
  const size = weights.every(Number.isInteger) ? total : undefined;
  const announcing = new RegExp(`如下|下表|如表|[是为]$|分组|(?<!\\d)${total}(?!\\d)`);
  const title = before.slice(-1).flatMap(({ text }) => (announcing.test(text) ? text : []));
  const complete = size ? numeralsIn(title).every(({ value }) => value <= size) : total === 1;
  // 在9环到10环之间 does not say whether its ends are meant.
  const ends = /超过([\d.]+)\D+且低于([\d.]+)/.exec(said)?.slice(1) ?? [];
  const unit = unitFor(label, said);
  const names = headings.map((heading) => worded(heading, unit));
  if (!complete || ends.some((end) => names.includes(end + unit))) return undefined;
  return {
    stated: names.map((name, at) => `${name}的概率为${weights[at]}${size ? `/${size}` : ''}`),
    story: before.filter(({ text }) => !announcing.test(text)),
    size,
  };
}

/** The clauses before a question, with any table among them put into words. `size` is how many things the table counts. */
export function withTable(
  told: Purposed[],
  asked: string,
  decimals?: number,
): { clauses: Clause[]; size?: number } {
  const at = told.findIndex(({ table }) => table);
  const table = told[at]?.table;
  if (!table) return { clauses: told };
  const [before, after] = [told.slice(0, at), told.slice(at + 1)];
  const said = [...after.map(({ text }) => plainly(text)), asked].join();
  const reading =
    table.type === 'distribution' ? sharesOf(table, before, said) : rateOf(table, before, decimals);
  return {
    clauses: reading ? [...reading.story, ...saying(told[at], ...reading.stated), ...after] : [],
    size: reading?.size,
  };
}
