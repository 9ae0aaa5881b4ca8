/** Chinese marks, those of an English sentence within Chinese, and opening brackets. */
const MARK = /[。！？]+|…+|[!?](?!\w)|\.(?<=[a-z]{3}.)(?<![A-Z][a-z]{3}.)(?= [A-Z])|[《（(【〈]/g;
const CLOSERS = new Map(Object.entries({ '《': '》', '（': '）', '(': ')', '【': '】', '〈': '〉' }));
/** More marks, closing quotes and brackets, and then notes such as [12], also in treebanks' spelling. */
const TRAILING =
  /[。！？!?…”’」』）)】》]*(?: ?(?:[[［]|-LSB-)(?:\d{1,3}|[注註] ?\d{1,3}|来源请求|來源請求)(?:[\]］]|-RSB-))*/y;
/** Brackets that stay open longer than this hold sentences of their own, or were never closed. */
const LONGEST_ASIDE = 60;

const isStraightQuote = (character: string): boolean => character === '"' || character === '＂';

/** Where a closing bracket ends the aside or title that opens at `start`; else just past the bracket. */
function skipAside(text: string, start: number): number {
  const length = text.slice(start, start + LONGEST_ASIDE).indexOf(CLOSERS.get(text[start]) ?? '');
  return start + Math.max(length, 0) + 1;
}

/** The offsets at which Chinese sentences end. */
export function chineseSentenceEnds(text: string): number[] {
  const ends: number[] = [];
  let straightQuotes = 0;
  let counted = 0;
  const isInStraightQuotes = (position: number): boolean => {
    for (; counted < position; counted++) if (isStraightQuote(text[counted])) straightQuotes++;
    return straightQuotes % 2 === 1;
  };

  MARK.lastIndex = 0;
  for (let match = MARK.exec(text); match; match = MARK.exec(text)) {
    const mark = match[0];
    if (CLOSERS.has(mark)) {
      const end = skipAside(text, match.index);
      const isOwnSentence =
        (ends.at(-1) ?? 0) === match.index && mark !== '《' && '。！？'.includes(text[end - 2]);
      if (isOwnSentence) ends.push(end);
      MARK.lastIndex = end;
      continue;
    }
    TRAILING.lastIndex = MARK.lastIndex;
    TRAILING.test(text);
    let end = TRAILING.lastIndex;
    if (isStraightQuote(text[end]) && isInStraightQuotes(end)) end++;
    const isClosed = end > MARK.lastIndex;
    MARK.lastIndex = end;
    if (mark[0] === '…' && !isClosed) continue;
    // A quotation can be part of a longer sentence: 他喊了一声“站住！”，就追了上去。
    if (/[，、；,;的]/.test(text.charAt(end)) && (isClosed || text[end] !== '的')) continue;
    ends.push(end);
  }
  return ends;
}
