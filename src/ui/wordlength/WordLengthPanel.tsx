import './wordlength.css';
import { lazy, type ReactNode, Suspense } from 'react';
import { hasWords, useActiveText } from '../library/texts.ts';
import { useTextSamples } from '../library/use-text-samples.ts';
import { Segmented } from '../parts/controls.tsx';
import { EmptyState } from '../parts/EmptyState.tsx';
import { useMessages } from '../parts/i18n.ts';
import { useChoices } from './choices.ts';
import { commonMessages } from './messages/common.ts';
import { OneText } from './OneText.tsx';
import { SAMPLE_TEXTS } from './samples/texts.ts';
import { useSampleStudy } from './study/studies.ts';

const StudyView = lazy(() => import('./study/StudyView.tsx'));

function Welcome(): ReactNode {
  const words = useMessages(commonMessages);
  const samples = useTextSamples(SAMPLE_TEXTS);
  return (
    <EmptyState title={words.emptyTitle} samples={[...samples, useSampleStudy()]}>
      {words.emptyAbout}
    </EmptyState>
  );
}

export default function WordLengthPanel(): ReactNode {
  const words = useMessages(commonMessages);
  const view = useChoices((choices) => choices.view);
  const active = useActiveText();
  const oneText = active && hasWords(active) ? <OneText key={active.id} text={active} /> : <Welcome />;
  return (
    <>
      <div className="row no-print">
        <Segmented<typeof view>
          label={words.view}
          hideLabel
          value={view}
          choices={[
            { value: 'text', label: words.oneText },
            { value: 'study', label: words.ownStudy },
          ]}
          onChange={(chosen) => useChoices.setState({ view: chosen })}
        />
      </div>
      <Suspense>{view === 'study' ? <StudyView /> : oneText}</Suspense>
    </>
  );
}
