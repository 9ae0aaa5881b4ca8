import { sumOver } from '../../../../../../learn/statistics.ts';
import { groupsOf } from '../../../../count/expressions.ts';
import { range } from '../../../build.ts';
import { MOST_THINGS } from '../../../scene/draws.ts';
import { hasFacet, labelsOf, type Variable } from '../variables/variable.ts';
import type { Term } from '../words/lexicon.ts';
import { keysOf } from '../words/phrases.ts';
import { isRollCall, type Size, TURNS } from './sizes.ts';
import type { Run } from './world.ts';

// How often each variable is tried, from the counts that the text gives.

/** In each of these, everyone tries. */
const ROUNDS = ['局', '轮', '天'];

/** The same trial, made by each of several. */
export function cloned(variable: Variable, names: Term[]): Variable[] {
  return names.map((name) => ({ ...variable, terms: [name, ...variable.terms] }));
}

function owned(variables: Variable[], { owners }: Size): Variable[] {
  const known = owners.filter(({ key }) => variables.some(({ terms }) => keysOf(terms).includes(key)));
  return variables.filter(({ terms }) =>
    groupsOf(known, ({ facet }) => facet).every((alike) =>
      alike.some(({ key }) => keysOf(terms).includes(key)),
    ),
  );
}

const MOST_GROUPS = 12;

/** The sizes taken up so far: one for each variable, and one for the groups that each make all those tries (3个坑,每坑3粒). */
interface Plan {
  all: Variable[];
  variables: Variable[];
  times: Map<Variable, Size>;
  groups?: Size;
}

function triesIn({ variables, times }: Plan): number {
  return sumOver(variables, (variable) => times.get(variable)?.value ?? 1);
}

function isOfSome(size: Size, all: Variable[]): boolean {
  return owned(all, size).length < all.length;
}

/** A question that speaks of some alone leaves the others out. */
function inFocus(all: Variable[], sizes: Size[], named: Term[]): Variable[] {
  const asked = sizes.filter((size) => size.asked);
  if (asked.length === 0 || !asked.every((size) => isOfSome(size, all))) return all;
  if (keysOf(named).length > 1 && !isOfSome({ ...asked[0], owners: named }, all)) return all;
  const wanted = [...asked, { ...asked[0], owners: named }].filter((size) => isOfSome(size, all));
  return all.filter((variable) => wanted.some((size) => owned(all, size).includes(variable)));
}

/** Whether a count adds nothing: it is what is drawn from, is shared out later, sums up what is known, or is an article. */
function isIdle(size: Size, later: Size[], plan: Plan, earlier: Size | undefined): boolean {
  const { value, unit, each, asked, among } = size;
  const { all, variables, groups } = plan;
  const isShare = (other: Size): boolean =>
    (other.each || (!each && isOfSome(other, all))) && other.unit === unit && other.value > 1;
  const totals =
    variables.length > 1
      ? ROUNDS.includes(unit)
        ? []
        : [triesIn(plan)]
      : [earlier?.value, (groups?.value ?? 0) * triesIn(plan)];
  // 3道题, and 3 chances: one at each.
  if (unit === '道' && later.some((other) => other.unit === '次' && other.value === value)) return true;
  if (among && later.some((other) => other.value < value)) return true;
  if (value === 1 && earlier && earlier.unit !== unit)
    return (
      !(each && asked && !earlier.asked && earlier.unit !== '人' && unit === '次') || totals.includes(value)
    );
  return !isOfSome(size, all) && ((value > 1 && later.some(isShare)) || (!each && totals.includes(value)));
}

/** Whether it is unclear what a count says of its variables. */
function isUnclear(size: Size, own: Variable[], { all }: Plan, earlier: Size | undefined): boolean {
  const { value, unit, each, asked, owners } = size;
  const general = !each && !isOfSome(size, all);
  const recounts = general && earlier?.unit === unit && earlier.value > 1;
  // To choose one of those who were counted, the counts must be read as shares.
  if (value === 1) return recounts && asked && own.length > 1 && !TURNS.includes(unit);
  const ofPeople = unit === '人' && hasFacet(own, 'person') && !each && owners.length !== 1;
  const throughAll =
    ROUNDS.includes(unit) ||
    (unit !== '次' && asked && labelsOf(own).every(({ facet }) => facet === 'ordinal'));
  return (recounts && !asked) || ofPeople || (general && own.length > 1 && !throughAll);
}

/** 2名男生和2名女生, 先射击2次,又射击3次: counts side by side, of the same trial, may have to be added. */
function mayAdd(first: Size, second: Size, all: Variable[]): boolean {
  const alike = [first, second].every(
    (size) => size.unit === first.unit && size.told && !size.among && !size.each && !isOfSome(size, all),
  );
  // A count that is far below the one before is more likely a sample of it.
  const together =
    first.at === second.at
      ? first.value > 1 && second.listed
      : first.asked === second.asked &&
        first.value > 1 &&
        (first.unit === '次' || (first.asked && second.value > 1 && first.value < 2 * second.value));
  return alike && Boolean(together);
}

/** The runs of tries. Undefined if some count is left unexplained. */
export function timesOf(all: Variable[], sizes: Size[], named: Term[]): Run[] | undefined {
  const calls = sizes.filter((size) => isRollCall(size, all));
  // To choose one of three lines is not to choose among their products.
  const chosen = (size: Size): boolean =>
    size.value === 1 &&
    !size.each &&
    !/[个件人次]/.test(size.unit) &&
    calls.some(({ unit }) => unit === size.unit);
  if (
    all.some(({ parent }) => parent) &&
    sizes.some((size) => size.asked && chosen(size)) &&
    sizes.filter(({ asked }) => asked).length > 1
  )
    return undefined;
  const recalls = ({ value, unit, each, among }: Size): boolean =>
    among && !each && calls.some((call) => call.value === value && call.unit === unit);
  const told = sizes.filter((size) => !calls.includes(size) && !recalls(size));
  if (told.some((size, at) => at > 0 && mayAdd(told[at - 1], size, all))) return undefined;
  const plan: Plan = { all, variables: inFocus(all, told, named), times: new Map() };
  for (const [at, size] of told.entries()) {
    const own = owned(all, size).filter((variable) => plan.variables.includes(variable));
    const earlier = plan.times.get(own[0]);
    if (own.length === 0 || isIdle(size, told.slice(at + 1), plan, earlier)) continue;
    if (earlier && earlier.value > 1 && size.value > 1 && earlier.unit !== size.unit) {
      if (plan.variables.length > 1 || (!size.each && !earlier.each)) return undefined;
      plan.groups = size.each ? earlier : size;
      if (!size.each) continue;
    }
    if (isUnclear(size, own, plan, earlier)) return undefined;
    for (const variable of own) plan.times.set(variable, size);
  }
  const { value: groups = 1, unit } = plan.groups ?? {};
  if (triesIn(plan) * groups > MOST_THINGS || groups > MOST_GROUPS) return undefined;
  const runs = plan.variables.map((variable): Run => [variable, plan.times.get(variable)?.value ?? 1]);
  const names = range(1, groups).map((place) => ({
    key: `第${place}${unit}`,
    facet: unit === '人' ? 'person' : 'group',
  }));
  return plan.groups ? cloned(runs[0][0], names).map((variable) => [variable, runs[0][1]]) : runs;
}
