import { DRAWN_GAME } from '../../../../commonsense/chinese-outcomes.ts';
import { bears, isOutcome, termsMeant } from '../variables/selection.ts';
import {
  has,
  isPredicate,
  isSelector,
  keysOf,
  omit,
  pick,
  splitAt,
  termsIn,
  type Word,
} from '../words/phrases.ts';
import { type Scope, variablesIn } from '../world/world.ts';

// Cuts an event into simple claims, and gives back to each the words that it shares with its neighbours.

/** Whether a word says what happens, and not to whom. */
function isHappening(word: Word, { world }: Scope): boolean {
  const variables = variablesIn(world.cells);
  if (word.type === 'amount') return variables.some(({ type }) => type === 'scale');
  const [term] = termsMeant([word], variables);
  if (!term) return false;
  if (isPredicate(word))
    return (
      variables.some((variable) => bears(variable, term)) || variables.every(({ type }) => type !== 'scale')
    );
  return variables.some((variable) => variable.type === 'named' && isOutcome(variable, term));
}

/** Where a second claim begins, between one word of happening and the next. Undefined if they are one claim. */
function seam(words: Word[], from: number, to: number, scope: Scope): number | undefined {
  const between = words.slice(from + 1, to);
  const variables = variablesIn(scope.world.cells);
  const [first, second] = [words[from], words[to]].map((word) => termsMeant([word], variables)[0]);
  const kin =
    !first || !second || variables.some((variable) => bears(variable, first) && bears(variable, second));
  const repeated = first?.key === second?.key && (first?.denied === second?.denied || !first);
  if (
    kin &&
    omit(between, 'word', 'list', 'or', 'so', ...(repeated ? ['not' as const] : [])).length === 0 &&
    (repeated || first?.key !== second?.key)
  )
    return undefined;
  // 通过笔试再通过面试: where names follow their predicates, so does the seam.
  const trailing =
    !words.slice(0, from).some(isSelector) &&
    isSelector(between[0] ?? words[from]) &&
    isSelector(words[to + 1] ?? words[to]) &&
    isPredicate(words[to]);
  if (trailing && !has(between, 'list')) return from + 2;
  const listed = between.findIndex(({ type }) => type === 'list');
  const named = between.findIndex((word) => isSelector(word) || word.type === 'others');
  const counted = has(words.slice(0, from), 'count') ? -1 : between.findIndex(({ type }) => type === 'count');
  return from + 1 + (listed >= 0 ? listed : named >= 0 ? named : counted + 1);
}

/** 甲命中乙未命中: claims that stand side by side. */
function juxtaposed(words: Word[], scope: Scope): Word[][] {
  if (has(words, 'than', 'bound', 'same', 'differ', 'score')) return [words];
  const places = [...words.keys()].filter((at) => isHappening(words[at], scope));
  // 下雨和刮风同时发生: what is said after a list is said of all in it.
  if (
    has(words.slice(places.at(-1)), 'all', 'notAll', 'each') ||
    (has(words, 'list') &&
      pick(words, 'count').length === 1 &&
      pick(words, 'count')[0].value.op &&
      places.length > 1 &&
      !words.some(isSelector))
  )
    return [words];
  const cut = places
    .slice(1)
    .map((to, index) => seam(words, places[index], to, scope))
    .find((at) => at !== undefined);
  return cut === undefined || cut >= words.length || cut === 0
    ? [words]
    : [words.slice(0, cut), ...juxtaposed(words.slice(cut), scope)];
}

/** Splits at 或 and 且, except where they join the outcomes or the bounds of one trial. */
function split(words: Word[], type: 'and' | 'or', scope: Scope): Word[][] {
  const joins = (at: number): boolean => {
    const [before, after] = [
      words.slice(0, at).findLast((word) => word.type !== 'word'),
      words.slice(at + 1).find((word) => word.type !== 'word'),
    ];
    const isKind = (word?: Word): boolean =>
      word !== undefined &&
      isHappening(word, scope) &&
      (type === 'or' ? !isPredicate(word) : word.type === 'amount');
    return isKind(before) && isKind(after);
  };
  const marked = words.map(
    (word, at): Word =>
      word.type === type && joins(at)
        ? type === 'or'
          ? { type: 'word', value: '或', text: '或' }
          : { type: 'word', value: '', text: '' }
        : word,
  );
  return splitAt(marked, type).filter((stretch) =>
    omit(stretch, 'word', 'stop').some(({ text }) => text !== '同时'),
  );
}

function completed(claims: Word[][], scope: Scope): Word[][] {
  const saysWhat = (claim: Word[]): boolean =>
    claim.some((word) => isHappening(word, scope)) ||
    has(claim, 'gain', 'score', 'stop', 'reach', 'same', 'differ');
  const isName = (word: Word): boolean =>
    word.type === 'term' && isSelector(word) && !isHappening(word, scope);
  return claims.map((claim, at) => {
    const next = claims.slice(at + 1).find(saysWhat);
    const last = claims.slice(0, at).findLast(saysWhat);
    const lengthy = scope.world.rules.stops.length > 0 && !claim.some(isSelector);
    // 甲或乙命中 takes all that follows the name; 喜欢足球但不喜欢游泳 only its predicate.
    const ahead = next?.slice(next.findLastIndex(isSelector) + 1) ?? [];
    const what =
      saysWhat(claim) || (lengthy && has(claim, 'count'))
        ? []
        : next && !has(claim, 'count', 'not', 'adjacent')
          ? ahead
          : (next ?? last ?? []).filter(
              (word, place, all) =>
                isHappening(word, scope) ||
                (has(claim, 'adjacent') && word.type === 'not' && isHappening(all[place + 1] ?? word, scope)),
            );
    const who =
      claims
        .slice(0, at)
        .findLast((other) => other.some(isName))
        ?.filter(isName) ?? [];
    const inherits = (name: Word): boolean =>
      has(claim, 'ordinal') ||
      claim.some(isName) ||
      (scope.cells[0].variable.type === 'duel' &&
        claim.some(isPredicate) &&
        !has(claim, 'some') &&
        !keysOf(termsIn(claim)).includes(DRAWN_GAME))
        ? pick(claim, 'term').every(({ value }) => name.type === 'term' && value.facet !== name.value.facet)
        : false;
    return [...who.filter(inherits), ...claim, ...what];
  });
}

/** The alternatives of an event, each as the simple claims that must all hold. */
export function conjunctsOf(words: Word[], scope: Scope): Word[][][] {
  const alternatives = split(words, 'or', scope).map((alternative) =>
    split(alternative, 'and', scope).flatMap((claim) => juxtaposed(claim, scope)),
  );
  const claims = completed(alternatives.flat(), scope);
  return alternatives.map(({ length }) => claims.splice(0, length));
}
