import { WIN } from '../../../../commonsense/chinese-outcomes.ts';
import { isOfOneTrial, type Premise, type Rules } from '../rules/rule.ts';
import { PREDICATE } from '../words/lexicon.ts';
import {
  countWord,
  cueWord,
  has,
  isNegative,
  isPredicate,
  isSelector,
  keysOf,
  omit,
  pick,
  selectorsIn,
  termsIn,
  termWord,
  textOf,
  type Word,
} from '../words/phrases.ts';
import { type Scope, variablesIn } from '../world/world.ts';
import { groupedBy, narrowed, overCells, playersIn, typeOf } from './cells.ts';
import { anyOf, type Event, every, type Form, negation } from './forms.ts';

// Claims in which no word says how many: 甲命中, 目标被击中, 通过测试.

/** What a rule supposes. Where it speaks of "one side", that is the player given, or else any. */
export function premiseOf(premise: Premise, scope: Scope, player?: Word): Event {
  const { words, otherwise } = premise;
  const { eventOf } = scope.world.grammar;
  if (otherwise) return negation(anyOf(otherwise.map((other) => premiseOf(other, scope, player))));
  const players = playersIn(scope);
  const rest = omit(words, 'some');
  if (!has(words, 'some')) return eventOf(words, scope);
  if (players.length < 2) return keysOf(termsIn(words)).includes(WIN) ? undefined : eventOf(rest, scope);
  const cast = (one: Word): Word[] => {
    const other = players.find(({ text }) => text !== one.text) ?? one;
    return [
      one,
      ...rest.map((word) => (word.type === 'others' ? other : word)),
      ...(isOfOneTrial(premise) ? [countWord('>=', 1)] : []),
    ];
  };
  return anyOf((player ? [player] : players).map((one) => eventOf(cast(one), scope)));
}

/** Whether the trials so far are such that they stop. A bare premise stops them the first time that it holds. */
export function stopOf(premise: Premise, scope: Scope): Event {
  const { words, otherwise } = premise;
  if (!isOfOneTrial(premise) || (has(words, 'amount') && typeOf(scope) !== 'scale'))
    return premiseOf(premise, scope);
  if (typeOf(scope) === 'duel' && has(words, 'some')) return undefined;
  return overCells('any', otherwise ? [cueWord('not'), ...otherwise[0].words] : words, scope);
}

export function definitionsOf(words: Word[], { world }: Scope): Rules['definitions'] {
  const keys = keysOf(termsIn(words, PREDICATE));
  return world.rules.definitions.filter(({ term }) => keys.includes(term.key));
}

/** Whether the words name what a rule defines, and no outcome of a single trial. */
export function isDefined(words: Word[], scope: Scope): boolean {
  const tried = scope.world.cells.flatMap(({ variable }) => keysOf(variable.terms));
  return definitionsOf(words, scope).some(({ term }) => !tried.includes(term.key));
}

/** Whether a rule is about the group together, and not each of its members. */
function spansGroups({ words }: Premise, scope: Scope): boolean {
  const { units } = scope.world;
  const counted = pick(words, 'count').some(({ value }) => units.get(value.unit) === units.get(''));
  return counted || words.some(isSelector) || groupedBy('', scope).every(({ cells }) => cells.length === 1);
}

/** What the rules give a name to. A premise is read without that name, which may be one of its own words. */
function byDefinition(words: Word[], whole: Scope): Event {
  const definitions = definitionsOf(words, whole);
  const polarity = definitions.every(({ term }) => term.denied);
  const premises = definitions
    .filter(({ term }) => (term.denied ?? false) === polarity)
    .map(({ premise }) => premise);
  const rules = {
    ...whole.world.rules,
    definitions: whole.world.rules.definitions.filter((other) => !definitions.includes(other)),
  };
  const [name] = selectorsIn(words);
  const player = playersIn(whole).find(({ text }) => name?.type === 'term' && text === name.value.key);
  const fateOf = ({ world, cells }: Scope): Event =>
    negation(
      anyOf(premises.map((premise) => premiseOf(premise, { world: { ...world, rules }, cells }, player))),
      isNegative(words) !== polarity,
    );
  const contest = premises.some((premise) => has(premise.words, 'some')) && playersIn(whole).length > 1;
  if (contest)
    return (player || definitions[0].term.key !== WIN) && !has(words, 'ordinal') ? fateOf(whole) : undefined;
  const scope = narrowed(selectorsIn(words), whole);
  if (!scope) return undefined;
  const groups = groupedBy('', scope);
  if (name) return every(groups.map(fateOf));
  // Several who are not named, each with a fate of his own, have none together.
  return groups.length === 1 || premises.some((premise) => spansGroups(premise, scope))
    ? fateOf(scope)
    : undefined;
}

/** Of several trials, 目标被击中 needs one hit, a part must pass all its processes, and 无故障 allows no fault. */
function byCustom(words: Word[], scope: Scope): Event {
  const { cells, world } = scope;
  const several = variablesIn(cells).length > 1;
  const denials = textOf(pick(words, 'not'));
  const never =
    /[无没]/.test(denials) ||
    (has(words, 'not') && !several) ||
    (isNegative(words) && cells.some(({ variable }) => variable.parent));
  if (!world.together && never && words.some(isPredicate)) return overCells('all', words, scope);
  const achieved = several ? /[被能过题]|目标|密码/ : /被|目标|[飞敌]机/;
  const together = world.together ?? (achieved.test(textOf(words)) && world.shared ? 'any' : undefined);
  const affirmed = omit(words, 'not').map((word) =>
    isPredicate(word) ? termWord({ ...word.value, denied: false }) : word,
  );
  return together && negation(overCells(together, affirmed, scope), isNegative(words));
}

export const PLAIN_CLAIM: Form = {
  applies: () => true,
  uses: ['so'],
  read(words, whole) {
    if (isDefined(words, whole)) return byDefinition(words, whole);
    const scope = narrowed(words, whole);
    if (!scope) return undefined;
    const names = typeOf(scope) === 'duel' ? 0 : keysOf(termsIn(selectorsIn(words))).length;
    const places = pick(words, 'ordinal').flatMap(({ value }) => value.places).length;
    // A rule about several trials shows that some count was missed.
    if (
      whole.world.cells.length === 1 &&
      definitionsOf(words, whole).some(({ premise }) => has(premise.words, 'count'))
    )
      return undefined;
    // The words pick out each trial by name or by place.
    if ([1, names, places * Math.max(1, names)].includes(scope.cells.length))
      return overCells('all', words, scope);
    return definitionsOf(words, whole).length > 0 ? byDefinition(words, whole) : byCustom(words, scope);
  },
};
