import type { Span } from '../../../../text/types.ts';
import { oneOfEach } from '../../commonsense/situations.ts';
import type { Clause } from '../layout.ts';
import type { Fact } from '../scene/facts.ts';
import { drawsAnew, isDraw, mark, type Narrative, setupOf } from './narrative.ts';
import { CHINESE_WORDING, isPersonName } from './nouns.ts';
import { takeOutcome } from './outcomes.ts';
import { isEvent } from './probabilities.ts';

const GIVEN =
  /^(?:且|并且|现在?)?(?:若已知|如果已知|已知|若|如果|当|在(?=.*(?:条件|前提|情况)下$)|发现|结果)(.+?)(?:的?(?:条件|前提|情况)下|时)?$/;

/** Whether facts count a kind that was listed before without a count, or all that a bag holds. */
function countsListedKind(facts: Fact[], before: Fact[]): boolean {
  const { coreOf } = CHINESE_WORDING;
  const kinds = before.flatMap((fact) =>
    fact.type === 'things' && !fact.mention.counts ? (fact.mention.members ?? []) : [],
  );
  const isListed = (noun = ''): boolean => kinds.some((kind) => coreOf(String(kind)) === coreOf(noun));
  const held = facts.some(({ type }) => type === 'holder');
  return facts.some(
    (fact) =>
      fact.type === 'things' && (isListed(fact.mention.noun) || (held && fact.mention.role === 'total')),
  );
}

/** Adds what a stretch says to the set-up. */
function absorb(narrative: Narrative, span: Span): void {
  const { facts, unread } = setupOf(narrative, span);
  narrative.facts.push(...facts, mark('clause', span));
  const lastThings = facts.findLast(({ type }) => type !== 'prose');
  // A count told after a stated probability held then too, unless something was changed in between.
  const timeless =
    countsListedKind(facts, narrative.facts) &&
    !narrative.facts.some(({ type }) => type === 'change') &&
    !facts.some(isDraw);
  if (timeless)
    narrative.equations = narrative.equations.map((equation) => ({
      ...equation,
      facts: [...equation.facts, ...facts, mark('clause', span)],
    }));
  // 四只粽子:… goes on to say what they are.
  if (
    narrative.text[span.end] === ':' &&
    lastThings?.type === 'things' &&
    !lastThings.mention.members &&
    Number(lastThings.mention.count) > 1
  )
    narrative.facts.push({ type: 'cue', cue: 'among', span: { start: span.end, end: span.end } });
  narrative.unread.push(...unread);
  narrative.told.push(span);
}

/** 已知第一次摸到红球: an event known to have happened. */
function takeGiven(narrative: Narrative, clause: Clause): boolean {
  const event = GIVEN.exec(clause.text)?.[1];
  if (!event) return false;
  const start = clause.start + clause.text.indexOf(event);
  const span = { start, end: start + event.length };
  const { facts } = setupOf(narrative, span);
  const counts = facts.some(
    (fact) =>
      ['relation', 'ratio', 'counts', 'change', 'extra', 'replace'].includes(fact.type) ||
      (fact.type === 'class' && fact.members.length > 1) ||
      (fact.type === 'things' && fact.mention.role !== 'article'),
  );
  // After a draw, what is "known" and adds nothing to the things is a condition, whether or not it can be read yet.
  const plainly =
    /已知|下$/.test(clause.text) &&
    (!counts || /至[少多]|恰|第.次/.test(clause.text)) &&
    narrative.facts.some((fact) => isDraw(fact) || fact.type === 'situation');
  if (drawsAnew(facts, narrative.facts) || !(plainly || isEvent(narrative, span))) return false;
  narrative.givens.push(span);
  return true;
}

/** "…are equally likely" is taken for granted, but may be the only place where the outcomes are listed. */
export function tellUniform(narrative: Narrative, span: Span): void {
  const { facts, unread } = setupOf(narrative, span);
  const members = facts
    .flatMap((fact) => (fact.type === 'things' ? (fact.mention.members ?? []) : []))
    .map(String);
  const known = JSON.stringify(narrative.facts.filter(({ type }) => type === 'things'));
  narrative.unread.push(...unread.filter(({ start, end }) => /外|除/.test(narrative.text.slice(start, end))));
  narrative.facts.push(...facts.filter(({ type }) => type === 'situation'));
  // 每人在2至6楼的任一层下电梯: a counted list is the places themselves.
  const places = facts.find(
    (fact) => fact.type === 'things' && fact.mention.members?.length === fact.mention.count,
  );
  if (places && members.length > 1 && /\d/.test(members[0]) && !known.includes(members[0])) {
    narrative.facts.push(places);
    return;
  }
  if (
    members.length < 2 ||
    facts.some(({ type }) => type === 'situation') ||
    members.some((name) => known.includes(name) || isPersonName(name))
  )
    return;
  const length = members[members.length - 1].length;
  const values = members.map(
    (name) => /[左右][转拐]|直行/.exec(name)?.[0].replace('拐', '转') ?? name.slice(-Math.max(length, 2)),
  );
  const family = /转|直行/.test(values.join()) ? '方向' : '结果';
  const situation = { family, words: '', lasting: true, specific: true, ...oneOfEach(family, values) };
  narrative.facts.push({ type: 'situation', situation, noun: family, span });
}

/** Takes in clauses of one sentence that neither ask nor state a probability. `asking` says that a question follows. */
export function tell(narrative: Narrative, clauses: Clause[], asking: boolean): void {
  for (let at = 0; at < clauses.length; ) {
    const clause = clauses[at];
    // Before any draw, 若将… tells what is done. Neither that nor a constraint on the draw is a rule of a game.
    const doing = /^(?:若|如果)[将把]/.test(clause.text)
      ? !narrative.facts.some(isDraw) ||
        setupOf(narrative, clause).facts.some(({ type }) => type === 'replace')
      : /^(?:若|如果)(?:已经?确定|(?:要求|规定)?必须)/.test(clause.text);
    const taken = doing ? 0 : takeOutcome(narrative, clauses.slice(at));
    const known =
      taken === 0 && !doing && (asking || /已知|发现|结果/.test(clause.text)) && takeGiven(narrative, clause);
    if (taken === 0 && !known) absorb(narrative, clause);
    at += taken || 1;
  }
  const last = clauses.at(-1);
  if (last?.final) narrative.facts.push(mark('sentence', last));
}
