// The interval rule of Tjernshaugen, "Skille mellom teksttyper ved hjelp av ordlengder" (SPISS).
import { mean, standardDeviation } from '../../learn/statistics.ts';
import type { Ballot, Candidate, Interval, Profile, RuleRow, Vote } from './types.ts';

/** The paper leaves out longer words. */
export const STUDIED_LENGTHS = 12;
const RULE_LENGTHS = 4;
/** Absorbs rounding, so that a value on the end of an interval is inside it. */
const TOLERANCE = 1e-9;

/** Of two or more texts' percents. The deviation is a sample's (divided by n − 1), as in a spreadsheet. */
export function profileOf(texts: readonly (readonly number[])[]): Profile {
  const columns = texts[0].map((_, at) => texts.map((percents) => percents[at]));
  const correction = Math.sqrt(texts.length / (texts.length - 1));
  return {
    texts: texts.length,
    means: columns.map(mean),
    deviations: columns.map((column) => correction * standardDeviation(column)),
  };
}

function intervalAt({ means, deviations }: Profile, at: number): Interval {
  return [Math.max(0, means[at] - deviations[at]), means[at] + deviations[at]];
}

/** Every length, of which the four with the largest gaps and no overlap are chosen. */
export function compareProfiles(first: Profile, second: Profile): Candidate[] {
  const candidates = first.means.map((_, at): Candidate => {
    const gap = Math.abs(first.means[at] - second.means[at]);
    const isApart = gap > first.deviations[at] + second.deviations[at] + TOLERANCE;
    return {
      length: at + 1,
      intervals: [intervalAt(first, at), intervalAt(second, at)],
      means: [first.means[at], second.means[at]],
      gap,
      status: isApart ? 'smaller-gap' : 'overlap',
    };
  });
  const apart = candidates.filter(({ status }) => status !== 'overlap').sort((a, b) => b.gap - a.gap);
  for (const candidate of apart.slice(0, RULE_LENGTHS)) candidate.status = 'chosen';
  return candidates;
}

/** A text votes once for each length of the rule. A value in neither interval, or in both, is neutral. */
export function voteOn(rule: readonly RuleRow[], percents: readonly number[]): Vote {
  const ballots = rule.map(({ length, intervals }): Ballot => {
    const percent = percents[length - 1];
    const [first, second] = intervals.map(
      ([low, high]) => percent >= low - TOLERANCE && percent <= high + TOLERANCE,
    );
    return { length, intervals, percent, vote: first === second ? null : first ? 0 : 1 };
  });
  const [first, second] = [0, 1].map((rival) => ballots.filter(({ vote }) => vote === rival).length);
  return { ballots, tally: [first, second], winner: first === second ? null : first > second ? 0 : 1 };
}
