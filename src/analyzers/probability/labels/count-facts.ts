import type { Chunk } from './chunks.ts';
import type { Facts } from './columns.ts';
import { CLAUSE_ENDS, GOVERNORS, IDLE, nearest, roles } from './roles.ts';
import { numeralValue } from './units.ts';

/** A numeral with its measure word. */
interface Count {
  chunk: Chunk;
  value: number;
  measure: string;
  governor: string;
  /** How many items its clause has listed before it. */
  listed: number;
  /** Of things that are there to be drawn: neither a draw nor a container. */
  held: boolean;
}

const COUNTERS = roles('measure sort times person container');
/** The most parts that a total is looked for in. */
const MOST_PARTS = 6;
const NOT_A_COUNT: Facts = { said: '-', sum: '-', size: '-', listed: '-', drawnMeasure: '-' };

function countsOf(chunks: readonly Chunk[]): Count[] {
  const governors = nearest(chunks, GOVERNORS, CLAUSE_ENDS);
  let listed = 1;
  return chunks.flatMap((chunk, index) => {
    if (CLAUSE_ENDS.has(chunk.role)) listed = 1;
    if (chunk.role === '、' || chunk.role === 'and') listed++;
    const [before, next, noun] = [chunks[index - 1], chunks[index + 1], chunks[index + 2]];
    if (chunk.role !== 'numeral' || !COUNTERS.has(next?.role) || before?.role === 'ordinal') return [];
    const governor = governors[index]?.role ?? 'none';
    const held = governor !== 'draw' && noun?.role !== 'container';
    return { chunk, value: numeralValue(chunk.form), measure: next.form, governor, listed, held };
  });
}

/** Whether the first two or more parts add up to the total. */
function addUpTo(total: number, parts: readonly Count[]): boolean {
  let sum = 0;
  return parts.some(({ value }, index) => {
    sum += value;
    return index > 0 && sum === total;
  });
}

function totalsAmong(counts: readonly Count[]): Count[] {
  return counts.filter(({ value }, index) => addUpTo(value, counts.slice(index + 1, index + 1 + MOST_PARTS)));
}

/** How each count stands to the others: said before, their sum, the largest, the length of a list. */
export function countFacts(chunks: readonly Chunk[]): Facts[] {
  const counts = countsOf(chunks.filter(({ role }) => !IDLE.has(role)));
  const drawnMeasure = counts.find(({ governor }) => governor === 'draw')?.measure;
  const held = counts.filter((count) => count.held);
  const totals = new Set([...totalsAmong(held), ...totalsAmong(held.toReversed())]);
  const largest = Math.max(0, ...held.map(({ value }) => value));
  const said = new Map<string, string>();
  const facts = new Map<Chunk, Facts>();
  for (const count of counts) {
    const { chunk, value, measure, governor, listed } = count;
    facts.set(chunk, {
      said: said.get(value + measure) ?? '',
      sum: totals.has(count),
      size: value === largest ? 'largest' : Math.min(value, 3),
      listed: listed > 1 && (listed === value ? 'length' : 'list'),
      drawnMeasure: drawnMeasure === undefined ? 'none' : drawnMeasure === measure,
    });
    said.set(value + measure, governor);
  }
  return chunks.map((chunk) => facts.get(chunk) ?? NOT_A_COUNT);
}
