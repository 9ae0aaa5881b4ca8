import type { Draw, Expression, Model, Pool } from '../../../types.ts';
import { and, apply, attribute, isOneOf, minus, negateIf, range, sum } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { COUNT, countValue, personsIn } from '../words.ts';
import { answered, type FamilyReader, joined, type Question } from './questions.ts';
import { FRACTION } from './words/lexicon.ts';

// Things that move at random, step by step: a ball among players, an ant among corners, a point along a line or a grid.

const STEPS = new RegExp(`(?<![每第另外其余])(${COUNT})(?:次|步|秒)|第(${COUNT})(?:次|步|秒)`, 'g');
export const PEGS = /高尔顿|[层排行]小?[铁木]?钉/;
const MOST_STEPS = 12;

/** The one number of steps that a question and its story speak of. */
function stepsIn(words: string): number | undefined {
  const counts = new Set(
    Array.from(words.matchAll(STEPS), ([, count, place]) => countValue(count ?? place)).filter(
      (count) => count > 1,
    ),
  );
  const [steps] = counts;
  return counts.size === 1 && steps <= MOST_STEPS ? steps : undefined;
}

function playersIn(words: string): string[] {
  const persons = personsIn(words);
  return persons.length > 0 ? persons : [...new Set(words.match(/[A-F]/g))];
}

/** Where each place leads to every other alike: how many there are, where it starts, and their names. */
function roundOf(story: string): { size: number; start: string; names: RegExp } | undefined {
  const corners = /正?四面体|三棱锥/.test(story) ? 4 : /三角形/.test(story) ? 3 : 0;
  const corner = /从[^,。]*?顶?点?([A-D])点?处?(?:出发|开始)|(?:位于|在)顶?点([A-D])/.exec(story);
  if (corners > 0 && corner && /顶点/.test(story))
    return { size: corners, start: corner[1] ?? corner[2], names: /[A-D]/g };
  const players = new RegExp(`(${COUNT})[个名位]?(?:人|同学|小朋友|球员|队员)`).exec(
    story.replace(/(?:另外?|其[余他]).{1,3}人/g, ''),
  );
  const [start] = playersIn(
    /(?:[从由]|开始时?球?在|球先?在)[^,。]{1,4}|[^,。、]{1,3}(?:先|开始)[发传持]/.exec(
      story.replace(/^[^,。]*、[^,。]*/, ''),
    )?.[0] ?? '',
  );
  const size = players ? countValue(players[1]) : playersIn(story).length;
  return /传|踢/.test(story) && start && size > 2 && size < 10
    ? { size, start, names: new RegExp(playersIn(story).join('|'), 'g') }
    : undefined;
}

/** At each step the thing is at the place asked about, or elsewhere, whence it comes there once in so many. */
function passingModel(story: string, asked: string, steps: number): Model | undefined {
  const round = roundOf(story);
  const [target = /[回返][到回]?(?:原|起|出发)|自己/.test(asked) ? round?.start : undefined, ...others] =
    new Set(round && asked.replace(/[从由].{1,4}(?:开始|出发)/, '').match(round.names));
  if (
    !round ||
    !target ||
    others.length > 0 ||
    !/随机|等可能|任[意何一]|相[同等]/.test(story) ||
    /\d\/|0\.\d|不能|不可|只|首次|第一次回|才|恰有|至[少多]/.test(story + asked) ||
    /[总都]是?传给[甲乙丙丁A-D]|必|一定/.test(story)
  )
    return undefined;
  const share = apply('/', 1, round.size - 1);
  const away = `非${target}`;
  const poolOf = (name: string, chance: Expression): Pool => ({
    name,
    weighted: true,
    kinds: [
      { count: chance, attributes: { 位置: target } },
      { count: minus(1, chance), attributes: { 位置: away } },
    ],
  });
  const there = (draw: number): Expression => ({
    op: 'any',
    each: isOneOf(attribute('位置'), [target]),
    draws: [draw],
  });
  const draws = range(0, steps - 1).map(
    (step): Draw => ({
      pool: step > 0 ? apply('if', there(step - 1), target, away) : round.start === target ? target : away,
      count: 1,
      replace: 'each',
      ordered: true,
      name: `第${step + 1}次`,
    }),
  );
  return {
    pools: [poolOf(target, 0), poolOf(away, share)],
    draws,
    ask: { op: 'probability', of: negateIf(/不在|没有?回|不回/.test(asked), there(steps - 1)) },
  };
}

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  右: [1, 0],
  左: [-1, 0],
  上: [0, 1],
  下: [0, -1],
};

