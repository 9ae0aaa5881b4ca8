import { groupsOf } from '../../../../count/expressions.ts';
import { apply, not, or, range } from '../../../build.ts';
import { GRAMMAR } from '../claims/claims.ts';
import { premiseOf, stopOf } from '../claims/plain.ts';
import { worthOf } from '../questions.ts';
import { isOfOneTrial } from '../rules/rule.ts';
import type { Setting } from '../setting.ts';
import { facetsIn, ordinalTerm } from '../statements/drafts.ts';
import { bears, isFamiliar, isOutcome } from '../variables/selection.ts';
import { labelsOf, type Variable } from '../variables/variable.ts';
import { read } from '../words/glossary.ts';
import { PREDICATE } from '../words/lexicon.ts';
import { has, isNegative, isSelector, keysOf, pick, termsIn, type Word } from '../words/phrases.ts';
import { isRollCall, type Size, sizesIn, unitsOf } from './sizes.ts';
import { cloned, timesOf } from './times.ts';
import { layOut, layOutOverlap, type Run, type World } from './world.ts';

// Decides which trials a question is about, how many there are and in what order they come.

const MOST_TURNS = 16;
const SHARED_TASKS = ['命中', '解出', '答对'];

/** Where one chance holds for several who are named, and the question tells them apart, each has a variable. */
function withNames({ variables, text, glossary }: Setting, words: Word[], sizes: Size[]): Variable[] {
  const [name] = termsIn(words.filter(isSelector));
  const owners = sizes.flatMap((size) => size.owners);
  const facet = name?.facet ?? (keysOf(owners).length > 1 ? owners[0].facet : undefined);
  if (
    variables.length > 1 ||
    variables[0].type === 'duel' ||
    labelsOf(variables).length > 0 ||
    !['person', 'letter'].includes(facet ?? '') ||
    variables[0].outcomes.some((outcome) => outcome.name === name?.key)
  )
    return variables;
  const names = groupsOf(termsIn(read(text, glossary), facet), ({ key }) => key).map(([term]) => term);
  return names.length > 1 ? cloned(variables[0], names) : variables;
}

/** 从甲、乙两厂各取一件: the classes are chosen and not drawn, so each has a trial of its own. */
function byClass(variables: Variable[], sizes: Size[]): Variable[] {
  const [classes, trial] = variables;
  const chosen = sizes
    .filter(({ asked }) => asked)
    .flatMap(({ owners }) => owners)
    .filter((owner) => isOutcome(classes, owner));
  if (
    variables.length !== 2 ||
    trial.parent !== classes ||
    (keysOf(chosen).length < 2 && sizes.every(({ each, asked }) => !each || !asked))
  )
    return variables;
  return classes.outcomes.map(({ name }, row) => ({
    ...trial,
    terms: [{ key: name, facet: chosen[0]?.facet ?? 'class' }, ...trial.terms],
    rows: [trial.rows[row]],
    parent: undefined,
  }));
}

/** The order of the turns, where the text gives one: 轮流, 主主客客主. */
function rotationOf({ text, glossary }: Setting, variables: Variable[]): Variable[] | undefined {
  const bearing = (key: string): Variable | undefined =>
    variables.find(({ terms }) => keysOf(terms).includes(key));
  const schedule = /[主客](?:、?[主客]){2,}/.exec(text)?.[0].match(/[主客]/g);
  if (schedule) {
    const order = schedule.map((venue) => bearing(`${venue}场`));
    return order.every((variable) => variable !== undefined) ? order : undefined;
  }
  // Some tries have chances of their own, and all the others share one.
  const [usual, ...more] = variables.filter(({ terms }) => terms.every(({ facet }) => facet === PREDICATE));
  if (
    usual &&
    more.length === 0 &&
    variables.length > 1 &&
    labelsOf(variables).every(({ facet }) => facet === 'ordinal') &&
    !usual.parent &&
    variables.every(({ terms }) => terms.at(-1)?.key === usual.terms[0]?.key)
  )
    return range(1, MOST_TURNS).map((turn) => bearing(`第${turn}`) ?? usual);
  if (!/轮流|交替/.test(text) || variables.length < 2) return undefined;
  const first = termsIn(read(/[^,且]{1,4}先/.exec(text)?.[0] ?? '', glossary))
    .map(({ key }) => bearing(key))
    .findLast(Boolean);
  const at = first ? variables.indexOf(first) : 0;
  return first || /依次|顺序/.test(text) ? [...variables.slice(at), ...variables.slice(0, at)] : undefined;
}

