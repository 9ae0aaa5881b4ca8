import type { Expression } from '../../types.ts';
import { isSame, minus, sum, unknownsOf } from '../build.ts';
import { hasSense, type Token } from '../grammar/lexer.ts';
import type { Clause } from '../layout.ts';
import { passes, type Test } from '../scene/events.ts';
import { countOf, type Experiment } from '../scene/experiment.ts';
import type { Fact } from '../scene/facts.ts';
import { questionStart } from './clauses.ts';
import { type EventReader, eventTokens } from './event/event.ts';
import { type Narrative, setupOf } from './narrative.ts';
import { colourOf, isPersonName } from './nouns.ts';

// Which count a question asks for.

const MOVES = /[放加添][入进]|添加|增加|减少|[拿取][走出掉]|去掉|再[放加添]|换/;
/** A word for a kind, which must be one of the kinds if the count asked for is to be known. */
const KIND = /[男女]|[正次]品|合格/;

function openChanges(facts: Fact[]): Extract<Fact, { type: 'change' }>[] {
  return facts
    .filter((fact) => fact.type === 'change')
    .filter(({ mention }) => unknownsOf(mention.count ?? 0).length > 0);
}

/** What the question itself adds or takes away, unless the set-up has told of that already. */
export function changesAsked(narrative: Narrative, clause: Clause): Fact[] {
  return openChanges(narrative.facts).length > 0 ? [] : openChanges(setupOf(narrative, clause).facts);
}

/** How many things pass a test. After things were added or taken, the words must say which moment they mean. */
function countPassing(
  scene: Experiment,
  words: string,
  wanted: (attributes: Record<string, Expression>) => boolean,
): Expression | undefined {
  const [now, then] = [false, true].map((before) =>
    countOf(scene, ({ pool }, kind) => wanted(pool.kinds[kind].attributes), before),
  );
  if (/原|最初|开始/.test(words)) return then;
  return /现|这时|此时|抽取|剩/.test(words) || isSame(now, then) ? now : undefined;
}

/** A word that names some of the things, and that the set-up has not taught. */
function isStrange(token: Token): boolean {
  if (hasSense(token, 'stranger')) return !isPersonName(token.text);
  return !hasSense(token, 'value') && (KIND.test(token.text) || !!colourOf(token.text));
}

/** The kinds that some words name. Neither the 金 of 红金鱼 nor the 有奖 of 共有奖券 is one. */
function testsIn({ scene, text }: EventReader, tokens: Token[]): Test[] {
  const kinds = scene.stocks.flatMap(({ pool }) => pool.kinds);
  return tokens
    .filter(({ start }) => !text.startsWith('有奖券', start))
    .flatMap(({ senses }) => senses.filter(({ category }) => category === 'value'))
    .map(({ value }) => value as Test)
    .filter((test) => kinds.length === 1 || !kinds.every(({ attributes }) => passes(test, attributes)));
}

/** The counts that the question asks for: of what was moved, of each kind that it names, or of all. */
export function countsAsked(reader: EventReader, facts: Fact[], clause: Clause): Expression[] | undefined {
  const { text: words } = clause;
  const [moved] = openChanges(facts);
  if (MOVES.test(words) && moved && !/原|后/.test(words)) return [moved.mention.count ?? 0];
  const tokens = eventTokens(reader, { ...clause, start: questionStart(clause) ?? clause.start });
  const denied = tokens.some((token) => hasSense(token, 'not'));
  const side = /比[^,]{1,8}?([多少])(?:多少|几|_)/.exec(words)?.[1];
  if (tokens.some((token) => isStrange(token) || token.text === '倍' || (token.text === '比' && !side)))
    return undefined;

  const tests = testsIn(reader, tokens);
  if (
    (denied && tests.length !== 1) ||
    (side && tests.length !== 2) ||
    (MOVES.test(words) && tests.length === 0)
  )
    return undefined;
  const counts =
    tests.length === 0
      ? [countPassing(reader.scene, words, () => true)]
      : tests.map((test) =>
          countPassing(reader.scene, words, (attributes) => passes(test, attributes) !== denied),
        );
  // 应涂几份 asks for a kind that it leaves unsaid.
  if (tests.length === 0 && /[涂染写标]/.test(words)) return undefined;
  // A whole that the text has counted is not what it asks for.
  if (tests.length === 0 && typeof counts[0] === 'number') return undefined;
  if (!counts.every((count) => count !== undefined)) return undefined;
  if (side) return [side === '多' ? minus(counts[0], counts[1]) : minus(counts[1], counts[0])];
  return /共|总/.test(words) && counts.length > 1 ? [sum(counts)] : counts;
}
