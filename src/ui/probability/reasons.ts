import type { Part, Reason, WorksheetProblem } from '../../analyzers/probability/types.ts';
import { defineMessages } from '../parts/i18n.ts';

export const reasonMessages = defineMessages<Record<Reason, string>>({
  en: {
    'no-question': 'No probability question was found in this text.',
    'no-setup': 'Wendu could not work out what there is, or how it is drawn, thrown or chosen.',
    'not-understood':
      'Wendu did not understand all of the problem, and will not guess. Reword it, or finish it below.',
    ambiguous: 'The problem can be read in more than one way. Say which is meant, in the text or below.',
    'needs-figure': 'The problem depends on a figure or a table that is not in the text.',
    continuous:
      'The problem is about a continuous quantity, such as a length, a time or a normal variable. Wendu only counts separate outcomes.',
    'not-a-number': 'This question does not ask for a single number.',
    'unsupported-language': 'Wendu reads problems in Chinese and English.',
    'too-long':
      'This is too long for one problem: the limit is 5,000 characters. Number the problems of a worksheet.',
    'no-event': 'Say below what is drawn and what the event is.',
    'too-large': 'There are too many cases to count exactly. Try smaller numbers.',
    'too-few-things': 'More things are drawn than there are.',
    'bad-count': 'A count is negative or is not a whole number.',
    'bad-probabilities': 'The probabilities must each lie between 0 and 1, and add up to 1.',
    'impossible-condition': 'The condition can never be met, so there is no conditional probability.',
    'not-equally-likely': 'The outcomes are not equally likely, so counting them means little.',
    'no-solution': 'No value of the unknown fits what is given. Check the numbers.',
    'several-solutions': 'What is given allows more than one answer.',
    'hard-equations': 'Wendu cannot solve these equations.',
    'not-rational': 'The answer is not a fraction, and Wendu gives only exact fractions.',
    'incomplete-model':
      'The event does not fit the draw. It may speak of a thing that is not drawn, of one thing where several are drawn, or add up words.',
  },
  'zh-Hans': {
    'no-question': '这段文字里没有找到概率问题。',
    'no-setup': '文度没能理清题中有哪些东西，以及怎样抽取、抛掷或选择。',
    'not-understood': '文度没有完全读懂这道题，因此不作猜测。可以换一种说法，或在下面补全。',
    ambiguous: '这道题有不止一种理解。请在题目中或在下面说明是哪一种。',
    'needs-figure': '这道题要用到文字以外的图或表。',
    continuous: '这道题涉及连续的量（如长度、面积、时间或正态分布），而文度只计算可以一一列出的结果。',
    'not-a-number': '这一问的答案不是一个数。',
    'unsupported-language': '文度只能读中文和英文的题目。',
    'too-long': '一道题最多 5,000 个字符。如果这是一份练习，请给各题编号。',
    'no-event': '请在下面设定抽取方式和事件。',
    'too-large': '情况太多，无法精确计算。请试试较小的数。',
    'too-few-things': '要取出的个数超过了现有的个数。',
    'bad-count': '个数不能是负数，也必须是整数。',
    'bad-probabilities': '每个概率都应在 0 到 1 之间，并且总和为 1。',
    'impossible-condition': '这个条件不可能满足，所以条件概率不存在。',
    'not-equally-likely': '各个结果不是等可能的，不宜直接计数。',
    'no-solution': '未知数取任何值都不符合已知条件。请检查题中的数。',
    'several-solutions': '符合已知条件的答案不止一个。',
    'hard-equations': '文度解不了这组方程。',
    'not-rational': '答案不是分数，而文度只给出精确的分数。',
    'incomplete-model':
      '事件与抽取方式对不上：可能提到了没有取出的东西，取了几个却没说看哪一个，或者对文字做了运算。',
  },
  'zh-Hant': {
    'no-question': '這段文字裡沒有找到機率問題。',
    'no-setup': '文度沒能理清題中有哪些東西，以及如何抽取、投擲或選擇。',
    'not-understood': '文度沒有完全讀懂這道題，因此不作猜測。可以換一種說法，或在下方補齊。',
    ambiguous: '這道題有不只一種解讀。請在題目中或在下方說明是哪一種。',
    'needs-figure': '這道題要用到文字以外的圖或表。',
    continuous: '這道題涉及連續的量（如長度、面積、時間或常態分布），而文度只計算可以一一列出的結果。',
    'not-a-number': '這一小題的答案不是一個數。',
    'unsupported-language': '文度只能讀中文和英文的題目。',
    'too-long': '一道題最多 5,000 個字元。如果這是一份學習單，請為各題編號。',
    'no-event': '請在下方設定抽取方式和事件。',
    'too-large': '情形太多，無法精確計算。請試試較小的數。',
    'too-few-things': '要取出的個數超過了現有的個數。',
    'bad-count': '個數不能是負數，也必須是整數。',
    'bad-probabilities': '每個機率都應在 0 到 1 之間，而且總和為 1。',
    'impossible-condition': '這個條件不可能成立，所以條件機率不存在。',
    'not-equally-likely': '各個結果出現的機會不均等，不宜直接計數。',
    'no-solution': '未知數取任何值都不符合已知條件。請檢查題目中的數。',
    'several-solutions': '符合已知條件的答案不只一個。',
    'hard-equations': '文度無法解這組方程式。',
    'not-rational': '答案不是分數，而文度只給出精確的分數。',
    'incomplete-model':
      '事件與抽取方式不相符：可能提到了沒有取出的東西，取了幾個卻沒說看哪一個，或是對文字做了運算。',
  },
});

export function reasonOf({ solution }: WorksheetProblem, part: Part | undefined): Reason {
  return part?.reason ?? solution.reason ?? 'not-understood';
}
