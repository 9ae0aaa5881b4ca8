import { surfaceForms } from '../../../text/sentence.ts';
import type { Sentence } from '../../../text/types.ts';
import type { Finding } from '../grader.ts';
import { BEYOND_SCHOOL, levelWithin, sentenceFinding } from '../limits.ts';
import type { Handout } from '../types.ts';
import { shapeOf } from './syntax.ts';
import type { Term, TermReader } from './terms.ts';
import { englishTokensOf } from './wording.ts';
import type { Word } from './words.ts';

/** For grades 1 to 12, the most that is usual in that grade. */
export interface Levels {
  sentenceWords: number[];
  clauses: number[];
}

interface Marker {
  reader: TermReader;
  levels: Levels;
}

/** The grades by which the words of the two published lists are known. */
const [SPACHE_GRADE, DALE_CHALL_GRADE] = [2, 4];
const MANY_SYLLABLES = 4;

/** The grade in which a word is usually met; 13 is beyond school. */
function wordLevel({ grade, isOnSpache, isOnDaleChall }: Word): number {
  if (!isOnSpache && !isOnDaleChall) return Math.min(Math.round(grade), BEYOND_SCHOOL);
  // Estimates are drawn to the middle, which puts the easiest words about a grade late.
  return Math.min(Math.round(grade) - 1, isOnSpache ? SPACHE_GRADE : DALE_CHALL_GRADE);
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
  for (const { start, end, form } of englishTokensOf(sentence)) {
    const term = marker.reader.termOf(form, terms.at(-1));
    terms.push(term);
    if (!term.word || term.isName) continue;
    const { key, syllables } = term.word;
    const level = wordLevel(term.word);
    if (level <= target) continue;
    const why =
      syllables >= MANY_SYLLABLES
        ? ({ reason: 'manySyllables', amount: syllables } as const)
        : ({ reason: 'rare' } as const);
    // Being no name, it has its capital only for opening a sentence.
    const listed = form.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
    findings.push({ start, end, kind: 'word', level, key, form: listed, ...why });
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
