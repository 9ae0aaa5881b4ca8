import { WIN } from '../../../commonsense/chinese-outcomes.ts';
import { groupsOf } from '../../../count/expressions.ts';
import type { Comparison, Expression } from '../../../types.ts';
import { and, apply, attribute, negateIf, or, sum } from '../../build.ts';
import {
  amountOf,
  countOf,
  definitionsOf,
  gainOf,
  groupedBy,
  isDefined,
  lengthOf,
  narrowed,
  testsOf,
  withoutPredicates,
} from './amounts.ts';
import { conjunctsOf } from './conjuncts.ts';
import { PREDICATE } from './lexicon.ts';
import {
  countWord,
  cueWord,
  except,
  has,
  isNegative,
  isPredicate,
  isSelector,
  keysOf,
  omit,
  pick,
  splitAt,
  termsIn,
  termWord,
  textOf,
  type Word,
} from './phrases.ts';
import { isOfOneTrial, type Premise } from './rules.ts';
import { isOutcome } from './selection.ts';
import { aggregate, mayBeCut, type Scope, summed, variablesIn } from './world.ts';

// The event grammar. A simple claim is read by the one form whose cue it holds, and every word of it must be one that the form uses.

type Event = Expression | undefined;
type Form = (words: Word[], scope: Scope) => Event;

function every(events: Event[], join = and): Event {
  return events.length > 0 && events.every((event) => event !== undefined) ? join(...events) : undefined;
}

function compared(op: Comparison, left: Event, right: Event): Event {
  return left === undefined || right === undefined ? undefined : apply(op, left, right);
}

function denied(event: Event, isDenied = true): Event {
  return event === undefined ? undefined : negateIf(isDenied, event);
}

/** Every cell passes its test, or some cell does. */
function overCells(op: 'all' | 'any', words: Word[], whole: Scope): Event {
  const scope = narrowed(words, whole);
  const tests = scope && testsOf(words, scope);
  if (!tests) return undefined;
  // A trial that is never made passes no test.
  if (op === 'all' && mayBeCut(scope.world))
    return apply('=', summed('count', tests, scope), scope.cells.length);
  const groups = groupsOf(scope.cells, (cell) => JSON.stringify(tests(cell)));
  return (op === 'all' ? and : or)(
    ...groups.map((alike) => aggregate(op, tests(alike[0]), alike, scope.world.cells)),
  );
}

/** The sides of a game, or those who try in turn. */
export function playersIn({ cells }: Scope): Word[] {
  const [{ variable }] = cells;
  const sides =
    variable.type === 'duel'
      ? variable.outcomes.slice(0, 2).map(({ name }) => ({ key: name, facet: 'person' }))
      : [];
  const persons = variablesIn(cells).flatMap(({ terms }) => terms.filter(({ facet }) => facet === 'person'));
  return groupsOf([...sides, ...persons], ({ key }) => key).map(([term]) => termWord(term));
}

/** What a rule supposes. Where it speaks of "one side", that is the player given, or else any. */
export function premiseOf(premise: Premise, scope: Scope, player?: Word): Event {
  const { words, otherwise } = premise;
  if (otherwise)
    return denied(
      every(
        otherwise.map((other) => premiseOf(other, scope, player)),
        or,
      ),
    );
  const players = playersIn(scope);
  if (has(words, 'some') && players.length < 2 && termsIn(words).some(({ key }) => key === WIN))
    return undefined;
  if (!has(words, 'some') || players.length < 2) return eventOf(omit(words, 'some'), scope);
  const cast = (one: Word): Word[] => {
    const other = players.find(({ text }) => text !== one.text) ?? one;
    const rest = omit(words, 'some').map((word) => (word.type === 'others' ? other : word));
    return [one, ...rest, ...(isOfOneTrial(premise) ? [countWord('>=', 1)] : [])];
  };
  return every(
    (player ? [player] : players).map((one) => eventOf(cast(one), scope)),
    or,
  );
}

