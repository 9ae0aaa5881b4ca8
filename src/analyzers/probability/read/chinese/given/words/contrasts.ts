import { trimmed } from './glossary.ts';
import { pick, wordsOf } from './phrases.ts';

// Names for things that a text sets side by side, found from where its phrases differ.

export function commonEnding([first, ...others]: string[]): string {
  const cut = [...first].findIndex((_, at) => others.every((other) => other.endsWith(first.slice(at))));
  return cut < 0 ? '' : first.slice(cut);
}

/** What tells phrases apart: 数学 and 语文 in 某班学生数学成绩 and 语文成绩. Undefined if some two are alike. */
export function contrasted(phrases: string[]): string[] | undefined {
  const ending = commonEnding(phrases);
  const heads = phrases.map((phrase) => phrase.slice(0, phrase.length - ending.length));
  const shortest = heads.reduce((best, head) => (head.length < best.length ? head : best));
  const opening = [...shortest]
    .map((_, cut) => shortest.slice(0, shortest.length - 1 - cut))
    .find((start) => start && heads.every((head) => head.slice(0, -1).includes(start)));
  const names = heads.map((head, index) => {
    const own = opening
      ? head.slice(head.slice(0, -1).lastIndexOf(opening) + opening.length)
      : index === 0
        ? head.slice(-heads[1].length)
        : head;
    return own.length === 1 ? (ending ? own + ending[0] : head.slice(-2)) : own;
  });
  return new Set(names).size === names.length && !heads.includes('') ? names : undefined;
}

/** The quoted name in each phrase, if each has one of its own. */
export function quotedIn(phrases: string[]): string[] | undefined {
  const names = phrases.flatMap((phrase) => /“([^”]+)”/.exec(phrase)?.[1] ?? []);
  return new Set(names).size === phrases.length ? names : undefined;
}

/** The names in a list of so many. The first runs on from the words before it, and the last into those after. */
export function listed(phrase: string, count: number): string[] | undefined {
  const stretches = phrase.split(/以及|、|(?<![参给])与|(?<![之总])和(?![棋局])|(?<![普涉])及(?![格时])/);
  if (stretches.length !== count || count < 2) return undefined;
  const quoted = quotedIn(stretches);
  if (quoted) return quoted;
  const items = stretches.map((stretch, at) => {
    const words = wordsOf(stretch);
    const run = at === 0 ? words.at(-1) : words[0];
    return at > 0 && at < count - 1 ? stretch : pick(run ? [run] : [], 'word')[0]?.text;
  });
  if (!items.every((item) => item !== undefined)) return undefined;
  const last = items[count - 1].replace(/[的是为在].*/, '');
  const rhyme = last.indexOf(items[count - 2].slice(-1), 1) + 1;
  const length = count > 2 ? items[1].length : rhyme || (last.length === 3 ? 3 : 2);
  const names = [
    trimmed(items[0])
      .slice(-Math.max(length, count > 2 ? 0 : 2))
      .replace(/^[有是为](?=..)/, ''),
    ...items.slice(1, -1),
    last.slice(0, rhyme || length),
  ];
  return new Set(names).size === count && !names.includes('') ? names : undefined;
}

/** Words of two characters, one from each phrase, that differ in one: 初审 and 复审. */
export function minimalPairs(phrases: string[]): string[] | undefined {
  const own = phrases.map((phrase, index) =>
    [...phrase]
      .map((_, at) => phrase.slice(at, at + 2))
      .filter(
        (pair) =>
          /^[^,]{2}$/.test(pair) &&
          phrases.every((other, place) => place === index || !other.includes(pair[0])),
      ),
  );
  return own[0]
    .map((pair) => own.map((pairs) => pairs.find((other) => other[1] === pair[1])))
    .find((names) => names.every((name) => name !== undefined));
}
