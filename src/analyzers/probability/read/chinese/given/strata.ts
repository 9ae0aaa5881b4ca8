import type { Expression, Model } from '../../../types.ts';
import { apply, range } from '../../build.ts';
import type { Sense } from '../../grammar/lexer.ts';
import type { Answerable } from '../../reading.ts';
import { testOfValues } from '../../scene/events.ts';
import { frame } from '../../scene/model.ts';
import { stagePool } from '../../scene/weighted.ts';
import { questionStart } from '../clauses.ts';
import { eventTokens, parseEvent } from '../event/event.ts';
import { CHINESE_WORDING } from '../nouns.ts';
import { COUNT, countValue, UNIT } from '../words.ts';
import {
  answered,
  beginsEarlier,
  type FamilyReader,
  type Purposed,
  type Question,
  questionsOf,
} from './figures.ts';
import { contrastedNames, JOINT, mentioned, without } from './labels.ts';

// A stratified sample: how many come from each stratum, one member's chance, and a draw from the sample.

const TAKES = new RegExp(`(?:抽[取出调]?|选[取出]?)了?(${COUNT})${UNIT}`);
const SIZES = new RegExp(`\\d+(?=${UNIT})`, 'g');
const LISTED = new RegExp(
  `(?:分别|依次|各)[为是有]?[^\\d]{0,5}((?:\\d+${UNIT}?[、和与])+\\d+)|比[为是]?(\\d+(?::\\d+)+)`,
);
const ASKS_SIZE = /[抽选][^,]*(?:多少|几|[人个件箱辆]数|数量|_)/;
/** The words of a question about sizes. Any others must be the story's own. */
const ASKING =
  /[则求问应该从在这中的为是有了各被名个件人数量抽选取出到、_()]|那么|分别|依次|多少|几|需要?|样本|年级|其中/g;
const MOST_DRAWN = 6;

interface Sample {
  names: string[];
  /** How many of each stratum are in the sample. */
  counts: number[];
  /** Of the whole population, unless only the ratio of the strata is told. */
  total?: number;
  /** The clauses after the sample is taken. */
  later: Purposed[];
}

