import type { Expression } from '../../../types.ts';
import { not } from '../../build.ts';
import { allOf, anyOf } from '../../scene/events.ts';

// Not, and, or: the same for whatever is said of things, a number, a point or a curve.

/** `Result` holds undefined if it cannot be said of every subject. */
type Predicate<Subject, Result> = (subject: Subject) => Result;
type Compound<Subject, Result> = Predicate<Subject, Result | Expression>;
type Meaning = Expression | undefined;

/** 不是4的倍数且大于2 denies only the first, so what "and" has joined is never denied as a whole. */
const joined = new WeakSet<object>();

export function both<Subject, Result extends Meaning>(
  ...parts: Predicate<Subject, Result>[]
): Compound<Subject, Result> {
  const compound = (subject: Subject): Result => allOf(parts.map((part) => part(subject))) as Result;
  joined.add(compound);
  return compound;
}

export function eitherOf<Subject, Result extends Meaning>(
  ...parts: Predicate<Subject, Result>[]
): Compound<Subject, Result> {
  return (subject) => anyOf(parts.map((part) => part(subject))) as Result;
}

export function denied<Subject, Result extends Meaning>(
  predicate: Predicate<Subject, Result>,
): Compound<Subject, Result> {
  return (subject) => {
    const event = predicate(subject);
    return event === undefined ? event : not(event);
  };
}

/** The meaning of 不 before a phrase. */
export function negation<Subject, Result extends Meaning>(
  predicate: Predicate<Subject, Result>,
): Compound<Subject, Result> | false {
  return !joined.has(predicate) && denied(predicate);
}
