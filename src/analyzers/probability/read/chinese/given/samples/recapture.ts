import type { Expression } from '../../../../types.ts';
import { apply, minus } from '../../../build.ts';
import { joined } from '../questions.ts';
import type { Passage } from '../setting.ts';
import { statementsIn } from '../statements/statements.ts';
import { isRisky } from '../words/accounts.ts';
import { MARKED, numeralsIn } from './rates.ts';

export const ADDED = /[放加混投掺]入/;

/** So many are marked or put in, and of so many caught later, so many are of those. */
export function recapturedIn({ clauses, question }: Passage): Expression | undefined {
  const shares = clauses.flatMap(statementsIn);
  const [marked, caught, found, ...more] = numeralsIn(clauses.map(({ text }) => text));
  if (
    !marked ||
    more.length > 0 ||
    shares.length + Number(Boolean(caught)) !== 1 ||
    MARKED.test(question) ||
    isRisky(question, '')
  )
    return undefined;
  const last = shares[0]?.phrase ?? (found && found.before + found.after);
  const sign = joined(clauses).match(/(?<=[染涂][上成])./)?.[0] ?? marked.after.slice(0, 2);
  const added =
    ADDED.test(marked.before + marked.after) &&
    !MARKED.test(marked.after) &&
    !/[捕捞取捉]/.test(marked.before);
  if (
    !last ||
    !(MARKED.test(last) || (sign && last.includes(sign))) ||
    (found && found.value >= caught.value)
  )
    return undefined;
  const share = shares[0]?.values[0] ?? apply('/', found.value, caught.value);
  const total = apply('/', marked.value, /[不没未无]/.test(last) ? minus(1, share) : share);
  if (!added || /共|总/.test(question)) return total;
  return /原[有来先]/.test(question) ? minus(total, marked.value) : undefined;
}
