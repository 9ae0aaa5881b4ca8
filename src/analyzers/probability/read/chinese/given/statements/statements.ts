import { sumOver } from '../../../../../../learn/statistics.ts';
import type { Comparison, Expression } from '../../../../types.ts';
import { apply } from '../../../build.ts';
import { parseFormula } from '../../../formula.ts';
import type { Clause } from '../../../layout.ts';
import { FRACTION } from '../words/lexicon.ts';
import { isSelector, wordsOf } from '../words/phrases.ts';

/** A figure that the text states, or a list of them, and the words that say what of. */
export interface Statement {
  clause: Clause;
  phrase: string;
  values: Expression[];
  /** The figures are parts of one whole: 占60%, 之比为2:1. */
  part: boolean;
  /** One figure is said to hold for each of several: 均为0.5. */
  shared: boolean;
  /** The figure is a multiple of the probability of this. */
  other?: string;
  /** How the probability compares with the figure, if it is not equal. */
  op?: Comparison;
  /** It does not say what kind of figure it gives, and so is like the one before: 乙为0.8. */
  elliptical?: boolean;
  /** For a share worked out from counts: the clause that counts the whole. */
  total?: Clause;
}

const FIGURE = `(?:${FRACTION}|1-[pq]|[a-cmnp-rxy]\\d?|[01])`;
const JOINT = '(?:[、和与及]|以及)';
const FIGURES = `(?<figures>${FIGURE}(?:${JOINT}${FIGURE})*)`;
const SHARES = `(?<figures>(?:${FRACTION})(?:${JOINT}(?:${FRACTION}))*)`;
const ADVERBS =
  '(?<adverbs>(?:分别?|依[次序]|[都均皆各也则仍就只约]|大约|恰好?|相应|始终|逐渐|基本|最终|稳定于?|保持)*)';
const IS = '(?:[是为=在有达]|等于|[达高]到?达?|[变降升增]为|(?:提高|增加|降低|减少|下降)[到为至])?约?';
const CHANCE = '的?(?:概率|频率|比[例率重]|百分比|把握|(?<=可靠)[性度]|率)(?:P\\([A-Z]\\)|[pq]\\d?)?';

/** The ways to state a figure. What it is of comes `before` it, `after` it, or both. */
const FORMS: [form: RegExp, part: boolean][] = [
  [new RegExp(`^(?<before>.*?)${ADVERBS}占(?![线用据])[^\\d]{0,12}?${SHARES}$`), true],
  [new RegExp(`^(?<before>.*?)${CHANCE}${ADVERBS}${IS}${FIGURES}(?:左右|附近|上下)?(?:摆动|波动)?$`), false],
  [new RegExp(`^(?<before>.*?)的?(?:份额|占比)?${ADVERBS}[是为有]${SHARES}$`), true],
  [
    new RegExp(
      `^(?!.*率[^\\d]*\\d)(?<before>[^\\d]*?|.*?[中里时])${ADVERBS}[有以]?约?${SHARES}的?(?:概率|把握|机会)?(?<after>[^\\d%].*)$`,
    ),
    false,
  ],
];
const RATIO = /^(?<before>.*?)[之的]?比[例值]?(?:依次|分别)?[为是]?(?<ratio>\d+(?::\d+)+)$/;
/** 5%的男人和1%的女人是色盲: two figures share the end of the clause. */
const PAIRED = new RegExp(`(${FRACTION})的([^\\d]{1,8})${JOINT}(${FRACTION})的`);
const NEXT_FIGURE = new RegExp(`(?<=${FRACTION})(?:[、而且]|和)(?=[^\\d]*[率占为].*\\d|.{1,8}率)`);
/** 男性中色盲占6%: a share of a class, and not of the whole. */
const INNER = /[男女甲乙丙A-Z][^中里]{0,4}[中里]../;
const RANGE = /\((?:0[<≤])?[a-r][<>≤][^()]*\)$/;

const MULTIPLE =
  /^(?<before>.+?)的?概率[是为=](?<other>.+?)(?:的?概率)?的(?:(?<factor>\d+)倍|(?<share>\d+\/\d+))$/;
