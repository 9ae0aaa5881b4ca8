import './summary.css';
import { Files } from 'lucide-react';
import { lazy, type ReactNode, useMemo } from 'react';
import { useCollection } from '../library/store.ts';
import { addTexts, hasWords, useActiveText } from '../library/texts.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { Button, Field } from '../parts/controls.tsx';
import { EmptyState } from '../parts/EmptyState.tsx';
import { useMessages } from '../parts/i18n.ts';
import { Answer, Fold, Notice } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { useLocale } from '../parts/settings.ts';
import { useCall } from '../parts/use-call.ts';
import { Comparison } from './Comparison.tsx';
import { choose, useChoices } from './choices.ts';
import { JobContext, sourcesOf, useChosenJob, useJob } from './job.ts';
import { LengthControl } from './LengthControl.tsx';
import { methodMessages } from './messages/method.ts';
import { summaryMessages } from './messages/summary.ts';
import { NetworkPicture } from './NetworkPicture.tsx';
import { OwnSummary } from './OwnSummary.tsx';
import { SourcePicker } from './SourcePicker.tsx';
import { SourceShading } from './SourceShading.tsx';
import { SummaryView } from './SummaryView.tsx';
import { SAMPLES } from './samples.ts';
import { Topics } from './Topics.tsx';

const RankingDetails = lazy(() => import('./RankingDetails.tsx'));
const Reference = lazy(() => import('./Reference.tsx'));

/** So few texts outside any group are likely to be one pupil's sources. */
const FEW_TEXTS = 12;

function Welcome(): ReactNode {
  const words = useMessages(summaryMessages);
  const locale = useLocale();
  const samples = SAMPLES.toSorted((a, b) => Number(b.lang === locale) - Number(a.lang === locale)).map(
    ({ title, lang, texts }) => ({
      title,
      lang,
      about: words.sampleAbout(texts.length, lang),
      open(): void {
        addTexts(texts.map((text) => ({ ...text, group: texts.length > 1 ? title : undefined })));
        choose({ sourceIds: null, length: null, query: '' });
      },
    }),
  );
  return (
    <EmptyState title={words.welcome} samples={samples}>
      {words.welcomeText}
    </EmptyState>
  );
}

/** Speaks up where the sources or the method may not be what the user expects. */
function Reminders(): ReactNode {
  const words = useMessages(summaryMessages);
  const { parts } = useMessages(methodMessages);
  const { sources } = useJob();
  const { method, weights, sourceIds } = useChoices();
  const active = useActiveText();
  const ids = sources.map(({ id }) => id);
  const loose = useCollection('texts').filter((text) => hasWords(text) && !text.group?.trim());
  return (
    <>
      {!sourceIds && sources.length === 1 && loose.length > 1 && loose.length <= FEW_TEXTS && (
        <div className="row no-print">
          <Button icon={Files} onClick={() => choose({ sourceIds: loose.map(({ id }) => id) })}>
            {words.together(loose.length)}
          </Button>
        </div>
      )}
      {active && hasWords(active) && !ids.includes(active.id) && (
        <Notice>
          {words.notASource}{' '}
          <span className="row no-print">
            <Button variant="link" onClick={() => choose({ sourceIds: [...ids, active.id] })}>
              {words.addIt}
            </Button>
            <Button variant="link" onClick={() => choose({ sourceIds: null })}>
              {words.summariseIt}
            </Button>
          </span>
        </Notice>
      )}
      {(method !== 'coverage' || weights) && (
        <Notice
          action={
            <Button variant="link" onClick={() => choose({ method: 'coverage', weights: undefined })}>
              {words.backToDefault}
            </Button>
          }
        >
          {words.madeWith(parts[method], Boolean(weights))}
        </Notice>
      )}
    </>
  );
}

function Results(): ReactNode {
  const words = useMessages(summaryMessages);
  const { amount } = useMessages(partsMessages);
  const more = useMessages(methodMessages);
  const { sources, request } = useJob();
  const textCount = useCollection('texts').filter(hasWords).length;
  const hasSources = sources.length > 0;
  const call = useCall('summary.summarize', hasSources ? request : null);
  const { result: summary, answered } = call;
  // Asked once the summary is there, so that the two do not read the sources side by side.
  const { documents, method, query, weights } = answered ?? {};
  const { result: ranking, answered: ranked } = useCall(
    'summary.rank',
    useMemo(
      () => (documents ? { documents, method, query, weights } : null),
      [documents, method, query, weights],
    ),
  );
  const chosen = useMemo(() => new Set(summary?.sentences.map(({ index }) => index)), [summary]);
  const view = ranking && { ranking, sources: sourcesOf(ranked), chosen };
  const unit = answered?.length.unit ?? request.length.unit;

  return (
    <>
      <CallStatus of={call} />
      <Answer
        label={words.summaryOf(sources.length)}
        detail={
          summary
            ? words.outOf(amount[unit](summary.total[unit])) +
              (unit === 'characters' ? words.withPunctuation : '')
            : !hasSources && words.tickSome
        }
      >
        {summary ? amount[unit](summary.size[unit]) : '–'}
      </Answer>
      <Reminders />
      <LengthControl summary={summary} />
      {request.query && <p className="print-only prose">{request.query}</p>}
      <div className="no-print">
        <Field label={words.question}>
          {(id) => (
            <input
              id={id}
              type="search"
              placeholder={words.questionPlaceholder}
              value={request.query}
              onChange={({ target }) => choose({ query: target.value })}
            />
          )}
        </Field>
      </div>
      {summary && answered && <SummaryView summary={summary} answered={answered} />}
      {view && <SourceShading {...view} />}
      <div className="summary-folds no-print">
        <Fold title={words.sourcesCount(sources.length, textCount)} startOpen={!hasSources}>
          <SourcePicker />
        </Fold>
        {hasSources && (
          <>
            <Fold title={words.own.title}>
              <OwnSummary />
            </Fold>
            <Fold title={more.ranking}>{view && <RankingDetails {...view} />}</Fold>
            <Fold title={more.network}>
              <NetworkPicture chosen={chosen} />
            </Fold>
            <Fold title={more.topics}>
              <Topics />
            </Fold>
            <Fold title={more.compare}>
              <Comparison own={call} />
            </Fold>
            <Fold title={more.reference}>
              <Reference />
            </Fold>
          </>
        )}
      </div>
    </>
  );
}

export default function SummaryPanel(): ReactNode {
  const job = useChosenJob();
  const isChoosing = useChoices(({ sourceIds }) => sourceIds !== null);
  const hasTexts = useCollection('texts').some(hasWords);
  if (job.sources.length === 0 && !(isChoosing && hasTexts)) return <Welcome />;
  return (
    <JobContext value={job}>
      <Results />
    </JobContext>
  );
}
