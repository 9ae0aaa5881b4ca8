import { range } from '../../../build.ts';
import { COUNT, countValue } from '../../words.ts';
import { type Clue, cluesIn, symbolsIn } from './clues.ts';

// A code that is partly forgotten: how many ways each forgotten place, or all of them together, can be filled.

const PLACE = '(?:位|个(?=数|字母|$|是))';
const LENGTH = new RegExp(
  `(?<![\\d前后第每末间余中这])(?![一十]位)(?!一)(${COUNT})(?:位|个(?:数|拨盘|转轮|密码[轮盘]))`,
);
const FORGETS = /忘|不记得|记不|[未没]有?记|想不起|不知道|不清楚|看不清|模糊/;
const REMEMBERS = /记[得住]|知道/;
const TRYING = /随[机意便]|任[意选]|[试按拨输猜]|打开|^.{0,3}$/;
/** Words of a clue, or a number, that nothing accounted for. */
const UNREAD =
  /[\dA-Z]|[奇偶质合]数|[倍比积差]|[大小]于|[两二三四五]次|不[是同能含对]|[没只]有□|连续|相邻|顺序|或|其中(?!的?一?[位个]?(?:数字)?$)|□(?:且|和)?与/;
const HARMLESS = new RegExp(
  `[这共]?(?:${COUNT})个(?:数字?|自然数|整数|字母)|[一1][次个位]|^都不对$|不能?[再重]复?|Wi-?Fi|字母`,
  'g',
);
/** A code whose length is not told has places enough to tell its start from its end. */
const ANY_LENGTH = 30;
const MOST_CODES = 10_000;
const DIGITS = [...'0123456789'];

/** The ways to name places, each with the places that it names in a code of some length. */
const PLACES: [RegExp, (count: number, length: number) => number[]][] = [
  [new RegExp(`倒数第(${COUNT})${PLACE}`), (place, length) => [length + 1 - place]],
  [new RegExp(`第(${COUNT})${PLACE}|首位|开头的?一?[位个]`), (place) => [place]],
  [new RegExp(`前面?的?(${COUNT})${PLACE}`), (count) => range(1, count)],
  [
    new RegExp(`(?:后面?|末尾?)的?(${COUNT})${PLACE}|末位|末尾|(?<!每)个位|尾数`),
    (count, length) => range(length + 1 - count, length),
  ],
  [/十位/, (_, length) => [length - 1]],
  [
    new RegExp(`中间的?那?(${COUNT})?${PLACE}`),
    (count, length) => range(1, count).map((at) => at + Math.floor((length - count) / 2)),
  ],
];

interface Memory {
  length: number;
  forgotten: number[];
  /** The places that are remembered, with their digits if those are told. */
  known: Map<number, string | undefined>;
  /** A clue without places is of those that are forgotten. */
  clues: { clue: Clue; places?: number[] }[];
}

function placesIn(clause: string, length: number): { places: number[]; left: string } {
  const places: number[] = [];
  let left = clause;
  for (const [form, named] of PLACES)
    left = left.replace(new RegExp(form, 'g'), (_, count: string | undefined) => {
      places.push(...named(typeof count === 'string' ? Math.min(countValue(count), ANY_LENGTH) : 1, length));
      return '';
    });
  return { places, left };
}

/** Notes what a clause says. False if some of it was not understood. */
function recall(memory: Memory, clause: string): boolean {
  const { places, left: unplaced } = placesIn(clause, memory.length);
  const { clues, left } = cluesIn(unplaced);
  const [, told = ''] = (clues.length === 0 && places.length > 0 && /[是为]([\d、和]+)$/.exec(left)) || [];
  const digits = symbolsIn(told);
  const [, some] = new RegExp(`其[中余]的?(${COUNT})${PLACE}`).exec(left) ?? [];
  const everywhere = /每|各位/.test(clause) || countValue(LENGTH.exec(left)?.[1] ?? '') === memory.length;
  if (FORGETS.test(clause) || /[是为]字母$/.test(left))
    memory.forgotten.push(...(some && places.length === 0 ? range(1, countValue(some)) : places));
  else if (clues.length === 0 && (told || REMEMBERS.test(clause)))
    for (const [at, place] of places.entries()) memory.known.set(place, digits[at]);
  const whose = places.length > 0 ? places : everywhere ? range(1, memory.length) : undefined;
  memory.clues.push(...clues.map((clue) => ({ clue, places: whose })));
  const rest = left.replace(told, '').replace(LENGTH, '').replace(HARMLESS, '');
  const remembering = REMEMBERS.test(clause) || (memory.forgotten.length > 0 && !TRYING.test(clause));
  const vague = remembering && !FORGETS.test(clause) && places.length + clues.length === 0;
  return (
    !vague &&
    !(some && clues.length > 0) &&
    (digits.length === 0 || digits.length === places.length) &&
    !UNREAD.test(some ? rest.replace(/其中/, '') : rest)
  );
}

