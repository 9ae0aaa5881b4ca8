import type { Comparison } from '../../../../types.ts';
import { apply } from '../../../build.ts';
import { facetsIn } from '../statements/drafts.ts';
import { isOutcome, outcomesMeant } from '../variables/selection.ts';
import {
  countWord,
  cueWord,
  except,
  has,
  isPredicate,
  isSelector,
  omit,
  pick,
  selectorsIn,
  textOf,
  type Word,
} from '../words/phrases.ts';
import { aggregate, mayBeCut, type Scope, testOf } from '../world/world.ts';
import { amountOf, countOf, gainOf, lengthOf } from './amounts.ts';
import { groupedBy, narrowed, overCells, playersIn, typeOf } from './cells.ts';
import { compared, type Event, every, type Form, howMany, innerClaim, negation } from './forms.ts';
import { definitionsOf, isDefined, PLAIN_CLAIM } from './plain.ts';

// Claims about how many: all, none, some number, only these.

/** 男女都有, 三类各有1个. */
function ofEachKind(kinds: Word[], words: Word[], whole: Scope): Event {
  const number = has(words, 'count') ? [] : [countWord('>=', 1)];
  const present = /有/.test(textOf(words)) || has(words, 'count');
  return present
    ? every(kinds.map((kind) => innerClaim([...except(words, ...kinds), kind, ...number], whole)))
    : undefined;
}

/** Those among whom 都 or 各 shares a claim out: the names listed, or those counted. */
function sharersIn(words: Word[], scope: Scope): Scope[] {
  const named = facetsIn(pick(words, 'term')).find(({ length }) => length > 1);
  const counted = pick(words, 'count').find(({ value }) => !value.op && scope.world.units.has(value.unit));
  return groupedBy(counted?.value.unit ?? '', scope, named?.[0].facet);
}

/** 三人都合格, 两人各命中1次. */
const UNIVERSAL: Form = {
  applies: (words) => has(words, 'all', 'each'),
  uses: ['all', 'each', 'count', 'tally', 'gain'],
  read(words, whole) {
    const [cue] = pick(words, 'all', 'each');
    const before = words.slice(0, words.indexOf(cue));
    const [denial] = pick(before, 'not');
    // 未能通过全部三关 denies the whole.
    if (denial && /^(?:全部|所有)$/.test(cue.text) && before.slice(before.indexOf(denial)).some(isPredicate))
      return negation(innerClaim(except(words, denial), whole));
    const [size] = pick(/同时|全部|所有/.test(cue.text) ? words : before, 'count').filter(
      ({ value }) => !value.op,
    );
    const rest = omit(except(words, size), 'all', 'each');
    const numbered = has(rest, 'count', 'gain') || isDefined(rest, whole);
    const scope = narrowed(
      isDefined(rest, whole) || has(rest, 'gain') ? selectorsIn(rest) : omit(rest, 'amount'),
      whole,
    );
    if (!scope || (has(before, 'not') && !before.some(isPredicate))) return undefined;
    const { cells } = scope;
    const { outcomes } = cells[0].variable;
    const kinds = pick(rest, 'term').filter(
      ({ value }) => typeOf(scope) === 'named' && isOutcome(cells[0].variable, value),
    );
    if (kinds.length > 1 && has(rest, 'list')) return ofEachKind(kinds, rest, whole);
    const oneOfEach =
      typeOf(scope) !== 'binary' &&
      (!has(rest, 'term', 'amount') ||
        (has(rest, 'list') && outcomesMeant(rest, cells[0].variable)?.length === outcomes.length)) &&
      outcomes.length === cells.length &&
      pick(rest, 'count')[0]?.value.value === 1;
    if (oneOfEach) return innerClaim([cueWord('distinct')], scope);

    const groups = sharersIn(before, scope);
    const unnamed = except(rest, ...except(selectorsIn(pick(rest, 'term')), ...kinds));
    const layered =
      groups[0].cells.length > 1 &&
      cue.text[0] !== '全' &&
      (size !== undefined || definitionsOf(rest, whole).length > 0);
    if (groups.length > 1 && (size?.value.value ?? groups.length) === groups.length && (numbered || layered))
      return every(groups.map((group) => innerClaim(unnamed, group)));
    if (cue.text[0] === '每' && cells.length === 1) return innerClaim(rest, whole);
    if (numbered)
      return typeOf(scope) === 'duel'
        ? every(playersIn(scope).map((side) => innerClaim([side, ...unnamed], scope)))
        : undefined;
    const fits =
      size && !(cue.text[0] === '全' && size.value.value === groups.length)
        ? [[scope], groupedBy('', scope)].some((some) =>
            some.every((group) => group.cells.length === size.value.value),
          )
        : cells.length > 1 || cue.type === 'each';
    return fits ? overCells('all', rest, scope) : undefined;
  },
};

