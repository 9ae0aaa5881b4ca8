import { groupsOf } from '../../../../count/expressions.ts';
import type { Clause } from '../../../layout.ts';
import { type Glossary, read } from '../words/glossary.ts';
import type { Quantity, Term } from '../words/lexicon.ts';
import { has, isPredicate, isSelector, pick, splitAt, termsIn, type Word } from '../words/phrases.ts';
import type { Statement } from './statements.ts';

/** A statement, cut where its condition would end, if it has one. */
export interface Draft {
  statement: Statement;
  /** The words of its own phrase that may be a condition: 晴天时, 男生中. */
  lead: string;
  core: string;
  /** The clause before it that may be a condition, or name who is meant. */
  before?: Clause;
  /** The names that go with its figures, if it has several. */
  list?: Term[];
}

const SUPPOSES = /^(?:且|而|但|已知|某.{1,2})?(?:若|如果|假如|当|一旦)|(?:时|后|[件况提]下|[中里])$/;
const LEAD =
  /^.+?(?:(?:条件|情况|前提)下|(?<![小准按及同])时(?![间刻])|则|那么|后|(?<![命击投射打罚踢其猜选抽])[中里](?=..))(?=.)/;

export function supposes(clause: Clause | undefined): boolean {
  return SUPPOSES.test(clause?.text ?? '');
}

export function draftOf(statement: Statement, clauses: Clause[], statements: Statement[]): Draft {
  const lead = LEAD.exec(statement.phrase)?.[0] ?? '';
  const earlier = clauses.slice(0, clauses.indexOf(statement.clause));
  const sentence = earlier.slice(earlier.findLastIndex(({ final }) => final) + 1);
  const prose = sentence.filter((clause) => statements.every((other) => other.clause !== clause));
  // A supposition holds until a longer clause of prose finishes it, or a new one begins.
  const holds = (clause: Clause): boolean =>
    prose.slice(prose.indexOf(clause) + 1).every(({ text }) => text.length < 7) &&
    !/^(?:假?设|已知|假定)/.test(statement.clause.text);
  const before =
    prose.findLast((clause) => supposes(clause) && holds(clause) && !/独立|影响/.test(clause.text)) ??
    prose.find((clause) => clause === sentence.at(-1));
  return { statement, lead, core: statement.phrase.slice(lead.length), before };
}

export function ordinalTerm(place: number, unit?: string): Term {
  return { key: `第${place}`, facet: 'ordinal', name: `第${place}${unit || '个'}` };
}

/** The names among some words, facet by facet. */
export function facetsIn(words: Word[]): Term[][] {
  const terms = words
    .filter(isSelector)
    .flatMap((word) =>
      word.type === 'ordinal'
        ? word.value.places.map((place) => ordinalTerm(place, word.value.unit))
        : termsIn([word]),
    );
  return groupsOf(
    groupsOf(terms, ({ key }) => key).map(([term]) => term),
    ({ facet }) => facet,
  );
}

/** The bounds that go with each figure, or with all of them. */
export function boundsOf({ phrase, values }: Statement, glossary: Glossary): Quantity[][] {
  const words = read(phrase, glossary).filter(({ text }) => !glossary.lone.includes(text));
  const items = values.length > 1 ? splitAt(words, 'list') : [words];
  const bounds = items
    .map((item) => pick(item, 'amount').map(({ value }) => value))
    .filter(({ length }) => length > 0);
  return bounds.length === values.length || bounds.length === 0 ? bounds : [bounds.flat()];
}

/** Whether a statement is of several trials or outcomes together. */
export function isCompound({ statement, lead, core }: Draft, glossary: Glossary): boolean {
  const { values, shared, part, other, phrase } = statement;
  const words = read(
    /[时下则]$|那么$/.test(lead) && (/^[当若如]/.test(lead) || read(lead, glossary).some(isPredicate))
      ? core
      : phrase,
    glossary,
  );
  const measured = boundsOf(statement, glossary);
  const sizes = [1, values.length, ...facetsIn(words).map(({ length }) => length)];
  const counted = pick(words, 'count').some(
    ({ value }) => value.op || (!sizes.includes(value.value) && !shared && !has(words, 'each')),
  );
  const joined = has(words.slice(1), 'and', 'or') && measured.flat().length < 2;
  const several = values.length === 1 && !shared && !has(words, 'each') && sizes.some((size) => size > 1);
  const quantified = has(words, 'all', 'notAll', 'none', 'only', 'run', 'than', 'first', 'some');
  if (
    other !== undefined ||
    (/不[输败]|(?:目标|密码|题|飞机)能?被/.test(phrase) &&
      values.length === 1 &&
      !/[甲乙每各]/.test(phrase.replace(/.*不[输败]/, '')))
  )
    return true;
  return (
    (!part || values.length === 1) && ((counted && measured.length === 0) || joined || several || quantified)
  );
}
