import type { Span } from '../../../../text/types.ts';
import type { Comparison, Expression } from '../../types.ts';
import { parseFormula } from '../formula.ts';
import type { Clause } from '../layout.ts';
import { COUNT, countValue, NUMBER } from './words.ts';

// Clauses that state a probability, or compare two.

export interface StatesProbability {
  type: 'states-probability';
  event: Span;
  op: Comparison;
  values: Expression[];
  estimate: boolean;
}

/** The first probability stands to `factor` times the other, plus `margin`. Without `other`, `event` holds both. */
export interface ComparesProbabilities {
  type: 'compares-probabilities';
  event: Span;
  other?: Span;
  op: Comparison;
  factor?: Expression;
  margin?: Expression;
}

const FIGURE = `(?:${NUMBER}|[pq])`;
const CHANCE = '(?:发生|出现)?的?(?:概率|频率)(?:[pP](?:\\([A-Z]\\))?)?';
const OPENING = '(?:[而并]且|[^,\\d]{0,4}?[要想望][使让]得?)?';
const ADVERBS = '(?:分别|依次|[都均皆各总会将仍就应才要能]|恰好?|正好|大?约|逐渐|基本|始终|一直)*';
const BOUNDS: Record<string, Comparison> = {
  大于: '>',
  超过: '>',
  高于: '>',
  小于: '<',
  低于: '<',
  不大于: '<=',
  不高于: '<=',
  不超过: '<=',
  至多为: '<=',
  不小于: '>=',
  不低于: '>=',
  至少为: '>=',
};
const IS =
  '(?:稳定[在于到]|接近于?|趋[近向]?于|在|[变改降升增]?[为成]|(?:提[高升]|增[加大]|[下降]?[降低]|[减变][少小]|上?升)[到为至]|是|等于|=|达到|占)了?';
const SIDES: Record<string, Comparison> = { 大: '>', 高: '>', 多: '>', 小: '<', 低: '<', 少: '<' };

type Read = (
  match: RegExpExecArray,
  spanOf: (group: number) => Span,
) => StatesProbability | ComparesProbabilities | undefined;

function stating(event: Span, op: Comparison, figures: string, text: string): StatesProbability | undefined {
  const values = figures.split(/[、和与]/).map(parseFormula);
  return values.every((value) => value !== undefined)
    ? { type: 'states-probability', event, op, values, estimate: text.includes('频率') }
    : undefined;
}

const type = 'compares-probabilities';

const READINGS: [form: string, read: Read][] = [
  [
    `(.*?)${CHANCE}${ADVERBS}(?:(${Object.keys(BOUNDS).join('|')})|${IS}|(?![pq]$))约?(${FIGURE}(?:[、和与]${FIGURE})*)(?:左右|附近|上下)?(?:摆动|波动)?时?`,
    ([text, , bound, figures], spanOf) => stating(spanOf(1), BOUNDS[bound] ?? '=', figures, text),
  ],
  [
    `(.*?)${CHANCE}${ADVERBS}比(${NUMBER})([大小])`,
    ([text, , figure, side], spanOf) => stating(spanOf(1), SIDES[side], figure, text),
  ],
  [
    `(.*?)${CHANCE}${ADVERBS}[是为](.+?)(?:${CHANCE})?的(?:(${COUNT})倍|(${NUMBER})倍?)`,
    ([, , , times, share], spanOf) => ({
      type,
      event: spanOf(1),
      other: spanOf(2),
      op: '=',
      factor: times ? countValue(times) : parseFormula(share),
    }),
  ],
  [
    `(.*?)(?:${CHANCE}[和与](.+?))?${CHANCE}[之的]比[是为](\\d+):(\\d+)`,
    ([, , other, first, second], spanOf) => ({
      type,
      event: spanOf(1),
      other: other ? spanOf(2) : undefined,
      op: '=',
      factor: parseFormula(`${first}/${second}`),
    }),
  ],
  [
    `(.*?)(?:${CHANCE})?${ADVERBS}比(.+?)的?(?:${CHANCE})?[要更]?([大小高低]|[多少](?=\\d))(${NUMBER})?`,
    ([, , , side, by], spanOf) => ({
      type,
      event: spanOf(1),
      other: spanOf(2),
      op: by ? '=' : SIDES[side],
      margin: by && parseFormula(SIDES[side] === '>' ? by : `-${by}`),
    }),
  ],
  [
    `(.*?)${CHANCE}${ADVERBS}(大于|小于)(\\D+?)${CHANCE}`,
    ([, , bound], spanOf) => ({ type, event: spanOf(1), other: spanOf(3), op: BOUNDS[bound] }),
  ],
  [
    `(?!.*[每各、])(.*?)${CHANCE}[和与跟](.*?)${CHANCE}(?:相等|相同|一样大?)`,
    (_, spanOf) => ({ type, event: spanOf(1), other: spanOf(2), op: '=' }),
  ],
  // What is wished for is no remark that all outcomes are equally likely.
  [
    `(?:(?<=[使让得])|[^,]{0,3}[使让想])(.*?)${CHANCE}(?:相等|相同|一样大?)`,
    (_, spanOf) => ({ type, event: spanOf(1), op: '=' }),
  ],
];
const FORMS = READINGS.map(([form, read]) => [new RegExp(`^${OPENING}${form}$`, 'd'), read] as const);

export function statementIn({ text, start }: Clause): StatesProbability | ComparesProbabilities | undefined {
  for (const [form, read] of FORMS) {
    const match = form.exec(text);
    const spanOf = (group: number): Span => {
      const [from = 0, to = 0] = match?.indices?.[group] ?? [];
      return { start: start + from, end: start + to };
    };
    const statement = match && read(match, spanOf);
    if (statement) return statement;
  }
  return undefined;
}
