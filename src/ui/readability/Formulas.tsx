import { lazy, type ReactNode, Suspense } from 'react';
import type {
  CountId,
  FormulaId,
  FormulaResult,
  GradeResult,
  WorkingPart,
} from '../../analyzers/readability/types.ts';
import { Button } from '../parts/controls.tsx';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { useSettled } from '../parts/use-settled.ts';
import { methodMessages } from './messages/method.ts';
import { type FocusProps, ON_TARGET } from './use-evidence.ts';

const FryGraph = lazy(() => import('./FryGraph.tsx'));

/** These belong to the text as a whole: there is nothing to point at. */
const UNMARKED: CountId[] = ['poem', 'classical'];

function Working({ parts, focus, onFocus }: { parts: WorkingPart[] } & FocusProps): ReactNode {
  const words = useMessages(methodMessages);
  return [...parts.entries()].map(([place, part]) => {
    if (typeof part === 'string') return part;
    const { count, value } = part;
    const name = value === 1 ? words.ofOne(words.counts[count]) : words.counts[count];
    const filledIn = `${formatNumber(value, Number.isInteger(value) ? 0 : 2)}\u00a0${name}`;
    if (UNMARKED.includes(count)) return filledIn;
    const focused = focus.on === 'count' && focus.count === count;
    return (
      <Button
        key={place}
        variant="link"
        aria-pressed={focused}
        onClick={() => onFocus(focused ? ON_TARGET : { on: 'count', count })}
      >
        {filledIn}
      </Button>
    );
  });
}

/** Each classic formula with its numbers filled in. Clicking a count marks what was counted. */
export function Formulas({ result, ...focusing }: { result: GradeResult } & FocusProps): ReactNode {
  const words = useMessages(methodMessages);
  const fry = useSettled(result.fry);
  const formulas = Object.entries(result.formulas) as [FormulaId, FormulaResult][];
  return (
    <>
      <p className="muted small">{words.formulasAbout[result.language === 'zh' ? 'zh' : 'en']}</p>
      <dl className="formulas">
        {formulas.map(([id, { value, unit, working }]) => (
          <div key={id}>
            <dt>{words.names[id]}</dt>
            <dd>
              <span className="muted small">
                {value === null
                  ? words.offScale
                  : unit === 'grade' && value < 0.95
                    ? words.belowFirst
                    : words.units[unit]}
              </span>{' '}
              <strong>{value !== null && formatNumber(value, 1)}</strong>
            </dd>
            <dd className="working">
              <Working parts={working} {...focusing} />
            </dd>
          </div>
        ))}
      </dl>
      <Suspense>{fry && <FryGraph fry={fry} />}</Suspense>
    </>
  );
}