function isTotal(words: Word[]): boolean {
  return /共|之和|总/.test(textOf(words));
}

/** The numbers of a claim. Those that say which outcome of a measurement is meant are not among them. */
function numbersIn(words: Word[], scope: Scope): Word<'count' | 'amount'>[] {
  return typeOf(scope) === 'scale' && !has(words, 'gain') && !isTotal(words)
    ? pick(words, 'count')
    : pick(words, 'count', 'amount');
}

/** 在4局内获胜, 答4题就晋级: the count is of the trials made, and not of those that succeed. */
function isOfLength(number: Word<'count' | 'amount'>, words: Word[], scope: Scope): boolean {
  const { unit, within, exists, op } = number.value;
  const later = words.slice(words.indexOf(number) + 1);
  const thenWins = typeOf(scope) === 'duel' && later.some(isSelector) && !exists && !op;
  const named = isDefined(words, scope) && !scope.world.units.has(unit);
  return (
    scope.world.rules.stops.length > 0 &&
    words.some(isPredicate) &&
    (within || named || thenWins || has(later, 'so', 'first'))
  );
}

/** A count of trials or of those who try, set against a number. */
function ofCount(number: Word<'count' | 'amount'>, words: Word[], scope: Scope): Event {
  const { value, unit, within, exists, op = '=' } = number.value;
  const { stops, standing } = scope.world.rules;
  const rest = except(words, number);
  const [tally] = pick(words, 'tally');
  // Of one trial, a bare "one" is an article, and any bound shows that some count was missed.
  if (!tally && narrowed(rest, scope)?.cells.length === 1 && standing.games === 0)
    return value === 1 && (!number.value.op || stops.length > 0 || number.text === '')
      ? PLAIN_CLAIM.read(rest, scope)
      : undefined;
  if (within || value > scope.cells.length + standing.games || has(rest, 'first')) return undefined;
  if (tally) {
    const [denial] = pick(words.slice(words.indexOf(tally)), 'not');
    return negation(compared(op, amountOf(except(rest, denial), scope), value), denial !== undefined);
  }
  // 没有命中2次 may deny the number or the predicate.
  if (has(words.slice(0, words.indexOf(number)), 'not') && !number.value.op && !exists) return undefined;
  return compared(
    op,
    rest.some(isPredicate) || stops.length === 0
      ? countOf(rest, scope, isTotal(rest) ? undefined : unit)
      : amountOf(rest, scope),
    value,
  );
}

/** 恰有两人命中, 有一人命中2次, 得分不低于5分, 比赛进行了4局. */
const NUMBERED: Form = {
  applies: (words, scope) => has(words, 'gain') || numbersIn(words, scope).length > 0,
  uses: ['count', 'tally', 'gain', 'so', 'stop', 'first'],
  read(words, scope) {
    const [number, inner, ...more] = numbersIn(words, scope);
    if (!number || more.length > 0) return undefined;
    const { value, unit, within, op = within ? '<=' : '=' } = number.value;
    const rest = except(words, number);
    if (inner) {
      const groups = groupedBy(unit, narrowed(selectorsIn(rest), scope) ?? { ...scope, cells: [] });
      const events = groups.map((group) => innerClaim(except(rest, ...selectorsIn(rest)), group));
      return groups.length > 1 ? compared(op, howMany(events), value) : undefined;
    }
    if (number.type === 'amount' || has(rest, 'gain')) {
      const astray =
        has(rest, 'not') || (rest.some(isPredicate) && typeOf(scope) !== 'scale' && !has(rest, 'gain'));
      return astray
        ? undefined
        : compared(op, gainOf(rest, scope, number.type === 'amount' ? unit : undefined), value);
    }
    if (!isOfLength(number, words, scope)) return ofCount(number, words, scope);
    return every([compared(op, lengthOf(pick(words, 'word'), scope), value), PLAIN_CLAIM.read(rest, scope)]);
  },
};

