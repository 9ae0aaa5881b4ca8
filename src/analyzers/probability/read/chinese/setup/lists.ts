import { sum } from '../../build.ts';
import type { Mention } from '../../scene/facts.ts';
import { CHINESE_WORDING, headOf, isPersonName } from '../nouns.ts';
import { counted, eachOf, listed, trimmed, withCounts } from './mentions.ts';
import { rule } from './symbols.ts';

const { isGeneral, coreOf } = CHINESE_WORDING;

/** In 3人参加跳高、跳远、铅球 the first item belongs to the list, and not to the count before it. */
function takesFirstItem({ role, doubtful, members, noun, counts }: Mention, next: Mention): boolean {
  if (members && !noun && !counts && !next.counts)
    return [members, next.members].every((list) => typeof list?.[0] === 'number');
  return !members && (role === 'part' || !!doubtful) && !!next.members && !next.counts;
}

function isKindLike({ noun, unit, role, members, reversed, doubtful }: Mention, first: Mention): boolean {
  return (
    !!noun &&
    noun.length > 1 &&
    !isGeneral(noun) &&
    unit === first.unit &&
    (role ?? 'article') === 'article' &&
    !members &&
    !reversed &&
    !doubtful
  );
}

function joined(group: Mention[], last: Mention): Mention[] {
  // In 4名教师、3名学生报名 the verb is said of them all.
  const things =
    last.head && group.every(({ head, doubtful }) => !head && !doubtful)
      ? { ...last, noun: last.head, unit: group[0].unit, doubtful: false }
      : last;
  const peers = [...group, things].every(({ unit, role }) => unit === things.unit && role !== 'part');
  const [first] = trimmed([...group, things].map(({ noun = '' }) => noun));
  return [...group, things].map((mention, at) => ({
    ...mention,
    ...(at === 0 && mention.reversed && things.reversed ? { noun: String(first) } : {}),
    // After two kinds of one thing, a third is another, whatever its measure word.
    unit: group.length > 1 && group[0].unit === group[1].unit ? group[0].unit : mention.unit,
    coordinated: true,
    peer: peers,
    role:
      mention.role === 'article' || (mention.role === 'total' && mention.noun && mention !== things)
        ? undefined
        : mention.role,
  }));
}

