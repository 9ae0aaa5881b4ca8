import { sumOver } from '../../../../../learn/statistics.ts';
import type { Expression } from '../../../types.ts';
import { apply, minus, sum, times } from '../../build.ts';
import type { Clause } from '../../layout.ts';
import { checkPlausible } from '../../plausibility.ts';
import type { Answerable } from '../../reading.ts';
import { COUNT, countValue, UNIT } from '../words.ts';
import { answered, type FamilyReader, type Question, worthOf } from './questions.ts';
import { numeralsIn } from './samples/rates.ts';
import { classifiedBy, type Passage, type Setting } from './setting.ts';
import { countedIn } from './statements/counts.ts';
import { statementsIn } from './statements/statements.ts';
import { answersIn, passageOf, trialAnswers } from './trials.ts';
import { isOutcome, outcomesMeant } from './variables/selection.ts';
import { OTHER, type Variable } from './variables/variable.ts';
import { plainClauses, plainly } from './words/customs.ts';
import { type Context, wordsIn } from './words/meanings.ts';
import { has, isPredicate, isSelector, omit, pick, termsIn } from './words/phrases.ts';
import { sizesIn } from './world/sizes.ts';

// A stratified sample: how many come from each stratum, one member's chance, and a draw from the sample.

export const STRATIFIED = /分层|按.{0,4}比例(?:分配)?[抽选]/;
const TAKES = new RegExp(
  `(?:[抽选取][取出调]?了?|组[成建]了?|样本中.*有)(?:一个)?(${COUNT})(?:${UNIT}|$)(?<!一个)`,
);
const ASKS_SIZE = /多少|几|[人个件箱辆户家]数|数量?$|容量|_|n的值/;
const MEMBER = /(?:每一?[名个位人件]|某|[小老].|[甲乙]被)[^,不未没都]*(?:被[抽选][到中取]|入[样选])的?概率/;
const LABELLING = /编号|记为|记作|表示|列[举出]/;

interface Sample extends Context {
  /** How many of each stratum are in the sample, and in the population if that is known. */
  taken: number[];
  population?: number;
  /** The clauses after the sample is taken. */
  later: Clause[];
}

/** The strata that some words name, as outcomes of the classification. */
function strataIn(text: string, context: Context): number[] {
  const [strata] = context.variables;
  const words = omit(wordsIn(text, context), 'count', 'each');
  return outcomesMeant(words, strata) ?? [];
}

function sampleOf({ clauses, question, size: counts }: Passage): Sample | undefined {
  const method = clauses.findIndex(({ text }) => STRATIFIED.test(text));
  const at = clauses.findIndex(({ text }, index) => index >= method && TAKES.test(text));
  const told = clauses.slice(0, Math.max(0, method));
  const figures = told.flatMap(statementsIn);
  const statements = figures.length > 0 ? figures : countedIn(told, true);
  const context = at >= 0 && statements.length > 0 ? classifiedBy(statements, clauses, question) : undefined;
  const [strata] = context?.variables ?? [];
  if (!context || strata.type === 'duel' || context.variables.length > 2) return undefined;
  const taking = clauses.slice(method, at + 1).map(({ text }) => text);
  const size = countValue(TAKES.exec(clauses[at].text)?.[1] ?? '');
  const shares = strata.rows[0].map(worthOf);
  // The count is of the strata that its clause names, or else of those sampled from.
  const counted = strataIn(clauses[at].text, context);
  const sampled =
    [strataIn(taking.slice(0, -1).join(), context), counted].find(({ length }) => length > 1) ??
    [...shares.keys()].filter(
      (stratum) => !/这.[组类层]/.test(taking.join()) || strata.outcomes[stratum].name !== OTHER,
    );
  const unit = size / sumOver(counted.length > 0 ? counted : sampled, (stratum) => shares[stratum]);
  const taken = shares.map((share, stratum) =>
    sampled.includes(stratum) ? Number((share * unit).toFixed(6)) : 0,
  );
  const [whole] = statements[0].values;
  const population =
    figures.length === 0 && typeof whole === 'object' && 'args' in whole ? Number(whole.args[1]) : counts;
  if (
    size < 1 ||
    !taken.every(Number.isInteger) ||
    /[各除]|其余/.test(taking.join().replace(/各[组层类]|各.级/, ''))
  )
    return undefined;
  return {
    ...context,
    taken,
    population: sampled.length === shares.length ? population : undefined,
    later: clauses.slice(at + 1),
  };
}

