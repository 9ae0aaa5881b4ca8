import { isSame, minus, unknownsOf } from '../build.ts';
import type { Discourse, Handlers } from './actions.ts';
import { type Collection, findGroup, open, promote } from './collections.ts';
import type { Mention } from './facts.ts';
import { addMention } from './mentions.ts';
import { SAME_COUNT, someCount } from './pools.ts';

function amend(state: Discourse, fact: Collection['amendments'][number], label?: string): void {
  const { wording, collections, pending } = state;
  const holding = collections.findLast((collection) => label && findGroup(collection, label, wording));
  const things = collections.findLast(({ people }) => !people);
  const target =
    pending.sources.at(-1) ?? holding ?? (fact.type === 'change' ? things : undefined) ?? state.current;
  (target ?? open(state, fact.span, { noun: label })).amendments.push(fact);
}

/** A change to two kinds at once, as one for each: the same number of both, so many of each, or so many in all. */
function byKind(mention: Mention): Mention[] {
  const { members = [], count, counts } = mention;
  if (members.length !== 2 || count === undefined || members.some((member) => typeof member !== 'string'))
    return [mention];
  const first = someCount('first');
  const shares = counts ?? (isSame(count, SAME_COUNT) ? [count, count] : [first, minus(count, first)]);
  return members.map((member, index) => ({ noun: String(member), count: shares[index] }));
}

/** Facts that compare counts or change them. */
export const AMENDING: Handlers<'relation' | 'ratio' | 'change' | 'excess' | 'bound'> = {
  excess: (state, fact) => amend(state, fact, fact.more),
  bound({ collections, unread }, fact) {
    const counting = collections.find(({ groups, total }) =>
      [total, ...groups.map(({ count }) => count)].some(
        (count) => count && unknownsOf(count).includes(fact.letter),
      ),
    );
    if (counting) counting.amendments.push(fact);
    else unread.push(fact.span);
  },
  relation(state, fact) {
    if (state.link === 'among' && state.current) promote(state.current);
    // "24 boys, 4 more than the girls" leaves out its subject.
    const label = fact.label || state.current?.groups.at(-1)?.label;
    if (state.owned) open(state, fact.span, {}).amendments.push(fact);
    else if (label) amend(state, { ...fact, label }, label);
    else state.unread.push(fact.span);
  },
  ratio(state, fact) {
    const labels =
      fact.labels.length > 0 ? fact.labels : (state.current?.groups.map(({ label = '' }) => label) ?? []);
    if (labels.length === fact.shares.length) amend(state, { ...fact, labels }, labels[0]);
    else state.unread.push(fact.span);
  },
  change(state, fact) {
    const isChanged = (other: Collection): boolean =>
      other.people ? !!findGroup(other, fact.mention.noun ?? '', state.wording) : other.groups.length > 0;
    if (fact.sign > 0 && (state.holder || !state.collections.some(isChanged))) {
      addMention(state, fact.span, { ...fact.mention, role: undefined });
      return;
    }
    // Someone already chosen, who is not among the candidates, changes nothing.
    const { noun = '' } = fact.mention;
    if (
      state.wording.isPeople({ members: [noun] }) &&
      !state.collections.some((other) => findGroup(other, noun, state.wording))
    )
      return;
    if (state.actions.length > 0 && !state.closed) state.unread.push(fact.span);
    const before = state.collections
      .flatMap(({ amendments }) => amendments)
      .findLast((other) => other.type === 'change');
    const count =
      before && isSame(fact.mention.count, SAME_COUNT) ? before.mention.count : fact.mention.count;
    for (const mention of byKind({ ...fact.mention, count }))
      amend(state, { ...fact, mention }, mention.noun);
    state.pending.sources = [];
  },
};
