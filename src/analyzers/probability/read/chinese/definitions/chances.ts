import { pattern, rewrite, type Source } from '../../source.ts';

// 摸到红球的概率记为p1, and then 求p1 or p1-p2=: the words are put in place of the letter.

const LETTER = '[pPmnq]_?\\d?';
const DEFINITION = pattern(
  `(?<=^|[,。.;])(?:[设记若]|如果)?([^,。.;]{2,30}的概率)(?:[记设]?[为作]|是)(${LETTER})(?=[,。.;])`,
);
const TERMS = `${LETTER}(?:[-+*/、,和与]${LETTER})*`;
const QUESTION = pattern(`(?<=则|求|那么)${TERMS}(?:的值)?(?=分别|[=为是等_。.?]|$)`);

export function expandChances(source: Source): Source {
  const chances = new Map(
    Array.from(source.text.matchAll(DEFINITION), ([, words, letter]) => [letter, words]),
  );
  const asked = Array.from(
    source.text.matchAll(QUESTION),
    ([terms]) => terms.match(pattern(LETTER)) ?? [],
  ).flat();
  // A letter that is used again before the question is an unknown, which the other clauses fix.
  const uses = (letter: string): number => source.text.split(letter).length - 1;
  if (asked.length === 0 || asked.some((letter) => !chances.has(letter) || uses(letter) !== 2)) return source;
  return rewrite(source, [
    [DEFINITION, ([whole, , letter]) => (asked.includes(letter) ? '' : whole)],
    [
      QUESTION,
      ([terms]) =>
        terms
          .replace('的值', '')
          .replace(/[、,和与]/g, ';求')
          .replace(pattern(LETTER), (letter) => chances.get(letter) ?? letter),
    ],
  ]);
}