/** The chance of each direction: stated beside it, or the same for all. */
function chancesOf(story: string, directions: string[]): (Expression | undefined)[] {
  const figures = (story.match(new RegExp(FRACTION, 'g')) ?? []).map(parseFormula);
  if (figures.length === 0)
    return directions.map(() =>
      /等可能|随机|概率[都均]?相[同等]/.test(story) ? apply('/', 1, directions.length) : undefined,
    );
  if (figures.length === 1 && /[都均][是为]/.test(story)) return directions.map(() => figures[0]);
  const stated = directions.map((direction) => {
    const [, before, after] =
      new RegExp(`(${FRACTION})的概率向${direction}|向${direction}[^,。、或和]*概率[是为](${FRACTION})`).exec(
        story,
      ) ?? [];
    return parseFormula(before ?? after ?? '');
  });
  const known = stated.filter((chance) => chance !== undefined);
  if (known.length !== figures.length)
    return /分别/.test(story) && figures.length === directions.length ? figures : [undefined];
  return known.length < directions.length - 1
    ? [undefined]
    : stated.map((chance) => chance ?? minus(1, sum(known)));
}

/** A point leaves the origin by unit steps. */
function walkModel(story: string, asked: string, steps: number): Model | undefined {
  const directions = [...new Set(story.match(/(?<=[向往、或])[左右上下]|(?<=向[左上])[右下]/g))];
  const chances = chancesOf(story, directions);
  const [, x = /原点/.test(asked) ? '0' : undefined, y = '0'] =
    /(?:位于|在|到达?|落在)(?:点|数|坐标)?[A-Z]?\(?(-?\d+)(?:[、,](-?\d+)\))?/.exec(asked) ?? [];
  const obscure =
    /[2-9两二三]个单位|[格面]|首次|第一次|曾|经过点|且|或|不|至[少多]|[左右][侧边]|距/.test(
      asked.replace(/数轴|平面/, ''),
    ) || /[2-9两二三]个?单位|骰子|硬币|不动|停/.test(story);
  if (
    directions.length < 2 ||
    !/原点/.test(story) ||
    x === undefined ||
    obscure ||
    chances.includes(undefined)
  )
    return undefined;
  const kinds = directions.map((name, at) => ({
    count: chances[at] ?? 0,
    attributes: { 方向: `向${name}` },
  }));
  const moved = (axis: number): Expression[] =>
    [1, -1]
      .flatMap((sign) => directions.filter((name) => DIRECTIONS[name][axis] === sign))
      .map((name) => ({ op: 'count', each: isOneOf(attribute('方向'), [`向${name}`]) }));
  const signed = (axis: number): Expression => {
    const [forth, back] = moved(axis);
    return back !== undefined
      ? minus(forth, back)
      : directions.some((name) => DIRECTIONS[name][axis] < 0)
        ? minus(0, forth)
        : forth;
  };
  const arrives = [x, y].flatMap((place, axis) =>
    moved(axis).length > 0 ? apply('=', signed(axis), Number(place)) : [],
  );
  return {
    pools: [{ name: '每步', kinds, weighted: true }],
    draws: [{ pool: '每步', count: steps, replace: 'each', ordered: true }],
    ask: { op: 'probability', of: and(...arrives) },
  };
}

/** A ball falls through rows of pegs. Its slot, counted from the left, is one more than its turns to the right. */
function pegsModel(story: string, asked: string): Model | undefined {
  const rows = countValue(new RegExp(`(${COUNT})[层排行]`).exec(story)?.[1] ?? '');
  const [, first, last] = /从左[到至向往]右[^,。\d]*(\d)[^,。]*?(\d+)[^\d,。]*(?:[,。]|$)/.exec(story) ?? [];
  const [, slot] = /^[^\d不未]*落[入在到进]第?(\d+)号[^\d或]*$/.exec(asked) ?? [];
  const fair = /等可能/.test(story) && !new RegExp(FRACTION).test(story);
  if (!slot || !fair || Number(last) - Number(first) !== rows) return undefined;
  const kinds = ['向左', '向右'].map((name) => ({ count: 1, attributes: { 方向: name } }));
  const turns: Expression = { op: 'count', each: isOneOf(attribute('方向'), ['向右']) };
  return {
    pools: [{ name: '每层', kinds }],
    draws: [{ pool: '每层', count: rows, replace: 'each', ordered: true }],
    ask: { op: 'probability', of: apply('=', turns, Number(slot) - Number(first)) },
  };
}

function modelOf({ context, leading, clause }: Question): Model | undefined {
  const story = joined([...context, ...leading]);
  if (PEGS.test(story))
    return clause.purpose.type === 'asks-probability' ? pegsModel(story, clause.text) : undefined;
  const steps = stepsIn(clause.text) ?? stepsIn(story);
  if (
    !steps ||
    clause.purpose.type !== 'asks-probability' ||
    /已知.*[后次]|条件下/.test(joined([...leading, clause]))
  )
    return undefined;
  return passingModel(story, clause.text, steps) ?? walkModel(story, clause.text, steps);
}

export const readWalks: FamilyReader = (questions) =>
  questions.map((question) => answered(question.clause, modelOf(question)));