function runsOf(setting: Setting, words: Word[], sizes: Size[], horizon: number): Run[] | undefined {
  const { rules, text } = setting;
  const variables = byClass(withNames(setting, words, sizes), sizes);
  const rotation = rotationOf(setting, variables);
  const latest = Math.max(1, ...pick(words, 'ordinal').flatMap(({ value }) => value.places));
  const chain = variables.find((variable) => variable.parent === variable);
  const limit = sizes.findLast(({ value, unit }) => value > 1 && /[次局天轮道]/.test(unit));
  if (chain) {
    const length = Math.max(latest, limit?.value ?? 1);
    // Where the first try is known, and so has no chance of its own, any will do.
    const even = chain.outcomes.map(() => apply('/', 1, chain.outcomes.length));
    const known = setting.known.length > 0 && {
      ...chain,
      terms: [ordinalTerm(1, '次'), ...chain.terms],
      parent: undefined,
      rows: [even],
    };
    const first = variables.length === 2 ? variables[0] : variables.length === 1 && known;
    return first && length <= 12 ? range(1, length).map((turn) => [turn > 1 ? chain : first, 1]) : undefined;
  }
  if (rotation) {
    const length = limit
      ? limit.value * (limit.each ? rotation.length : 1)
      : rules.stops.length > 0
        ? horizon
        : latest;
    return length <= MOST_TURNS
      ? range(rules.standing.games, length - 1).map((turn) => [rotation[turn % rotation.length], 1])
      : undefined;
  }
  if (/轮流|交替|发球/.test(text) && variables.length + Number(variables[0].type === 'duel') > 1)
    return undefined;
  const named = termsIn(words.filter(isSelector));
  // Where each goes on until he stops, a question is about the one whom it names.
  const own = variables.filter(({ terms }) =>
    terms.some(({ key, facet }) => facet === 'person' && keysOf(named).includes(key)),
  );
  const apart =
    rules.stops.length > 0 &&
    own.length > 0 &&
    !/依次|顺序|先/.test(text) &&
    !rules.stops.some((premise) => has(premise.words, 'others', 'than'));
  const runs = timesOf(
    apart ? own : variables,
    apart ? sizes.filter((size) => !isRollCall(size, variables)) : sizes,
    named,
  );
  if (runs?.length !== 1)
    return runs?.some(([, times]) => times > 1) && rules.stops.length > 0
      ? undefined
      : runs?.slice(rules.standing.games);
  const [[variable, times]] = runs;
  const numbered = variable.terms.some(({ facet }) => facet === 'ordinal');
  if (numbered && (times > 1 || rules.stops.length > 0)) return undefined;
  // With no number of tries told, there are as many as the question needs.
  const needed =
    rules.stops.length > 0
      ? horizon
      : numbered || variable.outcomes.some(({ name }) => name === '第1')
        ? 1
        : latest;
  return [[variable, (times > 1 ? times : needed) - rules.standing.games]];
}

/** What the whole must do to succeed, where custom says: a part passes all its processes, and tries end at a success. */
function togetherIn({ text, rules }: Setting): World['together'] {
  const [stop] = rules.stops;
  if (stop && rules.stops.every(isOfOneTrial))
    return isNegative(stop.otherwise?.[0].words ?? stop.words) === !stop.otherwise ? 'all' : 'any';
  if (/串联/.test(text) && /并联/.test(text)) return undefined;
  return /工序|串联/.test(text) ? 'all' : /并联/.test(text) ? 'any' : undefined;
}

/** The stages that each of several must pass in turn, if that is how the trials go. */
function stagesIn(setting: Setting): string[] {
  const labels = groupsOf(labelsOf(setting.variables), ({ facet }) => facet);
  const staged = setting.rules.stops.length > 0 && togetherIn(setting) === 'all' && labels.length === 2;
  return staged && labels.some(([{ facet }]) => facet === 'person')
    ? keysOf(labels.filter(([{ facet }]) => facet !== 'person').flat())
    : [];
}

