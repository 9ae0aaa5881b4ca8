import type { Expression, Kind, Model } from '../../../types.ts';
import { apply, attribute, isOneOf, minus, not, sum, unknown } from '../../build.ts';
import { frame } from '../../scene/model.ts';
import { stagePool } from '../../scene/weighted.ts';
import { questionStart } from '../clauses.ts';
import { eventTokens, parseEvent } from '../event/event.ts';
import { CHINESE_WORDING } from '../nouns.ts';
import { personsIn } from '../words.ts';
import { answered, countsIn, type FamilyReader, type Question, questionsOf } from './figures.ts';

// One trial with several outcomes that exclude each other: the rings of a target, a game that may be drawn.

function statementsOf({ context }: Question): { words: string; values: Expression[] }[] {
  return context.flatMap(({ text, purpose }) =>
    purpose.type === 'states-probability'
      ? [{ words: text.replace(/的?概率.*/, ''), values: purpose.values }]
      : [],
  );
}

/** The rings that the text leaves out are all lower, so the question may not tell them apart. */
function ringsModel(text: string, question: Question): Model | undefined {
  const { clause } = question;
  const rings = statementsOf(question).flatMap(({ words, values }) => {
    const listed = Array.from(words.matchAll(/(\d+)(?=环(?!以|及)|、)/g), ([ring]) => Number(ring));
    const plain =
      !/至[少多]|[大小]于|以上|超过/.test(words) && (listed.length === values.length || /以下/.test(words));
    return plain ? listed.map((ring, index) => ({ ring, chance: values[index] })) : [undefined];
  });
  const known = rings.filter((ring) => ring !== undefined);
  const lowest = Math.min(...known.map(({ ring }) => ring));
  const asked = Array.from(clause.text.matchAll(/\d+/g), Number);
  if (
    known.length < 2 ||
    known.length < rings.length ||
    11 - lowest !== known.length ||
    asked.some((ring) => ring < lowest)
  )
    return undefined;
  if (clause.purpose.type !== 'asks-probability' || countsIn(text).length > 0) return undefined;
  const kinds: Kind[] = [
    ...known,
    { ring: lowest - 1, chance: minus(1, sum(known.map(({ chance }) => chance))) },
  ].map(({ ring, chance }) => ({ count: chance, attributes: { 环数: ring } }));
  const scene = {
    ...stagePool({ name: '射击', kinds, weighted: true }, CHINESE_WORDING),
    numberName: '环数',
  };
  const reader = {
    text,
    scene,
    vocabulary: new Map([['环数', [{ category: 'filler', value: true }]]]),
    commonsense: true,
    story: `${text.slice(0, clause.start)}命中射中击中`,
  };
  const of = parseEvent(
    eventTokens(reader, { start: questionStart(clause) ?? clause.start, end: clause.purpose.event.end }),
    scene,
  );
  return of === undefined
    ? undefined
    : frame({ experiment: scene, expression: { op: 'probability', of } }, []);
}

function gameModel(text: string, question: Question): Model | undefined {
  const sides = personsIn(text);
  const results = [...sides.map((side) => `${side}胜`), '和棋'];
  const chanceOf = (words: string): Expression | undefined => {
    const [named, ...others] = personsIn(words.replace(/^.*(?:则|那么)/, ''));
    const side = sides.indexOf(named);
    const result = /和棋|平局|下和|打平/.test(words)
      ? /[胜赢输或]/.test(words)
        ? -1
        : 2
      : side < 0 || others.length > 0
        ? -1
        : /[胜赢]/.test(words)
          ? side
          : /[输负]/.test(words)
            ? 1 - side
            : -1;
    const event: Expression = { op: 'all', each: isOneOf(attribute('结果'), [results[result]]) };
    return result < 0 ? undefined : { op: 'probability', of: /[不没未]/.test(words) ? not(event) : event };
  };
  const facts = statementsOf(question).map(({ words, values }) => ({
    chance: chanceOf(words),
    value: values[0],
  }));
  const ask = chanceOf(question.clause.text);
  if (
    sides.length !== 2 ||
    ask === undefined ||
    facts.length !== 2 ||
    facts.some(({ chance }) => chance === undefined) ||
    /[两二三2-9][局盘场次]/.test(text)
  )
    return undefined;
  return {
    pools: [
      {
        name: '一局',
        weighted: true,
        kinds: results.map((结果, index) => ({ count: unknown('xyz'[index]), attributes: { 结果 } })),
      },
    ],
    draws: [{ pool: '一局', count: 1, replace: 'each', ordered: true }],
    unknowns: [...'xyz'].map((name) => ({ name, type: 'probability' })),
    facts: facts.map(({ chance = 0, value }) => apply('=', chance, value)),
    ask,
  };
}

export const readExclusive: FamilyReader = (text, root) => {
  const modelOf = /\d环/.test(text)
    ? ringsModel
    : /和棋|平局|下和|打平|不输/.test(text)
      ? gameModel
      : undefined;
  return (
    modelOf &&
    questionsOf(text, root).map((question) =>
      answered(
        question.clause,
        question.clause.purpose.type === 'asks-probability' && modelOf(text, question),
      ),
    )
  );
};
