// Porter's stemmer as ROUGE-1.5.5 runs it. Packaged stemmers differ: here step 4 makes three passes.

/** An ending, what replaces it, and what the stem before it must be like. */
type Rule = [ending: RegExp, replace: (ending: string) => string, leastMeasure: number];

function swapping(endings: Record<string, string>): Rule {
  return [new RegExp(`(?:${Object.keys(endings).join('|')})$`), (ending) => endings[ending], 1];
}

function dropping(ending: RegExp): Rule {
  return [ending, () => '', 2];
}

const STEPS_2_TO_4: Rule[] = [
  swapping({
    ational: 'ate',
    tional: 'tion',
    enci: 'ence',
    anci: 'ance',
    izer: 'ize',
    bli: 'ble',
    alli: 'al',
    entli: 'ent',
    eli: 'e',
    ousli: 'ous',
    ization: 'ize',
    ation: 'ate',
    ator: 'ate',
    alism: 'al',
    iveness: 'ive',
    fulness: 'ful',
    ousness: 'ous',
    aliti: 'al',
    iviti: 'ive',
    biliti: 'ble',
    logi: 'log',
  }),
  swapping({ icate: 'ic', ative: '', alize: 'al', iciti: 'ic', ical: 'ic', ful: '', ness: '' }),
  dropping(/(?:al|ance|ence|er|ic|able|ible|ant|ement|ou|ism|ate|iti|ous|ive|ize)$/),
  dropping(/ment$/),
  dropping(/(?:ent|(?<=[st])ion)$/),
];

const VOWEL = /[aeiou]|.y/;
const VOWEL_THEN_CONSONANT = /(?:[aeiou]|(?<=[^aeiou])y)[aeiou]*[^aeiou][^aeiouy]*/g;
const SHORT_SYLLABLE = /^[^aeiou][^aeiouy]*[aeiouy][^aeiouwxy]$/;
/** No English word is longer. */
const LONGEST = 45;

/** Porter's m: how many times vowels give way to consonants. */
function measure(stem: string): number {
  return stem.match(VOWEL_THEN_CONSONANT)?.length ?? 0;
}

function withoutTense(word: string): string {
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (stem === word || !VOWEL.test(stem)) return word;
  if (/([^aeiouylsz])\1$/.test(stem)) return stem.slice(0, -1);
  return /(?:at|bl|iz)$/.test(stem) || SHORT_SYLLABLE.test(stem) ? `${stem}e` : stem;
}

/** The stem of a word in lower case: "agreements" gives "agreem". Words under four letters stay. */
export function porterStem(word: string): string {
  if (word.length < 4 || word.length > LONGEST) return word;
  let stem = withoutTense(word.endsWith('s') ? word.replace(/(?<=ss|i)es$|(?<!s)s$/, '') : word);
  if (stem.endsWith('y') && VOWEL.test(stem.slice(0, -1))) stem = `${stem.slice(0, -1)}i`;
  for (const [ending, replace, leastMeasure] of STEPS_2_TO_4) {
    const found = ending.exec(stem);
    if (found && measure(stem.slice(0, found.index)) >= leastMeasure) {
      stem = stem.slice(0, found.index) + replace(found[0]);
    }
  }
  if (stem.endsWith('e')) {
    const rest = stem.slice(0, -1);
    if (measure(rest) > (SHORT_SYLLABLE.test(rest) ? 1 : 0)) stem = rest;
  }
  return stem.endsWith('ll') && measure(stem) > 1 ? stem.slice(0, -1) : stem;
}
