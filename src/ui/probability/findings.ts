import type { Finding } from '../../analyzers/probability/types.ts';
import { defineMessages, plural } from '../parts/i18n.ts';
import { writeName, writeTuple } from './notation.ts';

/** The words for an answer that is no number. */
export const findingMessages = defineMessages({
  en: {
    list: ', ',
    outcomes: (count: number) => plural(count, 'outcome'),
    certainty: { certain: 'Certain', impossible: 'Impossible', random: 'Possible, but not certain' },
    distribution: 'Distribution',
    tie: 'All are equally likely',
    fair: 'Fair',
    unfair: (favoured: string) => `Not fair: it favours ${favoured}`,
  },
  'zh-Hans': {
    list: '、',
    outcomes: (count) => `共 ${count} 种结果`,
    certainty: { certain: '必然事件', impossible: '不可能事件', random: '随机事件' },
    distribution: '分布列',
    tie: '可能性一样大',
    fair: '公平',
    unfair: (favoured) => `不公平，对${favoured}有利`,
  },
  'zh-Hant': {
    list: '、',
    outcomes: (count) => `共 ${count} 種結果`,
    certainty: { certain: '必然事件', impossible: '不可能事件', random: '隨機事件' },
    distribution: '機率分布',
    tie: '機率一樣大',
    fair: '公平',
    unfair: (favoured) => `不公平，對${favoured}有利`,
  },
});

type Words = (typeof findingMessages)['en'];

export function headlineOf(finding: Finding, words: Words): string {
  if (finding.type === 'outcomes') return words.outcomes(finding.outcomes.length);
  if (finding.type === 'certainty') return words.certainty[finding.event];
  if (!('best' in finding))
    return finding.type === 'values'
      ? finding.chances.map(({ name }) => name).join(words.list)
      : words.distribution;
  const isTie = finding.best.length === finding.chances.length;
  const best = finding.best.join(words.list);
  if (finding.type === 'fairness') return isTie ? words.fair : words.unfair(best);
  return isTie && finding.best.length > 1 ? words.tie : best;
}

/** The probabilities behind a finding, each with what stands for it: P(X = 2), P(红). */
export function evidenceOf(finding: Finding): { label: string; chance: string }[] {
  if (!('chances' in finding) || finding.type === 'values') return [];
  return finding.chances.map(({ name, chance }) => ({
    label: finding.type === 'distribution' ? `P(X = ${name})` : `P(${name})`,
    chance,
  }));
}

export function outcomesOf(finding: Finding): string[] {
  if (finding.type !== 'outcomes') return [];
  return finding.outcomes.map((things) => writeTuple(things.map((thing) => writeName(thing, ''))));
}

/** A finding as plain text, for a spreadsheet. */
export function findingText(finding: Finding, words: Words): string {
  const evidence = evidenceOf(finding).map(({ label, chance }) => `${label} = ${chance}`);
  return [headlineOf(finding, words), ...outcomesOf(finding), ...evidence].join('; ');
}
