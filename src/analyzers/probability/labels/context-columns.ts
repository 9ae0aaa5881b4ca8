// What a window of five characters cannot see: the clause around a unit, and what was said before.
import type { Chunk } from './chunks.ts';
import { type Columns, columnsOf, type Facts } from './columns.ts';
import { countFacts } from './count-facts.ts';
import { CLAUSE_ENDS, GOVERNORS, IDLE, nearest, type Roles, roles, SENTENCE_ENDS } from './roles.ts';

const ACTIONS = roles('draw throw arrange');
const PHRASE_ENDS = roles('inside and 、 numeral', CLAUSE_ENDS);

/** Each column holds the role of the nearest wanted chunk on one side, unless a stop comes first. */
const SEARCHES: Record<string, [side: 'back' | 'ahead', wanted: Roles, stops?: Roles]> = {
  governor: ['back', GOVERNORS, CLAUSE_ENDS],
  lastGovernor: ['back', GOVERNORS],
  nextGovernor: ['ahead', roles('ask inside same differ', GOVERNORS), CLAUSE_ENDS],
  acted: ['back', ACTIONS],
  actsHere: ['ahead', ACTIONS, CLAUSE_ENDS],
  actsLater: ['ahead', ACTIONS],
  asking: ['back', roles('so'), SENTENCE_ENDS],
  asked: ['back', roles('so ask §')],
  asksHere: ['ahead', roles('ask'), CLAUSE_ENDS],
  source: ['back', roles('from fromIt each'), CLAUSE_ENDS],
  randomly: ['back', roles('randomly'), roles('measure', CLAUSE_ENDS)],
  randomlyLater: ['ahead', roles('randomly'), SENTENCE_ENDS],
  bracket: ['back', roles('('), roles(')')],
  counted: ['back', roles('measure sort of'), PHRASE_ENDS],
  closer: ['ahead', roles('of total each', PHRASE_ENDS, GOVERNORS)],
  listing: ['back', roles('、'), CLAUSE_ENDS],
  lists: ['ahead', roles('、 and'), CLAUSE_ENDS],
  parts: ['ahead', roles('among colour grade'), ACTIONS],
  chooses: ['ahead', roles('each'), SENTENCE_ENDS],
  device: ['back', roles('device thing')],
};

function clauseColumns(chunks: readonly Chunk[]): Columns {
  const reversed = chunks.toReversed();
  const columns: Columns = {
    governorForm: nearest(chunks, GOVERNORS, CLAUSE_ENDS).map((found) => found?.form ?? ''),
  };
  for (const [name, [side, wanted, stops]] of Object.entries(SEARCHES)) {
    const found =
      side === 'back' ? nearest(chunks, wanted, stops) : nearest(reversed, wanted, stops).reverse();
    columns[name] = found.map((chunk) => chunk?.role ?? '');
  }
  return columns;
}

/** The roles and forms on either side, passing over idle words. */
function neighbourFacts(chunks: readonly Chunk[]): Facts[] {
  const seen = chunks.filter(({ role }) => !IDLE.has(role));
  let right = 0;
  return chunks.map(({ role, form, from, to }) => {
    const left = right - 1;
    if (!IDLE.has(role)) right++;
    const facts: Facts = {
      role,
      chunk: role === 'numeral' ? '0' : form,
      length: Math.min(to - from, 6),
      leftForm: seen[left]?.form ?? '',
      rightForm: seen[right]?.form ?? '',
      rightForm2: seen[right + 1]?.form ?? '',
    };
    for (let step = 0; step < 4; step++) {
      facts[`left${step + 1}`] = seen[left - step]?.role ?? '';
      facts[`right${step + 1}`] = seen[right + step]?.role ?? '';
    }
    return facts;
  });
}

export function contextColumns(chunks: readonly Chunk[]): Columns {
  const byChunk = {
    ...clauseColumns(chunks),
    ...columnsOf(neighbourFacts(chunks)),
    ...columnsOf(countFacts(chunks)),
  };
  const owners = chunks.flatMap(({ from, to }, index) => new Array<number>(to - from).fill(index));
  const columns: Columns = {
    place: owners.map((owner, at) => {
      const { role, from, to } = chunks[owner];
      return `${role} ${at === from} ${at === to - 1}`;
    }),
  };
  for (const [name, values] of Object.entries(byChunk)) columns[name] = owners.map((owner) => values[owner]);
  return columns;
}