/** Whether the trials so far are such that they stop. A bare premise stops them the first time that it holds. */
export function stopOf(premise: Premise, scope: Scope): Event {
  const { words, otherwise } = premise;
  if (!isOfOneTrial(premise) || (has(words, 'amount') && scope.cells[0].variable.type !== 'scale'))
    return premiseOf(premise, scope);
  if (scope.cells[0].variable.type === 'duel' && has(words, 'some')) return undefined;
  return overCells('any', otherwise ? [cueWord('not'), ...otherwise[0].words] : words, scope);
}

/** 通过测试, 甲获胜: what the rules give a name to. */
const defined: Form = (words, whole) => {
  const definitions = definitionsOf(words, whole);
  const polarity = definitions.every(({ term }) => term.denied);
  const chosen = definitions.filter(({ term }) => (term.denied ?? false) === polarity);
  const contest = chosen.some(({ premise }) => has(premise.words, 'some')) && playersIn(whole).length > 1;
  const player = playersIn(whole).find(
    ({ text }) => text === termsIn(words)[0]?.key || text === termsIn(words.filter(isSelector))[0]?.key,
  );
  const scope = contest ? whole : narrowed(withoutPredicates(words), whole);
  if (!scope || (contest && (!player || has(words, 'ordinal')))) return undefined;
  const groups = contest ? [scope] : groupedBy(scope.world.units.get(''), scope);
  // Several who are not named, each with a fate of his own, have none together.
  if (
    groups.length > 1 &&
    !words.some(isSelector) &&
    chosen.every(({ premise }) => !spansGroups(premise, scope))
  )
    return undefined;
  const fate = (own: Scope): Event =>
    denied(
      every(
        chosen.map(({ premise }) => premiseOf(premise, undefining(own, chosen[0].term.key), player)),
        or,
      ),
      isNegative(words) !== polarity,
    );
  return groups.length > 1 && words.some(isSelector) ? every(groups.map(fate)) : fate(scope);
};

/** Whether a rule is about the group together, and not each of its members. */
function spansGroups({ words }: Premise, scope: Scope): boolean {
  const { units } = scope.world;
  return (
    groupedBy(units.get(''), scope).every(({ cells }) => cells.length === 1) ||
    words.some(isSelector) ||
    pick(words, 'count').some(({ value }) => units.get(value.unit) === units.get(''))
  );
}

/** 甲命中, 前两次未命中, 目标被击中: no word says how many. */
const bare: Form = (words, whole) => {
  if (isDefined(words, whole)) return defined(words, whole);
  const scope = narrowed(words, whole);
  if (!scope) return undefined;
  const { cells, world } = scope;
  if (cells.length === 1) return overCells(mayBeCut(world) ? 'any' : 'all', words, scope);
  const persons = keysOf(termsIn(words.filter(isSelector))).length;
  const places = pick(words, 'ordinal').flatMap(({ value }) => value.places).length;
  if (
    cells.length === places * Math.max(1, cells[0].variable.type === 'duel' ? 1 : persons) ||
    (cells.length === persons && cells[0].variable.type !== 'duel')
  )
    return overCells('all', words, scope);
  if (definitionsOf(words, whole).length > 0) return defined(words, whole);
  // 目标被击中 needs one hit, and 无故障 allows none.
  if (
    !world.together &&
    (/[无没]/.test(textOf(pick(words, 'not'))) ||
      (isNegative(words) && cells.some(({ variable }) => variable.parent))) &&
    words.some(isPredicate)
  )
    return overCells('all', words, scope);
  const passive = variablesIn(cells).length > 1 ? /[被能过]|问题|目标|密码/ : /被/;
  const together = world.together ?? (passive.test(textOf(words)) && world.shared ? 'any' : undefined);
  const affirmed = omit(words, 'not').map((word) =>
    isPredicate(word) ? termWord({ ...word.value, denied: false }) : word,
  );
  return together && denied(overCells(together, affirmed, scope), isNegative(words));
};

