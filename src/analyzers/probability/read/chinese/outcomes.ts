import type { Span } from '../../../../text/types.ts';
import type { Clause } from '../layout.ts';
import { drawsAnew, isDraw, type Narrative, type Outcome, setupOf } from './narrative.ts';
import { likeness } from './results.ts';
import { takeStop } from './stopping.ts';
import { takeDefinition, takeFramedRule, takeImpliedRule } from './terms.ts';
import { PERSON, personsIn } from './words.ts';

// The rules of a game, which give names such as 小明获胜 to events.

const OPENING =
  /^(?:并?且?(?:游戏|比赛)?(?:规定|约定|规则[是为]?|商定)|否则(?=若|如果|当))?(若|如果|当且仅当|当|只要|只有(?=.*才)|假如|倘若|如(?![图下]))?/;
const THEN =
  /^(?=[此该这那]个?人就)|时(?=小.|称|[哥姐弟妹甲乙])|(?<![规原否])则|那么|[就即便](?!读|是)|(?<=[数色同球上]时?)算|时(?=.{0,6}[胜赢奖])|才[能可算会亮]|(?<!同)时(?=.{0,6}才)|[都均]?[可能]以?[使让]|算(?=“)|(?<=\d[道题])[为算](?=[及合]格|通过|过关)/;
const REWARD = `(?:${PERSON})[队方]?(?:获?胜利?|胜出|赢|先|去|得|获|参加|看).{0,8}|[不没未]?(?:可以?|能)?(?:[获中得]得?.{0,3}奖.{0,2})|(?:没有|无)奖.?|为?平局|(?:可以?)?(?:不打|[打享]受?[\\d.五六七八九]{1,3})折(?:优惠)?`;
const ENDS_IN_REWARD = new RegExp(`(?:${REWARD})$`);
const IS_REWARD = new RegExp(`^(?:${REWARD})$`);
const OTHERWISE =
  /^(?:(?:否则|反之|不然)(?!若|如果|当)|其[余他它](?:的?情[况形]|结果)(?![中里])下?|(?:其[余他它]|此外)(?=[都均则]?[不没无].{0,2}奖))/;
const WINNER = /([大小])(?:的(?:人|一方)?|者|谁就?)[就为即]?获?[胜赢]/;
const CONTEST = /比大小$/;
const EVENTFUL =
  /^(?!.*(?:其中|共有|各有)).*(?:[相不]同|一样|同色|[之的字数][和积差]|^[和积差]|[是为]|[摸抽取掷转投][到出得中]|[大小等]于|[奇偶]数|[朝向]上|出现|指向|闭合|[答做]对\d|一.一.|^[两三][红白黄黑蓝绿正反])/;
const PRIZES = /(?:顾客)?[就则]?(?:可以?)?分别(?:可以?)?(?:获得?|得到?|对应)([^,]+、[^,]+)$/;
const MOST_CLAUSES = 3;

function changesTheDraw(narrative: Narrative, span: Span): boolean {
  const { facts } = setupOf(narrative, span);
  return (
    facts.some(({ type }) => ['replace', 'change', 'extra', 'repeat'].includes(type)) ||
    /[再重继][摸抽取掷抛转新续来]|从.*(?:[摸抽取]|任选|随机选)|(?<!当.{0,4}|转盘)停止(?!转动|时|后)|结束(?!时|后)|归还|多放|据为|不再/.test(
      narrative.text.slice(span.start, span.end),
    )
  );
}

/** 指针对准红、黄、绿色区域,分别获得50元、30元、20元购物券: one rule for each item. */
function takePrizes(narrative: Narrative, clauses: Clause[]): number {
  const length = clauses.slice(0, 2).findIndex(({ text }) => PRIZES.test(text)) + 1;
  const words = length > 0 ? narrative.text.slice(clauses[0].start, clauses[length - 1].end) : '';
  const match = PRIZES.exec(words);
  const listed = /[^,、或和]+(?:[、或和][^,、或和]+)+/.exec(words.slice(0, match?.index));
  const items = [...(listed?.[0].matchAll(/[^、或和]+/g) ?? [])];
  const rewards = match?.[1].split(/[、和]/) ?? [];
  if (!listed || !match || items.length !== rewards.length) return 0;
  const noun = rewards[rewards.length - 1].replace(/^\d+元的?|^.等奖/, '');
  for (const [index, item] of items.entries()) {
    const start = clauses[0].start + listed.index + item.index;
    const opening = OPENING.exec(item[0])?.[0].length ?? 0;
    narrative.outcomes.push({
      condition: { start: start + opening, end: start + item[0].length },
      result: `获得${rewards[index].replace(noun, '')}${noun}奖`,
    });
  }
  return length;
}

/** The clause comes straight after a rule, as its other half may. */
function followsRule({ outcomes, text }: Narrative, { start }: Span): boolean {
  const result = outcomes.at(-1)?.result;
  return !!result && text.slice(0, start - 1).endsWith(result);
}