/** Leaves out each draw of a stage unless the one who makes it has earned it in the other stages. */
function gated(world: World): World | undefined {
  const draws = world.draws.map((draw, index) => {
    const { variable } = world.cells.find((cell) => cell.draw === index) ?? world.cells[0];
    const gates = world.rules.gates.filter(({ stage }) => bears(variable, stage));
    const isOwn = (other: Variable): boolean =>
      variable.terms.every((term) => term.facet !== 'person' || bears(other, term));
    const cells = world.cells.filter(
      (cell) =>
        cell.draw < index && isOwn(cell.variable) && gates.every(({ stage }) => !bears(cell.variable, stage)),
    );
    const earned = gates.map(({ premise }) =>
      cells.length > 0 ? premiseOf(premise, { world, cells }) : undefined,
    );
    return earned.every((event) => event !== undefined)
      ? { ...draw, ...(earned.length > 0 ? { until: not(or(...earned)) } : {}) }
      : undefined;
  });
  return draws.every((draw) => draw !== undefined) ? { ...world, draws } : undefined;
}

/** Several draws from counted things, which are not put back. */
function keptOut([[variable, times], ...more]: Run[], { population, text }: Setting): Run[] | undefined {
  const counts = variable.rows[0].map((share) =>
    Number((worthOf(share) * (population ?? Number.NaN)).toFixed(6)),
  );
  const plain = more.length === 0 && counts.every(Number.isInteger) && !/放回|每次/.test(text);
  return plain ? [[{ ...variable, rows: [counts], things: 'kept' }, times]] : undefined;
}

/** The world in which some words are to be read. `horizon` bounds trials that may go on for ever. */
export function worldOf(told: Setting, words: Word[], sizes: Size[], horizon: number): World | undefined {
  const stages = stagesIn(told);
  // Whoever fails a stage has failed, so it changes nothing to let him go on, unless a later stage is asked about alone.
  if (
    stages.length > 0 &&
    facetsIn(words)
      .flat()
      .some(({ key }) => stages.slice(1).includes(key))
  )
    return undefined;
  const setting = stages.length > 0 ? { ...told, rules: { ...told.rules, stops: [] } } : told;
  const { rules } = setting;
  const planned = runsOf(
    setting,
    words,
    setting.overlap ? sizes.filter(({ value }) => value > 1) : sizes,
    horizon,
  );
  const runs = told.counted && planned?.some(([, times]) => times > 1) ? keptOut(planned, told) : planned;
  if (!runs || runs.some(([, times]) => times < 1)) return undefined;
  const variables = [...new Set(runs.map(([variable]) => variable))];
  const layout = setting.overlap
    ? runs.length === 2 && runs.every(([, times]) => times === 1)
      ? layOutOverlap(variables)
      : undefined
    : layOut(runs);
  if (!layout || layout.cells.length === 0) return undefined;
  const units = unitsOf(variables, [
    ...sizesIn(read(setting.text.replace(/[\d.]+[%/]\d*|0\.\d+/g, ''), setting.glossary), false),
    ...sizes,
  ]);
  const shared = variables.every(({ terms }) =>
    terms.every(({ key, facet }) => facet !== PREDICATE || !isFamiliar(key) || SHARED_TASKS.includes(key)),
  );
  const world = {
    ...layout,
    rules,
    units,
    shared,
    together: togetherIn(told),
    priced: told.unspent.some((unit) => unit.endsWith('元')),
    grammar: GRAMMAR,
  };
  if (rules.stops.length === 0) return gated(world);
  if (rules.gates.length > 0) return undefined;
  const stops = rules.stops.map((premise) => stopOf(premise, { world, cells: world.cells }));
  if (!stops.every((stop) => stop !== undefined)) return undefined;
  const until = or(...groupsOf(stops, (stop) => JSON.stringify(stop)).map(([stop]) => stop));
  return { ...world, draws: world.draws.map((draw) => ({ ...draw, until })) };
}
