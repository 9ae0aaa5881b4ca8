import type { Draw, Expression, Kind, Model, Pool } from '../../types.ts';
import { attribute, isOneOf, range } from '../build.ts';
import type { Token } from '../grammar/lexer.ts';
import { splitBetween } from '../grammar/split.ts';
import { modelOf } from './counting.ts';
import { readEvent } from './event-words.ts';
import { keyOf } from './given/phrases.ts';
import type { Problem } from './given/problem.ts';
import { isAny, senseOf, type Words } from './lexicon.ts';
import { sceneOf } from './scene.ts';

/** Free choices among equally likely options: a dish from each menu, a floor for each person, a digit for each place of a code. */

const MOST_OPTIONS = 400;
const MOST_CHOOSERS = 30;
const FAIRLY = /random|equally likely|guess/;
const SEPARATELY = /\b(?:each|independent\w*|separately|born|birthdays?)\b/;
/** Options that are gone once someone has them. */
const USED_UP = /^(?:seat|chair|card|ball|colou?r|team|group)/;
const CODE = /\b(?:code|pin|PIN|pass(?:word|code)|(?:phone|telephone|car|serial) number)/;
/** Ways to ask whether one guess at a code is right. */
const GUESSED = [
  /^the \w*lock (?:opens|will open)$/,
  /^a random guess is (?:correct|right)$/,
  /^(?:\w+ )?(?:correctly )?guess\w* (?:it|the (?:correct |right )?\w+)(?: correctly)?(?: (?:on|at) \w+ 1th \w+)?$/,
];
/** Words that restrict a choice. */
const BINDING: (keyof Words)[] = [
  'share',
  'not',
  'none',
  'neither',
  'alarm',
  'compare',
  'bound',
  'given',
  'property',
  'rest',
  'other',
  'same',
  'different',
  'ord',
  'last',
  'all',
  'both',
  'team',
];
const BINDS = /^(?:always|only|must|but|without|already|likes?|prefers?|divided|together)$/;
/** Options whose number everyone knows. */
const CALENDAR: [RegExp, number][] = [
  [/same day of the week|different days of the week/, 7],
  [/(?:same|different) (?:birth )?months?/, 12],
  [/same birthday.*\b365\b|\b365\b.*same birthday/, 365],
];

function isOption(token: Token): boolean {
  return isAny(token, ['word', 'holder']);
}

