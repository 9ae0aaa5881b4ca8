import type { Span } from '../../../../../text/types.ts';
import { countModel } from '../../../count/count.ts';
import type { Expression, Model } from '../../../types.ts';
import type { Clause, Section } from '../../layout.ts';
import type { Answerable } from '../../reading.ts';
import { clausesOf, type Purpose, purposeOf } from '../clauses.ts';
import { COUNT } from '../words.ts';
import type { Table } from './samples/tables.ts';

// The questions of a problem that states its figures, each with the clauses that bear on it.

/** A reader for one family of problems. Undefined if the problem is not of that family. */
export type FamilyReader = (questions: Question[], text: string) => Answerable[] | undefined;

export type Purposed = Clause & { purpose: Purpose; table?: Table };

/** How the answer is to be found, or where: no question, though it sounds like one. */
const METHOD = /^[若并]?[将把用以视].{0,6}频率.{0,8}[概胜]率$|^根据.*频率分布$|^求[^率]*(?:[内中]|时刻)$/;
const AIM = /^[^求问]{0,8}为了?估计/;
const ASKS_MEASURE = /(?:[PED][([].*[)\]]|[ED][XYξη])(?:的值)?(?:[=为是]|等于|多少|_)*$|频率约?[为是]_$/;
const ASKS_LEAST = /^问?.{0,6}至少[需要应].*多少/;
const ASKS_AMOUNT = /(?:期望|方差|均值)[^,]{0,8}$|[_几][次度份]/;

