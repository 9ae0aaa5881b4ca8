import type { Aspect } from '../../../analyzers/readability/types.ts';
import { defineMessages } from '../../parts/i18n.ts';

export const reasonMessages = defineMessages({
  en: {
    why: 'Why',
    effects: 'Grades that each adds or takes away, against an average school text.',
    show: (reason: string) => `Show in the text: ${reason}`,
    aspects: {
      length: { name: 'Length', harder: 'It is a long text', easier: 'It is a short text' },
      characters: {
        name: 'Characters',
        harder: 'Many characters are rare or intricate',
        easier: 'Its characters are common and simple',
      },
      vocabulary: {
        name: 'Vocabulary',
        harder: 'Many words are learned late',
        easier: 'Its words are familiar ones',
      },
      wordLength: { name: 'Word length', harder: 'Its words are long', easier: 'Its words are short' },
      sentenceLength: {
        name: 'Sentence length',
        harder: 'Its sentences are long',
        easier: 'Its sentences are short',
      },
      syntax: {
        name: 'Sentence structure',
        harder: 'Its sentences are built in complex ways',
        easier: 'Its sentences are simply built',
      },
      cohesion: {
        name: 'Links between sentences',
        harder: 'The links between sentences ask more of the reader',
        easier: 'Each sentence is easy to follow from the last',
      },
      variety: { name: 'Variety', harder: 'It seldom repeats a word', easier: 'It repeats its words often' },
      figurative: {
        name: 'Imagery and idiom',
        harder: 'Its imagery and idioms suit older readers',
        easier: 'Its way of describing suits younger readers',
      },
      dialogue: {
        name: 'Voice',
        harder: 'It reads like formal writing',
        easier: 'It reads like speech or a story',
      },
      subject: {
        name: 'Subject',
        harder: 'Its subject is one for older readers',
        easier: 'Its subject is close to children',
      },
      classical: {
        name: 'Classical wording',
        harder: 'It has classical or poetic wording',
        easier: 'Its wording is plain and modern',
      },
    } satisfies Record<Aspect, object>,
  },
  'zh-Hans': {
    why: '主要理由',
    effects: '数字表示：与一般的课文相比，这一项使年级升降多少。',
    show: (reason) => `在文中标出：${reason}`,
    aspects: {
      length: { name: '篇幅', harder: '篇幅较长', easier: '篇幅较短' },
      characters: { name: '用字', harder: '生僻字、繁难字较多', easier: '用字常见、简单' },
      vocabulary: { name: '用词', harder: '有不少高年级才学的词', easier: '用词浅显、常见' },
      wordLength: { name: '词长', harder: '长词较多', easier: '多用短词' },
      sentenceLength: { name: '句长', harder: '句子较长', easier: '句子较短' },
      syntax: { name: '句式', harder: '句式较复杂', easier: '句式简单' },
      cohesion: { name: '衔接', harder: '句与句的关系较费思索', easier: '句与句衔接清楚' },
      variety: { name: '词汇变化', harder: '词汇丰富，很少重复', easier: '词语多有重复' },
      figurative: { name: '修辞', harder: '成语和修辞偏向高年级', easier: '描写方式贴近低年级' },
      dialogue: { name: '语气', harder: '语气偏书面', easier: '语气接近口语和故事' },
      subject: { name: '题材', harder: '题材偏向高年级', easier: '题材贴近儿童' },
      classical: { name: '文言色彩', harder: '带有文言或诗词色彩', easier: '是平实的白话' },
    },
  },
  'zh-Hant': {
    why: '主要理由',
    effects: '數字表示：與一般的課文相比，這一項使年級升降多少。',
    show: (reason) => `在文中標出：${reason}`,
    aspects: {
      length: { name: '篇幅', harder: '篇幅較長', easier: '篇幅較短' },
      characters: { name: '用字', harder: '生僻字、繁難字較多', easier: '用字常見、簡單' },
      vocabulary: { name: '用詞', harder: '有不少高年級才學的詞', easier: '用詞淺顯、常見' },
      wordLength: { name: '詞長', harder: '長詞較多', easier: '多用短詞' },
      sentenceLength: { name: '句長', harder: '句子較長', easier: '句子較短' },
      syntax: { name: '句型', harder: '句型較複雜', easier: '句型簡單' },
      cohesion: { name: '銜接', harder: '句與句的關係較費思索', easier: '句與句銜接清楚' },
      variety: { name: '詞彙變化', harder: '詞彙豐富，很少重複', easier: '詞語多有重複' },
      figurative: { name: '修辭', harder: '成語和修辭偏向高年級', easier: '描寫方式貼近低年級' },
      dialogue: { name: '語氣', harder: '語氣偏書面', easier: '語氣接近口語和故事' },
      subject: { name: '題材', harder: '題材偏向高年級', easier: '題材貼近兒童' },
      classical: { name: '文言色彩', harder: '帶有文言或詩詞色彩', easier: '是平實的白話' },
    },
  },
});
