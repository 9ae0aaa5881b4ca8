import { containing, type MappedText, type RuleGroup, rewrite } from './mapped.ts';
import RADICALS from './radicals.table.json';

const compatible = ([found]: RegExpExecArray): string => found.normalize('NFKC');

/** Anything but ASCII, Latin letters, the main Han block and everyday punctuation. */
const UNUSUAL = /[^\n\x20-\x7e\u4e00-\u9fff\xc0-\xff，。、；：？！“”‘’（）《》「」『』…—–·]/;

/** One character for another, wherever it stands. NFKC is used only where it keeps the meaning. */
export const CHARACTER_RULES: RuleGroup = {
  when: containing(UNUSUAL),
  rules: [
    { kind: 'variation-selectors', pattern: /(?<!\p{Emoji})\p{Variation_Selector}/gu, replace: '' },
    {
      kind: 'invisible',
      pattern:
        /(?:(?![\s\x85\p{Variation_Selector}])[\p{Cc}\p{Default_Ignorable_Code_Point}\ufff9-\ufffc]|\ufeff)+/gu,
      replace: '',
    },
    { kind: 'ligatures', pattern: /[\ufb00-\ufb06ĳĲ]/g, replace: compatible },
    { kind: null, pattern: /\p{L}\p{M}{1,4}/gu, replace: ([letter]) => letter.normalize('NFC') },
    {
      kind: 'look-alikes',
      pattern: /[\u2e80-\u2fd5\uf900-\ufad9\u{2f800}-\u{2fa1d}\u{1d400}-\u{1d7ff}]/gu,
      replace: ([found]) => (RADICALS as Record<string, string>)[found] ?? found.normalize('NFKC'),
    },
    { kind: 'full-width', pattern: /[０-９Ａ-Ｚａ-ｚ％＋－／＝＠＆＃＄]+/g, replace: compatible },
    { kind: 'full-width', pattern: /(?<=\d)．(?=\d)/g, replace: '.' },
    {
      kind: 'punctuation',
      pattern: /[\ufe10-\ufe19\ufe35-\ufe44\ufe50-\ufe5e\uff61-\uff64]/g,
      replace: (match) => toFullWidth(compatible(match).replace('...', '…')),
    },
    { kind: null, pattern: /[\u2010\u2011]/g, replace: '-' },
    { kind: null, pattern: /[\t\x85\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]/g, replace: ' ' },
  ],
};

export const EMOJI_RULES: RuleGroup = {
  when: containing(/[\u231a-\u2b55\ud83c-\ud83e]|\ufe0f/),
  rules: [
    {
      kind: 'emoji',
      pattern: /(?:\p{Extended_Pictographic}\ufe0f|\p{Emoji_Presentation}|\ufe0f|\u20e3)+/gu,
      // A space keeps the words on either side apart.
      replace: ({ 0: found, index, input }) =>
        /[a-z]/i.test(input.charAt(index - 1)) && /[a-z]/i.test(input.charAt(index + found.length))
          ? ' '
          : '',
    },
  ],
};

/** ASCII punctuation in the form that Chinese uses. */
export function toFullWidth(marks: string): string {
  return marks.replace(/[!-/:-?]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0));
}

/**
 * Mends single characters and nothing else: invisible ones, ligatures, look-alikes, full-width digits
 * and letters. `sourceSpan` leads from the result back to the text as given.
 */
export function normalizeCharacters(text: string): MappedText {
  return rewrite(text, [CHARACTER_RULES]);
}
