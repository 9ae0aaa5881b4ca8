import { hashOf, mix } from '../../../learn/hashing.ts';
import { plainSpelling } from '../../../text/lexicon/english-inflections.ts';
import { compileParser, type Parse } from '../../../text/syntax/parser.ts';
import { emptyWords, PADDING, type Words } from '../../../text/syntax/words.ts';

/** What the parser sees of a token, as hashes. */
export interface Clues {
  form: number;
  /** Whether it has a capital, with any ending such as 's or n't. */
  dress: number;
  suffix: number;
  /** Its commonest tag. */
  tag: number;
  endsClause: boolean;
}

type Clued = readonly { clues: Clues }[];

/** Its relations are those of spaCy's English models (ClearNLP's). */
export type EnglishParser = (tokens: Clued) => Parse;

const SUFFIX_LETTERS = 3;

/** A number or mark has no tag, and passes its plain form as one. */
export function cluesOf(form: string, tag: string): Clues {
  const spelling = /\p{L}/u.test(form) ? plainSpelling(form) : tag;
  return {
    form: hashOf(spelling),
    dress: mix(hashOf(/'\w+$|-/.exec(spelling)?.[0] ?? ''), Number(/^\p{Lu}/u.test(form))),
    suffix: hashOf(spelling.slice(-SUFFIX_LETTERS)),
    tag: hashOf(tag),
    endsClause: /^[,;:—]$/.test(form),
  };
}

export function describeEnglish(tokens: Clued): Words {
  const words = emptyWords(tokens.length);
  tokens.forEach(({ clues }, index) => {
    const place = index + PADDING;
    words.form[place] = clues.form;
    words.first[place] = clues.dress;
    words.last[place] = clues.suffix;
    words.hint[place] = clues.tag;
    words.shape[place] = mix(clues.tag, clues.dress);
    words.clause[place + 1] = words.clause[place] + Number(clues.endsClause);
  });
  return words;
}

export async function loadEnglishParser(): Promise<EnglishParser> {
  const parse = compileParser((await import('./parser.model.json')).default);
  return (tokens) => parse(describeEnglish(tokens));
}
