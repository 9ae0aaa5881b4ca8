import type { Document, Paragraph, Sentence } from '../../../text/types.ts';

// A lesson is pasted with what its editors put around it. The grade is that of the work alone.

const DYNASTY =
  '先秦|战国|春秋|三国|五代|[东西]?[汉晋]|[南北]?宋|[南北]朝[\\p{sc=Han}]?|[魏隋唐金元明清]|[东東]?[漢晉]';
/** As in [唐]李白, （宋代）苏轼 and 清·袁枚. */
export const DYNASTY_MARK = new RegExp(
  `[[(（〔【［](?:${DYNASTY})[代朝]?[\\])）〕】］]|(?:${DYNASTY})[代朝]? ?[·•・]`,
  'u',
);
const CREDIT = /^(?:作者|[译譯]者|文|[来來]源) ?[:：/／]|^[[(（〔【［]\p{sc=Han}{1,4}[\])）〕】］]/u;
const SOURCE = /^[(（—]*(?:本文|本[课課])?(?:[节節]?[选選]自|摘自)|^本文作者.{2,8}[，。,]?$/;
const NOTE_NUMBER = /^(?:[①-⒇]|[[〔［]\d+[\]〕］]) ?/;
/** A note names its word, in brackets or before a colon. */
const GLOSSED = /^[〔[【［]([^\]〕】］(（]+)|^([^，。,\s]{1,8})[:：][^“"「]/;
const RUN_IN_NOTE = /^(?:【?[注註][释釋][】:：]? ?)?[①-⒇] ?[〔[【［]\p{sc=Han}/u;
const APPARATUS = new RegExp(
  '^[【[〔]?(?:[注註][释釋解]|[词詞][语語]解[释釋]|[译譯]文|[赏賞]析|作者[简簡]介|生字(?:新?[词詞]|表)?|[词詞][语語]表|' +
    '思考[与與和]?[练練][习習]|思考探究|[课課][后後](?:[练練][习習]|[习習][题題]))(?:[】\\]〕:：]|$)',
);
const PUNCTUATED = /[，。！？；,.!?;…][”’」』"）)]?[①-⒇]?$|。/;
const LONGEST_HEADING = 24;
const MOST_OPENING_HEADINGS = 3;
/** Under a heading such as 注释, no more than this is set aside: a book's next lesson may have no title. */
const LONGEST_APPARATUS = 1500;
/** A note's word is looked for this far above it. */
const NOTE_REACH = 10_000;
const LEAST_PUNCTUATED_SHARE = 0.75;

const openingOf = ({ sentences }: Paragraph): string => sentences[0]?.text ?? '';

function isHeading(paragraph: Paragraph): boolean {
  const text = openingOf(paragraph);
  return paragraph.sentences.length === 1 && text.length <= LONGEST_HEADING && !PUNCTUATED.test(text);
}

function isByline(paragraph: Paragraph): boolean {
  return isHeading(paragraph) && [CREDIT, DYNASTY_MARK].some((mark) => mark.test(openingOf(paragraph)));
}

/** Unlike a numbered step or paragraph of the work, a note explains a word from above, or names the source. */
function isNote(paragraph: Paragraph, whole: string): boolean {
  const text = openingOf(paragraph);
  const note = text.replace(NOTE_NUMBER, '');
  if (SOURCE.test(note)) return true;
  const [, bracketed, word] = (note !== text && GLOSSED.exec(note)) || [];
  if (word === undefined) return bracketed !== undefined;
  return whole.slice(Math.max(0, paragraph.start - NOTE_REACH), paragraph.start).includes(word);
}

/** Notes, translations and exercises run from their heading to the next title. */
function withoutApparatus({ paragraphs, text: whole }: Document): Paragraph[] {
  let until = -1;
  return paragraphs.filter((paragraph, at) => {
    const text = openingOf(paragraph);
    if (at > 0 && APPARATUS.test(text)) until = paragraph.start + LONGEST_APPARATUS;
    else if (paragraph.start < until && isTitle(paragraph, paragraphs[at + 1])) until = -1;
    return paragraph.start >= until && !isNote(paragraph, whole);
  });
}

/** Unlike a gloss or a row of new words, a title has no colon or list in it, and a work follows it. */
function isTitle(paragraph: Paragraph, next: Paragraph | undefined): boolean {
  const isWorkNext = next !== undefined && (isByline(next) || !isHeading(next));
  return isWorkNext && isHeading(paragraph) && !/[:：、]| .+ /.test(openingOf(paragraph));
}

/** How many paragraphs the title and byline take. Without a byline, they are known only above punctuated text. */
function openingHeadings(paragraphs: readonly Paragraph[]): number {
  const first = paragraphs.slice(0, MOST_OPENING_HEADINGS + 1);
  const text = first.findIndex((paragraph) => !isHeading(paragraph));
  const next = paragraphs.slice(text, text + 8);
  const punctuated = next.filter((paragraph) => !isHeading(paragraph)).length;
  if (text >= 0 && punctuated >= LEAST_PUNCTUATED_SHARE * next.length) return text;
  return (text < 0 ? first : first.slice(0, text)).findLastIndex(isByline) + 1;
}

/** Where paragraph breaks are lost, a note is a sentence that starts with its number and its word in brackets. */
const isRunInNote = ({ text }: Sentence): boolean => RUN_IN_NOTE.test(text);

/** The sentences of a text, less its title, byline, notes and exercises, unless it has nothing else. */
export function bodyOf(read: Document): Sentence[] {
  const kept = withoutApparatus(read);
  const body = kept
    .slice(openingHeadings(kept))
    .flatMap(({ sentences }) => sentences)
    .filter((sentence) => !isRunInNote(sentence));
  return body.length > 0 ? body : read.paragraphs.flatMap(({ sentences }) => sentences);
}