/** The facet over which 都 or 各 shares a claim out. */
function sharers(words: Word[], scope: Scope): Scope[] {
  const { units } = scope.world;
  const listed = groupsOf(termsIn(words.filter(isSelector)), ({ facet }) => facet).find(
    ({ length }) => length > 1,
  );
  const counted = pick(words, 'count').find(({ value }) => !value.op && units.has(value.unit));
  return groupedBy(listed?.[0].facet ?? units.get(counted?.value.unit ?? ''), scope);
}

/** 三人都合格, 两人各命中1次, 男女都有. */
const universal: Form = (words, whole) => {
  const at = words.findIndex(({ type }) => type === 'all' || type === 'each');
  const [before, after] = [words.slice(0, at), omit(words.slice(at), 'all', 'each')];
  const [size] = pick(before, 'count').filter(({ value }) => !value.op);
  const rest = [...except(before, size), ...after];
  const scope = narrowed(
    isDefined(rest, whole) || has(rest, 'gain') ? withoutPredicates(rest) : omit(rest, 'amount'),
    whole,
  );
  if (!scope || (has(before, 'not') && !before.some(isPredicate))) return undefined;
  const kinds = pick(rest, 'term').filter(
    ({ value }) => scope.cells[0].variable.type === 'named' && isOutcome(scope.cells[0].variable, value),
  );
  if (kinds.length > 1 && has(rest, 'list')) {
    const number: Word[] = has(rest, 'count')
      ? []
      : [{ type: 'count', value: { value: 1, unit: '', op: '>=' }, text: '' }];
    return /有/.test(textOf(rest)) || has(rest, 'count')
      ? every(kinds.map((kind) => claimOf([...except(rest, ...kinds), kind, ...number], whole)))
      : undefined;
  }
  const groups = sharers(before, scope);
  const byGroup = groups.length > 1 && (size === undefined || size.value.value === groups.length);
  const numbered = has(rest, 'count', 'gain') || isDefined(rest, whole);
  const named = rest.filter((word) => word.type === 'term' && isSelector(word) && !kinds.includes(word));
  if (
    byGroup &&
    (numbered ||
      (size && groups[0].cells.length > 1) ||
      (definitionsOf(rest, whole).length > 0 && groups[0].cells.length > 1))
  )
    return every(groups.map((group) => claimOf(except(rest, ...named), group)));
  if (words[at].text[0] === '每' && scope.cells.length === 1) return claimOf(rest, whole);
  if (numbered && scope.cells[0].variable.type === 'duel')
    return every(playersIn(scope).map((side) => claimOf([side, ...except(rest, ...named)], scope)));
  if (numbered || (size && size.value.value !== scope.cells.length && !isPerGroup(size, scope)))
    return undefined;
  return scope.cells.length > 1 || words[at].type === 'each' || size
    ? overCells('all', rest, scope)
    : undefined;
};

function isPerGroup({ value }: Word<'count'>, scope: Scope): boolean {
  return groupedBy(scope.world.units.get(''), scope).every(({ cells }) => cells.length === value.value);
}

