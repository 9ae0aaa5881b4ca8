import { DAYS } from '../../../commonsense/english-situations.ts';
import type { Expression, Model } from '../../../types.ts';
import { attribute, isOneOf, isSame } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { MOST_THINGS } from '../../scene/draws.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { VERB } from '../context.ts';
import { modelOf } from '../counting.ts';
import type { Trait } from '../labels.ts';
import { isAny, senseOf } from '../lexicon.ts';
import { type Scene, sceneOf } from '../scene.ts';
import { bearing, contentOf, denies, isMeasurement, keyOf, nameOf, strangersIn } from './phrases.ts';
import { isShare, mixesDevices, type Problem } from './problem.ts';
import { statedIn } from './stated.ts';
import { guessIn, isFaithful, type Trial, trialOf, withoutEchoes } from './success.ts';
import { eventOf, hasSome, isWaiting, QUANTIFIERS, waitingOf } from './trial-events.ts';

const POPULATION = 1000;
const UNIT = /^(?:minute|hour|day|night|week|month|year)s?$/;
const UNSAID = /^(?:affected|happens?|success(?:es)?|grade|student|attempts?|trials?|comes)$/;

/** The numbers that may count trials. */
function figuresOf(tokens: Token[]): number[] {
  return tokens
    .flatMap((token, at) => (isMeasurement(tokens[at + 1]) ? [] : (senseOf(token, 'num') ?? [])))
    .filter((count) => count > 1 && count < POPULATION);
}

function isAbout(tokens: Token[], { words, failure = [] }: Trial): boolean {
  return contentOf(tokens).some(
    (token) => !isAny(token, ['num']) && bearing(token, [...words, ...failure]) !== 0,
  );
}

/** Whether the set-up stops the trials, ties them together, sorts them, or tells how some turned out. */
function isBound(problem: Problem, setup: Token[], trial: Trial): boolean {
  const restricts = (token: Token, at: number): boolean =>
    (isAny(token, ['other']) && isAny(setup[at + 1], ['num'])) ||
    (senseOf(token, 'compare') ?? '=') !== '=' ||
    isAny(token, ['bound', 'some']) ||
    (Number(token.text) > 1 &&
      VERB.test(setup[at - 1]?.text ?? '') &&
      (setup[at - 2]?.text === 'each' ||
        setup
          .slice(at + 1)
          .some(
            ({ text }, place, later) => text === token.text && later[place - 1]?.text === setup[at - 1].text,
          ))) ||
    (isAny(token, ['ord', 'last']) && isAbout(setup.slice(at + 1, at + 4), trial)) ||
    /^(?:until|unless|without replacement)$/.test(token.text);
  const observes = (sentence: Token[]): boolean =>
    !sentence.some(isShare) &&
    isAbout(sentence, trial) &&
    sentence.some(({ text }) => /(?:found|known|out) to be|^already$|^far$/.test(text));
  return (
    setup.some(restricts) ||
    problem.sentences.some(observes) ||
    /\bdependent|not independent/.test(problem.text) ||
    mixesDevices(problem)
  );
}

/** Whether the question brings too many words of its own. What comes before a comma only sets out the trials. */
function isStrange(event: Token[], setup: Token[], problem: Problem): boolean {
  const strangers = strangersIn(event.slice(event.findIndex(({ text }) => text === ',') + 1), problem);
  const run = event.some(({ text }) => text === 'out of') || figuresOf(setup).length === 0;
  return (
    strangers.length > 3 ||
    strangers.some((token) => !isAny(token, ['word']) && !(token.text === 'consecutive' && run))
  );
}

/** The numbers of trials that are told outside the question. More than one leaves it in doubt. */
function sizesTold({ text }: Problem, setup: Token[], event: Token[], { own }: Trial): number[] {
  const stated = figuresOf(
    own.filter(
      (token, at) =>
        !isMeasurement(own[at + 1]) &&
        (/^(?:of|makes|takes|tests)$/.test(own[at - 1]?.text ?? '') ||
          (own[at - 2]?.text === 'of' && own[at - 1].text === 'the') ||
          own.slice(Math.max(0, at - 4), at + 5).some((word) => word.text === 'each')) &&
        isAny(token, ['num']),
    ),
  );
  const week =
    /\b(?:a|the|given|next|1) week\b(?! of)/.test(text) && /\bday/.test(text) && !/work|school/.test(text);
  const told = [...figuresOf(setup), ...stated];
  const open = figuresOf(event).length > 1;
  return [...new Set(figuresOf(setup).length > 0 ? told : open ? [] : [...told, ...(week ? [7] : [])])];
}