/** The numbers in the sample that a question asks for: of one stratum, of each, of several together, or how many more. */
function sizesAsked(asked: string, sample: Sample): Expression[] {
  const { taken, variables } = sample;
  const words = wordsIn(asked.replace(/多少|[_()]/g, ''), {
    ...sample,
    glossary: { ...sample.glossary, lone: [] },
  });
  const stranger = termsIn(words).some(
    (term) =>
      !term.weak &&
      !isOutcome(variables[0], term) &&
      (isSelector({ type: 'term', value: term, text: '' }) || variables.length > 1),
  );
  const named = words.flatMap((word) =>
    word.type === 'term' || word.type === 'amount' ? (outcomesMeant([word], variables[0]) ?? []) : [],
  );
  const chosen = variables[0].type === 'named' ? named : strataIn(asked, sample);
  const counts = chosen.map((stratum) => taken[stratum]);
  if (stranger || has(words, 'others', 'bound', 'or') || (has(words, 'not') && variables[0].type === 'named'))
    return [];
  if (has(words, 'than'))
    return counts.length === 2
      ? [has(words, 'less') ? minus(counts[1], counts[0]) : minus(counts[0], counts[1])]
      : [];
  if (has(words, 'each')) return counts.length > 0 ? counts : taken.filter((count) => count > 0);
  return counts.length > 0
    ? counts.length === 1 || /共|和/.test(asked)
      ? [sum(counts)]
      : []
    : /样本|小组|共|总|n/.test(asked)
      ? [sum(taken)]
      : [];
}

/** The sample as something to draw from. Where its members are told apart within strata, each stratum is drawn from. */
function settingOver(sample: Sample, { own, question }: Passage): Setting | undefined {
  const {
    taken,
    later,
    variables: [strata, trait],
  } = sample;
  const drawing = later.filter(({ text }) => !LABELLING.test(text));
  const text = drawing.map((clause) => clause.text).join();
  const size = sumOver(taken, (count) => count);
  const sizes = drawing
    .flatMap((clause) =>
      sizesIn(
        wordsIn(clause.text, sample),
        own.some(({ start }) => start === clause.start),
        clause.start,
      ),
    )
    .filter(({ value }) => value !== size);
  const from = strataIn(text, sample);
  const kept = [...taken.keys()].filter(
    (stratum) => taken[stratum] > 0 && (from.length === 0 || from.includes(stratum)),
  );
  const common = {
    ...sample,
    text,
    facts: [],
    overlap: false,
    independent: false,
    counted: false,
    known: [],
    unspent: [],
  };
  const members = [...new Set(later.flatMap((clause) => clause.text.match(/[A-Z]\d/g) ?? []))];
  if (members.length === size && members.some((name) => question.includes(name))) {
    const drawn: Variable = {
      terms: [],
      type: 'named',
      outcomes: members.map((name) => ({ name })),
      rows: [members.map(() => 1)],
      things: 'kept',
    };
    return { ...common, variables: [drawn], sizes };
  }
  if (
    /已知|条件|各|[A-Z]\d|小[^组学型]/.test(
      text.replace(/各(?=.*每次)/, '') + question.replace(/各有?[一1]/, ''),
    ) ||
    drawing.some((clause) => wordsIn(clause.text, sample).some(isPredicate) && trait)
  )
    return undefined;
  if (!trait) {
    if (kept.length === 0) return undefined;
    const drawn: Variable = {
      ...strata,
      outcomes: strata.type === 'binary' ? strata.outcomes : kept.map((stratum) => strata.outcomes[stratum]),
      rows: [strata.type === 'binary' ? taken : kept.map((stratum) => taken[stratum])],
      things: /(?<!不)放回|每次/.test(text) ? 'returned' : 'kept',
    };
    return {
      ...common,
      variables: [drawn],
      sizes: /每次/.test(text) ? sizes.filter(({ unit }) => unit === '次') : sizes,
    };
  }
  if (trait.rows.length !== taken.length) return undefined;
  const within = (stratum: number, share: Expression): number =>
    Math.round(worthOf(times(share, times(strata.rows[0][stratum], sample.population ?? Number.NaN))));
  const variables = kept.map(
    (stratum): Variable => ({
      ...trait,
      terms: [{ key: strata.outcomes[stratum].name, facet: 'class' }, ...trait.terms],
      parent: undefined,
      rows: [trait.rows[stratum].map((share) => within(stratum, share))],
      things: 'kept',
    }),
  );
  const each = variables.map(({ terms }, at) => ({
    value: taken[kept[at]],
    unit: '人',
    owners: [terms[0]],
    each: false,
    asked: false,
    among: false,
    at: 0,
  }));
  return sample.population && sizes.length === 0 ? { ...common, variables, sizes: each } : undefined;
}

