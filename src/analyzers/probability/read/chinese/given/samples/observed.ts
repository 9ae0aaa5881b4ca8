import { sumOver } from '../../../../../../learn/statistics.ts';
import type { Clause } from '../../../layout.ts';
import type { Purposed } from '../questions.ts';
import { plainly } from '../words/customs.ts';
import { saying } from '../words/implied.ts';
import { pick, wordsOf } from '../words/phrases.ts';
import { numeralsIn } from './rates.ts';
import type { Heading } from './tables.ts';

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

/** The clauses before a question, with any table among them put into words. `size` is how many things the table counts. */
export function withTable(
  told: Purposed[],
  asked: string,
  decimals?: number,
): { clauses: Clause[]; size?: number } {
  const clause = told.find(({ table }) => table);
  const table = clause?.table;
  if (!clause || !table) return { clauses: told };
  const [before, after] = [told.slice(0, told.indexOf(clause)), told.slice(told.indexOf(clause) + 1)];
  if (table.type !== 'distribution') {
    const chance =
      table.type === 'rate' ? `${table.found}/${table.tried}` : settledAt(table.frequencies, decimals);
    const story = before.filter(({ text }) => !/\d[批次组]/.test(text));
    return {
      clauses: chance ? [...story, ...saying(clause, `${table.event}的概率为${chance}`), ...after] : [],
    };
  }
  const { label, headings, weights } = table;
  const total = Number(sumOver(weights, (weight) => weight).toFixed(6));
  const counted = weights.every(Number.isInteger);
  const unit = unitFor(label, [...after.map(({ text }) => plainly(text)), asked].join());
  const story = before.filter(
    ({ text }) =>
      !/如下|下表|如表|[是为]$|分组/.test(text) && !new RegExp(`(?<!\\d)${total}(?!\\d)`).test(text),
  );
  const complete = numeralsIn(
    before
      .slice(-1)
      .filter((other) => !story.includes(other))
      .map(({ text }) => text),
  ).every(({ value }) => value <= total || !counted);
  const stated = headings.map(
    (heading, at) => `${worded(heading, unit)}的概率为${weights[at]}${counted ? `/${total}` : ''}`,
  );
  // 在9环到10环之间 does not say whether its ends are meant.
  const ends = /超过([\d.]+)\D+且低于([\d.]+)/.exec(asked)?.slice(1) ?? [];
  const clear = headings.every(
    (heading) =>
      typeof heading === 'string' || heading.low < heading.high || !ends.includes(String(heading.low)),
  );
  return clear && complete && (counted || total === 1)
    ? { clauses: [...story, ...saying(clause, ...stated), ...after], size: counted ? total : undefined }
    : { clauses: [] };
}
