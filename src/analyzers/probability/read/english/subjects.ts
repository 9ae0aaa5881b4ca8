import type { Kind } from '../../types.ts';
import type { Token } from '../grammar/lexer.ts';
import type { Group, Inventory } from './collections.ts';
import { shareWords, toldOnce, withTail } from './groups.ts';
import { areOpposite, areSynonyms, testOfWord } from './labels.ts';
import { isAny } from './lexicon.ts';
import type { Passage } from './passages.ts';
import type { Stocked } from './scene.ts';
import { INNER } from './two-way.ts';

/** Whom a question is about: people that it names, or only some of the things. */

const RELATIVE = /^(?:who|that|with)$/;

/** Where the set-up only counts people, those that the question names are among them. */
export function nameIndividuals({ collections, draws }: Inventory, event: Token[]): void {
  const names = event.filter(
    (token, at) =>
      isAny(token, ['name']) &&
      (at === 0 ||
        isAny(event[at - 1], ['mark', 'take', 'both', 'neither', 'not', 'next']) ||
        /^(?:either|includes)$/.test(event[at - 1].text)) &&
      !draws.some(({ who }) => who === token.text),
  );
  const [collection, ...others] = collections;
  if (!collection || others.length > 0 || names.length === 0 || collection.situation || collection.values)
    return;
  if (toldOnce(collection.groups).filter(({ role }) => role !== 'team' && role !== 'wanted').length === 1)
    Object.assign(collection, { values: [...new Set(names.map(({ text }) => text))], partial: true });
}

/** The words by which the one draw is from some of the things only: "One of the men is chosen at random". */
export function narrowingOf({ draws }: Inventory, stocked: Stocked[], setup: Passage[]): Token[] {
  const [draw] = draws;
  const passage = setup.find(({ facts }) => facts.some(({ span }) => span === draw?.span));
  if (
    draws.length !== 1 ||
    draw.count !== 1 ||
    stocked.length > 1 ||
    !passage?.tokens.some(({ text }) => text.includes('random')) ||
    passage.asked
  )
    return [];
  const [{ kinds }] = stocked;
  return draw.tokens.filter(
    (token) =>
      isAny(token, ['word']) && (testOfWord(token.text, kinds)?.passes.size ?? kinds.length) < kinds.length,
  );
}

/**
 * Parts "a boy chosen at random | wears glasses" into what is asked and of whom. Undefined if the first label may
 * as well be a condition as part of the event: "a boy wears glasses".
 */
export function splitSubject(
  event: Token[],
  kinds: Kind[],
): [predicate: Token[], subject: Token[]] | undefined {
  const labels = event.filter((token) => isAny(token, ['word']) && testOfWord(token.text, kinds));
  const at = event.indexOf(labels[0]);
  const leads = event
    .slice(0, at)
    .every((token) => !isAny(token, ['be', 'have', 'num']) && !/ing$|^s?he$/.test(token.text));
  const joint =
    event.some(({ text }, place) => /^(?:and|or|both)$/.test(text) || (place > at && RELATIVE.test(text))) ||
    isAny(event.at(-1), ['taken']);
  const isInner = ({ text }: Token): boolean =>
    kinds.some(({ attributes }) => shareWords([text], String(attributes[INNER]).split(' ')));
  const next = event.findIndex((token) => labels.includes(token) && isInner(token) !== isInner(labels[0]));
  if (next < 0 || !leads || joint) return [event, []];
  if (event.slice(0, at).some((token) => isAny(token, ['not']) || token.text === 'without')) return undefined;
  return event
    .slice(0, next)
    .some(
      (token, place) =>
        isAny(token, ['taken']) ||
        token.text.includes('random') ||
        RELATIVE.test(token.text) ||
        (place === 0 && token.text === 'of'),
    )
    ? [event.filter((token, place) => place > at && (place >= next || !labels.includes(token))), [labels[0]]]
    : undefined;
}

/** Of groups that may overlap, keeps the total and the one that the event names. False if it names more, or the text ties them. */
export function focusOn(event: Token[], { collections }: Inventory, setup: Passage[]): boolean {
  const [whole, ...parts] = collections.length === 1 ? toldOnce(collections[0].groups) : [];
  const asked = event.filter((token) => isAny(token, ['word'])).map(({ text }) => text);
  const own = (part: Group): string[] =>
    withTail(part).words.filter(
      (word) => !shareWords([word], whole.words) && !parts.every((other) => shareWords([word], other.words)),
    );
  const named = parts.filter((part) =>
    own(part).some((word) => asked.some((other) => areSynonyms(word, other) || areOpposite(word, other))),
  );
  const tied = setup.some(({ tokens }) =>
    tokens.some(
      (token) =>
        isAny(token, ['both', 'all', 'other', 'rest', 'each']) ||
        /^(?:only|also|these|those)$/.test(token.text),
    ),
  );
  const plain = parts.every(
    ({ role, of = [], count }) =>
      role === 'part' &&
      Number(count) < Number(whole.count) &&
      of.every((word) => shareWords([word], whole.words)),
  );
  if (named.length !== 1 || parts.length < 2 || tied || !plain) return false;
  collections[0].groups = [whole, named[0]];
  return true;
}
