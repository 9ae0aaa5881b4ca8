import { countModel } from '../../count/count.ts';
import { budgetOf } from '../../count/refusal.ts';
import type { Model } from '../../types.ts';
import { apply, range, substitute } from '../build.ts';
import type { Answerable } from '../reading.ts';
import { clausesOf, purposeOf } from './clauses.ts';

const LARGEST_TRIED = 40;
/** A text that cannot be read with any of its first few sizes cannot be read at all. */
const PATIENCE = 8;

/**
 * 从1、2、…、n中任取两个…的概率为1/14,则n=_. A letter that sets the size of the experiment cannot stand in a model,
 * so each size is put in its place in turn. `read` gives the model of a text that asks for one probability.
 */
export function findSize(text: string, read: (text: string) => Model | undefined): Answerable[] | undefined {
  const clauses = clausesOf(text, { start: 0, end: text.length }).map((clause) => ({
    clause,
    purpose: purposeOf(clause, text),
  }));
  const [stated, asked, ...others] = clauses.filter(
    ({ purpose }) => !['tells', 'idle', 'uniform', 'bounds-letter'].includes(purpose.type),
  );
  if (
    stated?.purpose.type !== 'states-probability' ||
    asked?.purpose.type !== 'asks-letter' ||
    others.length > 0
  )
    return undefined;
  const [{ event, op, values }, { formula }] = [stated.purpose, asked.purpose];
  const least = /最[小少]|至少/.test(asked.clause.text);
  if (typeof formula !== 'object' || formula.op !== 'unknown' || values.length > 1 || least === (op === '='))
    return undefined;

  const letter = new RegExp(`(?<![\\w(+-])${formula.name}(?![\\w)+-])`, 'g');
  const bounds = clauses.flatMap(({ clause, purpose }) =>
    purpose.type === 'bounds-letter' ? [{ words: clause.text, bound: purpose.bound }] : [],
  );
  const told = bounds.reduce((rest, { words }) => rest.replace(words, ''), text.slice(0, event.end));
  const fitting: Model[] = [];
  const budget = budgetOf();
  let readable = false;
  for (const size of range(1, LARGEST_TRIED)) {
    const model = read(`${told.replace(letter, String(size))}的概率是多少`);
    const sized = bounds.map(({ bound }) => substitute(bound, () => size));
    const checked = model && { ...model, facts: [apply(op, model.ask, values[0]), ...sized], ask: size };
    const counted = checked && countModel(checked, budget);
    if (counted && 'reason' in counted && counted.reason === 'too-large') break;
    if (counted && 'value' in counted) fitting.push(checked);
    readable ||= !!model;
    if (fitting.length > (least ? 0 : 1) || (!readable && size > PATIENCE)) break;
  }
  return fitting.length === 1
    ? [{ question: asked.clause, model: fitting[0], unread: [], assumptions: [] }]
    : undefined;
}