/** A rule whose words show it to be one: 若…则…, 否则…. */
function takeMarkedRule(narrative: Narrative, clauses: Clause[]): number {
  const [first, second] = clauses;
  const winner = WINNER.exec(first.text);
  if (CONTEST.test(first.text)) narrative.winner ??= '>';
  if (winner) narrative.winner = winner[1] === '大' ? '>' : '<';
  if (winner) return 1;
  const prizes = takePrizes(narrative, clauses);
  if (prizes > 0) return prizes;
  if (OTHERWISE.test(first.text)) {
    const last = first.text.replace(OTHERWISE, '') || !second ? first : second;
    if (changesTheDraw(narrative, last)) return 0;
    narrative.outcomes.push({ result: last.text.replace(OTHERWISE, '') });
    return last === first ? 1 : 2;
  }

  if (/^当?[^,]{0,4}(?:停止|落地|落下)(?:转动)?[时后]$/.test(first.text)) return 0;
  const [opening, conditional] = OPENING.exec(clauses.map(({ text }) => text).join()) ?? [''];
  const start = first.start + opening.length - (conditional === '只要' ? 2 : 0);
  for (const [index, clause] of clauses.slice(0, conditional ? MOST_CLAUSES : 2).entries()) {
    const then = THEN.exec(clause.text) ?? ENDS_IN_REWARD.exec(clause.text);
    if (then && index > 0 && !conditional && then.index > 0) return 0;
    const at = then
      ? clause.start + (index > 0 && !EVENTFUL.test(clause.text.slice(0, then.index)) ? 0 : then.index)
      : conditional && index === clauses.length - 1 && index > 0
        ? clause.start
        : undefined;
    if (at === undefined || at <= start) continue;
    const condition = {
      start,
      end: start + narrative.text.slice(start, at).replace(/,(?:则|那么)?$/, '').length,
    };
    const result = { start: at, end: clause.end };
    const { facts } = setupOf(narrative, condition);
    const plainly =
      opening !== '' ||
      followsRule(narrative, first) ||
      ENDS_IN_REWARD.test(clause.text) ||
      IS_REWARD.test(clause.text) ||
      /则|[胜赢奖]|配成|才|使|算|[及合]格|通过|过关/.test(narrative.text.slice(at, clause.end));
    const underway =
      opening !== '' ||
      narrative.facts.some((fact) => isDraw(fact) || fact.type === 'situation') ||
      /闭合/.test(first.text);
    const eventful = conditional || (underway && EVENTFUL.test(narrative.text.slice(start, at)));
    if (
      !plainly ||
      !eventful ||
      facts.some(({ type }) => type === 'change' && !/[摸抽取拿]出|到/.test(first.text))
    )
      return 0;
    // What 则 leads to may be the question, and 若放回 tells what is done.
    if (
      /^(?:则|那么)$/.test(narrative.text.slice(at, clause.end)) ||
      facts.some(({ type }) => type === 'replace')
    )
      return 0;
    // 若要求必须有女生 confines the draw.
    if (/要求|必须/.test(first.text)) return 0;
    // 若先取出2个黑球,再摸一个 tells what is done, and is no rule.
    if (!then && /^(?:若|如果)先/.test(first.text) && !/[是到为]/.test(first.text)) return 0;
    if (!narrative.facts.some(isDraw) && /^(?:若|如果)其中有/.test(first.text)) return 0;
    if (changesTheDraw(narrative, result)) {
      if (conditional && conditional !== '当' && /[是到为出]|合格/.test(narrative.text.slice(start, at)))
        narrative.unread.push(result);
      return 0;
    }
    if (/随机|任意|从|抽签/.test(narrative.text.slice(start, at)) && drawsAnew(facts, narrative.facts))
      return 0;
    narrative.outcomes.push({
      condition,
      otherwise: opening.startsWith('否则'),
      result: narrative.text.slice(at, clause.end).replace(/才亮/, '才能亮').replace(THEN, ''),
    });
    return index + 1;
  }
  return 0;
}

/** A rule for a result that an earlier question already had one for replaces the rules of that game. */
function supersede(narrative: Narrative, added: number, clause: Clause): void {
  const { outcomes, facts } = narrative;
  const closed = facts.findLast(({ type }) => type === 'close')?.span.end ?? 0;
  const first = outcomes.findIndex(({ condition }) => condition && condition.start >= closed);
  const [earlier, rule] = [outcomes.slice(0, first), outcomes[added]];
  const isRestated = ({ result }: Outcome): boolean =>
    likeness(result, rule.result) > 0 && likeness(rule.result, result) > 0;
  if (first !== added || !earlier.some(isRestated)) return;
  if (earlier.every(({ result }) => personsIn(result).length > 0)) narrative.outcomes = outcomes.slice(first);
  else narrative.unread.push(clause);
}

/** Reads a rule that starts with the first of these clauses of a sentence. Gives how many clauses it took, or 0. */
export function takeOutcome(narrative: Narrative, clauses: Clause[]): number {
  // What each kind of thing scores is part of the set-up.
  const scores = setupOf(narrative, clauses[0]).facts.some(({ type }) => type === 'worth');
  if (scores && !narrative.facts.some(({ type }) => type === 'situation')) return 0;
  const steady = (span: Span): boolean => !changesTheDraw(narrative, span);
  const { length } = narrative.outcomes;
  const taken =
    takeDefinition(narrative, clauses[0]) ||
    takeStop(narrative, clauses[0]) ||
    takeFramedRule(narrative, clauses) ||
    takeMarkedRule(narrative, clauses) ||
    takeImpliedRule(narrative, clauses, steady);
  if (narrative.outcomes.length > length) supersede(narrative, length, clauses[0]);
  return taken;
}
