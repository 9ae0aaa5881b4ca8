import { toSimplified } from '../../../text/script.ts';
import type { Script, Sentence } from '../../../text/types.ts';
import type { Finding } from '../grader.ts';
import type { Levels } from './levels.ts';
import type { Line } from './lines.ts';
import type { Lexicon } from './words.ts';
import { type WrittenWord, writtenWords } from './written.ts';

const MANY_STROKES = 16;
const LONGEST_KEY = 8;

/** Marks what in a sentence is above the target grade. */
export function createFinder(
  lexicon: Lexicon,
  levels: Levels,
  lineOf: (sentence: Sentence) => Line,
): (sentence: Sentence, target: number, script: Script | null) => Finding[] {
  const sentenceFinding = ({ sentence: { start, end }, characters, clauses }: Line): Finding => {
    const [byLength, byClauses] = [levels.ofSentenceLength(characters), levels.ofClauses(clauses.length)];
    return byLength >= byClauses
      ? { start, end, kind: 'sentence', reason: 'long', level: byLength, amount: characters }
      : { start, end, kind: 'sentence', reason: 'complex', level: byClauses, amount: clauses.length };
  };
  const wordFinding = ({ start, end, form, word, characters }: WrittenWord, tag: string): Finding => {
    const reason = tag === 'i' && characters.length >= 4 ? 'idiom' : 'rare';
    return {
      start,
      end,
      kind: 'word',
      reason,
      level: levels.ofWord(word),
      key: word.form,
      form,
      at: characters[0].at,
    };
  };
  return (sentence, target, script) => {
    const line = lineOf(sentence);
    const findings = [sentenceFinding(line)];
    writtenWords(sentence, lexicon).forEach((written, index) => {
      const { characters } = written;
      // What jieba only guessed to be a word, or a number in words, is no word to teach.
      const isWord = characters.length > 1 && !/^(nw|m)/.test(line.tags[index]);
      if (isWord) findings.push(wordFinding(written, line.tags[index]));
      for (const { start, end, form, code, at } of characters) {
        const level = levels.ofCharacter(code);
        if (level <= target) continue;
        const strokes = lexicon.strokesOf(form.codePointAt(0) ?? 0, script);
        const why =
          strokes < MANY_STROKES
            ? ({ reason: 'rare' } as const)
            : ({ reason: 'manyStrokes', amount: strokes } as const);
        findings.push({
          start,
          end,
          kind: 'character',
          level,
          key: String.fromCodePoint(code),
          form,
          at,
          ...why,
        });
      }
    });
    return findings.filter(({ level }) => level > target);
  };
}

/** Every part of a name or word in Simplified: jieba may cut it anywhere, and its characters are taught with it. */
export function keysOf(exempt: string): string[] {
  const characters = [...new Set([toSimplified(exempt), toSimplified(exempt, 'Hans')])].map((form) => [
    ...form,
  ]);
  return characters.flatMap((own) =>
    own.flatMap((_, from) =>
      own.slice(from, from + LONGEST_KEY).map((_, more) => own.slice(from, from + more + 1).join('')),
    ),
  );
}
