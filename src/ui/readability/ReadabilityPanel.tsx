import { Undo2 } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { addTexts, changeActiveText, hasWords, useActiveText } from '../library/texts.ts';
import { Button } from '../parts/controls.tsx';
import { EmptyState } from '../parts/EmptyState.tsx';
import { useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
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
  const { languages } = useMessages(partsMessages);
  const active = useActiveText();
  if (active && hasWords(active)) return <Grading key={active.id} text={active} />;

  const samples = SAMPLES.map(({ kind, lang, title, text }) => ({
    title,
    lang,
    about: languages[kind],
    open: () => addTexts([{ title, text }]),
  }));
  return (
    <>
      {active?.original && <BackToOriginal original={active.original} />}
      <EmptyState title={words.emptyTitle} samples={samples}>
        {words.emptyAbout}
      </EmptyState>
    </>
  );
}
