import { sum } from '../../learn/statistics.ts';
import type { Language } from '../../text/types.ts';
import { percentsOf } from './measures.ts';
import { table1 } from './published.table.json';
import { STUDIED_LENGTHS, voteOn } from './rule.ts';
import type { Interval, PublishedVerdict, RuleRow, TextType } from './types.ts';
import { noVerdict, obstacleTo } from './verdict.ts';

export const RIVALS: [TextType, TextType] = ['abstract', 'novel'];

const { abstract, novel } = table1.intervals;

/** The paper's Table 1. */
export const PUBLISHED_RULE: RuleRow[] = (Object.keys(novel) as (keyof typeof novel)[]).map((length) => ({
  length: Number(length),
  intervals: [abstract[length] as Interval, novel[length] as Interval],
}));

/** The paper's vote. It knows English only, and needs both of its types to be among the chosen. */
export function publishedVerdict(
  letters: readonly number[],
  language: Language,
  types: readonly TextType[],
): PublishedVerdict {
  const isCovered = language === 'en' && RIVALS.every((type) => types.includes(type));
  const obstacle = obstacleTo(sum(letters), isCovered);
  if (obstacle) return { ...noVerdict(obstacle), rivals: RIVALS, ballots: [] };

  // Rounded as in the paper's tables, so that each vote follows from the figures shown.
  const percents = percentsOf(letters, STUDIED_LENGTHS).map((percent) => Math.round(10 * percent) / 10);
  const { ballots, tally, winner } = voteOn(PUBLISHED_RULE, percents);
  const shares = tally.map((votes) => (winner === null ? 0.5 : votes / sum(tally)));
  return {
    status: winner === null ? 'undecided' : 'decided',
    type: winner === null ? null : RIVALS[winner],
    probabilities: Object.fromEntries(types.map((type) => [type, shares[RIVALS.indexOf(type)] ?? 0])),
    rivals: RIVALS,
    ballots,
  };
}