/** Whether a number of the question has a word beside it that makes it no plain count of trials or successes. */
function isQualified(event: Token[], { own }: Trial, size: number, told: boolean): boolean {
  const unitsIn = (tokens: Token[]): string[] => tokens.filter(({ text }) => UNIT.test(text)).map(keyOf);
  return event.some((token, at) => {
    const [before, after] = [event[at - 1], event[at + 1]];
    const count = senseOf(token, 'num');
    if (count === undefined) return isAny(token, ['alarm']) && /^\d/.test(token.text);
    // "Lands on 2", after "lands on 6", is another face.
    if (
      !told &&
      own.some(
        (word, place) =>
          isAny(word, ['num']) && isAny(before, ['get']) && own[place - 1]?.text === before.text,
      )
    )
      return true;
    if (count < size)
      return (
        /^(?:particular|specifi|certain)/.test(after?.text ?? '') ||
        (/^(?:from|by)$/.test(before?.text ?? '') && after?.text !== 'to')
      );
    const other =
      after &&
      unitsIn([after]).some(
        (unit) => unitsIn(own).length > 0 && !unitsIn(own).includes(unit) && unit !== 'dai',
      );
    return (
      other ||
      (!told &&
        figuresOf(event).length === 1 &&
        !event.some(({ text }) => text === '1') &&
        isAny(before, ['compare', 'have']))
    );
  });
}

/** Days that a question names, as the trials in their order. Those of a range are beyond any trial. */
function withDays(event: Token[], { own }: Trial): Token[] {
  const days = event.filter((token) => DAYS.includes(token.text) && bearing(token, own) === 0);
  const counted = event.some((token) => isAny(token, QUANTIFIERS));
  return event.map((token, at) =>
    days.length < 2 || counted || !days.includes(token)
      ? token
      : {
          ...token,
          senses: [
            /^(?:to|through|until)$/.test(event[at - 1]?.text ?? '')
              ? { category: 'alarm', value: '' }
              : { category: 'ord', value: days.indexOf(token) + 1 },
          ],
        },
  );
}

/** Reads repeated trials with one stated chance of success. */
export function readTrials(problem: Problem): Model | undefined {
  const stated = statedIn(problem);
  const trial = stated.length > 0 ? trialOf(stated) : guessIn(problem);
  if (!trial || problem.event.some((token) => isShare(token) && !/^1\/2$|%/.test(token.text)))
    return undefined;
  const setup = withoutEchoes(problem.sentences.flat(), trial).filter((token) => !trial.own.includes(token));
  const [event, given] = [withDays(problem.event, trial), problem.given].map((tokens) =>
    withoutEchoes(tokens, trial),
  );
  const conditional =
    given.some((token) => isAny(token, QUANTIFIERS) && token.text !== '1') ||
    (isAbout(given, trial) && given.some((token) => isAny(token, ['given', 'be', 'have'])));
  // Success may go without saying: "that both are", "that 2 are affected", "a grade of 70%".
  const bare = contentOf(event).every(
    (token) =>
      isAny(token, ['num', 'ord', 'get']) ||
      UNSAID.test(token.text) ||
      (stated.length === 0 && isAny(token, ['word']) && bearing(token, setup) > 0),
  );
  const elided = bare && (stated.length > 0 || event.some(isShare));
  if (isBound(problem, setup, trial) || !(elided || isAbout(event, trial))) return undefined;
  if (!elided && (!isFaithful(event, trial, problem.text) || isStrange(event, setup, problem)))
    return undefined;
  const told = sizesTold(problem, setup, event, trial);
  if (told.length > 1 || (given.some((token) => isAny(token, ['given'])) && !conditional)) return undefined;

  const name = nameOf(trial.words);
  const pool = twoOutcomes('trial', 'result', [name, `not ${name}`], trial.chance);
  const success: Trait = {
    holds: isOneOf(attribute('result'), [name]),
    passes: new Set([pool.kinds[0]]),
    concerns: new Set(pool.kinds),
  };
  const sceneFor = (count: number): Scene =>
    sceneOf([pool], [{ pool: pool.name, count, replace: 'each', ordered: true }]);
  if (isWaiting(event)) {
    const wait =
      told.length === 0 && !conditional && !problem.amount ? waitingOf(event, trial, success) : undefined;
    return wait && modelOf(sceneFor(wait.size), wait.event);
  }
  const asked = [...figuresOf(event), ...event.flatMap((token) => senseOf(token, 'ord') ?? [])];
  const size =
    told[0] ?? Math.max(...asked, event.some((token) => isAny(token, ['both', 'neither'])) ? 2 : 1);
  // To ask for what was stated is more likely to be a question misread.
  const echoes =
    !problem.amount &&
    !problem.text.includes('odds prob') &&
    !denies(event, trial.words) === isSame(trial.chance, stated[0]?.value);
  if (
    size > (problem.amount ? 1 : MOST_THINGS) ||
    (size === 1 &&
      (echoes ||
        event.some(
          (token) =>
            (isAny(token, QUANTIFIERS) && token.text !== 'no') ||
            (/^(?:and|but|or)$/.test(token.text) && bearing(token, trial.own) === 0),
        )))
  )
    return undefined;
  if (isQualified(event, trial, size, told.length > 0)) return undefined;
  const quantifiers = event.filter((token) => isAny(token, ['num', 'none', 'all', 'share'])).length;
  const scene = { ...sceneFor(size), supposed: told.length === 0 && quantifiers < 2 && !hasSome(event) };
  const [of, ...conditions] = [event, ...(conditional ? [given] : [])].map((tokens) =>
    eventOf(tokens, trial, scene, success),
  );
  return of === undefined || conditions.includes(undefined)
    ? undefined
    : modelOf(scene, of, conditions as Expression[]);
}