/** 恰有两人命中, 至少命中2次, 得分不低于5分, 比赛进行了4局. */
const quantified: Form = (words, scope) => {
  const [number, inner, ...more] = pick(
    words,
    'count',
    ...(scope.cells[0].variable.type === 'scale' && !has(words, 'gain') && !isTotal(words)
      ? []
      : ['amount' as const]),
  );
  const { value, unit, within, op = within ? '<=' : '=' } = number.value;
  const rest = except(words, number);
  if (inner) {
    const whole = more.length === 0 ? narrowed(withoutPredicates(rest), scope) : undefined;
    const groups = whole ? groupedBy(scope.world.units.get(unit), whole) : [];
    const events = groups.map((group) => claimOf(except(rest, ...withoutPredicates(rest)), group));
    return groups.length > 1
      ? compared(
          op,
          every(events, (...all) => sum(all.map((event) => apply('if', event, 1, 0)))),
          value,
        )
      : undefined;
  }
  if (number.type === 'amount')
    return has(rest, 'not') ||
      (rest.some(isPredicate) && scope.cells[0].variable.type !== 'scale' && !has(rest, 'gain'))
      ? undefined
      : compared(op, gainOf(rest, scope, unit), value);
  if (has(rest, 'gain')) return has(rest, 'not') ? undefined : compared(op, gainOf(rest, scope), value);
  const { stops, standing } = scope.world.rules;
  const later = words.slice(words.indexOf(number) + 1);
  const ofLength =
    stops.length > 0 &&
    rest.some(isPredicate) &&
    (within ||
      has(later, 'so', 'first') ||
      (isDefined(rest, scope) && !scope.world.units.has(unit)) ||
      (later.some(isSelector) &&
        !number.value.exists &&
        !number.value.op &&
        scope.cells[0].variable.type === 'duel'));
  if (ofLength)
    return every([
      compared(op, lengthOf(pick(words, 'word'), scope), value),
      bare(omit(rest, 'so', 'first', 'stop'), scope),
    ]);
  // Of one trial, a bare "one" is an article, and any bound shows that some count was missed.
  const single = narrowed(rest, scope)?.cells.length === 1 && standing.games === 0;
  if (single && !has(rest, 'tally'))
    return value === 1 && (op === '=' || stops.length > 0) ? bare(rest, scope) : undefined;
  if (within || value > scope.cells.length + standing.games || has(rest, 'first')) return undefined;
  // 没有命中2次 may deny the number or the predicate.
  const negation = words.findIndex(({ type }) => type === 'not');
  if (
    negation >= 0 &&
    negation < words.indexOf(number) &&
    !has(words, 'tally') &&
    !number.value.op &&
    !number.value.exists
  )
    return undefined;
  const [denial] = has(words, 'tally')
    ? pick(words.slice(words.findIndex(({ type }) => type === 'tally')), 'not')
    : [];
  if (denial) return denied(compared(op, amountOf(except(rest, denial), scope), value));
  const tested = has(rest, 'tally') || !(rest.some(isPredicate) || stops.length === 0);
  return compared(
    op,
    tested ? amountOf(omit(rest, 'so'), scope) : countOf(rest, scope, isTotal(rest) ? '-' : unit),
    value,
  );
};

/** 甲比乙多命中1次, 命中次数大于未命中次数, 甲得分领先. */
const comparative: Form = (words, scope) => {
  const [pivot] = pick(words, 'than', 'bound');
  const [left, right] = splitAt(words, pivot.type).map((side) =>
    omit(side, 'more', 'less', 'count', 'amount'),
  );
  const [gap] = pick(words, 'count', 'amount');
  const measure = (own: Word[], other: Word[]): Event => {
    const borrowed =
      own.some(isPredicate) || has(own, 'gain') ? [] : other.filter((word) => !isSelector(word));
    const subject = own.some(isSelector) ? [] : other.filter(isSelector);
    const all = [...subject, ...own, ...borrowed];
    return gap?.type === 'amount' ? gainOf(all, scope, gap.value.unit) : amountOf(all, scope);
  };
  const [first, second] = [measure(left, right), measure(right, left)];
  if (pivot.type === 'bound') return gap ? undefined : compared(pivot.value, first, second);
  const [greater, lesser] = has(words, 'less') ? [second, first] : [first, second];
  if (greater === undefined || lesser === undefined || has(words, 'more') === has(words, 'less'))
    return undefined;
  return gap
    ? apply(gap.value.op ?? '=', apply('-', greater, lesser), gap.value.value)
    : apply('>', greater, lesser);
};

