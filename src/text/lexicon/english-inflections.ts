/** One syllable that ends in one vowel and one consonant: it doubles before an ending (hop, hopped). */
const DOUBLES = /^[^aeiouy]*[aeiou][^aeiouwxy]$/;

function verbOrAdjectiveBases(stem: string, ending: string): string[] {
  if (!/[aeiouy]/.test(stem)) return [];
  const bases = [`${stem}e`];
  if (!DOUBLES.test(stem) && (ending === 'ing' || !stem.endsWith('e'))) bases.push(stem);
  if (/([^aeiou])\1$/.test(stem)) bases.push(stem.slice(0, -1));
  if (ending !== 'ing' && stem.endsWith('i')) bases.push(`${stem.slice(0, -1)}y`);
  if (ending === 'ing' && /^[^aeiou]y$/.test(stem)) bases.push(`${stem[0]}ie`);
  return bases;
}

/**
 * The words of which a lower-case word could be a regular inflection, by spelling alone:
 * -s, -es, -ed, -ing, -er and -est. "hoped" gives "hope" but not "hop". Not all are real words.
 */
export function basesOf(word: string): string[] {
  const ending = ['ing', 'est', 'ed', 'er'].find((suffix) => word.endsWith(suffix));
  if (ending) return verbOrAdjectiveBases(word.slice(0, -ending.length), ending);
  if (word.length < 4 || !word.endsWith('s') || word.endsWith('ss')) return [];
  const bases = [word.slice(0, -1)];
  if (/(?:[sxzo]|[cs]h)es$/.test(word)) bases.push(word.slice(0, -2));
  if (word.endsWith('ies')) bases.push(`${word.slice(0, -3)}y`);
  return bases;
}

/** Lower case, with plain apostrophes and hyphens, and without accents. */
export function plainSpelling(form: string): string {
  const lower = form.toLowerCase();
  if (/^[a-z]*$/.test(lower)) return lower;
  return lower.normalize('NFD').replace(/\p{M}/gu, '').replace(/[’ʼ]/g, "'").replaceAll('\u2011', '-');
}

/** Whether a word in plain spelling, or each part of a hyphenated one, is listed or inflects a listed word. */
export function isListed(word: string, list: ReadonlySet<string>): boolean {
  if (list.has(word)) return true;
  return word.split('-').every((part) => {
    const owner = part.endsWith("'s") ? part.slice(0, -2) : part;
    return list.has(owner) || basesOf(owner).some((base) => list.has(base));
  });
}
