import type { Blemish, Furniture } from './types.ts';

// What surrounds the running text of articles and lessons, and what reads badly out of its context.

const HAN = /\p{sc=Han}/u;

const CAPTIONS: RegExp[] = [
  /^\(?(?:photo(?:graph)?s?|pictures?|images?|illustrations?|graphics?|video|caption|credits?)(?: ?[:|/]| (?:by|courtesy|credit|caption|copyright|source)\b)/i,
  /^(?:fig(?:ure|\.)|table|map|chart|diagram|plate) ?\d+(?:[.-]\d+)*(?:[.:]| [–—-]| ?$)/i,
  /^(?:Figure|Table) \d+(?:\.\d+)* \p{Lu}|^(?:Pictured|Above|Below|Left|Right):/u,
  /\((?:AP |file )?photo[ :/)]|getty images|\((?:pictured|(?:far |second )?(?:left|right))\b/i,
  /^[（(]?(?:[图圖表] ?[\d一二三四五六七八九十]+(?:[.-]\d+)?[ :：.、]|[图圖][为為:：/／]|[图圖]片?[来來]源|[图圖][说說]|[资資]料[图圖照]|[摄攝]影[:：/／]|[▲△▼↑])/u,
  /(?:[ /／]|(?:记者|記者|社发|社發).{2,6})(?:[摄攝]影?|供[图圖])[）)。]*$/u,
];

const NOTES: RegExp[] = [
  /^[([（【][^)\]）】]*[)\]）】][.。]?$/u,
  /^(?:editor['’]?s?['’]? note|eds?|editors|note|sources?|read more|see also|related|advertisement|on the net|updated|published) ?:/i,
  /^(?:copyright (?:©|\(c\)|\d)|©|click here|follow us|sign up (?:for|to) our|subscribe (?:to|now)|story filed by|distributed by|for use by clients)/i,
  /all rights reserved|contributed (?:reporting|to this (?:report|story|article))|can be (?:reached|contacted) (?:at|via|by)|https?:\/\/|\bwww\.|\S@\w+\.\w/i,
  /^By(?: \p{Lu}[\p{L}.'’-]*,?){2,6}$/u,
  /^(?:[来來]源|[资資]料[来來]源|(?:[责責]任)?[编編][辑輯]|[责責][编編]|作者|[审審]核|校[对對]|延伸[阅閱][读讀]|免[责責][声聲]明)[:：/／|]|版[权權]所有/u,
  // An encyclopedia's signposts.
  /^(?:From Wikipedia|For other uses, see|This article is about|Not to be confused with|(?:Main articles?|Further information):)|^[维維]基百科，自由的|^主[条條]目：/u,
  // A lesson's words to the pupil.
  /^(?:(?:activity|exercise|task|homework|try (?:it|this)|think about it)(?: \d+)?:|in this (?:lesson|unit|chapter),? (?:you|we)(?: will|['’]ll)|look at the (?:diagram|picture|map|table|graph)\b)/i,
  /^(?:[练練][习習]|作[业業]|活[动動]|思考[题題]?|([想试試做说說议議练練])一\1)[\d一二三四五]?[:：]/u,
];

const CLOSED = /[.!?…。！？；;।؟][\s"'”’»」』）)\]]*$/u;
const QUESTION = /[?？][\s"'”’»」』）)]*$/u;
const QUOTE_OPENS = /``|[“「『«]|(?<![^\s([:—])"(?=\S)/gu;
const QUOTE_CLOSES = /''|[”」』»]|(?<=[^\s([:—])"/gu;
const LONGEST_LABEL = 14;
const LONGEST_HEADING = 14;
const FEWEST_WORDS = 4;

/** Opening quotation marks less closing ones. */
export function quoteBalance(text: string): number {
  if (!/["`'‘’“”「」『』«»]/.test(text)) return 0;
  // A single mark may be an apostrophe, so it counts only at either end of the sentence.
  if (/^['‘](?!')/.test(text) && !/\S['’](?!\p{L})/u.test(text)) return 1;
  if (/[.!?]['’]$/.test(text.slice(-2)) && !/‘|(?<!\p{L})['`]\p{L}/u.test(text)) return -1;
  // Chinese sets no space before an opening mark, so straight ones can only be counted.
  if (text.includes('"') && HAN.test(text)) return (text.split('"').length - 1) % 2;
  return (text.match(QUOTE_OPENS)?.length ?? 0) - (text.match(QUOTE_CLOSES)?.length ?? 0);
}

/** A sentence and what is known of its surroundings. */
export interface Setting {
  text: string;
  words: number;
  paragraph: readonly { text: string }[];
  amongProse: boolean;
  /** Whether it begins or ends inside a quotation. */
  inQuotation: boolean;
}

function isClosed(text: string): boolean {
  return CLOSED.test(text.slice(-8));
}

/** Above 0 for prose, a fair part of which is in sentences with a stop. In a list or a poem, no line is a heading or a fragment. */
export function proseBalance(sentences: readonly { text: string }[]): number {
  return sentences.reduce((balance, { text }) => balance + (isClosed(text) ? 2 : -1) * text.length, 0);
}

/** A caption's catchword: "Delighted: The winners on Monday". */
const CATCHWORD = /^\p{Lu}[\p{L}'’-]+(?: [\p{L}'’-]+){0,2}: \p{Lu}/u;
const WHOLLY_QUOTED = /^(?:``|["“‘「『])[^"“”「」]*(?:''|["”’」』])$/u;
const BROKEN_OPENING = /^(?:\p{Ll}+(?![\p{L}\d.-]| ?\p{sc=Han})|[,;:.)_，、）]|\d{1,2}\. )/u;

function matchesAny(patterns: RegExp[], text: string): boolean {
  return patterns.some((pattern) => pattern.test(text));
}

/** A short line with no stop, among lines that have them. */
export function isHeading(
  paragraph: readonly { text: string }[],
  words: number,
  amongProse: boolean,
): boolean {
  return amongProse && paragraph.length === 1 && words <= LONGEST_HEADING && !isClosed(paragraph[0].text);
}

export function flawOf({
  text,
  words,
  paragraph,
  amongProse,
  inQuotation,
}: Setting): Furniture | Blemish | null {
  const isOpenEnded = amongProse && !isClosed(paragraph[paragraph.length - 1].text);
  // A caption's label may have been taken for a sentence of its own: "Figure 3."
  const label = paragraph[0].text.length <= LONGEST_LABEL && paragraph.length <= 4 ? paragraph[0].text : '';
  if (matchesAny(CAPTIONS, text) || (label && matchesAny(CAPTIONS, label))) return 'caption';
  if (
    isOpenEnded &&
    paragraph.length <= 3 &&
    CATCHWORD.test(paragraph[0].text) &&
    words > LONGEST_HEADING / 2
  )
    return 'caption';
  if (words === 0 || matchesAny(NOTES, text)) return 'note';
  if (isHeading(paragraph, words, amongProse)) return 'heading';
  if (inQuotation || WHOLLY_QUOTED.test(text)) return 'quotation';
  if (QUESTION.test(text.slice(-8))) return 'question';
  return words < FEWEST_WORDS || (amongProse && (!isClosed(text) || BROKEN_OPENING.test(text)))
    ? 'fragment'
    : null;
}

export function isFurniture(flaw: Furniture | Blemish | null): boolean {
  return flaw === 'heading' || flaw === 'caption' || flaw === 'note' || flaw === 'copy';
}