/** 两人命中次数相等, 所选类别互不相同. */
const alike: Form = (words, whole) => {
  const rest = omit(words, 'same', 'differ', 'distinct', 'all', 'count');
  const sized = (size: number): boolean =>
    pick(words, 'count').every(({ value }) => value.value === size && !value.op);
  if (has(rest, 'tally', 'gain')) {
    const named = pick(rest, 'term').filter(isSelector);
    const pair = named.length > 0 ? named : playersIn(whole);
    const [first, second] = pair.map((one) => amountOf([one, ...except(rest, ...named)], whole));
    return pair.length === 2 && sized(2)
      ? compared(has(words, 'same') ? '=' : '!=', first, second)
      : undefined;
  }
  const scope = narrowed(rest, whole);
  if (
    !scope ||
    scope.cells.length < 2 ||
    !sized(scope.cells.length) ||
    scope.cells.some(
      ({ values }) => values.includes('其他') || values.join() !== scope.cells[0].values.join(),
    )
  )
    return undefined;
  if (termsIn(rest).some((term) => isOutcome(scope.cells[0].variable, term))) return undefined;
  const kinds = aggregate('distinct', attribute(scope.cells[0].attribute), scope.cells, scope.world.cells);
  return denied(apply('=', kinds, has(words, 'same') ? 1 : scope.cells.length), has(words, 'not'));
};

/** 第3次才命中, 到第三个路口首次遇到红灯. */
const firstTime: Form = (words, whole) => {
  const ordinals = pick(words, 'ordinal');
  const happens = words.findIndex(isPredicate);
  // Of two ordinals, the one that counts successes stands next to the predicate, or after the other's 时.
  const counting =
    ordinals.length < 2
      ? undefined
      : /时/.test(textOf(words.slice(0, words.indexOf(ordinals[1])))) &&
          words.indexOf(ordinals[0]) + 1 !== happens
        ? ordinals[1]
        : ordinals[Number(words.indexOf(ordinals[1]) < happens)];
  const [ordinal] = pick(except(ordinals, counting), 'ordinal');
  const rest = omit(words, 'ordinal', 'first', 'reach');
  const own = narrowed([...rest, ordinal], whole);
  const scope = narrowed(rest, whole);
  const tests = scope && testsOf(rest, scope);
  if (!own || !tests || own.cells.length > 1 || ordinals.length > 2) return undefined;
  const earlier = scope.cells.slice(0, scope.cells.indexOf(own.cells[0]));
  const before = (counting?.value.places[0] ?? 1) - 1;
  const never =
    earlier.length > 0 ? [apply('=', summed('count', tests, { ...scope, cells: earlier }), before)] : [];
  return before > earlier.length ? undefined : every([...never, overCells('any', rest, own)]);
};

/** 至少连续命中两次. */
const inARow: Form = (words, whole) => {
  const [number] = pick(words, 'count');
  const rest = omit(words, 'run', 'count', 'all');
  const scope = narrowed(rest, whole);
  const tests = scope && testsOf(rest, scope);
  if (scope && number.value.value === scope.cells.length) return overCells('all', rest, scope);
  if (!tests || new Set(scope.cells.map((cell) => JSON.stringify(tests(cell)))).size > 1) return undefined;
  const streak = aggregate('streak', tests(scope.cells[0]), scope.cells, scope.world.cells);
  return number.value.op === '>=' && scope.world.rules.standing.games === 0
    ? apply('>=', streak, number.value.value)
    : undefined;
};

/** 只有甲命中, 只有第2次未命中. */
const sole: Form = (words, whole) => {
  const at = words.findIndex(({ type }) => type === 'only');
  const chosen = words.slice(at).filter(isSelector);
  const rest = omit(except(words, ...chosen), 'only', 'count');
  const [own, all] = [narrowed([...rest, ...chosen], whole), narrowed(rest, whole)];
  if (!own || !all || own.cells.length === all.cells.length) return undefined;
  const others = { ...all, cells: all.cells.filter((cell) => !own.cells.includes(cell)) };
  const sized = pick(words, 'count').every(({ value }) => value.value === own.cells.length);
  return sized
    ? every([bare([...rest, ...chosen], whole), denied(overCells('any', rest, others))])
    : undefined;
};