/** The lists that a colon or bracket opens: "3 soups: tomato, onion and pea". */
function menusIn(sentence: Token[]): { name: string; options: string[]; count?: Token }[] {
  return sentence.flatMap((token, at) => {
    if (!/^[:(]$/.test(token.text)) return [];
    const end = sentence.findIndex(
      (next, place) => place > at && !isOption(next) && !/^(?:,|and|or|an?)$/.test(next.text),
    );
    const items = splitBetween(sentence.slice(at + 1, end < 0 ? undefined : end), ({ text }) =>
      /^(?:,|and|or)$/.test(text),
    );
    const options = items
      .map((item) =>
        item
          .filter(isOption)
          .map(({ text }) => text)
          .join(' '),
      )
      .filter((option) => option);
    const count = sentence.slice(Math.max(0, at - 4), at).findLast((word) => isAny(word, ['num']));
    const fits = options.length > 1 && [undefined, '1', String(options.length)].includes(count?.text);
    return fits ? [{ name: sentence[at - 1]?.text ?? '', options, count }] : [];
  });
}

function poolOf(name: string, values: Expression[]): Pool {
  return { name, kinds: values.map((value): Kind => ({ count: 1, attributes: { [name]: value } })) };
}

function drawsOf(pools: Pool[], count: number): Draw[] {
  return pools.map(({ name }) => ({ pool: name, count, replace: 'each', ordered: true }));
}

function ask(pools: Pool[], count: number, event: Token[], { sentences }: Problem): Model | undefined {
  const scene = sceneOf(pools, drawsOf(pools, count));
  const known = new Set([...sentences.flat().map(keyOf), ...pools.map(({ name }) => name)]);
  const of = readEvent(event, scene, known);
  return Array.isArray(of) ? undefined : modelOf(scene, of);
}

function numbersIn(tokens: Token[]): number[] {
  return [...new Set(tokens.flatMap((token) => senseOf(token, 'num') ?? []))].filter((number) => number > 1);
}

/** One choice from each of several menus. */
function readMenus(problem: Problem, words: Token[]): Model | undefined {
  const menus = problem.sentences.flatMap(menusIn);
  const pools = menus.map(({ name, options }) => poolOf(name, options));
  const loose = numbersIn(words.filter((token) => !menus.some(({ count }) => count === token)));
  // An option named again may be ruled out or preferred; a choice told after "at random" may not be so.
  const repeated = menus.some(({ options }) =>
    options.some(
      (option) =>
        problem.sentences.filter((sentence) => sentence.some(({ text }) => text === option)).length > 1,
    ),
  );
  if (repeated || /at random (?:and|but) /.test(problem.text)) return undefined;
  const distinct = new Set(menus.map(({ name }) => name)).size === menus.length;
  return menus.length > 1 && distinct && loose.length === 0
    ? ask(pools, 1, problem.event, problem)
    : undefined;
}

/** Several people choose alike among so many options, and the question is whether their choices agree. */
function readAgreement(problem: Problem, words: Token[]): Model | undefined {
  const { text, event } = problem;
  const at = event.findIndex((token) => isAny(token, ['same', 'different']));
  const noun = event[at + 1];
  if (at < 0 || !noun || !SEPARATELY.test(text) || USED_UP.test(noun.text)) return undefined;
  const counted = words.find(
    (token, place) =>
      isAny(token, ['num']) &&
      token.text !== '1' &&
      words.slice(place + 1, place + 3).some((next) => keyOf(next) === keyOf(noun)),
  );
  const size = senseOf(counted, 'num') ?? CALENDAR.find(([words]) => words.test(text))?.[1];
  // The choosers are counted in the set-up or the question, or named. The number of options may be told twice.
  const numbers = numbersIn([...words.filter((token) => token !== counted), event[0]]);
  const others = numbers.filter((number) => number !== size);
  const [choosers = /^[a-z]+ and [a-z]+ each/.test(text) ? 2 : 0, ...more] =
    others.length > 0 ? others : numbers;
  if (!size || size > MOST_OPTIONS || choosers < 2 || choosers > MOST_CHOOSERS || more.length > 0)
    return undefined;
  // What they do with their choice is no matter: "stay in different hotels".
  const said = event
    .slice(0, at + 1)
    .filter((token) => !isAny(token, ['word']) || /^(?:only|just)$/.test(token.text));
  const rest = [
    ...event.slice(at + 2).filter((token) => !isAny(token, ['link', 'the']) && token.text !== 'week'),
    ...words.filter((token, place) => isAny(words[place - 1], ['take']) && Number(token.text) > 1),
  ];
  return rest.length > 0
    ? undefined
    : ask([poolOf(noun.text.split(' ')[0], range(1, size).map(String))], choosers, said, problem);
}

/** A code of digits, which may repeat. */
function readCode(problem: Problem): Model | undefined {
  const { text, sentences, event, given } = problem;
  const length = /(\d) digit/.exec(text)?.[1];
  const words = [...sentences.flat(), ...given];
  const free = words.every(
    (token, at) =>
      !isAny(token, BINDING) ||
      token.text === 'all' ||
      (token.text.startsWith('repeat') && /^(?:may|can|be)$/.test(words[at - 1]?.text ?? '')),
  );
  const figures = words
    .flatMap((token) => senseOf(token, 'num') ?? [])
    .filter((_, at, all) => at !== all.indexOf(Number(length)));
  if (
    !length ||
    !CODE.test(text) ||
    !free ||
    /letter|binary|\bis an? [a-z]+\.|(?:forg[eo]t|remember|know)[^.]*digit/.test(text) ||
    !['', '0,9', range(0, 9).join()].includes(figures.join())
  )
    return undefined;
  const pool = poolOf('digit', range(0, 9).map(String));
  const asked = event.map((token) => token.text).join(' ');
  if (GUESSED.some((wording) => wording.test(asked)))
    return {
      pools: [pool],
      draws: drawsOf([pool], Number(length)),
      ask: { op: 'probability', of: { op: 'all', each: isOneOf(attribute('digit'), ['0']) } },
    };
  const unrepeated = event.length === 1 && senseOf(event[0], 'replace') === false;
  const said = unrepeated
    ? [{ ...event[0], text: 'different', senses: [{ category: 'different', value: '' }] }]
    : event;
  return said.some((token) => isAny(token, ['same', 'different']))
    ? ask(
        [pool],
        Number(length),
        said.filter((token) => token.text !== length && !CODE.test(token.text)),
        problem,
      )
    : undefined;
}

/** Reads choices that nothing restricts. */
export function readChoices(problem: Problem): Model | undefined {
  const words = [...problem.sentences.flat(), ...problem.given];
  if (!FAIRLY.test(problem.text)) return undefined;
  const binds = (token: Token, at: number): boolean =>
    (isAny(token, BINDING) || BINDS.test(token.text) || senseOf(token, 'replace') === false) &&
    !(token.text === 'other' && words[at - 1]?.text === 'each') &&
    !(token.text === 'all' && words.slice(at, at + 5).some(({ text }) => text === 'equally likely'));
  return (
    readCode(problem) ??
    (words.some(binds) ? undefined : (readMenus(problem, words) ?? readAgreement(problem, words)))
  );
}