function symbolsAt(place: number, { clues }: Memory): string[] {
  const own = clues.filter(({ places }) => places?.includes(place) ?? true).map(({ clue }) => clue);
  const lists = own.flatMap((clue) => ('among' in clue ? [clue.among] : []));
  return (lists[0] ?? DIGITS).filter(
    (symbol) =>
      lists.every((list) => list.includes(symbol)) &&
      own.every((clue) => !('each' in clue) || clue.each(symbol)),
  );
}

function openPlaces({ length, forgotten, known, clues }: Memory): number[] {
  const hinted = clues.flatMap(({ places = [] }) => (places.length < length ? places : []));
  const told = length < ANY_LENGTH ? range(1, length) : hinted;
  return [...new Set(forgotten.length > 0 ? forgotten : told)].filter((place) => !known.has(place));
}

/** How many codes fit all the clues, where some of those tie places together. */
function fitting(memory: Memory, open: number[], choices: string[][]): number | undefined {
  if (choices.reduce((product, { length }) => product * length, 1) > MOST_CODES) return undefined;
  const codes = choices.reduce<string[][]>(
    (all, symbols) => all.flatMap((code) => symbols.map((symbol) => [...code, symbol])),
    [[]],
  );
  const ties = memory.clues.flatMap(({ clue, places = open }) =>
    'together' in clue ? [{ holds: clue.together, places }] : [],
  );
  const digitOf = (code: string[], place: number): string =>
    code[open.indexOf(place)] ?? memory.known.get(place) ?? '';
  const told = ties.every(
    ({ places }) => places.length > 1 && places.every((place) => digitOf(codes[0] ?? [], place)),
  );
  return told
    ? codes.filter((code) =>
        ties.every(({ holds, places }) => holds(places.map((place) => digitOf(code, place)))),
      ).length
    : undefined;
}

/** How many choices there are for each forgotten place or, if clues tie them, for all together. */
export function choicesIn(clauses: string[]): number[] | undefined {
  // To forget only the order of some digits is to know that each is used once.
  const ordered = clauses.some((clause) => /顺序/.test(clause) && FORGETS.test(clause));
  const told = ordered
    ? clauses.map((clause) => (/顺序/.test(clause) ? '互不相同' : clause.replace(/\d、\d$/, '$&中')))
    : clauses;
  const said = told.filter(
    (clause) => !/[与和].*(?:密码|设定|开锁号码).*(?:相同|一致)|只有.*[一1]个.*(?:正确|能)/.test(clause),
  );
  const [, length] =
    said
      .map((clause) => !FORGETS.test(clause) && LENGTH.exec(cluesIn(clause).left.replace(/□.*/, '')))
      .find(Boolean) || [];
  const memory: Memory = {
    length: Math.min(length ? countValue(length) : ANY_LENGTH, ANY_LENGTH),
    forgotten: [],
    known: new Map(),
    clues: [],
  };
  // Letters are never assumed.
  if (/字母/.test(said.join()) && !/[A-Za-z]、/.test(said.join())) return undefined;
  if (!said.every((clause) => recall(memory, clause))) return undefined;
  const open = openPlaces(memory);
  const choices = open.map((place) => symbolsAt(place, memory));
  const counts = memory.clues.some(({ clue }) => 'together' in clue)
    ? [fitting(memory, open, choices) ?? 0]
    : choices.map((symbols) => symbols.length);
  return open.length > 0 && counts.every((count) => count > 0) ? counts : undefined;
}
