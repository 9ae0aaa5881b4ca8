import type { Span } from '../../../../text/types.ts';
import type { Clause } from '../layout.ts';
import { eventTokens, parseEvent } from './event/event.ts';
import { drawsAnew, isDraw, type Narrative, readerFor, setupOf } from './narrative.ts';
import { conditionOf, likeness, worthOf } from './results.ts';
import { PERSON } from './words.ts';

// Rules that no 若 or 则 marks. They show themselves by being asked about.

const DEFINED = '的(?:[两二三四五]位|自然|正?整)?(?:数|数组|点|情形|情况|结果)';
const DEFINITIONS = [
  `^(?:我们|不妨|规定|[若如]果?)*[把将](?<condition>[^的]{3,24})(?:叫[做作]|称[为作])(?<term>“[^”]+”)$`,
  `^(?:我们|不妨|规定|现在?|[若如]果?)*[把将称]?(?<condition>.{3,40})${DEFINED},?都?(?:叫[做作]?|称之?[为作]|定义为|(?<=称.*)为)(?<term>“[^”]+”|.{2,5})$`,
  `^(?:所谓的?)?(?<term>“[^”]+”)(?:是指|指的是|就?是|指)(?<condition>.{3,40})${DEFINED}$`,
].map((form) => new RegExp(form, 'd'));

/** What the text goes on to ask. */
function askedAfter({ text }: Narrative, { end }: Span): string[] {
  return text.slice(end).match(/[^,。;?]*(?=概率)/g) ?? [];
}

/** 我们把各位数字之和为6的三位数叫做“顺利数”. Gives how many clauses it took. */
export function takeDefinition(narrative: Narrative, clause: Clause): number {
  const match = DEFINITIONS.map((form) => form.exec(clause.text)).find(Boolean);
  const [term, [start, end] = []] = [
    match?.groups?.term.replace(/[“”]/g, ''),
    match?.indices?.groups?.condition,
  ];
  if (
    !term ||
    start === undefined ||
    end === undefined ||
    !askedAfter(narrative, clause).some((words) => words.includes(term))
  )
    return 0;
  narrative.outcomes.push({
    condition: { start: clause.start + start, end: clause.start + end },
    result: `称为“${term}”`,
  });
  return 1;
}

const LEAD_IN = /^(?:并?且?(?:游戏|比赛)?(?:规定|约定|规则[是为]?))?(?:每(?=[出摸抽取掷]))?/;
/** Where a result may begin. */
const LINK = new RegExp(
  `(?<![即就则便方也都均才]|[就即则]?可以?)(?!(?<=[等获中得有])奖)(?:[即就则便方才可能算为归获得送奖记扣]|${PERSON})`,
  'g',
);
const REWARD = /[胜赢输奖]|平局/;
const LONGEST_RESULT = 14;

/**
 * 同色甲胜; 摸到金球即可获赠礼品: an event, and then words that are none, and that a question uses.
 * `steady` refuses a result that changes the draw.
 */
export function takeImpliedRule(
  narrative: Narrative,
  [first, second]: Clause[],
  steady: (span: Span) => boolean,
): number {
  const start = first.start + (LEAD_IN.exec(first.text)?.[0].length ?? 0);
  const asked = askedAfter(narrative, first);
  const cuts = [
    ...(second ? [{ end: first.end, result: second }] : []),
    ...Array.from(first.text.matchAll(LINK), ({ index }) => ({
      end: first.start + index,
      result: { start: first.start + index, end: first.end },
    })).reverse(),
  ].filter(({ end, result }) => {
    const words = narrative.text.slice(result.start, result.end);
    const wanted =
      REWARD.test(words) ||
      worthOf(words) !== undefined ||
      asked.some((question) => likeness(question, words) >= 0.5);
    const linked = result.start === end || words.search(LINK) === 0;
    return end > start + 1 && words.length <= LONGEST_RESULT && wanted && linked && steady(result);
  });
  const underway =
    narrative.facts.some((fact) => isDraw(fact) || fact.type === 'situation') ||
    /^[^,]{0,3}[摸抽取掷转]到/.test(first.text);
  const reader = cuts.length > 0 && underway && readerFor(narrative, narrative.facts, first.start);
  if (!reader) return 0;
  for (const { end, result } of cuts) {
    const outcome = { condition: { start, end }, result: narrative.text.slice(result.start, result.end) };
    const [before, after] = [outcome.condition, result].map((span) => setupOf(narrative, span).facts);
    const tells =
      after.some((fact) => isDraw(fact) && !REWARD.test(outcome.result)) ||
      (drawsAnew(before, narrative.facts) && /随机|任|从/.test(first.text));
    const isEvent =
      !REWARD.test(outcome.result) && parseEvent(eventTokens(reader, result), reader.scene) !== undefined;
    if (tells || isEvent || conditionOf(reader, outcome, narrative.outcomes) === undefined) continue;
    narrative.outcomes.push(outcome);
    return result === second ? 2 : 1;
  }
  return 0;
}
