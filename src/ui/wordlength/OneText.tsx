import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import type { WordLengthResult } from '../../analyzers/wordlength/types.ts';
import type { LibraryText } from '../library/schema.ts';
import { useInput } from '../library/texts.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { Select } from '../parts/controls.tsx';
import { formatNumber, langOf, useMessages } from '../parts/i18n.ts';
import { Fold } from '../parts/layout.tsx';
import { useCall } from '../parts/use-call.ts';
import { useChoices } from './choices.ts';
import { barLabel, countedIn } from './format.ts';
import { Headline, TypeChoice } from './Headline.tsx';
import { commonMessages } from './messages/common.ts';
import { textMessages } from './messages/text.ts';
import { UnitChoice } from './UnitChoice.tsx';
import { type Picked, useFoundWords } from './use-found-words.ts';
import { Verdicts } from './Verdicts.tsx';
import { WordList } from './WordList.tsx';

const Histogram = lazy(() => import('./Histogram.tsx'));

function Measures({ result }: { result: WordLengthResult }): ReactNode {
  const words = useMessages(textMessages);
  const { sized } = useMessages(commonMessages);
  const { measures } = result;
  const figures = [
    [words.count, formatNumber(measures.words)],
    [words.meanLength, formatNumber(measures.meanLength, 2)],
    [
      words.longWords(sized(`${measures.longFrom}+`, countedIn(result))),
      `${formatNumber(measures.longPercent, 1)}%`,
    ],
  ];
  if (measures.lix !== null) figures.push([words.lix, formatNumber(measures.lix)]);
  return (
    <dl className="length-measures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt className="muted small">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function OneText({ text }: { text: LibraryText }): ReactNode {
  const words = useMessages(textMessages);
  const common = useMessages(commonMessages);
  const { types, unit } = useChoices();
  const input = useInput(text);
  const request = useMemo(() => input && { ...input, types, unit }, [input, types, unit]);
  const analysis = useCall('wordlength.analyze', request);
  const { result } = analysis;
  const [pick, setPick] = useState<Picked>();
  const found = useFoundWords(input, unit, pick);

  // The types that she chose for a text in one language may not exist in the next.
  const isStranded = result?.types.length === 0 && result.available.length > 0;
  useEffect(() => {
    if (isStranded) useChoices.setState({ types: undefined });
  }, [isStranded]);

  if (!result || isStranded) return <CallStatus of={analysis} />;
  if (result.measures.words === 0) return <Headline result={result} />;
  // Chinese has fewer bars than the text that it may have replaced.
  const length = typeof pick === 'number' && pick <= result.bars.length ? pick : undefined;
  const lengths = result.bars.map((bar) => ({
    value: bar.length,
    label: common.sized(barLabel(bar.length, result.bars), countedIn(result)),
  }));
  return (
    <>
      <CallStatus of={analysis} />
      <Headline result={result} />
      {result.available.length > 0 && <TypeChoice result={result} />}
      <div className="section stack">
        <Suspense fallback={<div className="length-chart-space" />}>
          <Histogram result={result} picked={length} onPick={setPick} />
        </Suspense>
        <div className="fields no-print">
          <Select
            label={words.showWords}
            value={length}
            choices={[{ value: undefined, label: words.chooseLength }, ...lengths]}
            onChange={setPick}
          />
          {result.language !== 'zh' && (
            <UnitChoice
              unit={unit}
              onChange={(chosen) => {
                setPick(undefined);
                useChoices.setState({ unit: chosen });
              }}
            />
          )}
        </div>
        {length && found && <WordList key={length} found={found} lang={langOf(result)} />}
        <Measures result={result} />
      </div>
      {result.verdicts.words.nearest && <Verdicts result={result} pick={pick} onPick={setPick} />}
      <Fold title={words.method}>
        <p>{words.paper}</p>
        <p>{common.countingRule}</p>
        <p>{words.lixAbout}</p>
      </Fold>
    </>
  );
}
