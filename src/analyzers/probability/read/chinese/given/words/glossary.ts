import { groupsOf } from '../../../../count/expressions.ts';
import type { Sense } from '../../../grammar/lexer.ts';
import { strays } from './accounts.ts';
import { PREDICATE, type Term } from './lexicon.ts';
import { keysOf, plainWord, termsIn, type Word, wordsOf } from './phrases.ts';

/** A term that the problem teaches, and the words that taught it. Any piece of them recalls it. */
interface Lesson {
  term: Term;
  /** A piece that reaches its end recalls the term for sure. */
  head: string;
  /** Only the whole of it recalls the term. */
  whole?: boolean;
}

/** The terms of one problem. */
export interface Glossary {
  lessons: Lesson[];
  /** Names that have no rival in the text, and so tell nothing apart: 小明, A目标. */
  lone: string[];
  /** Measure words whose counts are measurements here. */
  measures: string[];
  /** The pieces that recall a term for sure, and those that only echo one. */
  vocabulary: Map<string, Sense[]>;
  echoes: Map<string, Sense[]>;
}

/** Words that begin or end a phrase and are no part of its meaning. */
const EDGES =
  /^(?:已知|发现|假[设定如]|如果|那么|否则|其中|相应|[某该此][地校市厂班]区?|设(?!备)|[者若则且的地了在是为有能被会可将他她它们这该此某其个内里对从到由仍也还“]|中(?![年型等级学奖评断途标签果号档]))+|(?:的?(?:事件|情况|时候)|[的了时里者是为能会被在”]|(?<![着触])地|(?<![猜选抽砸考押初高])中|发生|出现|的(?:职工|人|学生|同学|顾客|居民|用户|家庭))+$/g;
/** Who or what a predicate is said of. */
const SUBJECT =
  /^.*(?:[学考某]生|同学|居民|顾客|[住用客]户|家庭|[职员]工|成员|地区|选手|运动员|(?<!工)人|[的在被是“”]|(?<![新智节功技性])能|(?<=..)(?<![抽猜选])[中时])(?=..)/;
/** An ending that has an opposite cannot be left off. */
const POLAR = /[上下大小高低内外前后左右正负多少]$/;
const LONGEST_PIECE = 12;

export function trimmed(text: string): string {
  const bare = text.replace(EDGES, '');
  return bare.length > 1 || /^[^的地了时中里者是为能会被在若设则且他她它有这该某其]$/.test(bare)
    ? bare
    : text.replace(/^.*?(发生|出现)的?$|.*/, '$1');
}

function piecesOf(text: string): string[] {
  return [...text].flatMap((_, start) =>
    Array.from({ length: Math.min(LONGEST_PIECE, text.length - start) - 1 }, (_, more) =>
      text.slice(start, start + more + 2),
    ),
  );
}

/** False of pieces that are too common to recall anything. */
function isTelling(piece: string): boolean {
  return trimmed(piece).length > 1 && !/^[遇抽取摸收得]到$/.test(piece) && !/^[的了]|[的了]$/.test(piece);
}

/** A verb of two characters may be cut to one after a negation (未碎), or split by 了 (下了单). */
function shortForms({ term, head, whole }: Lesson): { piece: string; term: Term; sure: boolean }[] {
  const [verb, object] = head.slice(-2);
  if (term.facet !== PREDICATE || !object || whole) return [];
  const denials = [...'不未没'].map((negation) => ({
    piece: negation + verb,
    term: { ...term, denied: !term.denied },
  }));
  const split = ['了', '过', '了一次'].map((aspect) => ({ piece: verb + aspect + object, term }));
  return [
    ...denials,
    ...denials.map((denial) => ({ ...denial, piece: denial.piece + object })),
    ...split,
  ].map((form) => ({ ...form, sure: true }));
}

function vocabularyOf(lessons: Lesson[], weak: boolean): Map<string, Sense[]> {
  const recalls = lessons.flatMap(({ term, head, whole }) => {
    const isSure = (piece: string): boolean =>
      term.facet !== PREDICATE ||
      head.endsWith(piece) ||
      (piece.length > 2 && head.slice(0, -1).endsWith(piece) && !POLAR.test(head));
    return [head, ...(whole ? [] : piecesOf(head).filter(isTelling))].map((piece) => ({
      piece,
      term: weak ? { ...term, weak } : term,
      sure: isSure(piece),
    }));
  });
  const known = groupsOf([...recalls, ...lessons.flatMap(shortForms)], ({ piece }) => piece).map((alike) =>
    alike.filter(({ sure }) => weak || sure),
  );
  return new Map(
    known
      .filter((alike) => keysOf(alike.map(({ term }) => term)).length === 1)
      .map(([{ piece, term }]) => [piece, [{ category: 'terms', value: [term] }]]),
  );
}

