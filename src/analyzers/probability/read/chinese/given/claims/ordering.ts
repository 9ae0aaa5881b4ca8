import type { Aggregator } from '../../../../types.ts';
import { apply, isSame } from '../../../build.ts';
import { except, has, isPredicate, omit, pick, textOf, type Word } from '../words/phrases.ts';
import { aggregate, type Scope, summed } from '../world/world.ts';
import { lengthOf } from './amounts.ts';
import { narrowed, overCells, tested } from './cells.ts';
import { compared, type Event, every, type Form, negation } from './forms.ts';
import { PLAIN_CLAIM } from './plain.ts';

// Claims about the order of the trials.

/** Of two ordinals, the one that counts successes stands next to the predicate, or after the other's 时. */
function countingOrdinal(words: Word[]): Word<'ordinal'> | undefined {
  const [first, second] = pick(words, 'ordinal');
  const happens = words.findIndex(isPredicate);
  if (!second) return undefined;
  const later =
    /时/.test(textOf(words.slice(0, words.indexOf(second)))) && words.indexOf(first) + 1 !== happens;
  return later || words.indexOf(second) < happens ? second : first;
}

/** 第3次才命中, 第4次投篮时投进第2球. */
const FIRST_TIME: Form = {
  applies: (words) =>
    (has(words, 'ordinal') && has(words, 'first')) ||
    (pick(words, 'ordinal').length === 2 && !has(words, 'list')),
  uses: ['first', 'reach'],
  read(words, whole) {
    const counting = countingOrdinal(words);
    const [ordinal, ...more] = pick(except(words, counting), 'ordinal');
    const rest = omit(words, 'ordinal', 'first', 'reach');
    const [own, all] = [narrowed([...rest, ordinal], whole), tested(rest, whole)];
    if (!all || own?.cells.length !== 1 || more.length > 0 || ordinal.value.op) return undefined;
    const cells = all.cells.slice(0, all.cells.indexOf(own.cells[0]));
    const before = (counting?.value.places[0] ?? 1) - 1;
    const earlier =
      cells.length > 0 ? [apply('=', summed('count', all.testFor, { ...all, cells }), before)] : [];
    return before > cells.length ? undefined : every([...earlier, overCells('any', rest, own)]);
  },
};

/** 进入第三关, 第4局结束. */
export const REACHING: Form = {
  applies: (words) => has(words, 'ordinal') && has(words, 'reach', 'stop'),
  uses: ['reach', 'stop', 'so'],
  read(words, scope) {
    const [
      {
        value: { places, op },
      },
    ] = pick(words, 'ordinal');
    if (words.some(isPredicate)) return op ? undefined : PLAIN_CLAIM.read(words, scope);
    const length = compared(
      op ?? (has(words, 'stop') ? '=' : '>='),
      lengthOf(omit(words, 'ordinal'), scope),
      places[0],
    );
    return places.length === 1 ? negation(length, has(words, 'not')) : undefined;
  },
};

/** Works an aggregate out over cells that are all tested alike. */
function inOrder(op: Aggregator, words: Word[], whole: Scope): Event {
  const scope = tested(words, whole);
  const tests = scope?.cells.map(scope.testFor) ?? [];
  const alike = tests.every((test) => isSame(test, tests[0])) && whole.world.rules.standing.games === 0;
  return scope && alike ? aggregate(op, tests[0], scope.cells, whole.world.cells) : undefined;
}

/** 这两次命中相邻, 命中的3枪互不相邻. */
const ADJOINING: Form = {
  applies: (words) => has(words, 'adjacent'),
  uses: ['adjacent', 'count', 'all'],
  read(words, scope) {
    const [apart] = pick(
      words
        .slice(
          0,
          words.findIndex(({ type }) => type === 'adjacent'),
        )
        .slice(-1),
      'not',
    );
    const bounded = pick(words, 'count').some(({ value }) => value.op);
    return bounded ? undefined : inOrder(apart ? 'apart' : 'together', except(words, apart), scope);
  },
};

/** 连续两天下雨, 至少连续命中两次. */
export const IN_A_ROW: Form = {
  applies: (words) => has(words, 'run') && pick(words, 'count').length === 1,
  uses: ['run', 'count', 'all'],
  read(words, scope) {
    const [
      {
        value: { value, op },
      },
    ] = pick(words, 'count');
    const rest = omit(words, 'run', 'count', 'all');
    if (value === narrowed(rest, scope)?.cells.length) return overCells('all', rest, scope);
    // Unless something fixes how many succeed, 恰有两次连续 may or may not allow others.
    const clear = op === '>=' || scope.counted || (op === '=' && scope.cells.length === value + 1);
    return clear ? compared(op ?? '>=', inOrder('streak', rest, scope), value) : undefined;
  },
};

export const ORDERINGS: Form[] = [ADJOINING, FIRST_TIME, REACHING];