/** 只有甲命中, 只有第2次未命中. */
export const SOLE: Form = {
  applies: (words) => has(words, 'only'),
  uses: ['only', 'count'],
  read(words, whole) {
    const chosen = selectorsIn(words.slice(words.findIndex(({ type }) => type === 'only')));
    // 只订晚报: the trials are told apart by their predicates.
    const alone = chosen.length === 0 && !has(words, 'count', 'not') && narrowed(words, whole);
    const others = alone ? whole.cells.filter((cell) => !alone.cells.includes(cell)) : [];
    if (
      alone &&
      others.length > 0 &&
      whole.cells.every(({ variable }) => variable.type === 'binary' && !variable.parent)
    )
      return every([
        overCells('all', words, alone),
        ...others.map((cell) => aggregate('all', testOf(cell, [1]), [cell], whole.world.cells)),
      ]);
    const rest = omit(except(words, ...chosen), 'only', 'count');
    const [own, all] = [narrowed([...rest, ...chosen], whole), narrowed(rest, whole)];
    if (
      !own ||
      !all ||
      own.cells.length === all.cells.length ||
      pick(words, 'count').some(({ value }) => value.value !== own.cells.length)
    )
      return undefined;
    const left = { ...all, cells: all.cells.filter((cell) => !own.cells.includes(cell)) };
    return every([PLAIN_CLAIM.read([...rest, ...chosen], whole), negation(overCells('any', rest, left))]);
  },
};

/** A cue that stands for a number: 无人 is exactly none, and 有人 at least one. */
function standingFor(cue: 'none' | 'some', op: Comparison, value: number): Form {
  return {
    applies: (words) => has(words, cue),
    uses: [cue, 'count'],
    read: (words, scope) =>
      innerClaim(
        [countWord(op, value, /人/.test(textOf(pick(words, cue))) ? '人' : ''), ...omit(words, cue, 'count')],
        scope,
      ),
  };
}

/** Forms whose cue says the number itself. */
export const VAGUE_NUMBERS: Form[] = [
  {
    applies: (words) => has(words, 'parity'),
    uses: ['parity', 'tally', 'gain'],
    read: (words, scope) =>
      every([amountOf(omit(words, 'parity'), scope)], (amount) =>
        apply(textOf(words).includes('奇数') ? 'odd' : 'even', amount),
      ),
  },
  {
    applies: (words) => has(words, 'notAll'),
    uses: ['notAll', 'count'],
    read: (words, scope) =>
      negation(
        innerClaim(
          words.map((word) => (word.type === 'notAll' ? cueWord('all') : word)),
          scope,
        ),
      ),
  },
  {
    applies: (words) => has(words, 'half'),
    uses: ['half', 'bound', 'tally'],
    read(words, scope) {
      const [{ text }] = pick(words, 'half');
      const [bound] = pick(words, 'bound');
      const rest = omit(words, 'half', 'bound', 'tally');
      const { length = 0 } = narrowed(rest, scope)?.cells ?? [];
      // 半数以上 may or may not take in an even half.
      const clear = !mayBeCut(scope.world) && length > 1 && (!text.endsWith('以上') || length % 2 === 1);
      const op = bound?.value ?? (/过|以上/.test(text) ? '>' : '=');
      return clear ? compared(op, countOf(rest, scope), length / 2) : undefined;
    },
  },
  standingFor('none', '=', 0),
  standingFor('some', '>=', 1),
];

export const COUNTS: Form[] = [UNIVERSAL, NUMBERED];
