import { flattenMarkup } from '../latex.ts';
import { pattern, type Rewrite, rewrite, type Source, sourceOf } from '../source.ts';
import { BINOMIAL, CARDS, FIGURES, IDIOMS } from './rewordings.ts';

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);
const SCALES: Record<string, number> = { dozen: 12, hundred: 100, thousand: 1000, million: 1_000_000 };
const SOLIDS: Record<string, number> = { tetra: 4, octa: 8, dodeca: 12, icosa: 20 };

/** Advice on the form of the answer, marks and question numbers. */
const ASIDES: Rewrite[] = [
  [
    /\b(?:express|give|write|round|leave|enter|simplify) (?:your|the|each|all) (?:final )?answers?\b[^.?]{0,80}[.?]?/gi,
    '',
  ],
  [/\b(?:show (?:all )?(?:of )?your work(?:ing)?|you must show[^.]{0,40})\.?/gi, ''],
  [
    /,? ?\(?\b(?:correct |rounded )?to (?:the nearest (?:whole )?\w+|\w+ (?:decimal places?|significant figures))\)?,?/gi,
    '',
  ],
  [
    /,? \b(?:as|in) an? (?:simplified |common |reduced )?(?:fraction|decimal|percent(?:age)?)(?: in (?:its )?(?:simplest form|lowest terms))?/gi,
    '',
  ],
  [/(?<=[.?] *)[[(]\d[\])](?= *(?:\n *\(|$))/g, ''],
  [/[[(](?:total[^\])]{0,30})?\d+ (?:marks?|points?|pts?)[\])]/gi, ''],
  [/^\s*(?:(?:q|question|problem|exercise) ?\d+[.):]?|\d+[.)])\s/gi, ''],
];

