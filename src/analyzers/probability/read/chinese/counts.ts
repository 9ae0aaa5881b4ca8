import type { Expression } from '../../types.ts';
import { attribute, isSame, unknownsOf } from '../build.ts';
import { hasSense } from '../grammar/lexer.ts';
import type { Clause } from '../layout.ts';
import type { Test } from '../scene/events.ts';
import { countOf } from '../scene/experiment.ts';
import type { Fact } from '../scene/facts.ts';
import { type EventReader, eventTokens } from './event.ts';
import { type Narrative, setupOf } from './narrative.ts';
import { colourOf } from './nouns.ts';
import { ASKED } from './setup-lexicon.ts';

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
  const counted = facts.filter(
    (fact) => fact.type === 'things' && (fact.mention.count !== ASKED || fact.mention.role === 'part'),
  );
  const colour = colourOf(clause.text);
  const known =
    colour &&
    narrative.facts.some((fact) => fact.type === 'things' && JSON.stringify(fact.mention).includes(colour));
  if (!colour || known || counted.length > 0)
    return counted.filter((fact) => fact.type === 'things' && fact.mention.count === ASKED);
  return [{ type: 'things', mention: { noun: `${colour}色`, count: ASKED }, span: clause }];
}

/** The counts that the question asks for: of what was moved, of each kind that it names, or of all. */
export function countsAsked(reader: EventReader, facts: Fact[], clause: Clause): Expression[] | undefined {
  if (/[放加]入|添加|增加|[拿取]走|再放|取出/.test(clause.text))
    return openChanges(facts)
      .slice(-1)
      .map(({ mention }) => mention.count ?? 0);
  const { scene } = reader;
  const originally = /原/.test(clause.text);
  if (!originally && facts.some(({ type }) => type === 'change') && !/现|这时|此时/.test(clause.text))
    return undefined;
  const tokens = eventTokens(reader, clause);
  if (tokens.some((token) => hasSense(token, 'not') || /^[比倍]$/.test(token.text))) return undefined;
  if (JSON.stringify(scene.stocks).includes('?asked')) return [ASKED];
  const tests = tokens.flatMap(({ senses }) =>
    senses.filter(({ category }) => category === 'value').map(({ value }) => value as Test),
  );
  if (tests.length === 0) return [countOf(scene, () => true, originally)];
  const counts = tests.map(({ holds }) => {
    const [subject, ...values] = typeof holds === 'object' && 'args' in holds ? holds.args : [];
    const passes = (attributes: Record<string, Expression>): boolean =>
      Object.entries(attributes).some(
        ([name, value]) => isSame(attribute(name), subject) && values.includes(value),
      );
    return values.length > 0
      ? countOf(scene, ({ pool }, kind) => passes(pool.kinds[kind].attributes), originally)
      : undefined;
  });
  return counts.includes(undefined) || (tests.length > 1 && /共|总/.test(clause.text))
    ? undefined
    : (counts as Expression[]);
}