const UNEQUAL = /^(?<before>.+?)的?概率比(?<other>.+?)(?:的?概率)?要?(?<side>[大小高低])$/;
const EQUAL = /^(?<before>.+?)的?概率[与和跟](?<other>.+?)的?概率(?:相[同等]|一样大?)$/;

function statementIn(text: string, clause: Clause): Statement | undefined {
  const { before: one, other, side } = UNEQUAL.exec(text)?.groups ?? {};
  if (side)
    return {
      clause,
      phrase: one,
      other,
      values: [1],
      op: /[大高]/.test(side) ? '>' : '<',
      part: false,
      shared: false,
    };
  const related = (MULTIPLE.exec(text) ?? EQUAL.exec(text))?.groups;
  const factor = related && parseFormula(related.factor ?? related.share ?? '1');
  if (related && factor !== undefined)
    return {
      clause,
      phrase: related.before,
      other: related.other,
      values: [factor],
      part: false,
      shared: false,
    };
  const { before, ratio } = RATIO.exec(text)?.groups ?? {};
  if (ratio && !/比分$|以$/.test(`${before}比`) && /[之的例]比|比[例值为是]/.test(text)) {
    const sizes = ratio.split(':').map(Number);
    const total = sumOver(sizes, (size) => size);
    return {
      clause,
      phrase: before,
      values: sizes.map((size) => apply('/', size, total)),
      part: true,
      shared: false,
    };
  }
  for (const [form, part] of FORMS) {
    const { before, after = '', adverbs, figures } = form.exec(text)?.groups ?? {};
    if (figures === undefined || /概率[pq]$/.test(text) || new RegExp(FRACTION).test(after)) continue;
    const values = figures
      .split(new RegExp(JOINT))
      .map((figure) => parseFormula(figure.replace(/^([a-z])\d$/, '$1')));
    if (!values.every((value) => value !== undefined) || /[a-z]\d/.test(figures)) return undefined;
    const phrase = before + after;
    return {
      clause,
      phrase,
      values,
      part: /来自|^由|出自|^时间/.test(after) || (part && !INNER.test(phrase)),
      elliptical: part && /(?<!份额|占比)(?:只有|[是为])[\d./%]+$/.test(text) && !text.includes('占'),
      shared: /[都均皆各]/.test(adverbs),
    };
  }
  return undefined;
}

/** What a clause states. Empty if it holds no figure, or one that cannot be read. */
export function statementsIn(clause: Clause): Statement[] {
  const text = clause.text.replace(RANGE, '').replace(PAIRED, '$1、$3的$2、');
  const statements = text.split(NEXT_FIGURE).map((piece) => statementIn(piece, clause));
  return statements.every((statement) => statement !== undefined) ? statements : [];
}

export function holdsFigure(text: string): boolean {
  return new RegExp(
    `(?:${FRACTION})(?![\\d.]*[a-z米元克万秒小])|[率占](?:分别|依次|都|均)*[是为](?!概率)`,
  ).test(text);
}

/** 甲厂占60%,次品率为2%;乙厂占40%,次品率为3%: each figure that repeats its words is of the class just before it. */
export function withClasses(told: Statement[]): Statement[] {
  const statements = told.map((statement, at) => {
    const model = told.slice(0, at).findLast(({ elliptical }) => !elliptical);
    return statement.elliptical && model ? { ...statement, part: model.part } : statement;
  });
  const follows = (statement: Statement, at: number): boolean =>
    !statement.part && statements[at - 1]?.part && !statements[at - 1].clause.final;
  const rates = statements.filter(follows);
  const parallel =
    rates.length > 0 &&
    statements.filter(({ phrase }) => phrase.endsWith(rates[rates.length - 1].phrase)).length > 1 &&
    rates.every(
      ({ phrase }) =>
        phrase.endsWith(rates[rates.length - 1].phrase) &&
        (rates.length > 1 || !wordsOf(phrase).some(isSelector)),
    );
  return statements.map((statement, at) =>
    parallel && rates.includes(statement)
      ? { ...statement, phrase: `${statements[at - 1].phrase}中${statement.phrase}` }
      : statement,
  );
}
