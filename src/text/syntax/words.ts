import { hashOf, mix } from '../../learn/hashing.ts';
import type { Token } from '../types.ts';
import type { Features } from './classifier.ts';

/** Empty places on both sides of a sentence, so that features can look past its ends. */
export const PADDING = 3;

/** A sentence as columns of hashes. The first token is at PADDING; place 0 stands for "no word". */
export interface Words {
  /** The place after the last token. */
  end: number;
  form: Int32Array;
  first: Int32Array;
  last: Int32Array;
  /** jieba's tag, with the word's length. */
  shape: Int32Array;
  /** jieba's tag. */
  hint: Int32Array;
  /** The treebank's word class, counted from 1, which the first stage fills in. */
  wordClass: Int32Array;
  /** How many clause marks come before the place. */
  clause: Int32Array;
}

/** Marks that do the same work are one word to the parser. */
const MARK_FAMILIES = [
  '，,',
  '。.！!？?…',
  '；;',
  '：:',
  '“‘「『"',
  '”’」』',
  '（(【[',
  '）)】]',
  '《〈',
  '》〉',
  '—-─~～',
  '·‧・•',
];
const FAMILY_OF = new Map(MARK_FAMILIES.flatMap((marks) => [...marks].map((mark) => [mark, marks[0]])));

function plainForm({ form, kind }: Token, tag: string): string {
  if (kind === 'punctuation') return FAMILY_OF.get(form[0]) ?? form;
  if (kind === 'number') return form.length === 4 ? '0000' : '0';
  return tag === 'eng' ? 'a' : form;
}

/** The columns for so many tokens, not yet filled in. */
export function emptyWords(tokens: number): Words {
  const size = tokens + 2 * PADDING;
  const cells = new Int32Array(7 * size);
  const [form, first, last, shape, hint, wordClass, clause] = [0, 1, 2, 3, 4, 5, 6].map((column) =>
    cells.subarray(column * size, (column + 1) * size),
  );
  return { end: tokens + PADDING, form, first, last, shape, hint, wordClass, clause };
}

export function describeWords(tokens: readonly Token[], tags: readonly string[]): Words {
  const words = emptyWords(tokens.length);
  const { form, first, last, shape, hint, clause } = words;
  tokens.forEach((token, index) => {
    const place = index + PADDING;
    const plain = plainForm(token, tags[index]);
    form[place] = hashOf(plain);
    first[place] = plain.charCodeAt(0);
    last[place] = plain.charCodeAt(plain.length - 1);
    hint[place] = token.kind === 'punctuation' ? form[place] : hashOf(tags[index]);
    shape[place] = mix(hint[place], Math.min(plain.length, 4));
    clause[place + 1] = clause[place] + Number('，；：。'.includes(plain));
  });
  return words;
}

/** For choosing a word's class from left to right. jieba gives a word one tag wherever it stands. */
export function wordClassFeatures(words: Words, at: number, features: Features): void {
  const { form, first, last, shape, hint, wordClass } = words;
  features.count = 0;
  features.add(form[at]);
  features.add(shape[at]);
  features.add(first[at]);
  features.add(last[at]);
  features.add(form[at - 1]);
  features.add(form[at + 1]);
  features.add(hint[at], form[at + 1]);
  features.add(hint[at], form[at - 1]);
  features.add(hint[at], wordClass[at - 1]);
  features.add(hint[at], shape[at + 1]);
  features.add(wordClass[at - 1], wordClass[at - 2]);
  features.add(hint[at + 1], hint[at + 2]);
  features.add(wordClass[at - 1], hint[at + 1]);
  features.add(form[at], wordClass[at - 1]);
  features.add(form[at], hint[at + 1]);
}