/** 甲以3:1获胜, 比分为2:2. */
const scored: Form = (words, scope) => {
  const [{ value: score }] = pick(words, 'score');
  const sides = playersIn(scope);
  const side = sides.findIndex(({ text }) => text === termsIn(words.filter(isSelector))[0]?.key);
  const predicate = termWord({ key: scope.cells[0].variable.terms.at(-1)?.key ?? '', facet: PREDICATE });
  const scoreOf = ([first, second]: number[]): Event =>
    every([first, second].map((games, at) => compared('=', countOf([sides[at], predicate], scope), games)));
  if (
    scope.cells[0].variable.type !== 'duel' ||
    (words.some(isPredicate) && side >= 0 && isNegative(words) === score[0] > score[1])
  )
    return undefined;
  return side < 0
    ? every([scoreOf(score), scoreOf(score.toReversed())], or)
    : scoreOf(side === 0 ? score : score.toReversed());
};

/** 进入第三关, 第4局结束. */
const staged: Form = (words, scope) => {
  const [{ value }] = pick(words, 'ordinal');
  const length = compared(
    value.op ?? (has(words, 'stop') ? '=' : '>='),
    lengthOf(omit(words, 'ordinal'), scope),
    value.places[0],
  );
  if (words.some(isPredicate)) return value.op ? undefined : bare(omit(words, 'reach', 'so'), scope);
  return value.places.length === 1 ? denied(length, has(words, 'not')) : undefined;
};

/** 命中次数为奇数, 命中偶数次. */
const ofParity: Form = (words, scope) => {
  const amount = amountOf(omit(words, 'parity'), scope);
  return amount === undefined
    ? undefined
    : apply(pick(words, 'parity')[0].text === '奇数' ? 'odd' : 'even', amount);
};

/** 这两次命中相邻, 命中的3枪互不相邻. */
const adjoining: Form = (words, whole) => {
  const rest = omit(words, 'adjacent', 'count', 'all').filter(
    (word) => word.type !== 'not' || words[words.indexOf(word) + 1]?.type !== 'adjacent',
  );
  const scope = narrowed(rest, whole);
  const tests = scope && testsOf(rest, scope);
  if (!tests || pick(words, 'count').some(({ value }) => value.op)) return undefined;
  const apart = words[words.findIndex(({ type }) => type === 'adjacent') - 1]?.type === 'not';
  return aggregate(apart ? 'apart' : 'together', tests(scope.cells[0]), scope.cells, scope.world.cells);
};

function isTotal(words: Word[]): boolean {
  return /共|之和|总/.test(textOf(words));
}

function counted(op: Comparison, value: number, cue: Word['type']): Form {
  return (words, scope) => {
    const [{ text }] = pick(words, cue);
    const number: Word = { type: 'count', value: { value, unit: /人/.test(text) ? '人' : '', op }, text };
    return claimOf([number, ...omit(words, cue, 'count')], scope);
  };
}

const COMMON: Word['type'][] = ['word', 'term', 'ordinal', 'list', 'not', 'amount'];

/** Each form: the cues that call for it, and the other words that it uses. The first whose cue is there applies. */
const FORMS: [applies: (words: Word[], scope: Scope) => boolean, form: Form, uses: Word['type'][]][] = [
  [(words) => has(words, 'score'), scored, ['score', 'stop']],
  [
    (words) => has(words, 'than', 'bound'),
    comparative,
    ['than', 'bound', 'more', 'less', 'count', 'tally', 'gain', 'stop'],
  ],
  [
    (words) => has(words, 'same', 'differ', 'distinct'),
    alike,
    ['same', 'differ', 'distinct', 'all', 'count', 'tally', 'gain'],
  ],
  [(words) => has(words, 'adjacent'), adjoining, ['adjacent', 'count', 'all']],
  [(words) => has(words, 'parity'), ofParity, ['parity', 'tally', 'gain']],
  [
    (words) => has(words, 'notAll'),
    (words, scope) =>
      denied(
        claimOf(
          words.map((word) => (word.type === 'notAll' ? { ...word, type: 'all' } : word)),
          scope,
        ),
      ),
    ['notAll', 'count'],
  ],
  [(words) => has(words, 'none'), counted('=', 0, 'none'), ['none', 'count']],
  [(words) => has(words, 'some'), counted('>=', 1, 'some'), ['some']],
  [
    (words) =>
      has(words, 'ordinal') &&
      (has(words, 'first') || (pick(words, 'ordinal').length === 2 && !has(words, 'list'))),
    firstTime,
    ['first', 'reach'],
  ],
  [(words) => has(words, 'ordinal') && has(words, 'reach', 'stop'), staged, ['reach', 'stop', 'so']],
  [(words) => has(words, 'only'), sole, ['only', 'count']],
  [(words) => has(words, 'run') && pick(words, 'count').length === 1, inARow, ['run', 'count', 'all']],
  [(words) => has(words, 'all', 'each'), universal, ['all', 'each', 'count', 'tally', 'gain']],
  [
    (words, { cells }) =>
      has(words, 'count', 'gain') ||
      (has(words, 'amount') && (cells[0].variable.type !== 'scale' || isTotal(words))),
    (words, scope) => (has(words, 'count', 'amount') ? quantified(words, scope) : undefined),
    ['count', 'tally', 'gain', 'so', 'stop', 'first'],
  ],
  [() => true, bare, ['so']],
];

