import { Undo2 } from 'lucide-react';
import { lazy, type ReactNode, useDeferredValue } from 'react';
import { changeActiveText, hasWords, useActiveText } from '../library/texts.ts';
import { useTextSamples } from '../library/use-text-samples.ts';
import { Button } from '../parts/controls.tsx';
import { EmptyState } from '../parts/EmptyState.tsx';
import { useMessages } from '../parts/i18n.ts';
import { adaptMessages } from './messages/adapt.ts';
import { gradeMessages } from './messages/grade.ts';
import { SAMPLES } from './samples.ts';

const Grading = lazy(() => import('./Grading.tsx'));

/** An emptied text has no "before and after", which otherwise holds the way back. */
function BackToOriginal({ original }: { original: string }): ReactNode {
  const words = useMessages(adaptMessages);
  return (
    <div className="row no-print">
      <Button icon={Undo2} onClick={() => changeActiveText({ text: original })}>
        {words.revert}
      </Button>
    </div>
  );
}

export default function ReadabilityPanel(): ReactNode {
  const words = useMessages(gradeMessages);
  const samples = useTextSamples(SAMPLES);
  const active = useActiveText();
  const hasText = !!active && hasWords(active);
  // Deferred, so that Grading loads without a fallback: React would hold one up for 300 ms.
  const isLoaded = useDeferredValue(hasText);
  if (hasText && isLoaded) return <Grading key={active.id} text={active} />;

  return (
    <>
      {active?.original && <BackToOriginal original={active.original} />}
      <EmptyState title={words.emptyTitle} samples={samples}>
        {words.emptyAbout}
      </EmptyState>
    </>
  );
}
