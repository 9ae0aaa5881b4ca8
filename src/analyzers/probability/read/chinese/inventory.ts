import type { Span } from '../../../../text/types.ts';
import { COLOURS } from '../../commonsense/chinese-situations.ts';
import type { Expression } from '../../types.ts';
import { isSame, unknownsOf } from '../build.ts';
import type { Fact, Mention, Statement } from '../scene/facts.ts';
import { copyOf, type Narrative } from './narrative.ts';
import { CHINESE_WORDING } from './nouns.ts';

// A problem that gives a probability and asks for a count tells of its things piecemeal: a kind may first appear in
// the question, a count after the probability. Here all that it says of one bag is gathered and told afresh.

const { areAlike, coreOf, isGeneral, isPeople, oppositeOf, names } = CHINESE_WORDING;

const KINDS = new RegExp(
  `(?:${COLOURS})(?=色|[球棋子珠笔糖面旗的、和与或]|$)|[男女]|不?合格品?|[正次]品|[一二三]等[奖品]|[中有]奖(?!券)|(?<=“)[^”]{1,6}(?=”)`,
  'g',
);
/** What one draw gives, in any words: 抽到住校生, 是团员. */
const DRAWN =
  /(?:[摸抽取拿捞选挑][到中出得]的?是?|是)((?:(?![的和与或且不没非都一两])\p{Script=Han}){2,6})$/u;
/** Several holders, or a sample whose contents are told: the counts are then not all of one collection. */
const SEVERAL = /[甲乙AB两][袋盒箱]|另一|抽[查检样]|调查|发现有|标记|记号|分层/;
const KEPT: Fact['type'][] = [
  'draw',
  'change',
  'replace',
  'repeat',
  'relation',
  'ratio',
  'excess',
  'cue',
  'clause',
  'sentence',
  'close',
];
const IDLE: Fact['type'][] = ['things', 'holder', 'person', 'prose', 'situation', 'rest', 'owner'];

const FULL_TURN = 360;

interface Inventory {
  /** Each kind, with its count if the text gives one. */
  kinds: Map<string, Expression | undefined>;
  total?: Expression;
  /** The text says that there are no other kinds. */
  listed: boolean;
}

function kindsIn(text: string): string[] {
  return Array.from(text.matchAll(KINDS), ([kind]) => (/^[中有]奖$/.test(kind) ? '有奖' : kind));
}

/** The kinds that an event speaks of. */
function kindsDrawn(event: string): string[] {
  const known = kindsIn(event);
  return known.length > 0 ? known : (DRAWN.exec(event)?.slice(1).map(coreOf) ?? []);
}

/** A noun names a kind if an event uses it (戴眼镜 for 戴眼镜同学), or one like it (七年级学生 beside 八年级学生). */
function kindAmong(noun: string, spoken: string, drawn: string[]): string | undefined {
  const isLike = drawn.some((kind) => kind.length === noun.length && areAlike(kind, noun));
  return drawn.find((kind) => kind.includes(noun)) ?? (isLike || spoken.includes(noun) ? noun : undefined);
}

/** A count that is a number or a letter, and not just "some". */
function stated(count: Expression | undefined): Expression | undefined {
  return unknownsOf(count ?? 0).some((name) => name.startsWith('?')) ? undefined : count;
}

/** Enters a mention. False if it disagrees with what is there, or counts something else. */
function enter(inventory: Inventory, mention: Mention, spoken: string, drawn: string[]): boolean {
  const { members, counts, noun = '', role, unit } = mention;
  const kindOf = (word: string): string | undefined =>
    kindsIn(word)[0] ?? (word.length > 1 && !isGeneral(word) ? kindAmong(word, spoken, drawn) : undefined);
  const note = (kind: string, count?: Expression): boolean => {
    const before = inventory.kinds.get(kind);
    inventory.kinds.set(kind, before ?? count);
    return before === undefined || count === undefined || isSame(before, count);
  };
  const count = role === 'kinds' || /[种色]/.test(unit ?? '') ? undefined : stated(mention.count);
  const kind = members ? undefined : kindOf(noun);
  if (kind) return note(kind, count);
  if (members) {
    inventory.listed = true;
    if (!members.every((member, at) => note(kindOf(String(member)) ?? String(member), stated(counts?.[at]))))
      return false;
    if (counts || count === members.length) return true;
  }
  if (count === undefined || count === 1) return true;
  const people = /[男女人名]/.test(spoken);
  if (isPeople(mention) !== people || /[组班]$/.test(people ? (unit ?? '') : noun + (unit ?? '')))
    return false;
  inventory.total ??= count;
  return isSame(inventory.total, count);
}

