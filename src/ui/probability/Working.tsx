import { ChevronLeft, ChevronRight, Presentation } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { Section } from '../parts/layout.tsx';
import { probabilityMessages } from './messages.ts';
import { Steps, type StepsProps } from './steps/Steps.tsx';

interface WorkingProps extends Omit<StepsProps, 'shown' | 'skipped'> {
  /** How many steps the class has seen; null shows them all. */
  shown: number | null;
  onShow(shown: number | null): void;
}

/** The steps, all at once or one at a time. */
export function Working({ shown, onShow, ...working }: WorkingProps): ReactNode {
  const { steps } = working.part;
  const words = useMessages(probabilityMessages);
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shown !== null) controls.current?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  const toggle = steps.length > 1 && (
    <Button icon={Presentation} onClick={() => onShow(shown === null ? 1 : null)}>
      {shown === null ? words.stepByStep : words.allSteps}
    </Button>
  );
  return (
    <Section title={words.working} actions={toggle}>
      <div aria-live={shown === null ? 'off' : 'polite'}>
        <Steps {...working} shown={shown ?? undefined} />
      </div>
      {shown !== null && (
        <div className="row step-controls no-print" ref={controls}>
          <Button
            icon={ChevronLeft}
            aria-disabled={shown <= 1}
            onClick={() => onShow(Math.max(1, shown - 1))}
          >
            {words.previousStep}
          </Button>
          <Button
            variant="primary"
            icon={ChevronRight}
            aria-disabled={shown >= steps.length}
            onClick={() => onShow(Math.min(steps.length, shown + 1))}
          >
            {words.nextStep}
          </Button>
          <span className="muted small">
            {Math.min(shown, steps.length)} / {steps.length}
          </span>
        </div>
      )}
    </Section>
  );
}