function totalOf(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** The items of a list, cut to one length where the first and the last run into other words. */
function namesIn(words: string, count: number): string[] | undefined {
  const items = words.split(JOINT);
  if (items.length !== count) return undefined;
  const length = count > 2 ? items[1].length : /[甲男A]$/.test(items[0]) ? 1 : 2;
  const names = items.map((item, at) =>
    at === 0 ? item.slice(-length) : at < count - 1 ? item : item.slice(0, length),
  );
  return new Set(names).size === count ? names : undefined;
}

function strataIn(told: string): { names?: string[]; sizes: number[]; ratio?: boolean } {
  const listed = LISTED.exec(told);
  if (listed) {
    const sizes = Array.from((listed[1] ?? listed[2]).matchAll(/\d+/g), Number);
    const names = told
      .slice(0, listed.index)
      .split(',')
      .map((words) => namesIn(words, sizes.length));
    return { names: names.findLast(Boolean), sizes, ratio: !listed[1] };
  }
  const items = told.split(/[,、和]/).filter((words) => words.match(SIZES));
  const heads = items.map((words) => words.replace(/共?[有为]?\d+.*/, ''));
  const sizes = items.flatMap((words) => (words.match(SIZES) ?? []).map(Number));
  return { names: items.length > 1 && !/其中|共/.test(told) ? contrastedNames(heads) : undefined, sizes };
}

function sampleOf({ context, leading, clause }: Question): Sample | undefined {
  const clauses = [...context, ...leading];
  const method = clauses.findIndex(({ text }) => text.includes('分层'));
  const at = clauses.findIndex(({ text }, index) => index >= method && TAKES.test(text));
  if (method < 0 || at < 0) return undefined;
  const told = clauses
    .slice(0, method)
    .map(({ text }) => text.replace(/\d{4}年/, ''))
    .join();
  const taking = clauses
    .slice(method, at + 1)
    .map(({ text }) => text)
    .join();
  const { names, sizes, ratio } = strataIn(told);
  const size = countValue(TAKES.exec(taking)?.[1] ?? '');
  const total = totalOf(sizes);
  const counts = sizes.map((part) => (part * size) / total);
  const numbers = `${told},${taking}`.match(/\d+/g)?.map(Number) ?? [];
  if (
    names?.length !== sizes.length ||
    !counts.every(Number.isInteger) ||
    numbers.some((number) => ![...sizes, size, total, sizes.length, 1].includes(number)) ||
    ![0, names.length].includes(mentioned(taking, names).length) ||
    /[不各除]|其余|[两二]/.test(taking.replace(sizes.length === 2 ? /两/g : /$^/, '')) ||
    clause.text.includes('分层')
  )
    return undefined;
  return { names, counts, total: ratio ? undefined : total, later: clauses.slice(at + 1) };
}

/** The sample as its members, where they are given labels (A1、A2、…) and the question names some. */
function byMember(sample: Sample, asked: string): Sample | undefined {
  const labelling = sample.later.filter(({ text }) => /编号|记为|记作/.test(text));
  const labels = [...new Set(labelling.flatMap(({ text }) => text.match(/[A-Z]\d/g) ?? []))];
  const size = totalOf(sample.counts);
  return labels.length === size &&
    mentioned(asked, labels).length > 0 &&
    mentioned(asked, sample.names).length === 0
    ? {
        names: labels,
        counts: labels.map(() => 1),
        later: sample.later.filter((clause) => !labelling.includes(clause)),
      }
    : undefined;
}

/** Some are drawn at once from the sample, and the event is about their strata. */
function drawModel(text: string, whole: Sample, { clause }: Question): Model | undefined {
  const { names, counts, later } = byMember(whole, clause.text) ?? whole;
  const drawing = later.filter(({ text: words }) => /\d|[两二三四]|已知|放回|依次|每次|[男女]/.test(words));
  const count = countValue(
    TAKES.exec(drawing[0]?.text.replace(/^.*中/, '').replace('任取', '抽取') ?? '')?.[1] ?? '',
  );
  const size = totalOf(counts);
  if (clause.purpose.type !== 'asks-probability' || drawing.length !== 1 || count < 1 || count > MOST_DRAWN)
    return undefined;
  const strays = drawing[0].text.match(/\d+/g)?.some((number) => ![size, count].includes(Number(number)));
  if (
    strays ||
    /放回|依次|每次|各|已知/.test(drawing[0].text) ||
    mentioned(drawing[0].text, names).length > 0
  )
    return undefined;
  const { kind } = CHINESE_WORDING.names;
  const kinds = names.map((name, at) => ({ count: counts[at], attributes: { [kind]: name } }));
  const scene = {
    ...stagePool({ name: '样本', kinds }, CHINESE_WORDING),
    draws: [{ pool: '样本', count, replace: 'never' as const, ordered: false }],
    rounds: [range(0, count - 1)],
  };
  const vocabulary = new Map<string, Sense[]>(
    names.map((name) => [
      name,
      [
        {
          category: 'value',
          value: { ...testOfValues(scene, kind, [name]), single: counts[names.indexOf(name)] === 1 },
        },
      ],
    ]),
  );
  const reader = {
    text,
    scene,
    vocabulary,
    commonsense: true,
    story: text.slice(0, clause.start),
    strict: true,
  };
  const span = { start: questionStart(clause) ?? clause.start, end: clause.purpose.event.end };
  const of = parseEvent(eventTokens(reader, span), scene);
  return of === undefined
    ? undefined
    : frame({ experiment: scene, expression: { op: 'probability', of } }, []);
}

function answersTo(text: string, question: Question): Answerable[] {
  const { clause } = question;
  const sample = sampleOf(question);
  if (!sample || beginsEarlier(question)) return [answered(clause, undefined)];
  const { names, counts, total, later } = sample;
  const plain = (ask: Expression): Answerable => answered(clause, { pools: [], draws: [], ask });
  const size = totalOf(counts);
  const direct = later.every(({ text: words }) => !/\d|[两二三再]|已知/.test(words));
  const rest = without(clause.text.replace(/^\(\d\)/, ''), names);
  if (clause.purpose.type === 'asks-probability') {
    const member =
      /(?:每[一]?[名个位人件]|某[一名个位]|[小老].|[甲乙]被)[^,不未没都]*(?:被[抽选][到中取]|入[样选])的?概率/;
    return direct && total && member.test(rest) && !/[和与、且或至恰\d]/.test(rest)
      ? [plain(apply('/', size, total))]
      : [answered(clause, drawModel(text, sample, question))];
  }
  const named = mentioned(clause.text, names);
  const each = /分别|各|依次/.test(rest);
  const asked = named.length > 0 ? named : each ? names : [];
  const sized = direct && ASKS_SIZE.test(rest) && !/[比不差\d]|其[余他]|之和|共|多[^少]/.test(rest);
  const strange = [...rest.replace(ASKING, '')].some((char) => !text.slice(0, clause.start).includes(char));
  return sized && !strange && !/[男女]/.test(rest) && (asked.length === 1 || (each && asked.length > 1))
    ? asked.map((name) => plain(counts[names.indexOf(name)]))
    : [answered(clause, undefined)];
}

export const readStrata: FamilyReader = (text, root) =>
  text.includes('分层')
    ? questionsOf(text, root).flatMap((question) => answersTo(text, question))
    : undefined;