/** The notation of events: P(A ∩ B′) = 0.2. */
const NOTATION: Rewrite[] = [
  [/\b([A-Z]) ?(?:['’′](?![a-z])(?= ?[)∩∪|])|\^c)|¬ ?([A-Z])/g, ([, a, b]) => `not ${a ?? b}`],
  [/\bPr?(?:ob)? ?\(([^()]{1,60})\) ?=/g, ([, event]) => `. the probability that ${event} is `],
  [/[∩∪|]/g, ([sign]) => (sign === '|' ? ' given ' : sign === '∩' ? ' and ' : ' or ')],
];

/** Lower case, but for letters that name things (bag A) and words that are spelt out (the word BANANA). */
const SPELLING: Rewrite[] = [
  [/ ?n['’]t\b/g, ' not'],
  [/(?<=\d) ?['’]s\b/g, 's'],
  [/(?<=\w) ?['’](?:s|ll|d|ve)\b(?!['’])/g, ''],
  [/ ?['’]re\b/g, ' are'],
  [
    /(?<=(?<!\b[Aa] )\bword:? ["“'‘`]{0,2} ?)(?!(?:is|are|and|has|that|with|from|of)\b)[A-Za-z]{3,}/g,
    ([word]) => word.toUpperCase(),
  ],
  [/[`"“”'‘’]/g, ''],
  [/\b([A-Z])-(?=shirt|ray)/g, ([, letter]) => letter.toLowerCase()],
  [
    /\b(?:U\.S\.(?:A\.)?|Ph\.D\.|Mrs?\.|Ms\.|Dr\.|St\.|[ap]\.m\.|i\.e\.|e\.g\.)/g,
    ([word]) => word.replaceAll('.', '').toLowerCase(),
  ],
  [/(?<=[a-z]{2})\.(?=[A-Z][a-z])/g, '. '],
  [/(?<=^\s*|[.?!:)]\s+|\n\s*)A(?= (?!(?:is|and|or|has|can|will|speaks|wins|produces|hits)\b)[\w$])/g, 'a'],
  [/(?<=\b(?:the|two|three|four|both|\d) [A-Z])s\b/g, ''],
  [/\bI\b(?<!(?:[Bb]ag|[Uu]rn|[Bb]ox|[Mm]achine|[Pp]lant|[Tt]ype|\b[A-Z],?) I)(?!(?:,| and| or) II)/g, 'i'],
  [/\b(?:[A-Z][a-z]+|[A-Z]{2,}s|NOT|AND|OR|BOTH|WITH|WITHOUT)\b/g, ([word]) => word.toLowerCase()],
  [/[ \t]{2,}|\t/g, ' '],
  [/\b(?:cannot|ca not|wo not)\b/g, 'will not'],
  [/\bnon ?-? ?(?=[a-z]{3})/g, 'not '],
  [/(?<=[a-z])-(?=[a-z\d])|(?<=\d)-(?=[a-z])|(?<=left|right|\d) - (?=[a-z])/g, ' '],
  [/(?<=\d)(?=sided)/g, ' '],
  [/&/g, 'and'],
  [/(?<=\b(?:urn|bag|box|jar|bowl) )I{1,3}\b/g, ([numeral]) => String(numeral.length)],
  [/\bwhere as\b/g, 'whereas'],
  [
    /(?<=\b(urn|bag|box) [A-Z]\b.{0,300}\b(?:from|to|into) )[A-Z]\b/g,
    ([letter, holder]) => `${holder} ${letter}`,
  ],
  [/\b(?:he or she|he\/she|s\/he|his or her|his\/her)\b/g, 'he'],
];

const NUMBERS: Rewrite[] = [
  [/(?<![\d,.])\d{1,3}(?:,\d{3})+(?![\d]|,\d)/g, ([digits]) => digits.replaceAll(',', '')],
  [/(?<![\w.])\.(?=\d)/g, '0.'],
  [/ ?(?:%|\bper ?cent\b)/g, '%'],
  [/\b0,(?=\d+%)/g, '0.'],
  [/\b(?:(?:1|one|a) )?half (?:of )?(?:a|1|one)%/g, '0.5%'],
  // One "percent" serves a whole list: 50, 30 and 20 percent.
  [
    /(?<![\d.])[\d.]+(?:, [\d.]+){1,4}(?=,? and [\d.]+%)|(?<![\d.])\d+(?= and \d+%[a-z ,]{1,24}respectively)/g,
    ([list]) => list.replace(/[\d.]+/g, '$&%'),
  ],
  [/(?<=\d) \/ (?=\d)/g, '/'],
  [
    pattern(String.raw`\b(${TENS.join('|')})(?: (${UNITS.slice(1, 10).join('|')}))?\b`),
    ([, tens, unit]) => String(10 * (TENS.indexOf(tens) + 2) + Math.max(0, UNITS.indexOf(unit))),
  ],
  [
    pattern(String.raw`\b(${UNITS.join('|')})(e?s)?\b`),
    ([, unit, plural]) => UNITS.indexOf(unit) + (plural ? 's' : ''),
  ],
  [
    /\b(a|\d+) (dozen|hundred|thousand|million)\b/g,
    ([, count, scale]) => String((Number(count) || 1) * SCALES[scale]),
  ],
  [
    pattern(String.raw`\b(\d|a) (${ORDINALS.slice(2, 10).join('|')}|quarter)s?(?= of\b| are\b)`),
    ([, count, part]) => `${Number(count) || 1}/${ORDINALS.indexOf(part) + 1 || 4}`,
  ],
  [/\b(?:1 |a )?half\b/g, '1/2'],
  [pattern(String.raw`\b(?:${ORDINALS.join('|')})\b`), ([word]) => `${ORDINALS.indexOf(word) + 1}th`],
  [/(?<=\d)(?:st|nd|rd)\b/g, 'th'],
  [/\b(?:once more|1 more time)\b/g, 'again'],
  [
    /\b(?:(\d+) )?(\d)\/([2458])%/g,
    ([, whole = '0', top, bottom]) => `${Number(whole) + Number(top) / Number(bottom)}%`,
  ],
  [/\bonce\b/g, '1 times'],
  [/\btwice\b/g, '2 times'],
  [/\bthrice\b/g, '3 times'],
  [/(?<=\d) ?[-–] ?(?=\d)|(?<=\b[A-Z])[-–](?=[A-Z]\b)/g, ' to '],
  [
    /\b(tetra|octa|dodeca|icosa)hedr(al|on)\b/g,
    ([, solid, end]) => `${SOLIDS[solid]} sided${end === 'on' ? ' die' : ''}`,
  ],
  [/[$£] ?(\d+)|(\d+) dollars?\b/g, ([, a, b]) => `$${a ?? b}`],
  [/(?<=\d) ?(?:cents?\b|¢)/g, 'c'],
  [/(?<=\s|^)\(?([a-f]|i{1,3})\)/g, ([, letter]) => `(${letter})`],
  [/(?<=(?:^|\n) ?)([a-f]|(?<=\n)\d)[.)](?= )/g, ([, letter]) => `(${letter})`],
];

/** The text without LaTeX, as the options are looked for in it. */
export function plainText(text: string): Source {
  const prices: Rewrite[] = /\$(?! ?\d)/.test(text) ? [] : [[/\\?\$/g, '£']];
  return rewrite(flattenMarkup(rewrite(sourceOf(text), prices)), ASIDES);
}

/** One spelling for each number and word: `Twenty-five percent` becomes `25%`, `twice` `2 times`, `third` `3th`. */
export function normalise(plain: Source): Source {
  return rewrite(plain, [...BINOMIAL, ...NOTATION, ...SPELLING, ...CARDS, ...IDIOMS, ...NUMBERS, ...FIGURES]);
}

/** The words that are only ever written with a capital, and not just because they open a sentence. */
export function namesIn(text: string): Set<string> {
  const capitals = /(?<=[a-z,] )[A-Z][a-z]+|\b[A-Z][a-z]+(?=(?:,| and) [A-Z]| ?['’]s| [a-z]+s\b)/g;
  const plain = new Set(text.match(/\b[a-z]+/g));
  return new Set(
    text
      .match(capitals)
      ?.map((name) => name.toLowerCase())
      .filter((name) => !plain.has(name)),
  );
}

export function decimalsAsked(text: string): number | undefined {
  const places = /\b(\d|one|two|three|four|five) decimal places?/i.exec(text)?.[1].toLowerCase();
  return places === undefined ? undefined : Number(places) || UNITS.indexOf(places);
}
