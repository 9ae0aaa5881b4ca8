import type { Expression, Model, Unknown } from '../../../types.ts';
import { apply, attribute, isOneOf, minus, range, substitute, times, unknownsOf } from '../../build.ts';
import { isStatement, parseFormula } from '../../formula.ts';
import { MOST_THINGS } from '../../scene/draws.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { answered, type FamilyReader, type Question } from './questions.ts';

// A random variable whose law is given outright, as X~B(4,1/3), a table or a formula, and algebra on its measures.

interface Law {
  /** The words that give it. */
  text: string;
  trials: Pick<Model, 'pools' | 'draws'>;
  value: Expression;
  /** Its mean and variance, where its number of trials is unknown and so it cannot be counted. */
  moments?: Record<string, Expression>;
}

const LETTER = '[XYξη]';
const ENTRY = String.raw`-?(?:[\d./]*[a-z]|[\d./]+)`;
const ROW = `${ENTRY}(?:(?:[ &、,和]|(?<=[a-z])|(?=[a-z-]))${ENTRY})+`;
const BINOMIAL = /(?:~|服从二项分布,?(?:[XYξη]~)?)B\((\d{1,4}|n)[、,]([\d./]+|p)\)/;
const TABLES = [
  new RegExp(`(?:${LETTER}|x) ?(${ROW})\\s*[Pp](?:\\([^()]+\\))? ?(${ROW})`),
  new RegExp(`取值?为?(${ROW})时?,?(?:相应|对应)?的?概率(?:分别|依次)?[是为](${ROW})`),
  new RegExp(`matrix\\s*(${ROW})\\s+(${ROW})`),
];
const FORMULA = new RegExp(`P\\(${LETTER}=([kin])\\)=([^,。;]+?)[,(、]\\1=((?:\\d+、)+(?:…、)?\\d+)\\)?`);
const MEASURE = new RegExp(`([PED])(?:[([]((?:[^()[\\]]|\\([^()]*\\))+)[)\\]]|(${LETTER}))`, 'g');
const MEASURES = { P: 'probability', E: 'expectation', D: 'variance' } as const;

function tabled(
  text: string,
  values: (Expression | undefined)[],
  chances: (Expression | undefined)[],
): Law | undefined {
  if (values.length !== chances.length || [...values, ...chances].includes(undefined)) return undefined;
  const kinds = values.map((value = 0, at) => ({ count: chances[at] ?? 0, attributes: { 取值: value } }));
  return {
    text,
    trials: {
      pools: [{ name: '分布列', kinds, weighted: true }],
      draws: [{ pool: '分布列', count: 1, replace: 'each', ordered: true }],
    },
    value: { op: 'value', each: attribute('取值') },
  };
}

function binomial([text, trials, figure]: string[]): Law | undefined {
  const [count, chance] = [trials, figure].map(parseFormula);
  if (count === undefined || chance === undefined || Number(trials) > MOST_THINGS) return undefined;
  const mean = times(count, chance);
  if (trials === 'n')
    return {
      text,
      trials: { pools: [], draws: [] },
      value: 0,
      moments: { E: mean, D: times(mean, minus(1, chance)) },
    };
  return {
    text,
    trials: {
      pools: [twoOutcomes('试验', '结果', ['发生', '不发生'], chance)],
      draws: [{ pool: '试验', count, replace: 'each', ordered: true }],
    },
    value: { op: 'count', each: isOneOf(attribute('结果'), ['发生']) },
  };
}

function lawIn(text: string): Law | undefined {
  const named = BINOMIAL.exec(text);
  if (named) return binomial(named);
  const [formula, index, chance, list] = FORMULA.exec(text) ?? [];
  if (formula) {
    const listed = list.split('、').map(Number);
    const values = list.includes('…')
      ? range(listed[0], Math.min(listed[listed.length - 1], MOST_THINGS))
      : listed;
    // What follows a fraction bar is all below it: a/n(n+1).
    const general = parseFormula(chance.replace(/\/(.+)$/, '/($1)'));
    return general === undefined
      ? undefined
      : tabled(
          formula,
          values,
          values.map((value) => substitute(general, (name) => (name === index ? value : undefined))),
        );
  }
  const [table, ...rows] = TABLES.map((form) => form.exec(text)).find(Boolean) ?? [];
  const [values, chances] = rows.map((row) => (row.match(new RegExp(ENTRY, 'g')) ?? []).map(parseFormula));
  return table ? tabled(table, values, chances) : undefined;
}

