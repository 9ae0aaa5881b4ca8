const LENGTH = 120;
const LEAD_IN = 12;
const BEYOND_ASCII = /\P{ASCII}/u;

/** The first stretch that a wrong encoding would garble. English reads the same in all of them. */
export function previewOf(texts: string[]): string {
  const text = texts.find((each) => BEYOND_ASCII.test(each)) ?? texts[0];
  const start = Math.max(0, text.search(BEYOND_ASCII) - LEAD_IN);
  return (start > 0 ? '…' : '') + text.slice(start, start + LENGTH);
}
