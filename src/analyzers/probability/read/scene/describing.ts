import type { Expression } from '../../types.ts';
import { isSame } from '../build.ts';
import { type Handlers, nothingPending } from './actions.ts';
import { findGroup, type Group, open } from './collections.ts';

function isMember({ alias, label, number }: Group, member: Expression): boolean {
  if (typeof member !== 'string') return isSame(number, member);
  return [alias, label].some((name) =>
    member.length === 1 ? name?.startsWith(member) : name?.endsWith(member),
  );
}

/** Facts that say more about the kinds of a collection. */
export const DESCRIBING: Handlers<
  | 'class'
  | 'rest'
  | 'member'
  | 'counts'
  | 'alias'
  | 'worth'
  | 'sides'
  | 'absent'
  | 'overlap'
  | 'subsets'
  | 'without'
> = {
  class(state, { members, label, places, parity, span }) {
    const { collections, wording, classed, current } = state;
    const named = (group: Group): boolean =>
      Math.abs(Number(group.number)) % 2 === parity || members.some((member) => isMember(group, member));
    const list = collections.findLast(
      ({ groups }) =>
        (parity === undefined || groups.some(named)) &&
        members.every((member) => groups.some((group) => isMember(group, member))),
    );
    if (list) {
      const { groups } = list;
      const chosen = !places
        ? groups.filter(named)
        : places > 0
          ? groups.slice(0, places)
          : groups.slice(places);
      if (!wording.isGeneral(label)) for (const group of chosen) group.class = label;
    } else if (typeof members[0] === 'string') {
      // A lone "X is Y" before a list is only story.
      const before = classed.length > 1 || members.length < 2 ? classed : [];
      state.classed = [...before, ...members.map((name) => ({ label: String(name), class: label }))];
    } else if (members.length > 2 && !wording.isGeneral(label)) {
      // Numbers that are first met in their classes: 1, 3 and 5 are yang.
      const numbers = current?.groups[0]?.class ? current : open(state, span, {});
      numbers.groups.push(...members.map((number) => ({ number, class: label })));
    }
  },
  rest(state, { span, label }) {
    if (state.current) state.current.rest = label;
    else state.unread.push(span);
  },
  member({ collections, wording, unread }, { span, name, label }) {
    const { groups = [] } = collections.findLast((collection) => findGroup(collection, label, wording)) ?? {};
    const kind = groups.find((group) => wording.coreOf(group.label ?? '') === wording.coreOf(label));
    if (typeof kind?.count !== 'number') {
      unread.push(span);
      return;
    }
    for (const group of groups.filter((other) => !other.class))
      Object.assign(group, { class: group.label, label: wording.names.other + group.label });
    kind.count--;
    groups.push({ label: name, class: kind.class, count: 1 });
  },
  counts(state, { span, counts, unit }) {
    const listed = state.collections.findLast(
      ({ groups }) => groups.length === counts.length && groups.every(({ count }) => count === undefined),
    );
    if (!listed) state.unread.push(span);
    else if (unit) Object.assign(listed, { unit, people: state.wording.isPeople({ unit }), kinds: false });
    state.pending = nothingPending();
    for (const [index, group] of listed?.groups.entries() ?? []) group.count = counts[index];
    if (listed?.total === counts.length) listed.total = undefined;
  },
  alias({ current }, { names }) {
    const kind = current?.groups.at(-1);
    if (
      current?.groups.length === names.length &&
      !kind?.class &&
      !(Number(kind?.count) > 1 && kind?.count === names.length && !kind.coordinated)
    ) {
      for (const [index, group] of current.groups.entries()) group.alias = names[index];
    } else if (current?.groups.length === 0 && current.total === names.length) {
      current.groups = names.map((label) => ({ label }));
    } else if (current && kind?.label && kind.count === names.length) {
      current.groups.splice(-1, 1, ...names.map((label) => ({ label, class: kind.label, count: 1 })));
    }
  },
  worth(state, { span, label, value }) {
    const device = state.collections.findLast(
      ({ situation, groups }) => situation?.lasting && groups.length === 0,
    );
    const sides = device?.situation?.kinds()?.map(({ attributes }) => String(Object.values(attributes)[0]));
    if (device && sides?.includes(label)) device.groups = sides.map((side) => ({ label: side, count: 1 }));
    const group = state.collections
      .map((collection) => findGroup(collection, label, state.wording))
      .findLast(Boolean);
    if (group) group.number = value;
    else if (state.current) state.current.worths = { ...state.current.worths, [label]: value };
    else state.unread.push(span);
  },
  overlap({ collections, unread }, { of, count, span }) {
    const whole = collections.findLast(({ groups }) => groups.length > 1);
    if (whole) whole.overlaps = { ...whole.overlaps, [of]: count };
    else unread.push(span);
  },
  subsets({ current, unread }, { filled, proper, span }) {
    if (current) current.subsets = { filled, proper };
    else unread.push(span);
  },
  without({ current }, { kinds }) {
    if (current) current.without = [...(current.without ?? []), ...kinds];
  },
  sides({ collections, unread }, { labels, span }) {
    const pairs = collections.findLast(
      ({ groups }) => groups.length > 1 && groups.every(({ count }) => count === 2),
    );
    if (pairs)
      pairs.groups = pairs.groups.flatMap((pair) =>
        labels.map((side) => ({ ...pair, count: 1, class: side })),
      );
    else unread.push(span);
  },
  absent({ collections, unread }, { label, span }) {
    const bag = collections.findLast(({ groups }) => groups.length > 0);
    if (bag?.groups.every(({ count }) => typeof count === 'number')) bag.groups.push({ label, count: 0 });
    else unread.push(span);
  },
};
