const VOWEL_GROUP = /[aeiou]+y?|y[aeiou]*/g;

/** Vowels that are written but not sounded. */
const SILENT = [
  /(?<=[aeiouy][^aeiouy]{1,3})(?<![^aeiouylrw]l|[^aeiouyr]r)e$/, // make, but not table or acre
  /(?<=[aeiouy][^aeiouy]{1,4})(?<![^aeiouylrw]l|[^aeiouyr]r|[td])ed$/, // walked, but not wanted
  /(?<=[aeiouy][^aeiouy]{1,3})(?<![^aeiouylrw]l|[^aeiouyr]r|[cgsxz]|[cs]h)es$/, // makes, but not horses
  /(?<=[aeiouy][^aeiouy][cg]?)e(?=ly$|ful|less|ments?$|ness|[bw][aeiou]|f[io]|h[aeo]|m[ae]n$|s[bmw]|ston|some|cr|dow|lan|lin|ma[kr]|tow)/, // lately
  /(?<=[aeiouy].?[gq])ue[sd]?$/, // tongue
  /(?<=[aeiou]y)e[sd]?$/, // played
  /(?<=ic)a(?=lly$)/, // basically
];

/** Vowels that are sounded apart from their neighbour, and sounds that have no vowel letter. */
const EXTRA = [
  /(?<![ct])i(?=a)|(?<=[ct])i(?=a[^ln])/, // piano, but not special
  /(?<![cgnstx]|sh|ll)i(?=o)|(?<=[cgnstx])i(?=o(?![nur]))/, // lion, but not nation
  /i(?=u|ers?$|est$|et[yi])|(?<![ct])i(?=en[ct])/, // medium, happier, client
  /(?<![cg])e(?=o)|(?<=...)e(?=as?$|um)/, // video, area
  /(?<![gq])u(?=[ao]|en[ct]|it[yi])/, // usual, fluent
  /(?:[aeiou]|(?<![aeiou])y)(?=ing|is[mt])/, // being
  /(?<=[bdfgkpstz])l(?=ing|ers?$)/, // giggling
  /(?<=^p?r)e(?=in[^gs]|e[^dklf]|act|ass|app|u)/, // react
  /(?:s|th)(?=ms?$)|^mc/, // prism
];

const anyOf = (patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'g');
const [SILENT_VOWEL, EXTRA_SYLLABLE] = [anyOf(SILENT), anyOf(EXTRA)];

/** The syllables of an English word of letters a to z, judged by its spelling alone. */
export function spelledSyllables(word: string): number {
  const count = (pattern: RegExp): number => word.match(pattern)?.length ?? 0;
  return Math.max(1, count(VOWEL_GROUP) - count(SILENT_VOWEL) + count(EXTRA_SYLLABLE));
}
