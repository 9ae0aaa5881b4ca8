import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tokensOf } from '../../text/sentence.ts';
import type { Parse } from '../../text/syntax/parser.ts';
import type { Token } from '../../text/types.ts';
import { cutChinese } from '../../text/words/chinese.ts';

export interface Tree extends Parse {
  tokens: Token[];
  wordClasses: string[];
}

/** The treebank writes these in ASCII. */
const MARKS: Record<string, string> = {
  ',': '，',
  '.': '。',
  '(': '（',
  ')': '）',
  ':': '：',
  ';': '；',
  '?': '？',
  '!': '！',
};

function kindOf(form: string): Token['kind'] {
  if (/\p{L}/u.test(form)) return 'word';
  return /\p{N}/u.test(form) ? 'number' : 'punctuation';
}

/** Finer tags that steer attachment: clause marks, 的, aspect, copula, modal, classifier and 把 or 被. */
const KEPT_TAGS = new Set([',', '.', '(', 'EC', '``', 'DEC', 'AS', 'VC', 'MD', 'NNB', 'BB']);

/** The universal class, but a suffix counts as the word that it makes. */
function wordClassOf(universal: string, fine: string): string {
  if (KEPT_TAGS.has(fine)) return fine;
  if (fine.startsWith('SF')) return fine === 'SFN' ? 'NOUN' : 'VERB';
  return universal;
}

function readTree(block: string): Tree {
  const rows = block
    .split('\n')
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'));
  let end = 0;
  const tokens = rows.map(([, written]) => {
    const form = MARKS[written] ?? written;
    end += form.length;
    return { start: end - form.length, end, form, kind: kindOf(form) };
  });
  return {
    tokens,
    wordClasses: rows.map((row) => wordClassOf(row[3], row[4])),
    heads: rows.map((row) => Number(row[6]) - 1),
    relations: rows.map((row) => row[7]),
  };
}

export function readTreebank(data: string, part: 'train' | 'dev' | 'test'): Tree[] {
  const text = readFileSync(join(data, 'syntax', `zh_gsd_2016_simplified-${part}.conllu`), 'utf8');
  return text.trim().split(/\n\n+/).map(readTree);
}

/**
 * The gold tree over jieba's words. A word stands for the highest gold word that it overlaps;
 * where jieba cuts a gold word up, the earlier pieces are a `compound` of the last.
 */
export function projectTree(gold: Tree): Tree {
  const text = gold.tokens.map(({ form }) => form).join('');
  const tokens = tokensOf(cutChinese(text)[0], { text, origins: null });
  const depthOf = (word: number): number => (word < 0 ? 0 : 1 + depthOf(gold.heads[word]));
  const owners = gold.tokens.map(({ end }) => tokens.findLastIndex(({ start }) => start < end));
  const tree: Tree = { tokens, wordClasses: [], heads: [], relations: [] };
  tokens.forEach(({ start, end }, index) => {
    const overlapped = gold.tokens.flatMap((word, place) =>
      word.start < end && word.end > start ? [place] : [],
    );
    const highest = overlapped.reduce((a, b) => (depthOf(b) <= depthOf(a) ? b : a));
    const isPiece = owners[highest] !== index;
    tree.heads.push(owners[isPiece ? highest : gold.heads[highest]] ?? -1);
    tree.relations.push(isPiece ? 'compound' : gold.relations[highest]);
    tree.wordClasses.push(gold.wordClasses[highest]);
  });
  return tree;
}
