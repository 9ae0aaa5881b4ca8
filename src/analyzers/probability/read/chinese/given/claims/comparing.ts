import { WIN } from '../../../../commonsense/chinese-outcomes.ts';
import { apply, attribute, isSame } from '../../../build.ts';
import { isOutcome } from '../variables/selection.ts';
import { OTHER } from '../variables/variable.ts';
import { PREDICATE } from '../words/lexicon.ts';
import {
  except,
  has,
  isNegative,
  isPredicate,
  isSelector,
  omit,
  pick,
  selectorsIn,
  splitAt,
  termsIn,
  termWord,
  type Word,
} from '../words/phrases.ts';
import { aggregate } from '../world/world.ts';
import { amountOf, countOf, gainOf } from './amounts.ts';
import { narrowed, playersIn, typeOf } from './cells.ts';
import { anyOf, compared, type Event, every, type Form, negation } from './forms.ts';

// Claims that set one number or outcome against another.

/** 甲以3:1获胜, 比分为2:2. */
const SCORE: Form = {
  applies: (words) => has(words, 'score'),
  uses: ['score', 'stop'],
  read(words, scope) {
    const [{ value: score }] = pick(words, 'score');
    const sides = playersIn(scope);
    const side = sides.findIndex(({ text }) => text === termsIn(selectorsIn(words))[0]?.key);
    const wins = termWord({ key: WIN, facet: PREDICATE });
    const scoreOf = (games: number[]): Event =>
      every(games.map((won, at) => compared('=', countOf([sides[at], wins], scope), won)));
    const contradicts = words.some(isPredicate) && side >= 0 && isNegative(words) === score[0] > score[1];
    if (typeOf(scope) !== 'duel' || contradicts) return undefined;
    return anyOf([score, score.toReversed()].filter((_, at) => side < 0 || at === side).map(scoreOf));
  },
};

/** 甲比乙多命中1次, 命中次数大于未命中次数. Each side takes from the other what it leaves unsaid. */
const COMPARISON: Form = {
  applies: (words) => has(words, 'than', 'bound') && !has(words, 'half'),
  uses: ['than', 'bound', 'more', 'less', 'count', 'tally', 'gain', 'stop'],
  read(words, scope) {
    const [pivot] = pick(words, 'than', 'bound');
    const [left, right] = splitAt(words, pivot.type).map((side) =>
      omit(side, 'more', 'less', 'count', 'amount'),
    );
    const [gap] = pick(words, 'count', 'amount');
    const measure = (own: Word[], other: Word[]): Event => {
      const what = own.some(isPredicate) || has(own, 'gain') ? [] : except(other, ...selectorsIn(other));
      const all = [...(own.some(isSelector) ? [] : selectorsIn(other)), ...own, ...what];
      return gap?.type === 'amount' ? gainOf(all, scope, gap.value.unit) : amountOf(all, scope);
    };
    const sides = [measure(left, right), measure(right, left)];
    if (pivot.type === 'bound') return gap ? undefined : compared(pivot.value, sides[0], sides[1]);
    const [greater, lesser] = has(words, 'less') ? sides.toReversed() : sides;
    if (greater === undefined || lesser === undefined || has(words, 'more') === has(words, 'less'))
      return undefined;
    return gap
      ? apply(gap.value.op ?? '=', apply('-', greater, lesser), gap.value.value)
      : apply('>', greater, lesser);
  },
};

/** 两人命中次数相等, 所选类别互不相同. */
const LIKENESS: Form = {
  applies: (words) => has(words, 'same', 'differ', 'distinct'),
  uses: ['same', 'differ', 'distinct', 'all', 'notAll', 'count', 'tally', 'gain'],
  read(words, whole) {
    const rest = omit(words, 'same', 'differ', 'distinct', 'all', 'notAll', 'count');
    const areOf = (size: number): boolean =>
      pick(words, 'count').every(({ value }) => value.value === size && !value.op);
    if (has(rest, 'tally', 'gain')) {
      const named = selectorsIn(pick(rest, 'term'));
      const amounts = (named.length > 0 ? named : playersIn(whole)).map((one) =>
        amountOf([one, ...except(rest, ...named)], whole),
      );
      return amounts.length === 2 && areOf(2) && !has(words, 'notAll')
        ? compared(has(words, 'same') ? '=' : '!=', amounts[0], amounts[1])
        : undefined;
    }
    const { cells = [] } = narrowed(rest, whole) ?? {};
    const [first] = cells;
    // Two of "the others" may or may not be alike.
    const comparable = cells.every(({ values }) => !values.includes(OTHER) && isSame(values, first.values));
    if (
      cells.length < 2 ||
      !areOf(cells.length) ||
      !comparable ||
      termsIn(rest).some((term) => isOutcome(first.variable, term))
    )
      return undefined;
    const kinds = aggregate('distinct', attribute(first.attribute), cells, whole.world.cells);
    return negation(apply('=', kinds, has(words, 'same') ? 1 : cells.length), has(words, 'not', 'notAll'));
  },
};

export const COMPARISONS: Form[] = [SCORE, COMPARISON, LIKENESS];
