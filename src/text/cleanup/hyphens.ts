import { isOpenCompound } from '../english-words.ts';
import type { Rule } from './mapped.ts';

const REACH = 40;
const SPELLING_REACH = 1000;
/** As in "pre- and post-war". */
const CONJUNCTION = /^(?:and|or|og|eller|und|oder)$/;

function mendHyphen({ 0: found, index, input }: RegExpExecArray): string {
  const left =
    /[\p{L}\d-]*$/u.exec(input.slice(Math.max(0, index - REACH), index).normalize('NFKC'))?.[0] ?? '';
  const after = index + found.length;
  const right = /^[\p{L}\d-]*/u.exec(input.slice(after, after + REACH).normalize('NFKC'))?.[0] ?? '';
  if (CONJUNCTION.test(right)) return '- ';
  const [last, first] = [left.slice(left.lastIndexOf('-') + 1), right.split('-')[0]];
  const isOneCase = /^\p{L}\p{Ll}+ \p{Ll}{2,}$|^\p{Lu}{2,} \p{Lu}{2,}$/u.test(`${last} ${first}`);
  if (!isOneCase) return '-';
  // The writer's own spelling near by outweighs any list.
  const around = input.slice(Math.max(0, index - SPELLING_REACH), after + SPELLING_REACH);
  return around.includes(`${last}-${first}`) || isOpenCompound(last.toLowerCase(), first.toLowerCase())
    ? '-'
    : '';
}

export const HYPHEN_RULES: readonly Rule[] = [
  { kind: 'line-end-hyphens', pattern: /\xad[ \t]*[\r\n]\s*/g, replace: '' },
  {
    kind: 'line-end-hyphens',
    pattern: /[-\u2010](?<=[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d].)[ \t]*[\r\n]\s*(?=[\p{L}\d])/gu,
    replace: mendHyphen,
  },
];
