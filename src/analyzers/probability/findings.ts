import type Fraction from 'fraction.js';
import { checkModel } from './count/check.ts';
import { isMeasure } from './count/expressions.ts';
import { setUp } from './count/measures.ts';
import { attempt, Refusal, refuse } from './count/refusal.ts';
import { spreadOf } from './count/spread.ts';
import { solveFor } from './count/unknowns.ts';
import { toFraction } from './count/values.ts';
import { spellingOf } from './steps/names.ts';
import { LETTERS, writesDecimals } from './steps/steps.ts';
import { formula } from './steps/tex.ts';
import { distributionSteps } from './steps/variable.ts';
import type { Expression, Finding, Inquiry, Model, NamedChance, NamedEvent, Step, Worked } from './types.ts';
import { type Budgets, unanswered, workOut } from './worked.ts';

/** More values than this make no table. */
const MOST_VALUES = 40;

interface Found {
  finding: Finding;
  steps: Step[];
}

/** Values of a variable, or named events, with their probabilities and the working for them. */
interface Chances {
  rows: { name: string; chance: Fraction }[];
  steps: Step[];
}

function probabilityOf(of: Expression): Expression {
  return { op: 'probability', of };
}

/** What the model's question is about: an event or a variable. */
function subjectOf({ ask }: Model): Expression {
  return isMeasure(ask) && ask.given === undefined ? ask.of : refuse('incomplete-model');
}

/** P(B) > P(A) = P(C), by the letters that the working gives the events. */
function ranking(rows: Chances['rows']): Step {
  const ranked = rows
    .map(({ chance }, index) => ({ chance, name: `P(${LETTERS[index]})` }))
    .sort((left, right) => right.chance.compare(left.chance));
  const signs = ranked.map(({ chance }, at) =>
    at === 0 ? '' : chance.equals(ranked[at - 1].chance) ? '=' : '>',
  );
  return formula('compare', ranked.map(({ name }, at) => signs[at] + name).join(''));
}

function ofEvents(model: Model, events: NamedEvent[], budgets: Budgets): Chances {
  const rows = events.map(({ name, of }) => ({
    name,
    chance: solveFor({ ...model, ask: probabilityOf(of) }, budgets.counting).value,
  }));
  // The working for their sum explains each in turn, then adds them.
  const sum: Expression = { op: '+', args: events.map(({ of }) => probabilityOf(of)) };
  const steps = workOut({ ...model, ask: sum }, budgets).steps.slice(0, -1);
  const named = steps.filter((step) => step.kind === 'name' && step.role === 'event');
  return { rows, steps: named.length === rows.length && rows.length > 1 ? [...steps, ranking(rows)] : steps };
}

function ofValues(model: Model, budgets: Budgets): Chances {
  const { counting } = budgets;
  const variable = subjectOf(model);
  const unknowns = solveFor({ ...model, ask: 0.5 }, counting).unknowns ?? refuse('several-solutions');
  const experiment = setUp(model, unknowns, counting);
  const spread = spreadOf(experiment, variable, 0, counting);
  if (spread.length > MOST_VALUES) refuse('too-large');
  const labels = spread.flatMap(({ value }) => (typeof value === 'string' ? [value] : []));
  if (labels.length === spread.length) {
    const events = labels.map((name): NamedEvent => ({ name, of: { op: '=', args: [variable, name] } }));
    return ofEvents(model, events, budgets);
  }
  const rows = spread.map((row) => ({ ...row, value: toFraction(row.value) }));
  const setting = {
    experiment,
    spelling: spellingOf(model, experiment),
    decimal: writesDecimals(model),
    budget: budgets.explaining,
  };
  return {
    rows: rows.map(({ value, chance }) => ({ name: value.toFraction(), chance })),
    steps: distributionSteps(variable, rows, setting),
  };
}

function written({ rows }: Chances): NamedChance[] {
  return rows.map(({ name, chance }) => ({ name, chance: chance.toFraction() }));
}

function compared(type: 'likeliest' | 'unlikeliest' | 'fairness', chances: Chances): Found {
  const side = type === 'unlikeliest' ? -1 : 1;
  const best = chances.rows
    .filter(({ chance }) => chances.rows.every((other) => side * chance.compare(other.chance) >= 0))
    .map(({ name }) => name);
  return { finding: { type, chances: written(chances), best }, steps: chances.steps };
}

function listed(model: Model, budgets: Budgets): Found {
  const { reason, steps } = workOut(model, budgets);
  const space = steps.find((step) => step.kind === 'space');
  if (!space) return refuse(reason === 'too-few-things' ? reason : 'too-large');
  const outcomes = space.outcomes.filter(({ favourable }) => favourable).map(({ things }) => things);
  // Where all are asked for, the list and its size are the whole working.
  const shown = subjectOf(model) === 1 ? steps.slice(steps.indexOf(space)).slice(0, 2) : steps;
  return { finding: { type: 'outcomes', outcomes }, steps: shown };
}

function found(model: Model, inquiry: Inquiry, budgets: Budgets): Found {
  checkModel(model);
  switch (inquiry.type) {
    case 'outcomes':
      return listed(model, budgets);
    case 'certainty': {
      const { value } = solveFor(model, budgets.counting);
      const event = value.equals(1) ? 'certain' : value.equals(0) ? 'impossible' : 'random';
      return { finding: { type: 'certainty', event }, steps: workOut(model, budgets).steps };
    }
    case 'values':
    case 'distribution': {
      const chances = ofValues(model, budgets);
      return { finding: { type: inquiry.type, chances: written(chances) }, steps: chances.steps };
    }
    default:
      return compared(
        inquiry.type,
        inquiry.events ? ofEvents(model, inquiry.events, budgets) : ofValues(model, budgets),
      );
  }
}

/** The one likeliest value of a variable, if it is a number, is an answer like any other. */
function numberIn(inquiry: Inquiry, finding: Finding): string | undefined {
  const isValue = 'best' in finding && !('events' in inquiry) && finding.best.length === 1;
  return isValue && /^-?\d+$/.test(finding.best[0]) ? finding.best[0] : undefined;
}

/** Answers a question that asks for a list, a table or a verdict. */
export function inquire(model: Model, inquiry: Inquiry, budgets: Budgets): Worked {
  const result = attempt(() => found(model, inquiry, budgets));
  if (result instanceof Refusal) return unanswered(result.reason);
  const answer = numberIn(inquiry, result.finding);
  const worked = { ...unanswered('not-a-number'), ...result, givenInDecimals: writesDecimals(model) };
  return answer === undefined ? worked : { ...worked, answer, decimal: Number(answer), reason: null };
}
