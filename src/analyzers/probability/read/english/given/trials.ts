import type { Draw, Expression, Model } from '../../../types.ts';
import { attribute, isOneOf, isSame, minus, over, range } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { MOST_THINGS } from '../../scene/draws.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { modelOf } from '../counting.ts';
import { parseEvent } from '../event.ts';
import { PLAIN } from '../event-words.ts';
import { negated, type Trait } from '../labels.ts';
import { isAny, senseOf, type Words } from '../lexicon.ts';
import { type Scene, sceneOf } from '../scene.ts';
import {
  bearing,
  compares,
  contentOf,
  denies,
  isNegation,
  keyOf,
  nameOf,
  negationsIn,
  strangersIn,
} from './phrases.ts';
import { isShare, mixesDevices, type Problem, type Stated, statedIn } from './stated.ts';

/** What succeeds, and how often. */
interface Trial {
  chance: Expression;
  /** The words for success. */
  words: Token[];
  /** Words with figures that belong to what success is ("lasts 800 hours"), and count no trials. */
  own: Token[];
}

const QUANTIFIERS: (keyof Words)[] = [
  'compare',
  'num',
  'bound',
  'none',
  'neither',
  'all',
  'both',
  'other',
  'rest',
  'ord',
  'last',
  'share',
];

const POPULATION = 1000;

/** Guessing among so many choices succeeds once in so many. */
function guessIn({ text, sentences }: Problem): Trial | undefined {
  const choices =
    /\b(\d) (?:possible |answer |different )?(?:choices|options|answers|alternatives|responses)/.exec(text);
  const size = choices ? Number(choices[1]) : /true.{1,4}false/.test(text) ? 2 : undefined;
  if (!size || !/guess|at random|randomly/.test(text) || !/question/.test(text) || /\bknows?\b/.test(text))
    return undefined;
  const digit = choices ? choices.index : -1;
  const own = sentences.flat().filter(({ start, text: word }) => start === digit || word === '1');
  return { chance: over(1, size), words: [{ start: 0, end: 0, text: 'correct', senses: [] }], own };
}

function trialOf(stated: Stated[]): Trial | undefined {
  const [{ value, words: all, frame }, second, ...others] = stated;
  const complement = second && (compares('=', [value, second.value], 1) || isSame(value, second.value));
  if (others.length > 0 || (second && !complement) || negationsIn(frame) > 0) return undefined;
  const content = contentOf(all).filter((token) => !second || bearing(token, contentOf(second.words)) <= 0);
  const verb = all.findIndex((token) => isAny(token, ['be', 'have']) || token.text === 'will');
  const predicate = content.filter(({ start }) => verb > 0 && start > all[verb].start);
  const words = predicate.length > 0 ? predicate : content.slice(content.length > 2 ? 1 : 0);
  if (words.length === 0 || all.some(({ text }) => /^(?:both|neither)$/.test(text))) return undefined;
  return { chance: negationsIn(all) % 2 === 1 ? minus(1, value) : value, words, own: all };
}

/** Leaves out the figures that a phrase repeats from the statement of success, with their "at least". */
function withoutEchoes(tokens: Token[], { own }: Trial): Token[] {
  const echoes = (at: number): boolean =>
    isAny(tokens[at], ['num', 'ord']) &&
    own.some(
      (word, place) =>
        word.text === tokens[at].text &&
        (word === tokens[at] ||
          (own[place + 1] && !isAny(own[place + 1], ['be']) && tokens[at + 1]
            ? keyOf(own[place + 1]) === keyOf(tokens[at + 1])
            : place > 0 && at > 0 && keyOf(own[place - 1]) === keyOf(tokens[at - 1]))),
    );
  return tokens.filter(
    (token, at) =>
      !echoes(at) &&
      !(isAny(token, ['compare']) && echoes(at + 1)) &&
      !(isAny(token, ['bound']) && echoes(at - 1)),
  );
}

