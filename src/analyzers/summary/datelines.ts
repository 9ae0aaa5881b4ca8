import type { Paragraph, Sentence } from '../../text/types.ts';
import { trimmed } from './trimming.ts';

const PLACE = "(?:Mc|De|La)?\\p{Lu}[\\p{Lu}.'’-]{2,}(?: [\\p{Lu}.'’-]+){0,4}";
const DASH = '(?:_|--|[–—]|(?<= )- )';
const REPORT = '(?=[\\p{Lu}\\d"“`\'‘])';
const REPORTER = '(?:记者|記者|通讯员|通訊員|编译|編譯|特派员|特派員)';

/** Each matches at the start of a paragraph, up to the first word of the report. */
const DATELINES: RegExp[] = [
  // Paris (CNN) —   (Reuters) -   (CNN)
  new RegExp(
    `^(?:\\p{Lu}[\\p{L}\\d.,'’/ -]{1,50})?\\((?:AP|AFP|CNN|Reuters|UPI|Xinhua|CNA)\\) ?(?:${DASH}|:)? *${REPORT}`,
    'u',
  ),
  // PRATT, Kan. _   NEW YORK —   LIMA, June 4 (Any Agency) --
  new RegExp(
    `^${PLACE}(?:, ?[\\p{L}\\d.' ]{2,24}){0,2}(?: ?\\([\\p{L}. -]{2,24}\\))? ?${DASH} *${REPORT}`,
    'u',
  ),
  // 新华社北京5月3日电（记者某某）   本报讯   某某网消息：
  /^[\p{L}\d ]{0,16}(?:\d日[电電讯訊]|[报報网網社][讯訊])(?:[ ，,:：]*[（(][^）)]{1,40}[）)][ ，,:：]*|[ ，,:：]+)/u,
  // （中央社记者某某台北3日电）   〔记者某某／台北报导〕   【本报讯】
  new RegExp(
    `^[（(〔【[][^）)〕】\\]]{0,30}(?:${REPORTER}[^）)〕】\\]]{1,30}|[电電讯訊]|[报報][道导導])[）)〕】\\]] *`,
    'u',
  ),
  new RegExp(
    `^[\\p{L} ]{0,10}${REPORTER}[\\p{L} ]{2,8}(?:[／/]\\p{L}{2,6}?[报報][道导導][ :：]*|[报報][道导導][:：] *)`,
    'u',
  ),
  /^原[标標][题題][:：] */u,
  // List marks.
  /^(?:[•●▪◆■*_–-]+ +|[•●▪◆■]|\(?\d{1,2}[.)] +(?=\p{Lu}))/u,
];

const DATELINE_REACH = 160;
const LETTER = /[\p{L}\p{N}]/gu;
/** A letter, with what follows it up to the next word or opening mark. */
const LETTER_AND_AFTER = /[\p{L}\p{N}][^\p{L}\p{N}"'`“‘「『《$£€]*/gu;

/** The paragraph's sentences less its dateline, byline or list mark, which may have been taken for a sentence. */
export function withoutDateline({ sentences, start, end }: Paragraph, whole: string): readonly Sentence[] {
  let cut = sentences[0].start;
  for (const dateline of DATELINES) {
    cut +=
      dateline.exec(whole.slice(start + cut, Math.min(end, start + cut + DATELINE_REACH)))?.[0].length ?? 0;
  }
  if (cut === sentences[0].start) return sentences;
  const [first, ...rest] = sentences.filter((sentence) => sentence.end > cut);
  if (!first || first.start >= cut) return first ? [first, ...rest] : [];
  // Clean-up may have changed the spacing, so the text is cut after as many letters as the original.
  const letters = whole.slice(start + first.start, start + cut).match(LETTER)?.length ?? 0;
  const last = [...first.text.slice(0, 2 * DATELINE_REACH).matchAll(LETTER_AND_AFTER)][letters - 1];
  const text = last
    ? first.text.slice(last.index + last[0].length)
    : first.text.replace(/^[\s•●▪◆■*_–-]+/, '');
  const tokens = first.tokens.filter((token) => token.start >= cut);
  return [trimmed(cut, first.end, text, tokens), ...rest];
}
