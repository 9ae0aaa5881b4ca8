import { groupsOf } from '../../count/expressions.ts';
import type { Expression } from '../../types.ts';
import { apply, isSame, minus, over, sum, times, unknownsOf } from '../build.ts';
import { type Collection, findGroup, type Group, sizeOf } from './collections.ts';
import type { Wording } from './facts.ts';
import type { PoolContext } from './pools.ts';

// How many things there are of each kind, from all that the text says about a collection.

export type Counted = Group & { count: Expression };

interface Census {
  counted: Counted[];
  /** Each kind's count before anything was added or taken away. */
  before: Expression[];
  /** Equations that the counts must satisfy. */
  facts: Expression[];
}

/** "10 toys, 3 red, 7 blue": a count that equals the others together, and is unlike them, is their total. */
function withoutTotal({ groups, total }: Collection, wording: Wording): Group[] {
  const isTotal = (group: Group): boolean => {
    const others = groups.filter((other) => other !== group);
    if (group.coordinated || group.reversed || (group.label?.length ?? 0) < 2) return false;
    const unlike =
      others.every(({ label = '' }) => !wording.areAlike(group.label ?? '', label)) &&
      wording.coreOf(group.label ?? '') === group.label;
    const marked = ({ label = '' }: Group): boolean => wording.coreOf(label) !== label || label.length === 1;
    if (!marked(group) && others.every(marked))
      return isSame(group.count, sum(others.map(({ count }) => count ?? 1)));
    const listed =
      others.length > 1 && others.every(({ label = '' }) => wording.areAlike(others[0].label ?? '', label));
    return (
      unlike &&
      (listed || others.every(({ count }) => count === undefined)) &&
      isSame(group.count, sum(others.map(({ count }) => count ?? 1)))
    );
  };
  return total === undefined && groups.length > 2 ? groups.filter((group) => !isTotal(group)) : groups;
}

/** "2000 tickets: 2 first prizes, 18 second prizes": a first count above all the others, which are its members, are prizes or leave a rest. */
function opensWithTotal(
  { groups: [first, ...others], total, rest, divided }: Collection,
  { isPrize, isTeam, isPartOf, areAlike, coreOf }: Wording,
): boolean {
  if (total !== undefined || others.length === 0 || first.coordinated || divided) return false;
  const together = Number(sum(others.map(({ count }) => count ?? 0)));
  if (others.every(({ label = '' }) => isPartOf?.(label, first.label ?? '')))
    return Number(first.count) >= together;
  const inverted =
    !first.reversed && coreOf(first.label ?? '') === first.label && others.every(({ reversed }) => reversed);
  const unlike = inverted || others.every(({ label = '' }) => !areAlike(first.label ?? '', label));
  const open =
    rest !== undefined ||
    (isTeam(first.label) && !others.some(({ label }) => isTeam(label))) ||
    others.every(({ label = '' }) => isPrize(label));
  return unlike && open && Number(first.count) > together;
}

/** Counts that the text gives by comparing kinds. Each becomes an equation, or a count if the other side is known. */
function relate(collection: Collection, groups: Group[], { wording, fresh }: PoolContext): Expression[] {
  const groupOf = (label: string): Group => {
    const found = findGroup({ ...collection, groups }, label, wording);
    return found ?? groups[groups.push({ label }) - 1];
  };
  const equations: Expression[] = [];
  const equate = (group: Group, count: Expression): void => {
    if (group.count === undefined) group.count = count;
    else equations.push(apply('=', group.count, count));
  };
  for (const fact of collection.amendments) {
    if (fact.type === 'ratio') {
      const part = collection.total === undefined ? undefined : over(collection.total, sum(fact.shares));
      const unit = part ?? (fact.labels.some((label) => groupOf(label).count) ? fresh() : 1);
      for (const [index, label] of fact.labels.entries())
        equate(groupOf(label), times(fact.shares[index], unit));
    } else if (fact.type === 'relation') {
      const group = groupOf(fact.label);
      const other = fact.other === undefined ? { count: collection.total } : groupOf(fact.other);
      if (other.count === undefined && group.count !== undefined) {
        other.count = over(minus(group.count, fact.plus), fact.factor);
      } else {
        other.count ??= fresh();
        equate(group, sum([times(other.count, fact.factor), fact.plus]));
      }
      if (fact.other === undefined) collection.total = other.count;
    }
  }
  return equations;
}

function isUnknown(count: Expression | undefined): boolean {
  return typeof count === 'object' && count.op === 'unknown';
}

