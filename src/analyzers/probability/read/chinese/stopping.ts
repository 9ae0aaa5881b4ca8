import type { Span } from '../../../../text/types.ts';
import { isAggregate, nodesOf } from '../../count/expressions.ts';
import type { Expression } from '../../types.ts';
import type { Sense } from '../grammar/lexer.ts';
import { splitBefore } from '../grammar/split.ts';
import type { Clause } from '../layout.ts';
import { everything, some, stockTotal } from '../scene/events.ts';
import type { Fact } from '../scene/facts.ts';
import { type EventReader, eventTokens, parseAs, parseEvent } from './event/event.ts';
import { isDraw, type Narrative, readerFor } from './narrative.ts';
import { COUNT, countValue, PERSON, personsIn } from './words.ts';

// Things are drawn one by one until something happens, and the question is when, or to whom.

const STOPS = '(?:停止|终止|结束)';
const DRAWS = '[摸抽取掷抛投检测试验]';
const SOMEONE = '(?:(?:两人中|其中)?(?:有一?|某一?|一)[人方])?';
const RULES = [
  `^(?:如果|若)?一?直[到至]${SOMEONE}(.{2,20}?)(?:时|后)?(?:为止|[就即既则便才]?(?:检[测验]|试验|游戏)?${STOPS}.{0,3})$`,
  `^(?:规定|当|若|如果|一旦|只要)?${SOMEONE}(.{2,20}?)[时后就即则便]+(?:检[测验]|试验|游戏)?${STOPS}(?:${DRAWS}|球)*$`,
  '^(?:规定|约定)?谁?先(.{2,12}?)(?:者|的人?|的一方|谁)[就即为]?获?[胜赢]$',
].map((form) => new RegExp(form, 'd'));
/** The clauses beside a rule: what is done until then, how often at most, and who begins. */
const GOES_ON = new RegExp(
  `^(?:否则|((?:若|如果).{2,8}?)[则就])[则就]?(?:将[其球])?(不?放回)?(?:[袋盒箱]子?中)?[并后且]?(?:继续|重新|再)${DRAWS}+.{0,3}$`,
);
const LIMIT = new RegExp(
  `(?:^|,)[但且]?(?:.{0,3}(?:最多|至多)[^,]{0,3}?|.{0,3}次数最?多?不超过)(${COUNT})次(?=[,。;]|$)`,
);
const BEGINS = new RegExp(
  `(?:^|[,。])(?:若|规定|约定|然后)?由?(${PERSON})([先后再])${DRAWS}.?…?(?=[,。;]|$)`,
);
const TAKING_TURNS = /轮流|交替/;
/** 不超过3次就打开门: without a rule, the question itself says what is waited for. */
const AWAITED = new RegExp(`^[^,第]*?(?:前${COUNT}次[就能]|${COUNT}次(?:[以之]?内|[就便即才]))(.+)$`, 'd');
/** Keys and codes are tried until one fits, so to open at the third try is to fail twice. */
const TRIED = new RegExp(`^[^,第]*第${COUNT}[次把](.*开.*)$`, 'd');
const MOST_DRAWS = 60;

function stopIn({ text, start }: Clause): Span | undefined {
  const [from, to] = RULES.map((rule) => rule.exec(text)?.indices?.[1]).find(Boolean) ?? [];
  return from === undefined || to === undefined || /转盘|指针|转动/.test(text)
    ? undefined
    : { start: start + from, end: start + to };
}

function hasRule(text: string): boolean {
  return text.split(/[,。;]/).some((clause) => stopIn({ text: clause, start: 0, end: 0, final: false }));
}

/** 直到取出红球为止, or one of the clauses that go with it. Gives how many clauses it took. */
export function takeStop(narrative: Narrative, clause: Clause): number {
  const stop = narrative.stop ? undefined : stopIn(clause);
  if (stop && (!/[胜赢]$/.test(clause.text) || TAKING_TURNS.test(narrative.text))) {
    narrative.stop = stop;
    return 1;
  }
  const [goesOn, , replacing] = GOES_ON.exec(clause.text) ?? [];
  const begins = TAKING_TURNS.test(narrative.text) && BEGINS.test(clause.text);
  if (!(goesOn || begins || LIMIT.test(clause.text)) || !hasRule(narrative.text)) return 0;
  if (replacing) narrative.facts.push({ type: 'replace', replaced: replacing === '放回', span: clause });
  return 1;
}

