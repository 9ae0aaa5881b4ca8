import { PAINTED } from '../../commonsense/chinese-situations.ts';
import type { Comparison, Expression, Kind } from '../../types.ts';
import { and, apply, attribute, isOneOf, not, sum } from '../build.ts';
import type { Test } from '../scene/events.ts';
import type { Experiment } from '../scene/experiment.ts';
import { CHINESE_WORDING } from './nouns.ts';
import { BELONGING, COUNT, countValue } from './words.ts';

// Words for the things of pools that were worked out: groups that overlap, painted cubes and subsets.

type Meaning = [words: string, test: Test];

const BOUND = '(至少|至多|最多|恰好?|正好|只|仅|有且只)?';

/** The meaning of each stretch of the text that a pattern finds. */
function found(text: string, pattern: string, mean: (match: string[]) => Expression): Meaning[] {
  return Array.from(text.matchAll(new RegExp(pattern, 'g')), (match) => [match[0], { holds: mean(match) }]);
}

function comparisonOf(bound = ''): Comparison {
  return bound === '至少' ? '>=' : bound.endsWith('多') ? '<=' : '=';
}

/** What is left of a name without what it shares with another at either end: 游泳, of 会游泳 and 会滑冰. */
function ownPart(name: string, other: string): string {
  const start = [...name].findIndex((char, at) => char !== other[at]);
  const end = [...name].findLastIndex((char, at) => char !== other.at(at - name.length));
  return name.slice(start, Math.max(end + 1, start + 2));
}

function overlapMeanings(names: string[], text: string): Meaning[] {
  const members = names.map((name) => isOneOf(attribute(name), [name]));
  const held = sum(members);
  const one = `(?:其中|上述|这两.{1,3}中)?的?[一1][^,。的]{1,3}`;
  return [
    ...names.flatMap((name, at): Meaning[] => {
      const own = ownPart(name, names[1 - at]).replace(/\W(?<![\u4e00-\u9fff])/g, '.');
      return [
        [own, { holds: members[at] }],
        ...found(text, `[只仅][^,。的]{0,3}${own}`, () => and(members[at], not(members[1 - at]))),
      ];
    }),
    ...found(text, `(?:两[^,。]{1,4})?[都均](不|没有?|未)?(?:${BELONGING})(?=了?的)`, ([, denied]) =>
      apply('=', held, denied ? 0 : 2),
    ),
    ...found(text, `${BOUND}(?:(?:${BELONGING})了?${one}|有${one}?(?:${BELONGING}))(?=的)`, ([, bound]) =>
      apply(comparisonOf(bound), held, 1),
    ),
  ];
}

function cubeMeanings(text: string): Meaning[] {
  const painted = '[都均]?(?:被?[涂染着][有上成了]{0,2}|[是为有])(?:油|[红黄蓝绿白黑颜])?[色漆]';
  const faces = attribute(PAINTED);
  return [
    ...found(text, `${BOUND}有?(${COUNT})个?面${painted}`, ([, bound, count]) =>
      apply(comparisonOf(bound), faces, countValue(count)),
    ),
    ...found(
      text,
      `(?:(?:各|每|[六6]|任何一)个?面)[都均]?(?:没有?|未|不|无)(?:${painted}|[色漆])|(?<!面.?)(?:没有?|未)(?:一个?面)?${painted}`,
      () => apply('=', faces, 0),
    ),
  ];
}

function subsetMeanings(kinds: Kind[], text: string): Meaning[] {
  const { subset } = CHINESE_WORDING.names;
  const which = (passes: (elements: string[]) => boolean): Expression =>
    isOneOf(
      attribute(subset),
      kinds
        .map(({ attributes }) => String(attributes[subset]))
        .filter((set) => passes(set.match(/[^{}, ]+/g) ?? [])),
    );
  const sized = (bound: string | undefined, size: number): Expression =>
    which(({ length }) => length === size || comparisonOf(bound) === (length > size ? '>=' : '<='));
  return [
    ...found(text, `${BOUND}(?:含有?|包含|有)(${COUNT})个元素`, ([, bound, count]) =>
      sized(bound, countValue(count)),
    ),
    ...found(text, `元素的?个数(?:恰好?)?[为是](\\d)`, ([, count]) => sized('', Number(count))),
    ...found(text, `(?<![只仅恰好])(?:含有?|包含)(?:元素)?(\\d+|[a-z])(?![\\d个、和或])`, ([, element]) =>
      which((elements) => elements.includes(element)),
    ),
  ];
}

export function traitTests({ stocks: [{ pool }], otherName }: Experiment, text: string): Meaning[] {
  const names = Object.keys(pool.kinds[0]?.attributes ?? {});
  if (names[0] === PAINTED) return cubeMeanings(text);
  if (names[0] === CHINESE_WORDING.names.subset) return subsetMeanings(pool.kinds, text);
  const isTrait = (name: string): boolean =>
    pool.kinds.every(({ attributes }) => [name, otherName].includes(String(attributes[name])));
  return names.length === 2 && names.every(isTrait) ? overlapMeanings(names, text) : [];
}
