import { type Progress, stageOf } from '../../learn/progress.ts';
import { sum } from '../../learn/statistics.ts';
import { readDocument } from '../../text/document.ts';
import { checkLimit } from '../../text/errors.ts';
import type { Language } from '../../text/types.ts';
import { histogramOf } from './lengths.ts';
import { percentsOf } from './measures.ts';
import { compareProfiles, profileOf, STUDIED_LENGTHS, voteOn } from './rule.ts';
import type {
  Comparison,
  MeasuredText,
  Profile,
  StudyCaution,
  StudyOutcome,
  StudyRequest,
  StudyResult,
  Trial,
} from './types.ts';

/** Under this, one word moves a share by more than two points. */
const SHORT_TEXT = 50;

interface CountedText extends Pick<MeasuredText, 'group' | 'index'> {
  histogram: number[];
  language: Language;
}

async function countTexts(
  { groups, unit = 'letters' }: StudyRequest,
  progress: Progress,
): Promise<CountedText[]> {
  const total = groups.flat().length;
  checkLimit('texts', total);
  const counted: CountedText[] = [];
  for (const [group, texts] of groups.entries()) {
    for (const [index, text] of texts.entries()) {
      const read = await readDocument(text);
      const stage = stageOf(progress, counted.length / total, (counted.length + 1) / total);
      counted.push({
        group,
        index,
        language: read.language,
        histogram: await histogramOf(read, unit, stage),
      });
      await stage(1);
    }
  }
  return counted;
}

/** The paper compares two groups; with more, every pair gets its own rule. */
function compareGroups(profiles: readonly Profile[]): Comparison[] {
  return profiles.flatMap((first, a) =>
    profiles
      .slice(a + 1)
      .map((second, after) => ({ groups: [a, a + 1 + after], candidates: compareProfiles(first, second) })),
  );
}

/** The group that wins the most of its pairs' votes. */
function judge(percents: readonly number[], profiles: readonly Profile[]): Omit<Trial, 'text'> {
  const wins = profiles.map(() => 0);
  const votes = compareGroups(profiles).map(({ groups, candidates }) => {
    const rule = candidates.filter(({ status }) => status === 'chosen');
    const vote = voteOn(rule, percents);
    if (vote.winner !== null) wins[groups[vote.winner]]++;
    return vote;
  });
  const most = Math.max(...wins);
  return { votes, verdict: wins.indexOf(most) === wins.lastIndexOf(most) ? wins.indexOf(most) : null };
}

/** The binomial chance of `least` or more hits in `tries`: 6 of 6 at one half is 1/64. */
export function chanceOfAtLeast(least: number, tries: number, chance: number): number {
  let logTerm = tries * Math.log(chance);
  let total = 0;
  for (let hits = tries; hits >= least; hits--) {
    total += Math.exp(logTerm);
    logTerm += Math.log((hits / (tries - hits + 1)) * ((1 - chance) / chance));
  }
  return Math.min(1, total);
}

function outcomeOf(trials: Trial[], texts: readonly MeasuredText[], groups: number): StudyOutcome | null {
  if (trials.length === 0) return null;
  const confusion = Array.from({ length: groups }, () => new Array<number>(groups + 1).fill(0));
  for (const { text, verdict } of trials) confusion[texts[text].group][verdict ?? groups]++;
  const correct = sum(confusion.map((row, group) => row[group]));
  const chance = chanceOfAtLeast(correct, trials.length, 1 / groups);
  return { trials, confusion, correct, chance, largestGroup: Math.max(...confusion.map(sum)) };
}

function cautionsOf(request: StudyRequest, counted: readonly CountedText[]): StudyCaution[] {
  const inputs = request.groups.flat().map(({ text }) => text.trim());
  const written = inputs.filter(Boolean);
  const applies: Record<StudyCaution, boolean> = {
    'empty-texts': counted.length < inputs.length,
    'short-texts': counted.some(({ histogram }) => sum(histogram) < SHORT_TEXT),
    'mixed-languages': new Set(counted.map(({ language }) => language)).size > 1,
    'repeated-texts': new Set(written).size < written.length,
  };
  return (Object.keys(applies) as StudyCaution[]).filter((caution) => applies[caution]);
}

/** Repeats the paper's study on the user's groups. No text is ever judged by a rule that it helped to make. */
export async function runStudy(request: StudyRequest, progress: Progress): Promise<StudyResult> {
  const counted = (await countTexts(request, progress)).filter(({ histogram }) => histogram.length > 0);
  const lengths = Math.min(STUDIED_LENGTHS, Math.max(0, ...counted.map(({ histogram }) => histogram.length)));
  const texts = counted.map(
    ({ group, index, histogram }): MeasuredText => ({
      group,
      index,
      words: sum(histogram),
      percents: percentsOf(histogram, lengths),
    }),
  );
  const chinese = counted.length > 0 && counted.every(({ language }) => language === 'zh');
  const found = { chinese, texts, cautions: cautionsOf(request, counted) };

  const leavesOneOut = request.test === 'leave-one-out';
  const isHeldBack = ({ group, index }: MeasuredText): boolean =>
    !leavesOneOut && request.groups[group][index].heldBack === true;
  const learned = request.groups.map((_, group) =>
    texts.filter((text) => text.group === group && !isHeldBack(text)).map(({ percents }) => percents),
  );
  const fewest = Math.min(...learned.map(({ length }) => length));
  if (learned.length < 2 || fewest < 2) return { ...found, profiles: [], comparisons: [], outcome: null };

  const profiles = learned.map(profileOf);
  const trials = texts.flatMap((measured, text): Trial[] => {
    const { group, percents } = measured;
    if (isHeldBack(measured)) return [{ text, ...judge(percents, profiles) }];
    if (!leavesOneOut || fewest < 3) return [];
    const without = profileOf(learned[group].filter((other) => other !== percents));
    return [{ text, ...judge(percents, profiles.with(group, without)) }];
  });
  const outcome = outcomeOf(trials, texts, profiles.length);
  return { ...found, profiles, comparisons: compareGroups(profiles), outcome };
}
