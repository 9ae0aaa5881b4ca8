import type { TrialOutcomes } from '../../../commonsense/chinese-outcomes.ts';
import { range } from '../../build.ts';
import { COUNT, countValue } from '../words.ts';
import { commonEnding, contrastedNames, listedNames, mentioned, without } from './labels.ts';
import { findOutcomes, type Sources } from './tree.ts';

// What the sources of a total probability are called, and how a clause names one.

const NEGATION = /[不未没非]有?能?/g;
const MARKED = new RegExp(
  `[甲乙丙丁]|(?<![A-Za-z])[A-D](?![A-Za-z(])|第(${COUNT})(?=[台条个车家批箱组、])|(?<=第[1一、23二]*、)([2-4二三四])`,
  'g',
);

function markedIn(words: string): string[] {
  const marks = words.matchAll(MARKED);
  return [
    ...new Set(
      Array.from(marks, ([name, first, later]) =>
        (first ?? later) ? `第${countValue(first ?? later)}` : name,
      ),
    ),
  ];
}

export function twoSided(outcomes: TrialOutcomes): Sources {
  return { names: outcomes.names, find: (words) => findOutcomes(words, outcomes) };
}

/** 若下雨…;若不下雨…: a thing happens or does not. */
function deniedSources(conditions: string[]): Sources | undefined {
  const bare = conditions.map((words) => words.replace(NEGATION, ''));
  const cause = commonEnding(bare).replace(/^[他她它]/, '');
  const denials = conditions.filter((words, index) => words !== bare[index]);
  if (conditions.length !== 2 || denials.length !== 1 || cause.length < 2) return undefined;
  if (bare.every((words) => words.length > cause.length + 1)) return undefined;
  const denial = denials[0].slice(
    -cause.length - (denials[0].length - denials[0].replace(NEGATION, '').length),
  );
  return twoSided({ names: [cause, denial], success: literal(cause), failure: literal(denial) });
}

export function literal(words: string): string {
  return words.replace(/[^\p{L}\d]/gu, '.');
}

/** The sources that the rates are of: by letter or number, by a denial, or by the words in which the rates differ.
 * `listed` is the number of rates, where one clause lists them all. */
export function sourcesOf(heads: string[], listed: number | false, told: string): Sources | undefined {
  const denied = deniedSources(heads);
  if (denied) return denied;
  const names = listed ? listedNames(heads[0], listed) : contrastedNames(heads);
  const marks = [heads.join(), names ? '' : told].map(markedIn).find((found) => found.length > 1);
  if (marks) return markedSources(marks);
  if (names || !listed) return names && namedSources(names);
  // Rates listed with no names follow the order of the shares: 货车与客车的数量之比.
  const list = /[^,]*?(?=的?(?:数量|人数|产量)?(?:之比|的比|比例|各占|分别占))/.exec(told)?.[0] ?? '';
  const shared = listedNames(list, listed);
  return shared ? namedSources(shared) : markedSources(range(1, listed).map((place) => `第${place}`));
}

function namedSources(names: string[]): Sources {
  return { names, find: (words) => ({ named: mentioned(words, names), rest: without(words, names) }) };
}

function markedSources(names: string[]): Sources {
  return {
    names,
    find: (words) => ({
      named: markedIn(words).filter((name) => names.includes(name)),
      rest: words.replace(MARKED, (mark) => (names.includes(markedIn(`${mark}台`)[0]) ? '' : mark)),
    }),
  };
}
