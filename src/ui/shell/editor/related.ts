const OPENING = 3000;
const LEAST_SHARED = { han: 0.06, other: 0.2 };

/** Pairs of Han characters, and the first five letters of longer words. */
function termsOf(text: string): Set<string> {
  const found = text
    .slice(0, OPENING)
    .toLowerCase()
    .matchAll(/(?=(\p{sc=Han}{2}))|(?<!\p{L})(\p{sc=Latin}{5})/gu);
  return new Set(Array.from(found, ([, pair, stem]) => pair ?? stem));
}

/** Whether one text may be a rewriting of the other. Where there is too little to go by, it may. */
export function areRelated(a: string, b: string): boolean {
  const [first, second] = [termsOf(a), termsOf(b)];
  const shared = [...first].filter((term) => second.has(term));
  const least = LEAST_SHARED[shared[0]?.length === 2 ? 'han' : 'other'];
  return shared.length >= least * Math.sqrt(first.size * second.size);
}
