// Automatic list numbers, which a worksheet's questions and options need. Bullets are left out.

/** One level of a list. In the pattern, `%1` to `%9` stand for the counts of the levels. */
export interface Level {
  /** The first number as it is written: `1`, `a`, `A`, `i`, `I`, `一`, `甲` or `①`. Empty for a bullet. */
  style: string;
  pattern: string;
  start: number;
}

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const HAN_DIGITS = ['', ...'一二三四五六七八九'];

function roman(count: number): string {
  const [letters, value] = ROMAN.find(([, each]) => each <= count) ?? ['', 0];
  return letters && letters + roman(count - value);
}

function han(count: number): string {
  const tens = Math.floor(count / 10);
  return (tens > 1 ? HAN_DIGITS[tens] : '') + (tens > 0 ? '十' : '') + HAN_DIGITS[count % 10];
}

const following = (first: string, count: number): string =>
  String.fromCharCode(first.charCodeAt(0) + count - 1);

/** A count in a style, or in digits where the style has run out. */
export function numeral(count: number, style: string): string {
  if (count < 1) return String(count);
  if (/^[aA]$/.test(style) && count <= 26) return following(style, count);
  if (style === '①' && count <= 20) return following(style, count);
  if (style === 'i' && count < 4000) return roman(count);
  if (style === 'I' && count < 4000) return roman(count).toUpperCase();
  if (style === '一' && count < 100) return han(count);
  return (style === '甲' && '甲乙丙丁戊己庚辛壬癸'[count - 1]) || String(count);
}

/** A label with the space that follows it; a Chinese mark needs none. */
export function withSpace(label: string): string {
  return /[、．）]$|^$/.test(label) ? label : `${label} `;
}

/** Counts one more item at a depth, and gives its label with the space after it. `counts` is the list's state. */
export function nextLabel(levels: readonly (Level | undefined)[], counts: number[], depth: number): string {
  const level = levels[depth];
  if (!level) return '';
  counts[depth] = (counts[depth] ?? level.start - 1) + 1;
  counts.length = depth + 1;
  if (!level.style) return '';
  const label = level.pattern.replace(/%([1-9])/g, (_, place) =>
    numeral(counts[place - 1] ?? levels[place - 1]?.start ?? 1, levels[place - 1]?.style ?? '1'),
  );
  return withSpace(label);
}
