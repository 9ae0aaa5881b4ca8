import type { Span } from '../../../../text/types.ts';
import { range } from '../build.ts';
import type { Clause } from '../layout.ts';
import { eventTokens, parseAs, parseEvent } from './event/event.ts';
import { drawsAnew, isDraw, type Narrative, readerFor, setupOf } from './narrative.ts';
import { conditionOf, likeness, worthOf } from './results.ts';
import { PERSON, personsIn } from './words.ts';

// Rules that no 若 or 则 marks. They show themselves by being asked about.

const LEAD =
  '(?:我们|人们|古人|数学[上中家]|通常|不妨|规定|约定|定义|现在?|其中|当且仅当|当|[若如]果?|并?且)*';
const NOUN = '(?:的(?:[两二三四五]位|自然|正?整)?(?:数对?|数组|点|情形|情况|结果)|的?对|时)?';
const TERM = '(?:一[对组个])?(?<term>“[^”]+”|[^的是为]{2,7})';
const DEFINITIONS = [
  `^${LEAD}[把将称]?(?<condition>[^则就]{2,40}?)${NOUN},?都?(?:(?<!随机|任意|随便)叫[做作]?|称之?[为作]|定义为|(?<=称.*)为)${TERM}$`,
  `^(?:所谓的?)?(?<term>“[^”]+”|[^的是]{2,6}(?=是指|指的是))(?:是指|指的是|就?是|指)(?![^、\\d]{1,4}、)(?<condition>.{3,40}?)${NOUN}$`,
].map((form) => new RegExp(form, 'd'));
/** 不低于85分为优秀. So plain a verb defines a term only after a bound or a sort of number. */
const GRADING = new RegExp(
  `^${LEAD}(?<condition>[奇偶]数|[^有]*(?:(?:[大小高低少多]于|超过|不足|达到)[-\\d]|\\d.?及?以[上下]|在(?:区间)?[[(])[^有]*?)的?[则即就]?(?:[记视评定认]?为|是|表示|算|属于)(?!.*(?:${PERSON}|[胜赢奖]))${TERM}$`,
  'd',
);

/** What the text goes on to ask. */
function askedAfter({ text }: Narrative, { end }: Span): string[] {
  return text.slice(end).match(/(?:已知[^,。;?]*,)?[^,。;?]*(?=概率)/g) ?? [];
}

/** 我们把各位数字之和为6的三位数叫做“顺利数”. Gives how many clauses it took. */
export function takeDefinition(narrative: Narrative, clause: Clause): number {
  const match = [...DEFINITIONS, GRADING].map((form) => form.exec(clause.text)).find(Boolean);
  const [start, end] = match?.indices?.groups?.condition ?? [];
  const named = match?.groups?.term.replace(/[“”]/g, '') ?? '';
  // 空气质量优良 may be asked about as 优良.
  const endings =
    match?.groups?.term === named ? range(0, named.length - 2).map((at) => named.slice(at)) : [named];
  const term = endings.find((ending) =>
    askedAfter(narrative, clause).some((words) => words.includes(ending)),
  );
  if (!term || start === undefined || end === undefined || /[不没未非]/.test(named.slice(0, -term.length)))
    return 0;
  narrative.outcomes.push({
    condition: { start: clause.start + start, end: clause.start + end },
    result: `称为“${term}”`,
  });
  return 1;
}

/** 谁摸到红球谁表演, 与另两人不同的人轮空, 灯泡发光需要S1、S2同时闭合. */
const FRAMES = [
  '^(?:规定|约定)?谁(?<condition>[^先谁]{2,16})(?<![大小])谁就?(?<result>.{1,8})$',
  '^(?:规定|约定)?(?<condition>[^先]*(?:[摸抽掷][到中出]|不同)[^先]{0,6}?)(?:的人|者)就?(?<result>.{2,8})$',
  '^(?<result>[^,]{2,8}?)需要(?<condition>[^,]{3,20}(?:,且[^,]{3,20})?)$',
].map((form) => new RegExp(form, 'd'));

/** A rule in one of these frames, whose result is asked about. Gives how many clauses it took. */
export function takeFramedRule(narrative: Narrative, clauses: Clause[]): number {
  const offset = clauses[0].start;
  for (const last of clauses.slice(0, 2).reverse()) {
    const match = FRAMES.map((form) => form.exec(narrative.text.slice(offset, last.end))).find(Boolean);
    const [result, [start, end] = []] = [match?.groups?.result, match?.indices?.groups?.condition];
    if (!result || start === undefined || end === undefined) continue;
    const personal = !match?.[0].includes('需要');
    const isAsked = (question: string): boolean =>
      likeness(question, result) > 0 && personal === personsIn(question).length > 0;
    if (!askedAfter(narrative, last).some(isAsked)) continue;
    narrative.outcomes.push({ condition: { start: offset + start, end: offset + end }, result });
    return clauses.indexOf(last) + 1;
  }
  return 0;
}

const LEAD_IN = /^(?:并?且?(?:游戏|比赛)?(?:规定|约定|规则[是为]?))?(?:每(?=[出摸抽取掷]))?/;
/** Where a result may begin. */
const LINK = new RegExp(
  `(?<![即就则便方也都均才]|[就即则]?可以?)(?!(?<=[等获中得有])奖)(?:[即就则便方才可能算为归获得送奖记扣]|要?赔|${PERSON})`,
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
    const readable =
      conditionOf(reader, outcome, narrative.outcomes) !== undefined ||
      (worthOf(outcome.result) !== undefined &&
        parseAs('Test', eventTokens(reader, outcome.condition), reader.scene));
    if (tells || isEvent || !readable) continue;
    narrative.outcomes.push(outcome);
    return result === second ? 2 : 1;
  }
  return 0;
}