/** A phrase about the trials, cut down to its quantifiers and one test, as the grammar of events reads it. */
function reduce(piece: Token[], trial: Trial, success: Trait, size: number): Token[] | undefined {
  const kept = piece
    .filter(
      (token, at) =>
        (isAny(token, QUANTIFIERS) && !(token.text === 'only' && !isAny(piece[at + 1], ['ord']))) ||
        /^(?:any|or|between|and|inclusive|every)$/.test(token.text) ||
        (token.text === 'each' && at > 0),
    )
    .filter((token, at, all) => !/^(?:and|or)$/.test(token.text) || (at > 0 && at < all.length - 1));
  const restates = (token: Token): boolean =>
    senseOf(token, 'num') === size &&
    kept.length > 1 &&
    !isAny(piece[piece.indexOf(token) - 1], ['compare']) &&
    !/^(?:or|and|1th|last)$/.test(piece[piece.indexOf(token) - 1]?.text ?? '');
  const dropped = kept.findLast(restates);
  const whole = kept.findIndex(
    (token, at) => token.text === '1th' && senseOf(kept[at + 1], 'num') === size && kept.length > 2,
  );
  const quantifiers = kept.filter(
    (token, at) => token !== dropped && (whole < 0 || at < whole || at > whole + 1),
  );
  if (piece.some((token) => /^(?:just|only|alone)$/.test(token.text) && !isAny(token, ['compare'])))
    return undefined;
  const counted = piece.filter((token) => !quantifiers.includes(token));
  const negation = counted.find((token, at) => isNegation(token, counted[at + 1]));
  const outer =
    negation && quantifiers.find((token) => token.start > negation.start && !isAny(token, ['ord']));
  if (outer && outer.text !== 'any') return undefined;
  const tokens = quantifiers.flatMap((token, at): Token[] => {
    const [ordinal, count] = [
      senseOf(token, 'ord'),
      senseOf(token, 'num') ?? (token.text === '1/2' ? size / 2 : undefined),
    ];
    const as = (category: string, value: unknown): Token[] => [{ ...token, senses: [{ category, value }] }];
    const leads = (index: number): boolean =>
      /^(?:1th|last)$/.test(quantifiers[index]?.text ?? '') && isAny(quantifiers[index + 1], ['num']);
    if (leads(at - 1)) return [];
    if (leads(at) || token.text === 'last') {
      const length = leads(at) ? Number(quantifiers[at + 1].text) : 1;
      return length > size
        ? as('word', '')
        : as('place', token.text === 'last' ? range(size - length, size - 1) : range(0, length - 1));
    }
    if (ordinal) return as(ordinal <= size ? 'place' : 'word', [ordinal - 1]);
    if (token === outer || token.text === 'every') return [{ ...as('all', '')[0], text: '' }];
    if (quantifiers[at - 1] === outer && outer && count === 1) return [];
    return count === undefined ? [token] : as('count', count);
  });
  const test = denies(counted, trial.words) ? negated(success) : success;
  return [...tokens, { ...piece[0], text: '', senses: [{ category: 'trait', value: test }] }];
}

function eventOf(tokens: Token[], trial: Trial, scene: Scene, success: Trait): Expression | undefined {
  const pieces: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const ahead = tokens.slice(at + 1).some((later) => isAny(later, QUANTIFIERS));
    const parts =
      /^(?:and|but|(?:and )?then)$/.test(token.text) &&
      ahead &&
      contentOf(pieces[pieces.length - 1]).some(
        (word) => bearing(word, trial.words) !== 0 && !isAny(word, ['num', 'ord']),
      );
    if (parts) pieces.push([]);
    else pieces[pieces.length - 1].push(token);
  }
  const reduced = pieces.map((piece) =>
    piece.length > 0 ? reduce(piece, trial, success, scene.things.length) : undefined,
  );
  if (
    reduced.includes(undefined) ||
    (scene.things.length > 1 && reduced.some((piece) => piece?.length === 1))
  )
    return undefined;
  const joint: Token = { ...tokens[0], text: 'and', senses: [] };
  const supposed = scene.supposed || tokens.some((token) => isAny(token, ['inTurn']));
  return parseEvent(
    (reduced as Token[][]).flatMap((piece, index) => (index > 0 ? [joint, ...piece] : piece)),
    { ...scene, supposed },
  );
}

/** Whether a question asks about what was stated. One that brings words of its own must keep those that open the statement. */
function isFaithful(event: Token[], { words, own }: Trial, text: string): boolean {
  const content = contentOf(event).filter((token) => isAny(token, ['word', 'letter']));
  const verb = content.findIndex((token) => bearing(token, words) !== 0);
  const stated = contentOf(own);
  if (
    /\b(?:beat|defeat|against|versus)/.test(text) &&
    content.slice(0, verb + 1).some((token) => stated.slice(2).some((word) => word.text === token.text))
  )
    return false;
  if (
    /\bwin/.test(text) &&
    /\b(?:draws?|ties?|tied)\b/.test(text) &&
    content.some((token) => keyOf(token) === 'lose')
  )
    return false;
  const nouns = event.filter((_, at) => isAny(event[at - 1], ['num']) && !isAny(event[at - 2], ['compare']));
  const novel = content.filter(
    (token) =>
      bearing(token, [...stated, ...words]) === 0 &&
      !nouns.includes(token) &&
      !PLAIN.has(keyOf(token)) &&
      !/^(?:day|next|week)/.test(token.text),
  );
  const keeps = (word: Token): boolean => contentOf(event).some((token) => bearing(token, [word]) !== 0);
  const core = words.filter(
    (word) => !isAny(word, ['num']) && !/^(?:day|year|time|week|game|attempt|shot|trial)/.test(word.text),
  );
  const adjoins = core.length > 1 && own.indexOf(core[1]) === own.indexOf(core[0]) + 1;
  return novel.length === 0 || core.slice(0, adjoins ? 2 : 1).every(keeps);
}

