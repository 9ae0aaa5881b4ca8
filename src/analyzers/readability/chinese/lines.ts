import { oncePer } from '../../../text/memo.ts';
import { loadChineseTagger } from '../../../text/tags.ts';
import type { Sentence, Token } from '../../../text/types.ts';
import type { Lexicon, Word } from './words.ts';

/** A sentence as the model sees it: in Simplified, and with the kinds of punctuation that sources share. */
export interface Line {
  sentence: Sentence;
  /** Only words with Han characters. */
  words: Word[];
  /** jieba's tag for each word. */
  tags: string[];
  /** The words between one pause and the next. */
  clauses: Word[][];
  characters: number;
  /** Its punctuation marks, in one string. */
  marks: string;
  /** Numbers in figures, and words in other scripts. */
  foreign: number;
}

/** A longer sentence has lost its punctuation, and its start stands for it. */
const MOST_TOKENS = 20_000;
const PAUSE = /^[，,；;：:。.！!？?…—─]/;

/** Whether a punctuation mark ends a clause. */
export function isPause(mark: string): boolean {
  return PAUSE.test(mark);
}

/** As in 薄雾② and 渔网[3]. */
function isNoteNumber(tokens: readonly Token[], at: number): boolean {
  return (
    /^[①-⒇]/.test(tokens[at].form) ||
    (tokens[at].kind === 'number' && /^[[〔]$/.test(tokens[at - 1]?.form ?? ''))
  );
}

export function isStopped({ marks }: Line): boolean {
  return /[。.！!？?…]/.test(marks);
}

export function charactersIn(words: readonly Word[]): number {
  let count = 0;
  for (const { codes } of words) count += codes.length;
  return count;
}

export async function loadLineReader({ wordOf }: Lexicon): Promise<(sentence: Sentence) => Line> {
  const tagsOf = await loadChineseTagger();
  const read = (sentence: Sentence): Line => {
    const line: Line = { sentence, words: [], tags: [], clauses: [], characters: 0, marks: '', foreign: 0 };
    const tokens = sentence.tokens.slice(0, MOST_TOKENS);
    const tags = tagsOf({ tokens });
    let clause: Word[] = [];
    let end = 0;
    tokens.forEach(({ form, kind, start, end: tokenEnd }, index) => {
      const word = kind === 'word' ? wordOf(form) : undefined;
      // A space between Han words stands for a pause, as in verse that is set without punctuation.
      const isAfterSpace = start > end && sentence.text.includes(' ') && line.foreign === 0;
      end = tokenEnd;
      if (clause.length > 0 && (isAfterSpace || (kind === 'punctuation' && isPause(form)))) clause = [];
      if (kind === 'punctuation') line.marks += form;
      else if (!word?.codes.length) line.foreign += +!isNoteNumber(tokens, index);
      else {
        if (clause.push(word) === 1) line.clauses.push(clause);
        line.words.push(word);
        line.tags.push(tags[index]);
        line.characters += word.codes.length;
      }
    });
    return line;
  };
  return oncePer(read);
}
