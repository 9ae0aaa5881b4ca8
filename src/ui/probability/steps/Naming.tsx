import type { ReactNode } from 'react';
import type { Model, Step } from '../../../analyzers/probability/types.ts';
import { useMessages } from '../../parts/i18n.ts';
import { inWords } from '../describe.ts';
import { Slots } from '../Slots.tsx';
import { vocabularyFor } from '../selection.ts';
import { Tex } from '../Tex.tsx';
import { vocabulary } from '../vocabulary.ts';
import { Wording } from '../Wording.tsx';
import { stepMessages } from './messages.ts';

/** The event in the problem's own words, if they can be quoted. They are `needed` when the model tells it only at length. */
export type Quote = (needed: boolean) => string | undefined;

/** In Latin letters, of which a Chinese character takes two. */
const LONGEST_READING = 70;

interface NamingProps {
  step: Extract<Step, { kind: 'name' }>;
  model: Model;
  quote?: Quote;
}

/** "Let A be…": in the problem's words where it has them, and always as it was understood. */
export function Naming({ step, model, quote }: NamingProps): ReactNode {
  const words = useMessages(stepMessages);
  const terms = vocabularyFor(model, useMessages(vocabulary));
  const reading = step.of === 1 ? terms.anything : inWords(step.of, model, terms);
  const isLong = reading.replace(/\p{sc=Han}/gu, '··').length > LONGEST_READING;
  const own = quote?.(isLong);
  const naming = (
    <p>
      <Slots
        template={words.naming[step.role]}
        letter={<Tex>{step.letter}</Tex>}
        text={<strong>{own ? <Wording>{own}</Wording> : reading}</strong>}
      />
    </p>
  );
  if (!own || own === reading) return naming;
  return (
    <>
      {naming}
      {isLong ? (
        <details className="reading muted small no-print">
          <summary>{words.showReading}</summary>
          {reading}
        </details>
      ) : (
        <p className="muted small">{words.reading(reading)}</p>
      )}
    </>
  );
}