/** The sample of a question's own passage or, if it only points to one (这6人中), that of an earlier part. */
function sampleFor(question: Question, earlier: Question[]): Sample | undefined {
  const [own, ...others] = [question, ...earlier.toReversed()].map((each) => {
    const passage = passageOf(each);
    const asked = STRATIFIED.test(each.clause.text) ? plainClauses(each.clause) : [];
    return sampleOf({ ...passage, clauses: [...passage.clauses, ...asked] });
  });
  const [recalled] = others.filter((sample) => sample !== undefined);
  const later = passageOf(question).own;
  const size = sumOver(recalled?.taken ?? [], (count) => count);
  const pointing = new RegExp(`(?:这|抽[出取]的|上述)${size}\\D|样本中`).test(later[0]?.text ?? '');
  return (
    own ??
    (pointing
      ? {
          ...recalled,
          later: later.map((clause) => ({ ...clause, text: clause.text.replace(/\(\w+\)/, '') })),
        }
      : undefined)
  );
}

/** Each member is as likely as any other to be taken, so that chance gives the population. */
function populationOf({ clauses }: Passage): Expression | undefined {
  const [chance, ...more] = clauses.flatMap(statementsIn);
  const [size, ...others] = numeralsIn(clauses.map(({ text }) => text));
  const alone = chance && size && more.length + others.length === 0 && MEMBER.test(chance.clause.text);
  return alone && !/[层中]$/.test(size.before) && TAKES.test(`${size.before}${size.value}`)
    ? apply('/', size.value, chance.values[0])
    : undefined;
}

function answersTo(question: Question, at: number, all: Question[]): Answerable[] {
  const { clause, context, leading } = question;
  const passage = passageOf(question);
  const asked = plainly(clause.text);
  const plain = (ask: Expression): Answerable => answered(clause, { pools: [], draws: [], ask });
  const population = /总体.{0,4}(?:个体数|容量)/.test(asked) && populationOf(passage);
  if (population) return [plain(population)];
  const sample = sampleFor(question, all.slice(0, at));
  const before = [...context, ...leading, clause].every(({ text }) => !STRATIFIED.test(text));
  if (!sample)
    return before && all.slice(0, at).every((other) => !sampleFor(other, []))
      ? trialAnswers(question)
      : [answered(clause, undefined)];
  const direct =
    (/应|分层|抽取的/.test(asked) &&
      !/概率/.test(asked) &&
      !/已知/.test(passage.question) &&
      passage.own.length === 0) ||
    sample.later.every(({ text }) => LABELLING.test(text) || !/\d|[两二三再]|已知/.test(text));
  if (!/概率|期望|方差|分布/.test(asked)) {
    const sizes = direct && ASKS_SIZE.test(asked) ? sizesAsked(asked, sample) : [];
    return sizes.length > 0 ? sizes.map(plain) : [answered(clause, undefined)];
  }
  if (
    direct &&
    sample.population &&
    MEMBER.test(asked) &&
    pick(wordsIn(asked, sample), 'count', 'list', 'and', 'or').length === 0
  )
    return [plain(apply('/', sum(sample.taken), sample.population))];
  return answersIn(settingOver(sample, passage), question);
}

export const readStrata: FamilyReader = (questions, text) =>
  STRATIFIED.test(text) ? questions.flatMap(answersTo).map(checkPlausible) : undefined;
