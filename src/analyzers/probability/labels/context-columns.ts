// What a window of five characters cannot see: the clause around a unit, and what was said before.
import { type Chunk, chunksOf } from './chunks.ts';
import type { Columns } from './grammar-columns.ts';
import { numeralValue, type Unit } from './units.ts';

type Facts = Record<string, string | number | boolean>;

const roles = (names: string): ReadonlySet<string> => new Set(names.split(' '));
const SENTENCE_ENDS = roles('. ? ; ! § _');
const CLAUSE_ENDS = roles('. ? ; ! § _ , :');
const GOVERNORS = roles(
  'draw throw drawn have marked arrange form among exactly so except from compare note',
);
const ACTIONS = roles('draw throw arrange');
const UNSEEN = roles('filler "');
const NOUNS = roles('han thing person device symbol colour grade attribute');
const COUNTERS = roles('measure sort times person');
const ITEMS = roles('numeral letters name fraction');

/** A comma between two listed items ends no clause. */
function markLists(chunks: Chunk[]): void {
  const isItem = (index: number): boolean => ITEMS.has(chunks[index]?.role) || chunks[index]?.role === '…';
  chunks.forEach((chunk, index) => {
    const next = chunks[index + 1]?.role === '-' ? index + 2 : index + 1;
    if (chunk.role === ',' && isItem(index - 1) && isItem(next)) chunk.role = '、';
  });
}

/** For each chunk, the nearest wanted one that came before it since the last stop. */
function nearest(
  chunks: readonly Chunk[],
  wanted: ReadonlySet<string>,
  stops: ReadonlySet<string> = new Set(),
): (Chunk | undefined)[] {
  let found: Chunk | undefined;
  return chunks.map((chunk) => {
    const before = found;
    if (wanted.has(chunk.role)) found = chunk;
    else if (stops.has(chunk.role)) found = undefined;
    return before;
  });
}

function clauseFacts(chunks: readonly Chunk[]): Facts[] {
  const ahead = (wanted: ReadonlySet<string>, stops?: ReadonlySet<string>): (Chunk | undefined)[] =>
    nearest(chunks.toReversed(), wanted, stops).reverse();
  const searches = {
    governor: nearest(chunks, GOVERNORS, CLAUSE_ENDS),
    lastGovernor: nearest(chunks, GOVERNORS),
    nextGovernor: ahead(new Set([...GOVERNORS, 'ask', 'inside', 'same', 'differ']), CLAUSE_ENDS),
    acted: nearest(chunks, ACTIONS),
    actsHere: ahead(ACTIONS, CLAUSE_ENDS),
    actsLater: ahead(ACTIONS),
    asking: nearest(chunks, roles('so'), SENTENCE_ENDS),
    asked: nearest(chunks, roles('so ask §')),
    asksHere: ahead(roles('ask'), CLAUSE_ENDS),
    source: nearest(chunks, roles('from fromIt each'), CLAUSE_ENDS),
    bracket: nearest(chunks, roles('('), roles(')')),
    device: nearest(chunks, roles('device thing')),
  };
  return chunks.map((_, index) => ({
    ...Object.fromEntries(Object.entries(searches).map(([name, found]) => [name, found[index]?.role ?? ''])),
    governorForm: searches.governor[index]?.form ?? '',
  }));
}

/** The roles and forms on either side, passing over words such as 随机 that change nothing. */
function neighbourFacts(chunks: readonly Chunk[]): Facts[] {
  const seen = chunks.filter(({ role }) => !UNSEEN.has(role));
  let before = 0;
  return chunks.map((chunk) => {
    const left = before - 1;
    if (!UNSEEN.has(chunk.role)) before++;
    const facts: Facts = { role: chunk.role, chunk: chunk.role === 'numeral' ? '0' : chunk.form };
    for (let step = 0; step < 4; step++) {
      facts[`left${step + 1}`] = seen[left - step]?.role ?? '';
      facts[`right${step + 1}`] = seen[before + step]?.role ?? '';
    }
    facts.leftForm = seen[left]?.form ?? '';
    facts.rightForm = seen[before]?.form ?? '';
    facts.rightForm2 = seen[before + 1]?.form ?? '';
    return facts;
  });
}