/** A formula in P(…), E(…) and D(…). `letters` gives the meaning of each random variable. */
function formulaOf(words: string, law: Law, letters: Map<string, Expression>): Expression | undefined {
  const inner = (text: string): Expression | undefined => {
    const formula = parseFormula(text.replace('ξ', 'X').replace('η', 'Y'));
    return formula === undefined ? undefined : substitute(formula, (name) => letters.get(name));
  };
  const measures: (Expression | undefined)[] = [];
  const outer = parseFormula(
    words.replace(MEASURE, (_, sign: keyof typeof MEASURES, inside: string | undefined, letter: string) => {
      const of = inner(inside ?? letter);
      const moment =
        new RegExp(`^${LETTER}$`).test(inside ?? letter) && letters.size === 1
          ? law.moments?.[sign]
          : undefined;
      const measure =
        of === undefined || law.moments || isStatement(of) !== (sign === 'P')
          ? moment
          : { op: MEASURES[sign], of };
      return ` ${'ABCFG'[measures.push(measure) - 1]} `;
    }),
  );
  return outer === undefined || measures.includes(undefined)
    ? undefined
    : substitute(outer, (name) => measures['ABCFG'.indexOf(name)]);
}

function inSymbols(words: string, letter: string): string {
  return words
    .replace(/(?:数学)?(?:期望|均值|方差)值?(?=[ED])/, '')
    .replace(
      new RegExp(`(${LETTER})?的?(?:数学)?(期望|均值|方差)值?[是为]?`),
      (_, own = letter, name) => `${name === '方差' ? 'D' : 'E'}(${own})=`,
    )
    .replace(/^[\u4e00-\u9fff]+|(?:的值)?(?:[=是为]|等于|多少|_|\?)*$/g, '');
}

function modelOf(text: string, { clause }: Question): Model | undefined {
  const law = lawIn(text);
  const [letter] = text.match(new RegExp(LETTER)) ?? [];
  if (!law || !letter || text.split('B(').length > 2) return undefined;
  const letters = new Map([[/[Xξ]/.test(letter) ? 'X' : 'Y', law.value]]);
  const facts: Expression[] = [];
  const told = text
    .slice(0, clause.start)
    .replace(law.text, '')
    .replace(/\\[a-z]+|\(\d\)/g, '')
    .split(/[,。;:\n且]|、(?=[A-Z])/);
  for (const words of told.filter((piece) => /[\d=]/.test(piece) && !/[=是为]_?$|求/.test(piece))) {
    const [, name, meaning] = /([Yη])=(.+)$/.exec(words.includes('(') ? '' : words) ?? [];
    const formula = name
      ? formulaOf(`E(${meaning})`, law, letters)
      : formulaOf(inSymbols(words, letter), law, letters);
    if (name && typeof formula === 'object' && 'of' in formula) letters.set('Y', formula.of);
    else if (formula !== undefined && isStatement(formula)) facts.push(formula);
    else return undefined;
  }
  const ask = formulaOf(inSymbols(clause.text, letter), law, letters);
  if (ask === undefined || isStatement(ask)) return undefined;
  const chances = law.trials.pools.flatMap(({ kinds }) => kinds.map(({ count }) => count));
  const unknowns = unknownsOf(apply('+', ask, ...facts, ...chances)).map(
    (name): Unknown => ({ name, type: name === 'n' ? 'count' : 'probability' }),
  );
  const whole =
    chances.length > 0 && unknowns.length === 1 && facts.length === 0
      ? [apply('=', apply('+', ...chances), 1)]
      : [];
  return {
    ...law.trials,
    ask,
    ...(unknowns.length > 0 ? { unknowns, facts: [...facts, ...whole] } : facts.length > 0 ? { facts } : {}),
  };
}

export const readLaws: FamilyReader = (questions, text) =>
  lawIn(text) && questions.map((question) => answered(question.clause, modelOf(text, question)));
