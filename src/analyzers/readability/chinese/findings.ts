import { sumOver } from '../../../learn/statistics.ts';
import { oncePer } from '../../../text/memo.ts';
import { toSimplified } from '../../../text/script.ts';
import type { Tagger } from '../../../text/tags.ts';
import type { Script, Sentence } from '../../../text/types.ts';
import type { Finding } from '../grader.ts';
import { sentenceFinding } from '../limits.ts';
import type { Levels } from './levels.ts';
import type { Line } from './lines.ts';
import type { Lexicon, Word } from './words.ts';
import { type WrittenCharacter, type WrittenWord, writtenWords } from './written.ts';

const MANY_STROKES = 16;
const LONGEST_KEY = 8;

/** Marks what in a sentence is above the target grade. */
export function createFinder(
  lexicon: Lexicon,
  levels: Levels,
  lineOf: (sentence: Sentence) => Line,
  tagsOf: Tagger,
): (sentence: Sentence, target: number, script: Script | null) => Finding[] {
  const levelOf = oncePer(levels.ofWord);
  const tagOf = oncePer(
    ({ form }: Word) => tagsOf({ tokens: [{ form, kind: 'word', start: 0, end: 0 }] })[0],
  );

  const wholeFinding = ({ sentence, characters, clauses }: Line): Finding =>
    sentenceFinding(
      sentence,
      { amount: characters, level: levels.ofSentenceLength(characters) },
      { amount: clauses.length, level: levels.ofClauses(clauses.length) },
    );
  const wordFinding = ({ start, end, form, word, characters }: WrittenWord): Finding => {
    const reason = tagOf(word) === 'i' && characters.length >= 4 ? 'idiom' : 'rare';
    const { at } = characters[0];
    return { start, end, kind: 'word', reason, level: levelOf(word), key: word.form, form, at };
  };
  const characterFinding = (
    { start, end, form, code, at }: WrittenCharacter,
    script: Script | null,
  ): Finding => {
    const strokes = lexicon.strokesOf(form.codePointAt(0) ?? 0, script);
    const [level, key] = [levels.ofCharacter(code), String.fromCodePoint(code)];
    return strokes < MANY_STROKES
      ? { start, end, kind: 'character', reason: 'rare', level, key, form, at }
      : { start, end, kind: 'character', reason: 'manyStrokes', level, key, form, at, amount: strokes };
  };

  return (sentence, target, script) => {
    // Most sentences are too short to be marked, even if all were characters and every mark a pause.
    const { text, tokens } = sentence;
    const marks = sumOver(tokens, ({ kind }) => kind === 'punctuation');
    const mayBeHard = Math.max(levels.ofSentenceLength(text.length), levels.ofClauses(marks + 1)) > target;
    const findings = mayBeHard ? [wholeFinding(lineOf(sentence))] : [];
    for (const written of writtenWords(sentence, lexicon, (word) => levelOf(word) > target)) {
      // What jieba only guessed to be a word, or a number in words, is no word to teach.
      if (written.characters.length > 1 && !/^(nw|m)/.test(tagOf(written.word)))
        findings.push(wordFinding(written));
      for (const character of written.characters) findings.push(characterFinding(character, script));
    }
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