/** Reads repeated trials with one stated chance of success. */
export function readTrials(problem: Problem): Model | undefined {
  const stated = statedIn(problem);
  const trial = stated.length > 0 ? trialOf(stated) : guessIn(problem);
  if (!trial || problem.event.some((token) => isShare(token) && token.text !== '1/2')) return undefined;
  const setup = withoutEchoes(problem.sentences.flat(), trial).filter((token) => !trial.own.includes(token));
  if (
    setup.some(
      (token, at) =>
        (isAny(token, ['other']) && isAny(setup[at + 1], ['num'])) ||
        (senseOf(token, 'compare') ?? '=') !== '=' ||
        isAny(token, ['bound']) ||
        /^(?:until|unless|without replacement)$/.test(token.text),
    )
  )
    return undefined;
  const [event, given] = [problem.event, problem.given].map((tokens) => withoutEchoes(tokens, trial));
  const about = (tokens: Token[]): boolean =>
    contentOf(tokens).some((token) => !isAny(token, ['num']) && bearing(token, trial.words) !== 0);
  const observes = problem.sentences.some(
    (sentence) =>
      !sentence.some(isShare) &&
      about(sentence) &&
      sentence.some(({ text }) => /(?:found|known|out) to be|^already$|^far$/.test(text)),
  );
  if (observes || /\bdependent|not independent/.test(problem.text) || mixesDevices(problem)) return undefined;
  const strangers = strangersIn(event, problem);
  if (!isFaithful(event, trial, problem.text)) return undefined;
  if (
    !about(event) ||
    strangers.length > 3 ||
    strangers.some(
      (token) =>
        !isAny(token, ['word']) &&
        !(
          token.text === 'consecutive' &&
          (event.some(({ text }) => text === 'out of') || !setup.some((word) => isAny(word, ['num'])))
        ),
    )
  )
    return undefined;

  const figures = (tokens: Token[]): number[] =>
    tokens.flatMap((token) => senseOf(token, 'num') ?? []).filter((count) => count > 1 && count < POPULATION);
  const conditional =
    given.some((token) => isAny(token, QUANTIFIERS) && token.text !== '1') ||
    (about(given) && given.some((token) => isAny(token, ['given', 'be', 'have'])));
  const inStatement =
    stated.length > 0
      ? trial.own.filter(
          (_, at) =>
            /^(?:of|makes|takes)$/.test(trial.own[at - 1]?.text ?? '') ||
            trial.own.slice(at + 1, at + 5).some(({ text }) => text === 'each'),
        )
      : [];
  const week =
    /\b(?:a|the|given|next|1) week\b(?! of)/.test(problem.text) &&
    /\bday/.test(problem.text) &&
    !/work|school/.test(problem.text)
      ? [7]
      : [];
  const told = [
    ...new Set(
      [figures(setup), figures(event).length > 1 ? [] : [...figures(inStatement), ...week]].find(
        ({ length }) => length > 0,
      ),
    ),
  ];
  if (told.length > 1) return undefined;
  const asked = Math.max(
    ...figures(event),
    ...event.flatMap((token) => senseOf(token, 'ord') ?? []),
    event.some((token) => isAny(token, ['both', 'neither'])) ? 2 : 1,
  );
  const size = told[0] ?? asked;
  if (given.some((token) => isAny(token, ['given'])) && !conditional) return undefined;
  if (
    size > (problem.amount ? 1 : MOST_THINGS) ||
    (size === 1 && event.some((token) => isAny(token, QUANTIFIERS)))
  )
    return undefined;

  const name = nameOf(trial.words);
  const pool = twoOutcomes('trial', 'result', [name, `not ${name}`], trial.chance);
  const draw: Draw = { pool: pool.name, count: size, replace: 'each', ordered: true };
  const quantifiers = event.filter((token) => isAny(token, ['num', 'none', 'all', 'share'])).length;
  const scene = { ...sceneOf([pool], [draw]), supposed: told.length === 0 && quantifiers < 2 };
  const success: Trait = {
    holds: isOneOf(attribute('result'), [name]),
    passes: new Set([pool.kinds[0]]),
    concerns: new Set(pool.kinds),
  };
  const [of, ...conditions] = [event, ...(conditional ? [given] : [])].map((tokens) =>
    eventOf(tokens, trial, scene, success),
  );
  if (
    of === undefined ||
    conditions.includes(undefined) ||
    (size === 1 && !problem.amount && !denies(event, trial.words) === isSame(trial.chance, stated[0]?.value))
  )
    return undefined;
  return modelOf(scene, of, conditions as Expression[]);
}
