import type { StudyTest } from '../../../analyzers/wordlength/types.ts';
import { defineMessages, plural } from '../../parts/i18n.ts';

/** The sentences of a pupil's paragraph on her method. */
export const reportMessages = defineMessages({
  en: {
    gap: ' ',
    group: (name: string, texts: number, words: number) =>
      `“${name}” (${plural(texts, 'text')}, ${plural(words, 'word')})`,
    material: (groups: string, unit: string) =>
      `I compared the groups ${groups}. For each text I found the percentage of words of each length, counted in ${unit}; digits and punctuation were not counted.`,
    procedure:
      'Following Tjernshaugen (SPISS), I gave each group an interval for each length up to 12, the mean plus and minus one standard deviation, and kept up to four lengths with the largest gaps between the means whose intervals did not overlap.',
    lengths: (pair: string, lengths: string, count: number) =>
      `For ${pair}, the ${count === 1 ? 'only length kept was' : 'lengths kept were'} ${lengths}.`,
    noLengths: (pair: string) => `For ${pair}, no length separated the groups.`,
    voting:
      'A text gave one vote for each kept length to the group whose interval held its percentage. Most votes won, and a tie was undecided.',
    pairs: 'Every pair of groups had its own vote, and the group that won most pairs was the verdict.',
    tests: {
      'leave-one-out': 'I tested each text with a rule made again from all the other texts.',
      'held-back': 'I tested the rule on texts that I had held back while making it.',
    } satisfies Record<StudyTest, string>,
    outcome: (correct: number, tested: number, undecided: number) =>
      `It was right about ${correct} of ${plural(tested, 'text')}, and left ${undecided || 'none'} undecided.`,
  },
  'zh-Hans': {
    gap: '',
    group: (name, texts, words) => `“${name}”（${texts} 篇，${words} 个词）`,
    material: (groups, unit) =>
      `我比较了以下几组文本：${groups}。我按${unit}数计算词长，求出每篇文本中各种词长所占的百分比，数字和标点不计。`,
    procedure:
      '依照 Tjernshaugen（SPISS 期刊）的方法，我用平均值加减一个标准差作为每组在每种词长（最长到 12）上的区间，再从区间不重叠的词长中，选出平均值相差最大的，最多四种。',
    lengths: (pair, lengths) => `比较${pair}时，选出的词长是 ${lengths}。`,
    noLengths: (pair) => `比较${pair}时，没有一种词长能把两组分开。`,
    voting: '每种入选的词长投一票：文本的百分比落在哪一组的区间里，就投给哪一组。票多者胜，平票则无法判定。',
    pairs: '每两组之间各投一次票，获胜次数最多的一组就是最终的判断。',
    tests: {
      'leave-one-out': '检验时，我轮流拿出一篇文本，用其余文本重新找出规则来判断它。',
      'held-back': '检验时，我使用事先留出、没有参与制定规则的文本。',
    },
    outcome: (correct, tested, undecided) =>
      `${tested} 篇文本中判对 ${correct} 篇${undecided ? `，另有 ${undecided} 篇无法判定` : ''}。`,
  },
  'zh-Hant': {
    gap: '',
    group: (name, texts, words) => `「${name}」（${texts} 篇，${words} 個詞）`,
    material: (groups, unit) =>
      `我比較了以下幾組文本：${groups}。我按${unit}數計算詞長，求出每篇文本中各種詞長所佔的百分比，數字和標點不計。`,
    procedure:
      '依照 Tjernshaugen（SPISS 期刊）的方法，我用平均數加減一個標準差作為每組在每種詞長（最長到 12）上的區間，再從區間不重疊的詞長中，選出平均數相差最大的，最多四種。',
    lengths: (pair, lengths) => `比較${pair}時，選出的詞長是 ${lengths}。`,
    noLengths: (pair) => `比較${pair}時，沒有一種詞長能把兩組分開。`,
    voting: '每種入選的詞長投一票：文本的百分比落在哪一組的區間裡，就投給哪一組。票多者勝，平票則無法判定。',
    pairs: '每兩組之間各投一次票，獲勝次數最多的一組就是最終的判斷。',
    tests: {
      'leave-one-out': '檢驗時，我輪流拿出一篇文本，用其餘文本重新找出規則來判斷它。',
      'held-back': '檢驗時，我使用事先留出、沒有參與制定規則的文本。',
    },
    outcome: (correct, tested, undecided) =>
      `${tested} 篇文本中判對 ${correct} 篇${undecided ? `，另有 ${undecided} 篇無法判定` : ''}。`,
  },
});