/** Gives every group a count, and adds the things that the total implies. Undefined if the numbers disagree. */
function settle(
  collection: Collection,
  groups: Group[],
  facts: Expression[],
  context: PoolContext,
): Counted[] | undefined {
  const { wording, fresh } = context;
  const { partial, people } = collection;
  if (partial && collection.total === undefined) return undefined;
  const classed = groups.some((group) => group.class !== undefined);
  if (classed) for (const group of groups) group.class ??= collection.rest;
  const rest = classed ? undefined : collection.rest;
  const blank = groups.filter(({ count }) => count === undefined);
  const vague = isUnknown(collection.total) && /^\?/.test((collection.total as { name: string }).name);
  const total = vague && blank.length === 0 && !rest && groups.length > 1 ? undefined : collection.total;
  const known = (): Expression => sum(groups.map(({ count }) => count ?? 0));

  const scored =
    new Set(blank.map(({ label }) => label)).size === blank.length &&
    blank.every(({ label }) => label) &&
    collection.contained;
  const numeric = !scored && blank.some(({ number }) => number !== undefined);
  const repeated = new Set(groups.map(({ label }) => label)).size < groups.length;
  const individual =
    !collection.contained || repeated || groups.every(({ label = '' }) => wording.isSingle(label));
  const listsAll = total === undefined && individual && blank.length === groups.length;
  const single = numeric || partial || listsAll || isSame(total, sum([known(), blank.length]));
  if (numeric && !partial && !rest && total !== undefined && !isSame(total, sum([known(), blank.length])))
    return undefined;
  const last = total === undefined || rest || single ? undefined : blank.pop();
  for (const group of blank) group.count = single ? 1 : fresh();
  if (total === undefined)
    return rest ? [...(groups as Counted[]), { label: rest, count: fresh() }] : (groups as Counted[]);

  const left = minus(total, known());
  if (typeof left === 'number' && left < 0) return undefined;
  if (last) last.count = left;
  else if (!rest && groups.some(({ count = 0 }) => unknownsOf(count).length > 0) && groups.length > 1) {
    facts.push(apply('=', known(), total));
  } else if (left !== 0) {
    const opposite = groups.length === 1 && !partial ? wording.oppositeOf(groups[0].label ?? '') : undefined;
    const label = rest ?? opposite ?? wording.names.other;
    groups.push(/^-?\d+$/.test(label) ? { number: Number(label), count: left } : { label, count: left });
  }
  return people || groups.length > 0 ? (groups as Counted[]) : undefined;
}

/** Applies what was added, taken away or sampled. False if it names a kind that cannot be found. */
function amend(collection: Collection, groups: Counted[], wording: Wording): boolean {
  for (const fact of collection.amendments) {
    if (fact.type === 'stratify') {
      const total = sum(groups.map(({ count }) => count));
      for (const group of groups) group.count = over(times(group.count, fact.size), total);
    } else if (fact.type === 'change') {
      const { count = 1, noun, members } = fact.mention;
      const number = typeof members?.[0] === 'number' && members.length === 1 ? members[0] : undefined;
      if (fact.sign < 0 && (members || fact.mention.count === undefined)) {
        const named = (members ?? [noun ?? '']).map((member) =>
          typeof member === 'string'
            ? (findGroup({ ...collection, groups }, member, wording) ??
              groups.find(({ label }) => label && member.startsWith(label)))
            : groups.find((group) => isSame(group.number, member)),
        );
        if (named.some((group) => !group || (group.count !== 1 && fact.mention.role !== 'total')))
          return false;
        for (const group of named as Counted[]) group.count = 0;
        continue;
      }
      if (noun === undefined || wording.isGeneral(noun) || (members && number === undefined)) return false;
      const group =
        number === undefined ? (findGroup({ ...collection, groups }, noun, wording) as Counted) : undefined;
      if (group) group.count = fact.sign > 0 ? sum([group.count, count]) : minus(group.count, count);
      else if (fact.sign > 0) groups.push({ label: noun, number, count });
      else return false;
    }
  }
  return true;
}

/** Undefined if the description is incomplete or contradicts itself. */
export function countGroups(original: Collection, context: PoolContext): Census | undefined {
  const collection = { ...original };
  const groups = withoutTotal(collection, context.wording).map((group) => ({ ...group }));
  if (opensWithTotal(collection, context.wording)) collection.total = groups.shift()?.count;
  // Whether a first, unlike count that equals the others together is their total cannot be told.
  const [first, ...others] = groups;
  const unlike =
    others.length > 1 &&
    !first.coordinated &&
    !first.reversed &&
    others.every(({ label = '' }) => !context.wording.areAlike(first.label ?? '', label));
  if (
    collection.total === undefined &&
    !collection.divided &&
    first?.label &&
    unlike &&
    isSame(first.count, sum(others.map(({ count }) => count ?? 0)))
  )
    return undefined;
  if (collection.situation?.parts || groups.some(({ count }) => count !== undefined))
    collection.total ??= collection.situation?.size;
  if (collection.unit === context.wording.names.degree) collection.total = 360;
  // A kind that is counted twice belongs to two owners, or once to a part and once to the whole.
  const alike = groupsOf(
    groups.filter(({ count }) => count !== undefined),
    ({ label, number, class: wider }) => JSON.stringify([label, number, wider]),
  );
  if (alike.some((same) => same.length > 1 && same.some(({ count }) => count !== 1))) return undefined;
  const facts = relate(collection, groups, context);
  const counted = settle(collection, groups, facts, context);
  const before = counted?.map(({ count }) => count) ?? [];
  if (!counted || !amend(collection, counted, context.wording)) return undefined;
  for (const fact of collection.amendments) {
    if (fact.type === 'bound') facts.push(fact.holds);
    if (fact.type !== 'excess') continue;
    const [more, fewer] = [fact.more, fact.fewer].map(
      (label) => findGroup({ ...collection, groups: counted }, label, context.wording)?.count,
    );
    if (more === undefined || fewer === undefined) return undefined;
    facts.push(apply('>', more, fewer));
  }
  return { counted, before, facts };
}

/** The things of several holders together. A holder is the class of its things, or their kind if they have none. */
export function countParts(parts: Collection[], context: PoolContext): Census | undefined {
  const whole: Census = { counted: [], before: [], facts: [] };
  const divided = parts.some(
    ({ groups, amendments }) => amendments.length > 0 || groups.some(({ label }) => label !== undefined),
  );
  for (const part of parts) {
    const census = sizeOf(part) !== undefined && countGroups(part, context);
    if (!census) return undefined;
    whole.counted.push(
      ...census.counted.map((group) =>
        part.holder ? { ...group, [divided ? 'class' : 'label']: part.holder } : group,
      ),
    );
    whole.before.push(...census.counted.map((_, index) => census.before[index] ?? 0));
    whole.facts.push(...census.facts);
  }
  return whole;
}