function inventoryOf({ text, facts, equations }: Narrative, question: Span): Inventory | undefined {
  const wordsOf = ({ start, end }: Span): string => text.slice(start, end);
  const events = equations.flatMap(({ span, other }) => (other ? [span, other] : [span])).map(wordsOf);
  const drawn = events.flatMap(kindsDrawn);
  const spoken = [...events, /[人名]$|人数/.test(wordsOf(question)) ? '人' : ''].join();
  const inventory: Inventory = { kinds: new Map(), listed: false };
  for (const fact of facts) {
    if (fact.type === 'source' && /^全|^所有/.test(fact.label)) continue;
    if (![...KEPT, ...IDLE].includes(fact.type)) return undefined;
    if (fact.type === 'things' && !enter(inventory, fact.mention, spoken, drawn)) return undefined;
    if (fact.type === 'situation' && !fact.situation.parts) return undefined;
    if (fact.type === 'situation') inventory.total ??= fact.situation.size;
  }
  if (wordsOf(question).includes('圆心角')) inventory.total = FULL_TURN;
  const { kinds, total, listed } = inventory;
  const changed = kindsIn(
    facts.map((fact) => (fact.type === 'change' && fact.sign > 0 ? fact.mention.noun : '')).join('、'),
  );
  const unchanged = equations.filter((equation) => !equation.facts.some(({ type }) => type === 'change'));
  const there = unchanged.flatMap(({ span }) => kindsDrawn(wordsOf(span)));
  const added = changed.filter((kind) => !kinds.has(kind) && !there.includes(kind));
  const rest = facts.flatMap((fact) => (fact.type === 'rest' ? kindsIn(fact.label) : []));
  // A prize goes with some kind, and is one itself only where the text tells of no other.
  const named = [...kinds.keys(), ...rest, ...drawn, ...kindsIn(wordsOf(question).replace(/[没共]有奖/, ''))];
  const prized = named.every((kind) => kind.includes('奖'));
  for (const kind of named)
    if (!added.includes(kind) && (prized || kind !== '有奖')) kinds.set(kind, kinds.get(kind));

  // With more facts than kinds, there is room for things of no kind named.
  const known = [...kinds.values(), total].filter((count) => count !== undefined).length;
  const roomy =
    !listed &&
    !(kinds.has('男') && kinds.has('女')) &&
    rest.length + changed.length === 0 &&
    known + equations.flatMap(({ values }) => values).length > kinds.size;
  const [only] = kinds.size + added.length === 1 ? kinds.keys() : [];
  if (only || roomy) kinds.set((only && oppositeOf(only)) || names.other, undefined);
  return kinds.size > 0 ? inventory : undefined;
}

function statementsOf({ kinds, total }: Inventory): Statement[] {
  const labelOf = (kind: string): string =>
    coreOf(`${kind}色`) === kind && !/[男女]/.test(kind) ? `${kind}色` : kind;
  return [
    { type: 'holder' },
    { type: 'things', mention: { members: [...kinds.keys()].map(labelOf), count: total, unit: '个' } },
    ...[...kinds].flatMap(([kind, count]): Statement[] =>
      count === undefined ? [] : [{ type: 'things', mention: { noun: labelOf(kind), count, unit: '个' } }],
    ),
    { type: 'sentence' },
  ];
}

/** The narrative with its things told once, in full, before everything else. Undefined if they are not one collection. */
export function takeStock(narrative: Narrative, question: Span): Narrative | undefined {
  const inventory = SEVERAL.test(narrative.text) ? undefined : inventoryOf(narrative, question);
  if (!inventory || narrative.equations.length === 0) return undefined;
  const { span } =
    narrative.facts.find(({ type }) => type === 'things' || type === 'situation') ?? narrative.equations[0];
  const comparisons = narrative.facts.filter(({ type }) => ['relation', 'ratio', 'excess'].includes(type));
  const opening = [
    ...statementsOf(inventory).map((statement): Fact => ({ ...statement, span })),
    ...comparisons,
  ];
  const retold = (facts: Fact[]): Fact[] => [
    ...opening,
    ...facts
      .filter(
        (fact) =>
          KEPT.includes(fact.type) &&
          !comparisons.includes(fact) &&
          !(fact.type === 'cue' && ['among', 'each'].includes(fact.cue)),
      )
      .map(
        (fact): Fact =>
          fact.type === 'draw' ? { ...fact, manner: 'take', noun: undefined, unit: '个' } : fact,
      ),
  ];
  return {
    ...copyOf(narrative),
    facts: retold(narrative.facts),
    equations: narrative.equations.map((equation) => ({ ...equation, facts: retold(equation.facts) })),
  };
}
