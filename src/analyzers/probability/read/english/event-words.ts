import { COLOURS } from '../../commonsense/english-situations.ts';
import type { Expression } from '../../types.ts';
import { range } from '../build.ts';
import type { Sense, Token } from '../grammar/lexer.ts';
import { parseEvent } from './event.ts';
import type { EventWords } from './event-phrases.ts';
import { testOfWord, traitOf } from './labels.ts';
import { isAny, senseOf, stemOf, type Words } from './lexicon.ts';
import type { Scene } from './scene.ts';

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
  'person people student member ball marble counter bead sweet tile chip token cube block disc one being event following top upper uppermost facing upward upwards possible family born use wear buy eat go belong represent made make find see choice try turn player friend man customer case reach sit word set list group class respect order experiment game sequence give contents observed seen'
    .split(' ')
    .map(stemOf),
);
/** Words that relate things in ways that the grammar does not know. */
const RELATIONS =
  /^(?:next|alternat|before|after|left|remain|average|mean|begin|start|end|spell|beside|younge|sit|stand|apart|separat|majority|most|least|outnumber|avoid|miss|lack|fail|without|beat|prior|previous|earlier|later|follow(?!ing)|preced|opposite|primary|common|share|half|middle|exclu|reject|accept|pass)/;
const ASPECTS: [RegExp, string][] = [
  [/^colo/, 'colour'],
  [/^suit/, 'suit'],
  [/^(?:rank|denomination|value|number)/, 'number'],
];

function sense<Category extends keyof EventWords>(category: Category, value: EventWords[Category]): Sense {
  return { category, value };
}

const FILLER: Sense = { category: 'filler', value: '' };

function aspectOf(token?: Token): string | undefined {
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
  return isNoun(token, setting) || (labelled && strangers.length === 1 && !/^(?:un|in|dis)/.test(token.text));
}

