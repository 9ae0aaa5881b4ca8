import { minus, unknown } from '../../../build.ts';
import type { Variable } from '../variables/variable.ts';
import { lessonOf } from '../words/glossary.ts';
import { PREDICATE } from '../words/lexicon.ts';
import type { Statement } from './statements.ts';

// Two events of which nothing is known but their letters, their figures and how they are related.

export const HAPPENS = lessonOf('发生', PREDICATE);

const ABSTRACT =
  /^(?:[A-Z、和与及其或且而但不都在的两个]|已知|满足|[设若]|如果|随机|(?:相互)?独立|互斥|事件|发生|条件下|它们|两者|同时|[只仅]有|[至恰][少多好]?有[一1])+$/;

/** The two events and all that is stated of them. Undefined if the statements are of anything else. */
export function letteredEvents(
  statements: Statement[],
  text: string,
): { variables: Variable[]; facts: Statement[] } | undefined {
  const letters = [...new Set(text.match(/[A-OQ-Z]/g))].sort();
  if (letters.length !== 2 || statements.some(({ phrase }) => !ABSTRACT.test(phrase))) return undefined;
  const stating = (phrase: string, value: Statement['values'][number]): Statement => ({
    clause: statements[0].clause,
    phrase,
    values: [value],
    part: false,
    shared: false,
  });
  const each = (statement: Statement): Statement[] => {
    const { phrase, values, shared } = statement;
    const listed = phrase.split(/[、和与及]/).filter((item) => /[A-Z]/.test(item));
    if (values.length === 1 && !shared) return [statement];
    return (listed.length > 1 ? listed : letters).map((item, at) => stating(item, values[shared ? 0 : at]));
  };
  const opposite = /[互是为]对立/.test(text);
  return {
    variables: letters.map((key, at) => ({
      terms: [{ key, facet: 'letter' }, HAPPENS.term],
      type: 'binary',
      outcomes: [{ name: '发生' }, { name: '不发生' }],
      rows: [[unknown('pq'[at]), minus(1, unknown('pq'[at]))]],
    })),
    facts: [
      ...statements.flatMap(each),
      ...(opposite || /互斥|互不相容/.test(text) ? [stating(letters.join('且'), 0)] : []),
      ...(opposite ? [stating(letters.join('或'), 1)] : []),
    ],
  };
}
