// Names for things that a text sets side by side (乘地铁、公交; 男生近视,女生近视), found from where its phrases differ.

/** A character that is a name by itself. */
const MARK = /^[甲乙丙丁A-Z男女晴雨阴]$/;
export const JOINT = /以及|[、和与及]/;

export function commonEnding(phrases: string[]): string {
  const [first] = phrases;
  const cut = [...first].findIndex((_, at) => phrases.every((other) => other.endsWith(first.slice(at))));
  return cut < 0 ? '' : first.slice(cut);
}

/** The shortest end of a phrase that no other phrase has. */
function keyOf(phrase: string, others: string[], side: 'start' | 'end'): string | undefined {
  return [1, 2, 3, 4]
    .map((length) => (side === 'start' ? phrase.slice(0, length) : phrase.slice(-length)))
    .find(
      (key) =>
        (key.length > 1 || MARK.test(key)) &&
        !/[不未没非]/.test(key) &&
        others.every((other) => !other.includes(key)),
    );
}

function whole(keys: (string | undefined)[]): string[] | undefined {
  return keys.every((key) => key !== undefined) ? keys : undefined;
}

/** The names in a list of so many. The first item runs on from the words before it, and the last into those after. */
export function listedNames(words: string, count: number): string[] | undefined {
  const items = words.split(JOINT);
  if (items.length !== count || count < 2) return undefined;
  // 一、二级射手: the items share their last word.
  const grade = /^[二三四]([级等类])/.exec(items[count - 1])?.[1];
  if (grade && items[0].endsWith('一'))
    return items.map((item, index) => (index === 0 ? '一' : item[0]) + grade);
  return whole(
    items.map((item, index) =>
      index > 0 && index < count - 1
        ? item
        : keyOf(item, items.toSpliced(index, 1), index === 0 ? 'end' : 'start'),
    ),
  );
}

/** The names in phrases that end alike. */
export function contrastedNames(phrases: string[]): string[] | undefined {
  const ending = commonEnding(phrases);
  const heads = phrases.map((phrase) => phrase.slice(0, phrase.length - ending.length));
  return whole(
    heads.map((head, index) => {
      const others = heads.toSpliced(index, 1);
      return keyOf(head, others, 'end') ?? keyOf(head + ending.slice(0, 1), others, 'end');
    }),
  );
}

/** Those of the names that some words mention, in the order of mention. */
export function mentioned(words: string, names: string[]): string[] {
  return names.filter((name) => words.includes(name)).sort((a, b) => words.indexOf(a) - words.indexOf(b));
}

export function without(words: string, names: string[]): string {
  return names.reduce((rest, name) => rest.replaceAll(name, ''), words);
}
