import type { Comparison, Expression } from '../../../types.ts';
import { apply, attribute, isOneOf } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import { MOST_THINGS } from '../../scene/draws.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { answered, type FamilyReader, questionsOf } from './figures.ts';

// A count that is said outright to be binomial: X~B(4,1/3), and P(X≥3).

const LAW = /([XYξη])(?:~|∼|\\sim|服从二项分布(?:\1~)?)B\((\d{1,4})[、,]([\d./]+)\)/;
const ASKED = /^[\u4e00-\u9fff]*P\(([XYξη])([=<>≤≥])(\d+)\)(?:的值)?(?:=|[是为]|等于)?(?:多少|_)?$/;
const SIGNS: Record<string, Comparison> = { '=': '=', '<': '<', '>': '>', '≤': '<=', '≥': '>=' };
const HITS: Expression = { op: 'count', each: isOneOf(attribute('结果'), ['发生']) };

export const readBinomial: FamilyReader = (text, root) => {
  const [, letter, times, figure] = LAW.exec(text) ?? [];
  const chance = figure ? parseFormula(figure) : undefined;
  if (chance === undefined || Number(times) > MOST_THINGS || text.split('B(').length > 2) return undefined;
  return questionsOf(text, root).map(({ clause }) => {
    const [, name, sign, value] = ASKED.exec(clause.text.replace(/^\(\d\)/, '')) ?? [];
    return answered(
      clause,
      name === letter && {
        pools: [twoOutcomes('试验', '结果', ['发生', '不发生'], chance)],
        draws: [{ pool: '试验', count: Number(times), replace: 'each', ordered: true }],
        ask: { op: 'probability', of: apply(SIGNS[sign], HITS, Number(value)) },
      },
    );
  });
};
