/** $…$ (but not "wins $5 or loses $3"), $$…$$, \(…\), \[…\], and a fraction typed without any of them. */
const FORMULA =
  /\$\$([^$]{1,300})\$\$|\$([^$\n]{1,300})\$(?!\d)|\\[([](.{1,300}?)\\[)\]]|(\\[dt]?frac\{[^{}]{1,40}\}\{[^{}]{1,40}\})/g;

/** A problem's words at the even places, and its formulas, in TeX, at the odd ones. */
export function splitFormulas(wording: string): string[] {
  const pieces: string[] = [];
  let done = 0;
  for (const match of wording.matchAll(FORMULA)) {
    pieces.push(wording.slice(done, match.index), match.slice(1).join(''));
    done = match.index + match[0].length;
  }
  return [...pieces, wording.slice(done)];
}
