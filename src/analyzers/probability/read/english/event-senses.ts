import { COLOURS, worthOf } from '../../commonsense/english-situations.ts';
import type { Sense, Token } from '../grammar/lexer.ts';
import type { EventWords } from './event-phrases.ts';
import { OTHER, testOfWord, traitOf } from './labels.ts';
import { isAny, senseOf, stemOf, type Words } from './lexicon.ts';
import type { Scene } from './scene.ts';

/** What each word of an event means, once the problem's own things are known. */

const PASSED_OVER: (keyof Words)[] = [
  'a',
  'the',
  'be',
  'have',
  'take',
  'toss',
  'get',
  'holder',
  'team',
  'side',
  'marked',
  'aspect',
  'thing',
  'link',
  'idle',
  'replace',
  'inTurn',
  'anyOrder',
  'device',
  'placed',
];
/** Words that no event turns on. */
export const PLAIN = new Set(
  'person people student member ball marble counter bead sweet tile chip token cube block disc one being event following top upper uppermost facing upward upwards possible family born use wear buy eat go belong represent made make find see choice try turn player friend man customer case reach sit word set list group class respect order experiment game sequence give contents observed seen worth finish'
    .split(' ')
    .map(stemOf),
);
/** Words that relate things in ways that the grammar does not know. */
const RELATIONS =
  /^(?:next|alternat|before|after|left|remain|average|mean|begin|start|end|spell|beside|younge|sit|stand|apart|separat|majority|most|least|outnumber|avoid|miss|lack|fail|without|beat|prior|previous|earlier|later|follow(?!ing)|preced|opposite|primary|common|share|half|middle|exclu|reject|accept|pass|los[et]|nothing|free|particular|specifi)/;
const PRONOUN = /^(?:he|she|you|i|him|his|her|hers|yours)$/;
const REPORTS = /^(?:said|says?|people)$/;
const ASPECTS: [RegExp, string][] = [
  [/^colo/, 'colour'],
  [/^suit/, 'suit'],
  [/^(?:rank|denomination|value|number)/, 'number'],
];

export function sense<Category extends keyof EventWords>(
  category: Category,
  value: EventWords[Category],
): Sense {
  return { category, value };
}

export const FILLER: Sense = { category: 'filler', value: '' };

export function aspectOf(token?: Token): string | undefined {
  return ASPECTS.find(([words]) => words.test(token?.text ?? ''))?.[1];
}

/** An event's words, with what is known of the problem: its scene, and the stems that its set-up used as prose. */
interface Setting {
  tokens: Token[];
  scene: Scene;
  known: ReadonlySet<string>;
}

function isNoun(token: Token | undefined, { scene, known }: Setting): boolean {
  if (
    isAny(token, ['device', 'toss', 'times', 'take']) ||
    /^(?:cards?|trials?|things?|items?)$/.test(token?.text ?? '')
  )
    return true;
  const word = senseOf(token, 'word');
  return (
    !!word &&
    !RELATIONS.test(word) &&
    (known.has(stemOf(word)) || PLAIN.has(stemOf(word))) &&
    (testOfWord(word, scene.kinds)?.passes.size ?? scene.kinds.length) === scene.kinds.length
  );
}

/** Where things have nothing but the labels that the problem gives them, one strange word cannot name another kind. */
function isHarmless(token: Token, setting: Setting): boolean {
  const { tokens, scene, known } = setting;
  if (RELATIONS.test(token.text)) return token.text === 'next' && known.has('next');
  const strangers = tokens.filter(
    (other) => isAny(other, ['word']) && !isNoun(other, setting) && !testOfWord(other.text, scene.kinds),
  );
  const labelled = scene.kinds.every(
    ({ attributes }) => 'kind' in attributes || ('colour' in attributes && !('rank' in attributes)),
  );
  // "Owns a cat" is not "owns a dog".
  const said = new Set(tokens.map(({ text }) => stemOf(text)));
  const replaces = scene.kinds
    .flatMap(({ attributes }) => Object.values(attributes))
    .some((label) => {
      const kept = String(label)
        .split(' ')
        .filter((word) => !REPORTS.test(word))
        .map((word) => said.has(stemOf(word)));
      return kept.includes(true) && kept.includes(false);
    });
  const owned =
    tokens.some((other) => isAny(other, ['name']) || PRONOUN.test(other.text)) &&
    known.has('ticket') &&
    /^(?:wins?|winning|prize|raffle)$/.test(token.text);
  return (
    isNoun(token, setting) ||
    owned ||
    (labelled && !replaces && strangers.length === 1 && !/^(?:un|in|dis)/.test(token.text))
  );
}