/** False if a negation is of some other verb: 不需要补考就获得证书. */
function negatesPredicates(words: Word[]): boolean {
  return pick(words, 'not').every((negation) => {
    const after = words.slice(words.indexOf(negation) + 1);
    const between = after.slice(
      0,
      Math.max(
        0,
        after.findIndex(({ type }) => type === 'term' || type === 'amount'),
      ),
    );
    return !has(between, 'so') && textOf(pick(between, 'word')).length < 4;
  });
}

function claimOf(said: Word[], scope: Scope): Event {
  // 至少3人同时上网: beside a bounded number, 同时 adds nothing.
  const last = said.findLast(({ type }) => type === 'count');
  const words =
    last?.type === 'count' && last.value.op && !has(said, 'run')
      ? said.filter(({ text }) => text !== '同时')
      : said;
  const [, form, uses] = FORMS.find(([applies]) => applies(words, scope)) ?? FORMS[FORMS.length - 1];
  const units = pick(words, 'ordinal').filter(
    (_, at, all) => at === 0 || words[words.indexOf(all[at]) - 1].type !== 'list',
  );
  if (units.length > 1 && form !== firstTime && form !== comparative) return undefined;
  if (!negatesPredicates(words)) return undefined;
  const bounded = form !== staged && pick(words, 'ordinal').some(({ value }) => value.op);
  return !bounded && words.every(({ type }) => COMMON.includes(type) || uses.includes(type))
    ? form(words, scope)
    : undefined;
}

/** The event that some words describe: simple claims, joined by "and" and "or". */
export function eventOf(words: Word[], scope: Scope): Event {
  const alternatives = conjunctsOf(words, scope).map((conjuncts) => {
    let left = scope.cells;
    return every(
      conjuncts.map((conjunct, at) => {
        const others = has(conjunct, 'others');
        if (
          others &&
          left.length < scope.cells.length &&
          pick(conjunct, 'count').some(({ value }) => value.op)
        )
          return claimOf(
            omit(conjunct, 'others').filter((word) => word.type !== 'count' || word.value.op),
            { ...scope, cells: left },
          );
        if (others && left.length < scope.cells.length)
          return (
            claimOf([{ type: 'all', value: true, text: '' }, ...omit(conjunct, 'others', 'all', 'count')], {
              ...scope,
              cells: left,
            }) ?? bare(omit(conjunct, 'others', 'count'), { ...scope, cells: left })
          );
        const own = narrowed(withoutPredicates(conjunct), scope)?.cells ?? [];
        if (own.length < scope.cells.length) left = left.filter((cell) => !own.includes(cell));
        return claimOf(
          others && at > 0 && has(conjunct, 'count') ? omit(conjunct, 'others') : conjunct,
          scope,
        );
      }),
    );
  });
  return every(alternatives, or);
}

/** A rule's premise is read without the name that the rule defines, which may be one of its own words. */
function undefining({ world, cells }: Scope, key: string): Scope {
  const definitions = world.rules.definitions.filter(({ term }) => term.key !== key);
  return { cells, world: { ...world, rules: { ...world.rules, definitions } } };
}