/** How a numeral stands to the others: said before, their sum, the largest, a list's length. */
function numeralFacts(all: readonly Chunk[]): Map<Chunk, Facts> {
  const chunks = all.filter(({ role }) => !UNSEEN.has(role));
  const counts = chunks.flatMap((chunk, index) =>
    chunk.role === 'numeral' && COUNTERS.has(chunks[index + 1]?.role) && chunks[index - 1]?.role !== 'ordinal'
      ? [{ chunk, index, value: numeralValue(chunk.form), measure: chunks[index + 1].form }]
      : [],
  );
  const governors = nearest(chunks, GOVERNORS, CLAUSE_ENDS);
  const isDrawn = ({ index }: { index: number }): boolean => governors[index]?.role === 'draw';
  const drawnMeasure = counts.find(isDrawn)?.measure;
  const held = counts.filter((count) => !isDrawn(count) && chunks[count.index + 2]?.role !== 'container');
  const largest = Math.max(0, ...held.map(({ value }) => value));
  const said = new Map<string, string>();
  const facts = new Map<Chunk, Facts>();
  for (const count of counts) {
    const { chunk, index, value, measure } = count;
    const place = held.indexOf(count);
    const sums = (others: typeof held): boolean => {
      let total = 0;
      return others.some((other, rank) => {
        total += other.value;
        return rank > 0 && total === value;
      });
    };
    let listed = 1;
    for (let back = index - 1; back >= Math.max(0, index - 30); back--) {
      if (CLAUSE_ENDS.has(chunks[back].role)) break;
      if (chunks[back].role === '、' || chunks[back].role === 'and') listed++;
    }
    facts.set(chunk, {
      said: said.get(value + measure) ?? '',
      sum:
        place >= 0 &&
        (sums(held.slice(place + 1, place + 7)) || sums(held.slice(Math.max(0, place - 6), place).reverse())),
      size: value === largest ? 'largest' : Math.min(value, 3),
      listed: listed > 1 && (listed === value ? 'length' : 'list'),
      drawnMeasure: drawnMeasure === undefined ? 'none' : drawnMeasure === measure,
    });
    said.set(value + measure, governors[index]?.role ?? 'none');
  }
  return facts;
}

/** Whether a unit's character, and the pair that it starts or ends, was said before or comes again. */
function mentionColumns(units: readonly Unit[], chunks: readonly Chunk[]): Columns {
  const columns: Columns = { before: [], again: [], bare: [], roleSeen: [], head: [] };
  const keysAt = (index: number): string[] => {
    const [left, here, right] = [-1, 0, 1].map((step) => units[index + step]?.form ?? ' ');
    return [here, left + here, here + right];
  };
  const first = new Map<string, number>();
  const last = new Map<string, number>();
  units.forEach((_, index) => {
    keysAt(index).forEach((key, side) => {
      if (!first.has(side + key)) first.set(side + key, index);
      last.set(side + key, index);
    });
  });
  // The characters that end a counted noun: 球 in 3个红球 and 2个小球.
  const heads = new Map<string, Set<string>>();
  chunks.forEach((chunk, index) => {
    if (chunk.role !== 'measure') return;
    let end = index + 1;
    while (UNSEEN.has(chunks[end]?.role)) end++;
    let noun = '';
    while (NOUNS.has(chunks[end]?.role)) noun += chunks[end++].form;
    if (noun) heads.set(noun.slice(-1), (heads.get(noun.slice(-1)) ?? new Set()).add(noun));
  });
  const bare = new Set<string>();
  const seenRoles = new Set<string>();
  chunks.forEach((chunk, index) => {
    for (let at = chunk.from; at < chunk.to; at++) {
      const keys = keysAt(at);
      columns.before.push(keys.map((key, side) => Number(first.get(side + key) !== at)).join(''));
      columns.again.push(keys.map((key, side) => Number(last.get(side + key) !== at)).join(''));
      columns.bare.push(String(bare.has(units[chunk.role === 'han' ? at : chunk.to - 1].form)));
      columns.roleSeen.push(String(seenRoles.has(chunk.role)));
      columns.head.push(String(Math.min(2, heads.get(units[at].form)?.size ?? 0)));
    }
    if (['colour', 'grade'].includes(chunks[index - 1]?.role)) return;
    seenRoles.add(chunk.role);
    if (NOUNS.has(chunk.role))
      for (let at = chunk.role === 'han' ? chunk.from : chunk.to - 1; at < chunk.to; at++)
        bare.add(units[at].form);
  });
  return columns;
}

const NO_NUMERAL: Facts = { said: '-', sum: '-', size: '-', listed: '-', drawnMeasure: '-' };

export function contextColumns(units: readonly Unit[]): Columns {
  const chunks = chunksOf(units);
  markLists(chunks);
  const [clauses, neighbours, numerals] = [clauseFacts(chunks), neighbourFacts(chunks), numeralFacts(chunks)];
  const columns = mentionColumns(units, chunks);
  chunks.forEach((chunk, index) => {
    const facts = Object.entries({
      ...clauses[index],
      ...neighbours[index],
      ...(numerals.get(chunk) ?? NO_NUMERAL),
    });
    for (let at = chunk.from; at < chunk.to; at++) {
      const place = `${chunk.role}${Number(at === chunk.from)}${Number(at === chunk.to - 1)}`;
      for (const [name, value] of [...facts, ['place', place]]) {
        columns[name] ??= [];
        columns[name].push(String(value));
      }
    }
  });
  return columns;
}