/** Whether a number only says again how many things there are: "the sum of the 2 dice". */
export function restates(at: number, setting: Setting): boolean {
  const { tokens, scene } = setting;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  if (senseOf(tokens[at], 'num') !== scene.things.length || isAny(before, ['compare'])) return false;
  return (
    /^(?:the|these|all|among|out of)$/.test(before?.text ?? '') ||
    isNoun(after, setting) ||
    isAny(after, ['aspect', 'different', 'same', 'inTurn']) ||
    (after?.text === 'of' && tokens[at + 3]?.text === 'same')
  );
}

function isMoney({ kinds }: Scene): boolean {
  return kinds.every(({ attributes }) => 'kind' in attributes && 'number' in attributes);
}

/** He or she is the one person that the set-up names, if the event has no other label. */
function personOf({ tokens, scene: { kinds } }: Setting): Sense[] | undefined {
  const [one, others, ...more] = kinds;
  const labelled = tokens.some((token) => !PRONOUN.test(token.text) && testOfWord(token.text, kinds));
  const acts = tokens.some((token) => isAny(token, ['taken']) || /^(?:wins?|winning)$/.test(token.text));
  const person = traitOf(kinds, (label) => label === one.attributes.kind);
  return person &&
    acts &&
    !labelled &&
    more.length === 0 &&
    others?.attributes.kind === OTHER &&
    !String(one.attributes.kind).includes(' ')
    ? [sense('trait', person)]
    : undefined;
}

function numberSenses(number: number, at: number, setting: Setting): Sense[] {
  const { tokens, scene } = setting;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  if (isAny(before, ['holder'])) return holderSenses(String(number), scene);
  if (isAny(after, ['side']) && isAny(tokens[at + 2], ['device'])) return [];
  if (scene.valued) return [sense('value', number)];
  const written =
    isAny(before, ['a', 'aspect', 'marked']) ||
    after?.text === 'on' ||
    (after?.text === 'of' && /^(?:heart|diamond|club|spade)/.test(tokens[at + 2]?.text ?? ''));
  const counting =
    !written &&
    (isMoney(scene) ||
      (isNoun(after, setting) && !isAny(after, ['take', 'toss'])) ||
      /^(?:rolls|tosses|throws|flips|spins|draws|numbers)$/.test(after?.text ?? '') ||
      (after?.text === 'of' && /^the[ms]?e?$/.test(tokens[at + 2]?.text ?? '')));
  return [
    ...(written ? [] : [sense('count', number)]),
    ...(counting ? [] : [sense('value', number)]),
    ...(restates(at, setting) ? [FILLER] : []),
  ];
}

function holderSenses(name: string, { experiment, kinds }: Scene): Sense[] {
  const things = experiment.referents.get(`#${name}`);
  const chosen = testOfWord(
    name,
    kinds.filter(({ attributes }) => 'source' in attributes),
  );
  return things ? [sense('place', things)] : chosen ? [sense('trait', chosen)] : [];
}

