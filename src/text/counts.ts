import { measureLexemes } from './measures.ts';
import { memoizeSpans } from './memo.ts';
import { syllablesOf } from './syllables.ts';
import type { Document, Language, Sentence, TextCounts } from './types.ts';
import { scanTokens } from './words/latin.ts';

function countHan(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0x3005) continue;
    // Planes 2 and 3 hold only Han characters; each is counted by its first surrogate.
    const isBasic = (code >= 0x3400 && code <= 0x9fff) || (code >= 0xf900 && code <= 0xfaff);
    if (isBasic || (code >= 0xd840 && code <= 0xd8bf) || code === 0x3005 || code === 0x3007) count++;
  }
  return count;
}

const chinese = measureLexemes(['words', 'syllables', 'hanCharacters'], ({ form, kind }) => {
  if (kind !== 'word') return {};
  const hanCharacters = countHan(form);
  return { words: 1, syllables: hanCharacters || syllablesOf(form), hanCharacters };
});

const englishSyllables = memoizeSpans(syllablesOf);

function countSpaced({ text }: Sentence, language: Language, counts: TextCounts): void {
  if (/[\u3005-\ufaff]/.test(text)) counts.hanCharacters += countHan(text);
  scanTokens(text, (start, end, kind) => {
    if (kind !== 'word') return;
    counts.words++;
    counts.syllables +=
      language === 'en' ? englishSyllables(text, start, end) : syllablesOf(text.slice(start, end), language);
  });
}

const countsByParagraph = new WeakMap<readonly Sentence[], TextCounts>();

export function countParagraph(sentences: readonly Sentence[], language: Language): TextCounts {
  const known = countsByParagraph.get(sentences);
  if (known) return known;
  const counts = { sentences: sentences.length, words: 0, syllables: 0, hanCharacters: 0 };
  if (language === 'zh') Object.assign(counts, chinese.sums(sentences));
  else for (const sentence of sentences) countSpaced(sentence, language, counts);
  countsByParagraph.set(sentences, counts);
  return counts;
}

export function countText({ paragraphs, language }: Document): TextCounts {
  const total = { sentences: 0, words: 0, syllables: 0, hanCharacters: 0 };
  for (const { sentences } of paragraphs) {
    const counts = countParagraph(sentences, language);
    total.sentences += counts.sentences;
    total.words += counts.words;
    total.syllables += counts.syllables;
    total.hanCharacters += counts.hanCharacters;
  }
  return total;
}