/** Noun phrases that list their things, and several phrases joined. */
export const LIST_RULES = [
  rule(
    'Things',
    'List 之间? 的? Noun?',
    ([list, , , noun]) =>
      !(noun && list.members?.some((name) => isPersonName(String(name)) && String(name).length > 1)) &&
      listed(list, undefined, noun),
  ),
  rule(
    'Things',
    'List 之间? 的|these|total? amount 的? Noun?',
    ([list, , , amount, , noun]) =>
      !(Number(amount.count) < Number(list.members?.length) && amount.article) && listed(list, amount, noun),
  ),
  rule('Things', 'Names|person and rest amount Noun?', ([names, , , amount, noun]) => {
    const members = [names].flat();
    return (
      !/^[种类]$/.test(amount.unit) && {
        ...listed({ members }, { ...amount, count: sum([amount.count, members.length]) }, noun),
        partial: true,
      }
    );
  }),
  rule(
    'Things',
    'amount word? have|marked measure 的? Noun?',
    ([{ count, unit }, noun, , value]) =>
      (!noun || isGeneral(noun)) && {
        members: [value],
        counts: [count],
        unit,
        role: 'part',
      },
  ),
  rule('Things', 'marked attribute? measure 的 Noun? have? amount', ([, , value, , , , { count, unit }]) => ({
    members: [value],
    counts: [count],
    unit,
  })),
  rule('Things', 'List 等 amount Noun?', ([list, , amount, noun]) => ({
    ...listed(list, amount, noun),
    partial: true,
  })),
  rule('Things', 'person|word 等 amount Noun?', ([name, , amount, noun]) => ({
    ...listed({ members: [name] }, amount, noun),
    partial: true,
  })),
  rule(
    'Things',
    'person and amount Noun',
    ([name, , amount, noun]) =>
      CHINESE_WORDING.isPeople({ noun: headOf(noun) }) && {
        members: [name],
        count: sum([amount.count, 1]),
        unit: '人',
        partial: true,
      },
  ),
  rule('Things', 'amount have? List 的 Noun', ([amount, , list, , noun]) =>
    listed(list, amount.article ? undefined : amount, noun),
  ),
  rule(
    'Things',
    'amount Noun List',
    ([amount, noun, list]) => amount.count === list.members?.length && listed(list, amount, noun),
  ),
  rule(
    'Things',
    'word have Things',
    ([owner, , things]) => !!things.members && !things.owner && { ...things, owner },
    0.3,
  ),
  rule(
    'Things',
    'word 的? List',
    ([owner, , list]) => !!list.attribute && coreOf(owner) !== owner && { ...list, owner },
    0.1,
  ),
  rule('Things', 'Things 的? 各 have? amount Noun?', ([things, , , , amount, noun]) =>
    eachOf(things, amount, noun && isGeneral(noun) ? noun : undefined),
  ),
  rule('Things', 'Things 各有 amount 获奖|参加|word?', ([things, , amount]) => eachOf(things, amount)),
  rule(
    'Things',
    'Things 的? total? amount',
    ([things, , , amount]) =>
      !!things.members &&
      !things.counts &&
      (things.role === 'kinds' || things.count === undefined) && {
        ...things,
        count: amount.count,
        unit: amount.unit,
        role: undefined,
      },
    0.05,
  ),
  rule(
    'Things',
    'Things in? 的? tally|圆心角|圆心角度数|圆心角的度数? respectively have word? Counts Noun?',
    ([things, , , , , , , amounts]) =>
      withCounts(
        things,
        amounts.map(({ count }) => count),
        amounts[0].unit,
      ),
  ),
  rule('Things', 'Things word? 的? tally respectively have Numbers', ([things, , , , , , counts]) =>
    withCounts(things, counts),
  ),

  rule(
    'Things',
    'amount Noun Name',
    ([amount, noun, name]) =>
      amount.count === 1 &&
      (coreOf(noun) !== noun || (/^[A-Z]\d?$/.test(name) && CHINESE_WORDING.isPeople(amount))) &&
      name.length <= 2 &&
      listed({ members: [name] }, amount, noun),
  ),
  rule(
    'Things',
    'amount List Noun',
    ([amount, list, noun]) => !amount.article && listed(list, amount, noun),
    0.1,
  ),
  rule(
    'Things',
    'amount List',
    ([amount, list]) =>
      !amount.article &&
      !!list.members?.every((name) => coreOf(String(name)).length === 1 && typeof name === 'string') &&
      listed(list, amount),
    -0.1,
  ),

  rule(
    'Things',
    'Things in 的 random? amount word?',
    ([things, , , , one, noun], { random }) =>
      one.count === 1 &&
      (!noun || /^(?:数字?|字母)$/.test(noun)) &&
      (random || !!things.members) &&
      things.count !== 1 &&
      things,
    -0.1,
  ),
  // 内科的3名医生和外科的2名医生: what comes before the counts tells the kinds.
  rule(
    'Group',
    'Noun 的? amount word and Noun 的? amount word',
    ([a, , first, noun, , b, , second, same]) =>
      same.startsWith(noun) &&
      coreOf(noun) === noun &&
      !first.article &&
      [counted(first, noun), counted(second, noun)].map((kind, at) => ({
        ...kind,
        noun: [a.slice(a.length > b.length + 2 ? -b.length : 0), b][at],
        role: undefined,
        doubtful: false,
        coordinated: true,
      })),
    -0.1,
  ),
  rule('Group', 'Things', ([things]) => [things]),
  // 8本连环画6本字典: an enumeration with nothing between its items.
  rule(
    'Group',
    'Group Things',
    ([group, things]) =>
      [...group, things].every((one) => isKindLike(one, group[0])) &&
      !(group.length > 1 && things.count === sum(group.map(({ count }) => count ?? 0))) &&
      joined(group, things),
    0.3,
  ),
  rule(
    'Group',
    'Group and Things',
    ([group, , things]) =>
      group[0].role !== 'known' && !takesFirstItem(group[group.length - 1], things) && joined(group, things),
    0.05,
  ),
];