/** What a clause is for, where formulas and moments may be asked for too. */
function purposeFor(clause: Clause, whole: string): Purpose {
  const { text, final } = clause;
  const purpose = purposeOf(clause, whole);
  if (METHOD.test(text) || (AIM.test(text) && !final)) return { type: 'tells' };
  if (ASKS_MEASURE.test(text) && !/=\d*P\(/.test(text))
    return { type: 'asks-probability', event: clause, several: false };
  const asks = ASKS_LEAST.test(text) || (ASKS_AMOUNT.test(text) && (final || text.endsWith('_')));
  return asks && purpose.type === 'tells' ? { type: 'asks-other' } : purpose;
}

/** …的概率与…的期望 is two questions. */
function apart(clause: Clause): Clause[] {
  const cut = /(?<=概率)(?:[与和]|以?及)(?=.*(?:期望|方差|分布))/.exec(clause.text)?.index;
  if (cut === undefined) return [clause];
  const [first, second] = [clause.text.slice(0, cut), clause.text.slice(cut)];
  return [
    { ...clause, end: clause.start + cut, text: first },
    { ...clause, start: clause.start + cut, text: second },
  ];
}

/** A letter in a list of figures (1/2,m、1/4) does not begin a clause, and 在A发生的条件下 does not end one. */
function rejoined(clauses: Clause[]): Clause[] {
  const continues = (clause: Clause | undefined): boolean =>
    /^[a-z](?:[、和][\d./a-z]+)*$/.test(clause?.text ?? '');
  const supposesLetter = ({ text }: Clause): boolean => /[A-Z]不?发生的条件下$/.test(text);
  return clauses.flatMap((clause, at) => {
    const next = clauses[at + 1];
    if (at > 0 && (continues(clause) || supposesLetter(clauses[at - 1]))) return [];
    if (next && supposesLetter(clause))
      return { ...next, start: clause.start, text: clause.text + next.text };
    return continues(next) ? { ...next, start: clause.start, text: `${clause.text}、${next.text}` } : clause;
  });
}

function purposedClauses(text: string, span: Span, table?: Table): Purposed[] {
  if (!table || table.start < span.start || table.end > span.end)
    return rejoined(clausesOf(text.replace(/(?<=\d[)\]]),(?=[[(]\d)/g, '、'), span))
      .flatMap(apart)
      .map((clause) => ({ ...clause, purpose: purposeFor(clause, text) }));
  const { start, end } = table;
  return [
    ...purposedClauses(text, { ...span, end: start }).map(
      (clause): Purposed => (clause.end === start ? { ...clause, purpose: { type: 'tells' } } : clause),
    ),
    { start, end, text: text.slice(start, end), final: true, purpose: { type: 'tells' }, table },
    ...purposedClauses(text, { ...span, start: end }),
  ];
}

/** A question, the clauses of its own part that lead up to it, and the clauses before those that still hold. */
export interface Question {
  clause: Purposed;
  leading: Purposed[];
  context: Purposed[];
  /** The whole problem. */
  text: string;
  /** The question before it in its part. */
  previous?: Purposed;
  /** The text asks for this many decimal places. */
  decimals?: number;
}

const TRIES = new RegExp(
  `^[^已求则若]*(?:射击|投篮?|罚球|试验|[抛掷取抽选查播种下有]|进行)${COUNT}.[^\\d的]{0,4}$`,
);

/** Every clause that asks something, in order. */
export function questionsOf(
  text: string,
  section: Section,
  table: Table | undefined,
  inherited: Purposed[] = [],
): Question[] {
  const questions: Question[] = [];
  const context = [...inherited];
  let leading: Purposed[] = [];
  let carried = false;
  for (const clause of purposedClauses(text, section, table)) {
    if (carried && !clause.purpose.type.startsWith('asks')) [leading, carried] = [[], false];
    const listed =
      clause.final &&
      clause.purpose.type === 'tells' &&
      inherited.some(({ purpose }) => purpose.type === 'lists-events');
    if (listed) clause.purpose = { type: 'asks-probability', event: clause, several: false };
    if (clause.purpose.type.startsWith('asks')) {
      // The mean and the variance go on from the distribution that was asked for just before.
      if (leading.length === 0 && /期望|方差|均值/.test(clause.text))
        leading = questions.at(-1)?.leading ?? [];
      questions.push({
        text,
        clause,
        leading: [...leading],
        context: [...context],
        previous: questions.at(-1)?.clause,
      });
      // A sentence that tells the whole story and asks twice tells it for both.
      if (context.length === 0 && !clause.final) context.push(...leading.splice(0));
      // The tries that lead up to one question are also those of the next.
      leading = leading.filter(({ text: words }) => TRIES.test(words));
      carried = leading.length > 0;
    } else if (clause.final || clause.purpose.type === 'states-probability' || /P\(.*=./.test(clause.text)) {
      context.push(...leading, clause);
      leading = [];
    } else leading.push(clause);
  }
  // A part always asks something, though in words that are not known.
  const unknown = inherited.length > 0 && questions.length + section.parts.length === 0 && context.at(-1);
  if (unknown && unknown.start >= section.start)
    questions.push({
      text,
      clause: { ...unknown, purpose: { type: 'asks-other' } },
      leading: [],
      context: [],
    });
  return [
    ...questions,
    ...section.parts.flatMap((part) => questionsOf(text, part, table, [...context, ...leading])),
  ];
}

/** A model, or the mark that the question was not understood. */
export function answered(
  { start, end, purpose }: Purposed,
  model: Model | undefined | false,
  unread: Span[] = [],
): Answerable {
  const question = { start, end };
  if (purpose.type === 'asks-words')
    return { question, model: null, reason: 'not-a-number', unread: [], assumptions: [] };
  if (model && unread.length === 0) return { question, model, unread, assumptions: [] };
  return {
    question,
    model: model || null,
    reason: 'not-understood',
    unread: unread.length > 0 ? unread : [question],
    assumptions: [],
  };
}

/** The value of plain arithmetic. NaN if it holds an unknown. */
export function worthOf(value: Expression): number {
  const counted = countModel({ pools: [], draws: [], ask: value });
  return 'value' in counted ? counted.value.valueOf() : Number.NaN;
}

export function joined(clauses: Clause[]): string {
  return clauses.map(({ text }) => text).join();
}