/** Whether a number only says again how many things there are: "the sum of the 2 dice". */
function restates(at: number, setting: Setting): boolean {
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

function numberSenses(number: number, at: number, setting: Setting): Sense[] {
  const { tokens, scene } = setting;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  if (isAny(before, ['holder'])) return holderSenses(String(number), scene);
  const written =
    isAny(before, ['a', 'aspect', 'marked']) ||
    after?.text === 'on' ||
    (after?.text === 'of' && /^(?:heart|diamond|club|spade)/.test(tokens[at + 2]?.text ?? ''));
  const counting =
    !written &&
    ((isNoun(after, setting) && !isAny(after, ['take', 'toss'])) ||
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

function sensesAt(at: number, setting: Setting): Sense[] {
  const { tokens, scene } = setting;
  const { things, kinds, experiment } = scene;
  const [before, token, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  const { text } = token;
  const number = senseOf(token, 'num');
  const ordinal = senseOf(token, 'ord');
  if (number !== undefined) return numberSenses(number, at, setting);
  if (ordinal && isAny(after, ['holder'])) return holderSenses(String(ordinal), scene);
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
  if (text === 'only' && (!after || isAny(after, ['be']))) return [FILLER];
  const letters = senseOf(token, 'spelt');
  const among = letters && traitOf(kinds, (label) => letters.includes(label));
  if (among && things.length === 1) return [sense('trait', among)];
  const combined = setting.known.has('multipli')
    ? 'product'
    : setting.known.has('add') || setting.known.has('ad')
      ? 'sum'
      : undefined;
  if (combined && /^(?:result|score|answer)$/.test(text) && !isAny(before, ['measure', 'each', 'ord', 'num']))
    return [{ category: 'measure', value: combined }];
  if (text === 'pair')
    return isAny(before, ['same']) ? [FILLER] : after?.text === 'of' ? [sense('count', 2)] : [];
  const test =
    isAny(token, ['word', 'letter', 'property', 'aspect']) || text === 'face'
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
  if (isAny(token, ['word']))
    return isHarmless(token, setting) || (COLOURS.has(before?.text ?? '') && !('rank' in kinds[0].attributes))
      ? [FILLER]
      : [];
  if (/^(?:are|were)$/.test(text) || (text === 'they' && tokens[at + 2]?.text === 'be'))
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

/** "The first 2" is one word. */
function joinPlaces(tokens: Token[], { things }: Scene): Token[] {
  return tokens.flatMap((token, at) => {
    const leads = (index: number): boolean =>
      /^(?:1th|last)$/.test(tokens[index]?.text ?? '') &&
      /^\d+$/.test(tokens[index + 1]?.text ?? '') &&
      tokens[index + 2]?.text !== 'on';
    if (leads(at - 1)) return [];
    if (!leads(at)) return [token];
    const size = Number(tokens[at + 1].text);
    const first = token.text === 'last' ? things.length - size : 0;
    const senses =
      size > 0 && size <= things.length
        ? [
            sense(
              'place',
              range(first, first + size - 1).map((place) => things[place]),
            ),
          ]
        : [];
    return [
      {
        ...token,
        text: '',
        senses: size === things.length && token.text === '1th' ? [...senses, FILLER] : senses,
      },
    ];
  });
}

/** Wordings that the grammar would accept, but that may well mean something else. */
function isDoubtful(words: Token[], { things, kinds, experiment }: Scene): boolean {
  const denial = words.findIndex((token) => isAny(token, ['not']));
  const joined = words.some(({ text }) => text === 'and');
  return words.some((token, at) => {
    const [before, after, beyond] = [words[at - 1], words[at + 1], words[at + 2]];
    // A list in brackets explains the word before it, and is no further choice.
    if (token.text === '(' && at > 1 && words.slice(at).some(({ text }) => text === 'or')) return true;
    // "Not blue both times" may mean never, or not always.
    if (
      denial >= 0 &&
      at > denial + 1 &&
      isAny(token, ['both']) &&
      !isAny(before, ['be', 'not', 'take', 'get'])
    )
      return true;
    // What speaks of several things shows that a draw was missed.
    if (things.length === 1) {
      return (
        (isAny(token, ['times', 'both', 'all']) && !joined) ||
        (isAny(token, ['compare']) && after?.text === '1' && isAny(beyond, ['word']))
      );
    }
    // "All the blue balls are drawn" and "no blue ball is in the bag" are about what is left.
    const label = words[after?.text === 'of' ? at + 3 : at + 2];
    const allOfKind =
      token.text === 'all' &&
      /^(?:the|of)$/.test(after?.text ?? '') &&
      !experiment.draws.some(({ replace }) => replace === 'each') &&
      (testOfWord(label?.text ?? '', kinds)?.passes.size ?? kinds.length) < kinds.length;
    return (
      (allOfKind && !words.some((word) => isAny(word, ['beside']))) ||
      (token.text === 'in' && after?.text === 'the' && isAny(beyond, ['holder']))
    );
  });
}

/** The event, or else the words that mean nothing in it. */
export function readEvent(words: Token[], scene: Scene, known: ReadonlySet<string>): Expression | Token[] {
  if (isDoubtful(words, scene)) return [];
  const tokens = words.slice(0, words.findLastIndex(({ text }) => !/^(?:[,;.\n]|and|or)$/.test(text)) + 1);
  const setting = { tokens, scene, known };
  const resolved = tokens.map((token, at) => ({ ...token, senses: sensesAt(at, setting) }));
  const restated = tokens.some((_, at) => restates(at, setting)) ? scene.things.length : undefined;
  // "3 heads in a row" is not "3 heads", unless there are only 3 throws.
  const supposed = scene.supposed || tokens.some((token) => isAny(token, ['inTurn']));
  const aspect = tokens.map(aspectOf).find((name) => name);
  const joined = joinPlaces(resolved, scene);
  const strange = joined.filter(({ senses }) => senses.length === 0);
  const counts = tokens.filter((token) => isAny(token, ['num'])).length;
  return (
    parseEvent(joined, {
      ...scene,
      supposed,
      aspect,
      restated:
        counts > 1 ||
        !scene.supposed ||
        resolved.some((token) => token.senses.some(({ category }) => category === 'likeness'))
          ? restated
          : undefined,
    }) ?? strange
  );
}
