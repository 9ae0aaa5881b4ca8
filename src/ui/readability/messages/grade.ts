import type { Caution } from '../../../analyzers/readability/types.ts';
import { defineMessages } from '../../parts/i18n.ts';

export const gradeMessages = defineMessages({
  en: {
    emptyTitle: 'Which grade is this text for?',
    emptyAbout:
      'Paste a Chinese or English text. Wendu estimates its reading grade, says why, and marks what to change for the class you teach.',
    readingGrade: 'Reading grade',
    grade: (grade: string) => `Grade ${grade}`,
    noGrade: 'No grade',
    range: (low: string, high: string) =>
      `Likely between ${low} and ${high}. Such a range is right 8 times in 10.`,
    calibration: {
      zh: 'Calibrated on mainland Chinese school books.',
      en: 'On the scale of US school grades.',
    },
    onOwnScale: (shipped: string) => `On your own scale. Wendu’s scale gives ${shipped}.`,
    hsk: (level: number) => ` For learners of Chinese: about HSK ${level}.`,
    extent: 'Is this the whole text?',
    extents: { unknown: 'Not sure', whole: 'A whole text', excerpt: 'An excerpt' },
    cautions: {
      'no-words': 'There are no words here to grade.',
      'no-model':
        'Wendu grades Chinese and English only. If this is one of them, set its language beside the title.',
      'very-short': 'This text is very short, so the grade is only a rough guess.',
      'mixed-language': 'This text mixes languages. Only its main language is graded.',
      poem: 'This looks like a poem. Poems are placed by their meaning as much as their words, so the grade is less sure.',
      classical: 'This looks like Classical Chinese (文言), for which the grade is less sure.',
      'not-prose': 'This does not read like running prose, so the grade is less sure.',
      'beyond-scale': 'This text lies at the end of the scale, or beyond it.',
    } satisfies Record<Caution, string>,
  },
  'zh-Hans': {
    emptyTitle: '这篇文章适合几年级？',
    emptyAbout: '粘贴一篇中文或英文文章。文度会估计适读年级，说明理由，并按您所教的年级标出需要改写的地方。',
    readingGrade: '适读年级',
    grade: (grade) => `${grade} 年级`,
    noGrade: '无法评定',
    range: (low, high) => `很可能在 ${low} 到 ${high} 年级之间（八成把握）。`,
    calibration: { zh: '以中国大陆的课本和课外读物为标准。', en: '以美国中小学年级为标准。' },
    onOwnScale: (shipped) => `按您的自定标尺评定。文度的标尺为 ${shipped} 年级。`,
    hsk: (level) => `对汉语学习者约为 HSK ${level} 级。`,
    extent: '这是完整的文章吗？',
    extents: { unknown: '不确定', whole: '完整文章', excerpt: '节选' },
    cautions: {
      'no-words': '这里没有可以评定的文字。',
      'no-model': '文度只评定中文和英文。如果识别有误，请在标题旁设定语言。',
      'very-short': '文本很短，年级只是粗略的估计。',
      'mixed-language': '文本混用多种语言，只评定其中的主要语言。',
      poem: '这像是一首诗。诗歌的难度不只在字面，年级仅供参考。',
      classical: '这像是文言文，年级仅供参考。',
      'not-prose': '这不像连贯的文章，年级仅供参考。',
      'beyond-scale': '文本的难度已到标尺的尽头，或超出了标尺。',
    },
  },
  'zh-Hant': {
    emptyTitle: '這篇文章適合幾年級？',
    emptyAbout: '貼上一篇中文或英文文章。文度會估計適讀年級，說明理由，並依您任教的年級標出需要改寫的地方。',
    readingGrade: '適讀年級',
    grade: (grade) => `${grade} 年級`,
    noGrade: '無法評定',
    range: (low, high) => `很可能在 ${low} 到 ${high} 年級之間（八成把握）。`,
    calibration: {
      zh: '以中國大陸的課本和課外讀物為標準，與臺灣的課本可能有落差。',
      en: '以美國中小學年級為標準。',
    },
    onOwnScale: (shipped) => `依您的自訂量尺評定。文度的量尺為 ${shipped} 年級。`,
    hsk: (level) => `對華語學習者約為 HSK ${level} 級。`,
    extent: '這是完整的文章嗎？',
    extents: { unknown: '不確定', whole: '完整文章', excerpt: '節錄' },
    cautions: {
      'no-words': '這裡沒有可以評定的文字。',
      'no-model': '文度只評定中文和英文。如果偵測有誤，請在標題旁設定語言。',
      'very-short': '文本很短，年級只是粗略的估計。',
      'mixed-language': '文本混用多種語言，只評定其中的主要語言。',
      poem: '這像是一首詩。詩歌的難度不只在字面，年級僅供參考。',
      classical: '這像是文言文，年級僅供參考。',
      'not-prose': '這不像連貫的文章，年級僅供參考。',
      'beyond-scale': '文本的難度已到量尺的盡頭，或超出了量尺。',
    },
  },
});
