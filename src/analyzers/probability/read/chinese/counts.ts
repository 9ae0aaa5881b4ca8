import type { Expression } from '../../types.ts';
import { attribute, isSame, minus, unknownsOf } from '../build.ts';
import { hasSense } from '../grammar/lexer.ts';
import type { Clause } from '../layout.ts';
import type { Test } from '../scene/events.ts';
import { countOf } from '../scene/experiment.ts';
import type { Fact } from '../scene/facts.ts';
import { someCount } from '../scene/pools.ts';
import { questionStart } from './clauses.ts';
import { type EventReader, eventTokens } from './event/event.ts';
import { type Narrative, setupOf } from './narrative.ts';
import { CHINESE_WORDING, colourOf, isPersonName } from './nouns.ts';
import { ASKED } from './setup/lexicon.ts';

const { coreOf, isGeneral, oppositeOf } = CHINESE_WORDING;

// Questions that ask how many, to be answered from a stated probability.

function openChanges(facts: Fact[]): Extract<Fact, { type: 'change' }>[] {
  return facts
    .filter((fact) => fact.type === 'change')
    .filter(({ mention }) => unknownsOf(mention.count ?? 0).length > 0);
}

/** What the question itself adds to the set-up: 需要再放入多少个黄球, or a kind that was not yet counted. */
export function factsAsked(narrative: Narrative, clause: Clause): Fact[] {
  const { facts } = setupOf(narrative, clause);
  const changes = facts.filter(({ type }) => type === 'change');
  if (changes.length > 0) return openChanges(narrative.facts).length > 0 ? [] : changes;
  const asked = facts.flatMap((fact) =>
    fact.type === 'things' && fact.mention.count === ASKED ? [fact.mention] : [],
  )[0];
  // The kind in the stated probability may be one that the text has not counted.
  const stated = narrative.equations.map(({ span }) => narrative.text.slice(span.start, span.end)).join();
  const implied = colourOf(stated)?.concat('色') ?? /[男女]生|中奖/.exec(stated)?.[0];
  const colour = colourOf(clause.text.replace(/的?(?:个数|数量|[大约有]).*$/, '')) ?? colourOf(clause.text);
  const named = /[求则计中里]([^求则计中里的]{2,4})的(?:个|件|人)?数/.exec(clause.text)?.[1];
  const noun = colour ? `${colour}色` : (asked?.noun ?? named);
  const listed = JSON.stringify(narrative.facts.map(({ span: _, ...statement }) => statement));
  if (
    implied &&
    !(implied === '中奖' && colour) &&
    !listed.includes(coreOf(implied).replace('中', '')) &&
    coreOf(noun ?? '') !== coreOf(implied)
  ) {
    return [{ type: 'things', mention: { noun: implied, count: someCount('implied') }, span: clause }];
  }
  if (
    !noun ||
    isGeneral(noun) ||
    (listed.includes(coreOf(noun)) && !/^\d/.test(noun)) ||
    /共|总/.test(clause.text)
  )
    return [];
  const opposite = oppositeOf(noun);
  return opposite && listed.includes(opposite)
    ? []
    : [{ type: 'things', mention: { noun, count: ASKED }, span: clause }];
}

/** The counts that the question asks for: of what was moved, of each kind that it names, or of all. */
export function countsAsked(reader: EventReader, facts: Fact[], clause: Clause): Expression[] | undefined {
  if (/[放加]入|添加|增加|[拿取]走|再放|取出|换/.test(clause.text))
    return openChanges(facts)
      .slice(0, 1)
      .map(({ mention }) => mention.count ?? 0);
  const { scene } = reader;
  const originally = /原/.test(clause.text);

  const tokens = eventTokens(reader, { ...clause, start: questionStart(clause) ?? clause.start });
  if (tokens.some((token) => hasSense(token, 'stranger') && !isPersonName(token.text))) return undefined;
  const denied = tokens.some((token) => hasSense(token, 'not'));
  const side = /比[^,]{1,8}?([多少])(?:多少|几|_)/.exec(clause.text)?.[1];
  if (tokens.some(({ text }) => text === '倍' || (text === '比' && !side))) return undefined;
  if (JSON.stringify(scene.stocks).includes('?asked')) return denied || side ? undefined : [ASKED];
  const tests = tokens.flatMap(({ senses }) =>
    senses.filter(({ category }) => category === 'value').map(({ value }) => value as Test),
  );
  // After things were added or taken, the question must say which moment it means, unless both give one count.
  const count = (wanted: Parameters<typeof countOf>[1]): Expression | undefined => {
    const [now, then] = [false, true].map((before) => countOf(scene, wanted, before));
    return originally ? then : /现|这时|此时|抽取/.test(clause.text) || isSame(now, then) ? now : undefined;
  };
  if ((denied && tests.length !== 1) || (side && tests.length !== 2)) return undefined;
  if (tests.length === 0) return [count(() => true)].filter((total) => total !== undefined);
  const counts = tests.map(({ holds }) => {
    const [subject, ...values] = typeof holds === 'object' && 'args' in holds ? holds.args : [];
    const passes = (attributes: Record<string, Expression>): boolean =>
      Object.entries(attributes).some(
        ([name, value]) => isSame(attribute(name), subject) && values.includes(value),
      );
    return values.length > 0 && typeof subject === 'object' && subject.op === 'attribute'
      ? count(({ pool }, kind) => passes(pool.kinds[kind].attributes) !== denied)
      : undefined;
  });
  if (counts.includes(undefined) || (tests.length > 1 && /共|总/.test(clause.text))) return undefined;
  const [a, b] = counts as Expression[];
  return side ? [side === '多' ? minus(a, b) : minus(b, a)] : (counts as Expression[]);
}