export function taught(
  { lessons, lone, measures }: Omit<Glossary, 'vocabulary' | 'echoes'>,
  ...more: Lesson[]
): Glossary {
  const all = [...lessons, ...more];
  return {
    lessons: all,
    lone,
    measures,
    vocabulary: vocabularyOf(all, false),
    echoes: vocabularyOf(all, true),
  };
}

export function lessonOf(phrase: string, facet: string): Lesson {
  const head = facet === PREDICATE ? phrase.replace(SUBJECT, '') : phrase;
  return { term: { key: head, facet }, head };
}

const UPWARD = ['朝上', '向上'];
const DOWNWARD = ['朝下', '向下', '着地', '触地'];

/** What does not land one way up lands the other, unless it can lie on its side. */
function overturned({ term, head }: Lesson, { lessons }: Glossary, text: string): Lesson[] {
  const [side, ending] = [head.slice(0, -2), head.slice(-2)];
  const endings = UPWARD.includes(ending) ? DOWNWARD : DOWNWARD.includes(ending) ? UPWARD : [];
  const hollow = side.replace(/[凸凹]/, (face) => (face === '凸' ? '凹' : '凸'));
  return [...endings.map((other) => side + other), ...(hollow === side ? [] : [hollow + ending])]
    .filter((other) => text.includes(other) && lessons.every((lesson) => lesson.head !== other))
    .map((other) => ({
      term: /[横侧卧]|纸杯/.test(text) ? { ...term, key: other } : { ...term, denied: !term.denied },
      head: other,
      whole: true,
    }));
}

/** Where the text sets another choice beside a predicate (一次性付款或分期付款), that is its opposite. */
export function withRival(glossary: Glossary, text: string, question: string): Glossary {
  const rivals = glossary.lessons.flatMap(({ term, head }): Lesson[] => {
    const ending = head.slice(-2);
    const before = text.split(`${head.slice(-4)}或`)[1] ?? '';
    const length = before.indexOf(ending);
    return term.facet === PREDICATE && length > 0 && length < 5
      ? [{ term: { ...term, denied: true }, head: before.slice(0, length + 2) }]
      : overturned({ term, head }, glossary, `${text},${question}`);
  });
  return rivals.length > 0 ? taught(glossary, ...rivals) : glossary;
}

/** A glossary that knows only which of a text's names are lone. */
export function glossaryOf(text: string): Glossary {
  const names = termsIn(wordsOf(text)).filter(({ facet }) => facet !== PREDICATE && facet !== 'grade');
  const stems = keysOf(names).filter((key) => /^[甲乙丙丁戊]$/.test(key));
  // One who is called by name has no rival in 甲 and 乙.
  const lone = groupsOf(names, ({ facet, key }) => facet + (stems.length > 1 && stems.includes(key)))
    .map(keysOf)
    .filter((keys) => keys.length === 1 && !(keys[0] === '女' && text.split('女').length > 2));
  return taught({ lessons: [], lone: lone.flat(), measures: [] });
}

/** The words of a phrase. A loose echo of a predicate counts where the predicate is not named for sure. */
export function read(phrase: string, { vocabulary, echoes, lone, measures }: Glossary): Word[] {
  const measured = (word: Word): Word => {
    if (word.type !== 'count' || measures.length === 0 || (word.text[0] === '一' && !word.value.op))
      return word;
    const unit = word.value.unit || measures[0];
    return measures.includes(unit) ? { ...word, type: 'amount', value: { ...word.value, unit } } : word;
  };
  const words = wordsOf(phrase, vocabulary).map((word) =>
    word.type === 'term' && lone.includes(word.value.key) ? plainWord(word.text) : measured(word),
  );
  const heard = keysOf(termsIn(words, PREDICATE));
  const echoed = (word: Word): Word =>
    word.type === 'term' && word.value.weak && !heard.includes(word.value.key) ? word : plainWord(word.text);
  const pieces = (word: Word): Word[] =>
    word.type === 'word' && echoes.size > 0 ? wordsOf(word.text, echoes).map(echoed) : [];
  const isEcho = (word: Word, at: number, all: Word[]): boolean =>
    word.type === 'term' && !strays(word.text, all[at + 1]?.text ?? '', word.value.key);
  return words.flatMap((word) => (pieces(word).some(isEcho) ? pieces(word) : word));
}

/** The stretches of a phrase that are no words of the grammar, and recall no term for sure. */
export function contentOf(words: Word[]): string[] {
  const runs = [''];
  for (const word of words) {
    if (word.type === 'word' && termsIn(wordsOf(word.text)).length > 0) runs.push('');
    else if (word.type === 'word' || (word.type === 'term' && word.value.weak))
      runs[runs.length - 1] += word.text;
    else runs.push('');
  }
  return runs.map(trimmed).filter((run) => run !== '');
}