export function sensesAt(at: number, setting: Setting): Sense[] {
  const { tokens, scene } = setting;
  const { things, kinds, experiment } = scene;
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const { text } = token;
  const number = senseOf(token, 'num');
  const ordinal = senseOf(token, 'ord');
  if (number !== undefined) return numberSenses(number, at, setting);
  if (ordinal && isAny(after, ['holder'])) return holderSenses(String(ordinal), scene);
  const referent =
    isAny(token, ['word', 'ord', 'alarm', 'holder', 'thing']) &&
    !isAny(after, ['device']) &&
    !isAny(before, ['device'])
      ? (experiment.referents.get(text) ?? experiment.referents.get(stemOf(text)))
      : undefined;
  if (referent) return [sense('place', referent)];
  const person = PRONOUN.test(text) ? personOf(setting) : undefined;
  if (person) return person;
  const worth = isMoney(scene) && /\d/.test(text) ? worthOf(text) : undefined;
  if (worth !== undefined) return [sense('value', worth)];
  if (
    text === 'value' &&
    isMoney(scene) &&
    things.length > 1 &&
    !tokens.some((other) => isAny(other, ['measure', 'same', 'different']))
  )
    return [{ category: 'measure', value: 'sum' }];
  if (ordinal === 2 && things.length === 1 && setting.known.has('next')) return [FILLER];
  if (ordinal) return ordinal <= things.length ? [sense('place', [things[ordinal - 1]])] : [];
  // The digits of a number are not the number.
  const inside = /^(?:digit|contain|includ)/.test(text) || (text === 'in' && after?.text === 'it');
  if (
    inside &&
    !scene.row &&
    (things.length === 1 || text.startsWith('digit')) &&
    kinds.some(({ attributes }) => Number(attributes.number) > 9)
  )
    return [];
  if (isAny(token, ['last']))
    return scene.supposed || things.length === 1 ? [] : [sense('place', things.slice(-1))];
  if (text === 'initial' && isAny(after, ['letter'])) return [FILLER];
  if (before?.text === 'initial' && isAny(token, ['letter'])) {
    const initial = traitOf(kinds, (label) => label.length > 1 && label[0].toUpperCase() === text);
    return initial && !('suit' in kinds[0].attributes) ? [sense('trait', initial)] : [];
  }
  if (isAny(token, ['letter']) && isAny(before, ['holder'])) return holderSenses(text, scene);
  const family = senseOf(token, 'device')?.family;
  const named =
    family || isAny(before, ['device']) || isAny(after, ['device'])
      ? experiment.referents.get(family ?? text)
      : undefined;
  if (named) return [sense('place', named)];
  if (isAny(token, ['same', 'different'])) {
    const name = aspectOf(after) ?? tokens.map(aspectOf).find((aspect) => aspect);
    return [sense('likeness', { same: isAny(token, ['same']), name })];
  }
  if (
    text === 'only' &&
    !tokens.some((other) => isAny(other, ['ord', 'last'])) &&
    (!after || isAny(after, ['be']))
  )
    return [FILLER];
  const letters = senseOf(token, 'spelt');
  const among = letters && traitOf(kinds, (label) => letters.includes(label));
  if (among && things.length === 1) return [sense('trait', among)];
  if (
    scene.score &&
    /^(?:result|score|answer)$/.test(text) &&
    !isAny(before, ['measure', 'each', 'ord', 'num'])
  )
    return [{ category: 'measure', value: scene.score }];
  if (text === 'pair')
    return isAny(before, ['same']) ? [FILLER] : after?.text === 'of' ? [sense('count', 2)] : [];
  const test =
    isAny(token, ['word', 'letter', 'property', 'aspect', 'holder', 'side', 'team']) || text === 'face'
      ? testOfWord(text, kinds)
      : undefined;
  if (
    test &&
    !(text === 'face' && after?.text !== 'card' && after?.text !== 'cards') &&
    test.passes.size < kinds.length
  ) {
    const suit = before?.text === 'of' && /^(?:heart|diamond|club|spade)/.test(text);
    return [sense('trait', test), ...(suit ? [sense('suit', test)] : [])];
  }
  if (text.startsWith('outnumber') || (text === 'any' && things.length > 1 && !isAny(after, ['num'])))
    return token.senses;
  if (isAny(token, ['word']))
    return isHarmless(token, setting) || (COLOURS.has(before?.text ?? '') && !('rank' in kinds[0].attributes))
      ? [FILLER]
      : [];
  if (
    /^(?:are|were)$/.test(text) ||
    (text.startsWith('consist') && /s$/.test(after?.text ?? '')) ||
    (text === 'they' && tokens[at + 2]?.text === 'be')
  )
    return [sense('plural', text), FILLER];
  if (/^(?:contain|includ)/.test(text)) return [sense('contains', text), FILLER];
  if (/^[():_\n]$/.test(text) || (isAny(token, ['measure']) && isAny(before, ['measure']))) return [FILLER];
  if (text === 'either' && (isNoun(after, setting) || after?.text === 'of'))
    return tokens.some((other) => isAny(other, ['not'])) ? [FILLER] : [{ category: '"any', value: text }];
  if (isAny(token, ['beside'])) return [{ category: 'beside', value: text }];
  if (isAny(token, ['anyOrder'])) return [...token.senses, FILLER];
  if (isAny(token, ['property']) && text !== 'positive') return token.senses;
  return isAny(token, PASSED_OVER) ? [FILLER] : token.senses;
}
