import { surfaceForms } from '../../../text/sentence.ts';
import type { Sentence } from '../../../text/types.ts';
import type { Finding } from '../grader.ts';
import { levelWithin, sentenceFinding } from '../limits.ts';
import type { Handout } from '../types.ts';
import { shapeOf } from './syntax.ts';
import type { Term, TermReader } from './terms.ts';
import { easyUseOf, type Usage } from './usage.ts';
import type { Word } from './words.ts';

/** For grades 1 to 12, the most that is usual in that grade. */
export interface Levels {
  lateness: number[];
  sentenceWords: number[];
  clauses: number[];
}

interface Marker {
  reader: TermReader;
  levels: Levels;
  usage: Usage;
}

/** The grades by which the words of the two published lists are known. */
const [SPACHE_GRADE, DALE_CHALL_GRADE] = [2, 4];
const MANY_SYLLABLES = 4;

/** How late a word is learned, on no particular scale. Being common in easy texts makes it earlier. */
export function latenessOf(word: Word, term: Term, usage: Usage): number {
  return word.hardness - easyUseOf(term, usage) / 2;
}

/** The grade in which a word is usually met; 13 is beyond school. */
function wordLevel(word: Word, term: Term, { levels, usage }: Marker): number {
  const listed = word.isOnSpache ? SPACHE_GRADE : word.isOnDaleChall ? DALE_CHALL_GRADE : Infinity;
  return Math.min(listed, levelWithin(levels.lateness, latenessOf(word, term, usage)));
}

function wholeFinding(sentence: Sentence, terms: Term[], levels: Levels): Finding {
  const { words, clauses } = shapeOf(terms);
  return sentenceFinding(
    sentence,
    { amount: words, level: levelWithin(levels.sentenceWords, words) },
    { amount: clauses, level: levelWithin(levels.clauses, clauses) },
  );
}

/** The sentence and its words, where they are above the target. Names are never marked. */
export function findingsIn(sentence: Sentence, target: number, marker: Marker): Finding[] {
  const findings: Finding[] = [];
  const terms: Term[] = [];
  for (const { start, end, form } of sentence.tokens) {
    const term = marker.reader.termOf(form, terms.at(-1));
    terms.push(term);
    if (!term.word || term.isName) continue;
    const { key, syllables } = term.word;
    const level = wordLevel(term.word, term, marker);
    if (level <= target) continue;
    const why =
      syllables >= MANY_SYLLABLES
        ? ({ reason: 'manySyllables', amount: syllables } as const)
        : ({ reason: 'rare' } as const);
    findings.push({ start, end, kind: 'word', level, key, form, ...why });
  }
  const whole = wholeFinding(sentence, terms, marker.levels);
  return whole.level > target ? [whole, ...findings] : findings;
}

/** A paragraph's cleaned text, in which each marked word is a run of its own. */
export function runsOf(sentences: readonly Sentence[], marked: readonly Finding[][]): Handout[number] {
  const runs: Handout[number] = [];
  sentences.forEach((sentence, index) => {
    const { text, tokens, start } = sentence;
    const hard = new Set(marked[index].filter(({ kind }) => kind === 'word').map((finding) => finding.start));
    if (index > 0 && sentences[index - 1].end < start) runs.push({ text: ' ' });
    let [written, end] = [0, 0];
    surfaceForms(sentence).forEach((form, at) => {
      end = text.indexOf(form, end) + form.length;
      if (!hard.has(tokens[at].start)) return;
      runs.push({ text: text.slice(written, end - form.length) }, { text: form, hard: true });
      written = end;
    });
    runs.push({ text: text.slice(written) });
  });
  return runs.filter(({ text }) => text !== '');
}