/** The set-up, with one draw of so many things in turn in place of those that it tells of. */
function drawing({ facts, text }: Narrative, times: number, span: Span): Fact[] {
  const replaced = facts.some((fact) => fact.type === 'replace' && fact.replaced);
  const manner = facts.find((fact) => fact.type === 'draw')?.manner ?? 'take';
  const isActor = (fact: Fact): boolean =>
    fact.type === 'person' ||
    fact.type === 'everyone' ||
    (fact.type === 'cue' && fact.cue === 'each') ||
    (fact.type === 'things' && !!fact.mention.members?.every((name) => personsIn(String(name)).length > 0));
  return [
    ...facts.filter(
      (fact) =>
        !['draw', 'repeat', 'replace', 'close'].includes(fact.type) &&
        !(TAKING_TURNS.test(text) && isActor(fact)),
    ),
    { type: 'draw', manner, count: 1, times, span },
    { type: 'replace', replaced, span },
  ];
}

/** Enough draws for the rule, or for the question where the drawing could go on for ever. */
function drawsNeeded(narrative: Narrative, span: Span): number | undefined {
  const { text } = narrative;
  const scene = readerFor(narrative, drawing(narrative, 2, span), span.start)?.scene;
  const limit = LIMIT.exec(text.slice(0, span.start))?.[1];
  const size = scene?.draws[0].replace === 'never' ? stockTotal(scene, 1) : undefined;
  if (limit) return countValue(limit);
  if (size && size <= MOST_DRAWS) return size;
  const counts = Array.from(text.slice(span.start, span.end).matchAll(new RegExp(COUNT, 'g')), ([count]) =>
    countValue(count),
  );
  return counts.length > 0 && Math.max(...counts) < MOST_DRAWS ? Math.max(...counts) + 1 : undefined;
}

/** What ends the drawing, as it is tested of however many things have been drawn. */
function ruleOf(reader: EventReader, stop: Span): Expression | undefined {
  const { scene, text } = reader;
  // To know which it is may take fewer draws than to find it.
  if (/确定|判[断定]|区分/.test(text.slice(stop.start, stop.end))) return undefined;
  const tokens = eventTokens(reader, stop);
  const test = parseAs('Test', tokens, scene);
  const until = test ? some(scene, test, everything(scene)) : parseEvent(tokens, scene);
  const fixed = nodesOf(until ?? 0).some((node) => isAggregate(node) && (node.op === 'all' || node.places));
  return fixed ? undefined : until;
}

/** The turns of each of those who take turns. */
function turnsOf({ story, scene }: EventReader): [string, Sense[]][] {
  const named = TAKING_TURNS.test(story) ? personsIn(story) : [];
  const [, player, when] = BEGINS.exec(story) ?? [];
  if (named.length !== 2 || !player)
    return named.map((name) => [name, [{ category: 'stranger', value: name }]]);
  const players = (named[0] === player) === (when === '先') ? named : named.toReversed();
  return players.map((name, first) => [
    name,
    [{ category: 'things', value: everything(scene).filter((turn) => turn % 2 === first) }],
  ]);
}

export interface Stopping {
  narrative: Narrative;
  /** Puts the rule into the draw, and teaches the words for its turns. Undefined if the rule cannot be read. */
  stopped(reader: EventReader): EventReader | undefined;
}

/** The drawing that a question about when it stops needs. Undefined if nothing stops it, or it is not one by one. */
export function stoppingOf(narrative: Narrative, span: Span): Stopping | undefined {
  const { text } = narrative;
  // The draws of an earlier question are over.
  const facts =
    splitBefore(narrative.facts, ({ type }) => type === 'close').findLast((told) => told.some(isDraw)) ??
    narrative.facts;
  const counted = facts.some((fact) => 'times' in fact && Number(fact.times) > 1);
  const asked = text.slice(span.start, span.end);
  const awaited = AWAITED.exec(asked) ?? (text.includes('钥匙') ? TRIED.exec(asked) : null);
  const [from, to] = (!counted && /逐|每次|依次/.test(text) && awaited?.indices?.[1]) || [];
  const stop =
    narrative.stop ?? (from && to ? { start: span.start + from, end: span.start + to } : undefined);
  const oneByOne = facts.filter(isDraw).every((draw) => draw.type === 'draw' && (draw.count ?? 1) === 1);
  const times = stop && oneByOne && !counted && drawsNeeded(narrative, span);
  if (!stop || !times) return undefined;
  return {
    narrative: { ...narrative, facts: drawing(narrative, times, span), stop: undefined },
    stopped(reader) {
      const { scene, story } = reader;
      const [draw, ...others] = scene.draws;
      const until = others.length === 0 && draw.count === times ? ruleOf(reader, stop) : undefined;
      // What is done after one kind is what is done until the end only if there are just the two.
      const partly =
        story.split(/[,。;]/).some((clause) => GOES_ON.exec(clause)?.[1]) &&
        scene.stocks[0].pool.kinds.length > 2;
      if (until === undefined || partly) return undefined;
      const bounded = LIMIT.test(story) || (draw.replace === 'never' && stockTotal(scene, 1) === times);
      return {
        ...reader,
        scene: { ...scene, draws: [{ ...draw, until }], ending: { until, bounded } },
        vocabulary: new Map([...reader.vocabulary, ...turnsOf(reader)]),
      };
    },
  };
}
