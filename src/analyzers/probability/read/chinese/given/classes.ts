import { COLOURS } from '../../../commonsense/chinese-situations.ts';
import type { Expression, Model } from '../../../types.ts';
import { attribute, isOneOf, minus, negateIf, sum } from '../../build.ts';
import {
  addUpToOne,
  countsIn,
  eachProbability,
  type FamilyReader,
  type Question,
  sharesIn,
} from './figures.ts';
import { contrastedNames, listedNames, mentioned, without } from './labels.ts';

// One thing falls into one of several classes, each with a stated probability: a grade, a colour, a way to travel.

/** Names of classes that exclude each other by their nature. */
const SCALES = [
  '[特一二三四甲乙丙丁](?=(?:[、和与或][一二三四乙丙丁])*三?[等级])',
  `(?:${COLOURS})(?=(?:[、和与或](?:${COLOURS}))*色?[球、])`,
  '(?:AB|[ABO])(?=(?:[、和与或](?:AB|[ABO]))*型)',
].map((names) => new RegExp(names, 'g'));
const SEVERAL = /独立|影响|再|放回|连续|各|每次|先后|第[一二]次|条件下/;

function namesOn(scale: RegExp, words: string): string[] {
  // The last numeral of 甲、乙、丙三级 counts the grades.
  return words.replace(/(?<=[丙丁三四])[三四](?=个?[等级])/, '').match(scale) ?? [];
}

function questionModel({ context, leading, clause }: Question): Model | undefined {
  const told = [...context, ...leading].map(({ text }) => text);
  const stated = told.filter((words) => sharesIn(words).length > 0);
  const phrases = stated.map((words) => words.replace(/的?概率.*|占.*/, ''));
  const chances = stated.flatMap(sharesIn);
  const words = clause.text.replace(/^\(\d\)|的?概率.*/g, '');
  const drawn = told.flatMap((other) => countsIn(/[取抽摸选].*/.exec(other)?.[0] ?? ''));
  if (chances.length < 2 || SEVERAL.test(told.join() + words) || drawn.length > 0) return undefined;
  if (
    /[不未没非或至都]/.test(phrases.join()) ||
    leading.some(({ text }) => /已知|若/.test(text) && !stated.includes(text))
  )
    return undefined;

  const scale = SCALES.find((names) => new Set(namesOn(names, phrases.join())).size === chances.length);
  // Other classes are known to exclude each other only when three or more make up the whole.
  const complete = addUpToOne(...chances);
  const listed =
    complete && chances.length > 2
      ? stated.length === 1
        ? listedNames(phrases[0], chances.length)
        : contrastedNames(phrases)
      : undefined;
  const names = scale ? namesOn(scale, phrases.join()) : listed;
  if (names?.length !== chances.length || (!scale && /[甲乙丙A-C]/.test(names.join()))) return undefined;
  // 甲袋摸出红球 and 乙袋摸出白球 are of two draws.
  const [frame, ...frames] = phrases.map((phrase) => without(phrase, names).replace(/[而且是为品]/g, ''));
  if (frames.some((other) => [...other].some((char) => !frame.includes(char)))) return undefined;
  const unstated = scale
    ? [...new Set(namesOn(scale, told.join()))].filter((name) => !names.includes(name))
    : [];
  // The one class that is listed and has no figure takes the rest, unless a ticket may win no prize at all.
  const other = unstated.length === 1 && !/奖|其他|等颜色/.test(told.join()) ? unstated[0] : '其他';
  const asked = scale ? namesOn(scale, words) : mentioned(words, names);
  const rest = without(words.replace(/[一1][个件只次名人张]/g, ''), asked);
  const denials = rest.match(/[不未没非]/g) ?? [];
  const denied = denials.length === 1 && (asked.length === 1 || /^[^或]*[不未没非]/.test(rest));
  if (
    asked.length === 0 ||
    asked.some((name) => !names.includes(name) && name !== other) ||
    denials.length > Number(denied) ||
    (asked.length > 1 && (denied || !rest.includes('或'))) ||
    (asked.length === 1 && (/或|[和与及、]/.test(rest) || (!denied && asked[0] !== other))) ||
    /[\d两二三至都且比输给]|以[上下]|[高低优]于|超过/.test(rest)
  )
    return undefined;
  const counts: Expression[] = complete ? chances : [...chances, minus(1, sum(chances))];
  return {
    pools: [
      {
        name: '总体',
        weighted: true,
        kinds: counts.map((count, index) => ({ count, attributes: { 类别: names[index] ?? other } })),
      },
    ],
    draws: [{ pool: '总体', count: 1, replace: 'each', ordered: true }],
    ask: { op: 'probability', of: negateIf(denied, { op: 'all', each: isOneOf(attribute('类别'), asked) }) },
  };
}

export const readClasses: FamilyReader = (text, root) => eachProbability(text, root, questionModel);
