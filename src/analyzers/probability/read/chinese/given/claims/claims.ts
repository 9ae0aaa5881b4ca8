import { has, omit, pick, selectorsIn, textOf, type Word } from '../words/phrases.ts';
import type { Scope, World } from '../world/world.ts';
import { narrowed, overCells } from './cells.ts';
import { COMPARISONS } from './comparing.ts';
import { conjunctsOf } from './conjuncts.ts';
import { COUNTS, SOLE, VAGUE_NUMBERS } from './counting.ts';
import { anyOf, type Event, every, type Form, negation } from './forms.ts';
import { IN_A_ROW, ORDERINGS, REACHING } from './ordering.ts';
import { PLAIN_CLAIM } from './plain.ts';

// The event grammar. A simple claim is read by the first form whose cue it holds, and every word of it must be one that the form uses.

const FORMS: Form[] = [...COMPARISONS, ...VAGUE_NUMBERS, ...ORDERINGS, SOLE, IN_A_ROW, ...COUNTS];
const COMMON: Word['type'][] = ['word', 'term', 'ordinal', 'list', 'not', 'amount'];

/** False if a negation is of some other verb: 不需要补考就获得证书. */
function negatesPredicates(words: Word[]): boolean {
  return pick(words, 'not').every((denial) => {
    const after = words.slice(words.indexOf(denial) + 1);
    const between = after.slice(0, Math.max(0, after.indexOf(pick(after, 'term', 'amount')[0])));
    return (
      !has(between, 'so') &&
      textOf(pick(between, 'word')).replace(/发生|出现/, '').length < (denial === words[0] ? 5 : 4)
    );
  });
}

function claimOf(said: Word[], scope: Scope): Event {
  // 并非恰好命中3次 denies the number.
  if (/^(?:并非|不是)/.test(textOf(said)) && said[0].type === 'not' && has(said, 'count'))
    return negation(claimOf(said.slice(1), scope));
  // 至少3人同时上网: beside a bounded number, 同时 adds nothing.
  const bounded = pick(said, 'count').at(-1)?.value.op && !has(said, 'run');
  const words = bounded ? said.filter(({ text }) => text !== '同时') : said;
  const form = FORMS.find(({ applies }) => applies(words, scope)) ?? PLAIN_CLAIM;
  const used = words.every(({ type }) => COMMON.includes(type) || form.uses.includes(type));
  const placed = form === REACHING || pick(words, 'ordinal').every(({ value }) => !value.op);
  return used && placed && negatesPredicates(words) ? form.read(words, scope) : undefined;
}

/** 其余都未命中, 另两台中恰有一台故障: a claim about the trials that the claims before it left. */
function ofOthers(words: Word[], left: Scope): Event {
  const numbers = pick(words, 'count').filter(({ value }) => value.op);
  const rest = omit(words, 'others', 'all', 'count');
  return numbers.length > 0 ? claimOf([...numbers, ...rest], left) : overCells('all', rest, left);
}

function conjunctionOf(claims: Word[][], scope: Scope): Event {
  let left = scope.cells;
  return every(
    claims.map((claim, at) => {
      if (has(claim, 'others') && left.length < scope.cells.length)
        return ofOthers(claim, { ...scope, cells: left });
      const own = narrowed(selectorsIn(claim), scope)?.cells ?? [];
      if (own.length < scope.cells.length) left = left.filter((cell) => !own.includes(cell));
      // 一件合格,另一件不合格 gives two counts.
      const counted = claims.some((other) => other !== claim && has(other, 'count') && !has(other, 'run'));
      return claimOf(at > 0 && has(claim, 'count') ? omit(claim, 'others') : claim, { ...scope, counted });
    }),
  );
}

/** The event that some words describe: simple claims, joined by "and" and "or". */
export function eventOf(words: Word[], scope: Scope): Event {
  return anyOf(conjunctsOf(words, scope).map((claims) => conjunctionOf(claims, scope)));
}

export const GRAMMAR: World['grammar'] = { eventOf, claimOf };
