import type { Rewrite } from '../../../source.ts';

// Events that go by letters, put into words: P(A∪¬B) is A发生或B不发生的概率.

const FACTOR = '¬?[A-H]';
const EVENT = `${FACTOR}(?:[∪∩+*]?${FACTOR})*`;

function worded(symbols: string): string {
  const factors = (product: string): string[] => product.match(new RegExp(FACTOR, 'g')) ?? [];
  const happens = (factor: string): string => (factor[0] === '¬' ? `${factor[1]}不发生` : `${factor}发生`);
  return symbols
    .split(/[∪+]/)
    .map((product) => factors(product).map(happens).join('且'))
    .join('或');
}

export const NOTATION: Rewrite[] = [
  [
    /(P\([^()]+\))=(P\([^()]+\))=([\d./]+)$/g,
    ([, one, other, figure]) => `${one}=${figure},${other}=${figure}`,
  ],
  // De Morgan's laws.
  [/¬\(([A-H])([∪+]?)∩?([A-H])\)/g, ([, one, union, other]) => `¬${one}${union ? '' : '∪'}¬${other}`],
  [/(?<=P\([A-H])-(?=[A-H]\))/g, '¬'],
  [/的概率(?=P\()/g, ':'],
  [/^.*(?::|满足)(?=P\()/g, ''],
  [/(?<==)(\d*)\*?(P\([^()]+\))$/g, ([, factor, chance]) => `${chance}的${factor || 1}倍`],
  [
    new RegExp(`P\\((${EVENT})(?:\\|(${EVENT}))?\\)`, 'g'),
    // A bar over several letters has lost its extent.
    ([whole, of, given]) =>
      /¬[A-H][∪∩+]?[A-H]/.test(whole)
        ? whole
        : `${given ? `在${worded(given)}的条件下` : ''}${worded(of)}的概率`,
  ],
  [
    new RegExp(
      `(?:[和积]?事件)?(¬[A-H](?:[∪∩+]?${FACTOR})*|[A-H](?:[∪∩+]?${FACTOR})+)(?:发生)?(?=的?概率)`,
      'g',
    ),
    ([, of]) => worded(of),
  ],
  [/([A-H])的对立事件(?:发生)?(?=的?概率)/g, ([, letter]) => `${letter}不发生`],
];
