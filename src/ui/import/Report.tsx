import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Failure } from '../../text/types.ts';
import { Button, Select } from '../parts/controls.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { describeFailure } from '../parts/failure.ts';
import { useMessages } from '../parts/i18n.ts';
import { usePages } from '../parts/use-pages.tsx';
import { reread, summaryOf } from './batch.ts';
import { importMessages } from './messages.ts';
import { previewOf } from './preview.ts';
import { reportMessages } from './report-messages.ts';
import { needsLook, type Outcome, useImport } from './store.ts';

const PAGE_SIZE = 50;
const MOST_NAMED = 12;

function problemsOf(
  { failure, unread = [], unmatched }: Outcome,
  words: (typeof reportMessages)['en'],
): string[] {
  if (typeof failure === 'string') return [words[failure]];
  if (failure?.encodings) return [words.whichEncoding];
  if (failure?.table) return [words.tables[failure.table.cause](failure.table)];
  if (failure?.limit?.name === 'texts') return [describeFailure(failure) + words.noRoom];
  if (failure) return [describeFailure(failure)];
  const list = (names: string[]): string =>
    names.slice(0, MOST_NAMED).join(words.comma) + (names.length > MOST_NAMED ? '…' : '');
  return [
    ...unread.map(({ part, names }) => words.unread[part](list(names))),
    ...(unmatched.length > 0 ? [words.unmatched(list(unmatched))] : []),
  ];
}

function EncodingChoice({ outcome }: { outcome: Outcome }): ReactNode {
  const words = useMessages(reportMessages);
  const { encoding = '', added } = outcome;
  const names = { [encoding]: encoding.toUpperCase() || words.detected, ...words.encodings };
  return (
    <>
      {added.length > 0 && <p className="import-preview">{previewOf(added.map(({ text }) => text))}</p>}
      <div className="import-encoding">
        <Select
          label={words.encoding}
          value={encoding}
          choices={Object.entries(names).map(([value, label]) => ({ value, label }))}
          onChange={(chosen) => reread(outcome, chosen)}
        />
      </div>
    </>
  );
}

/** One stretch of the file in each encoding: she knows the right one when she sees it. */
function EncodingSamples({
  outcome,
  samples,
}: {
  outcome: Outcome;
  samples: NonNullable<Failure['encodings']>;
}): ReactNode {
  const { encodings } = useMessages(reportMessages);
  return (
    <div className="import-samples">
      {samples.map(({ name, sample }) => (
        <button type="button" className="sample" key={name} onClick={() => reread(outcome, name)}>
          <samp className="import-preview">{sample}</samp>
          <small className="muted">{encodings[name].split(' (')[0]}</small>
        </button>
      ))}
    </div>
  );
}

function FileOutcome({ outcome }: { outcome: Outcome }): ReactNode {
  const problems = problemsOf(outcome, useMessages(reportMessages));
  const { file, failure, encoding } = outcome;
  const [tone, Icon] = failure
    ? ['danger', CircleAlert]
    : problems.length > 0
      ? ['caution', TriangleAlert]
      : ['accent', CircleCheck];
  const samples = typeof failure === 'object' && failure.encodings;
  const mayBeMisread =
    typeof failure === 'object' && !failure.limit && /\.(?:txt|csv|tsv|md|html?)$/i.test(file.name);
  return (
    <li>
      <Icon aria-hidden style={{ color: `var(--${tone})` }} />
      <div>
        <h3 className="import-name">{file.name}</h3>
        {!failure && outcome.added.length !== 1 && <p className="muted">{summaryOf([outcome])}</p>}
        {problems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
        {samples ? (
          <EncodingSamples outcome={outcome} samples={samples} />
        ) : (
          (encoding ? encoding !== 'ascii' : mayBeMisread) && <EncodingChoice outcome={outcome} />
        )}
      </div>
    </li>
  );
}

const close = (): void => useImport.setState({ reportOpen: false });
const urgencyOf = (outcome: Outcome): number => (outcome.failure ? 2 : Number(needsLook(outcome)));

/** What became of each file, those that need a look first. */
export default function Report(): ReactNode {
  const words = useMessages(reportMessages);
  const { report } = useMessages(importMessages);
  const { outcomes, cancelled } = useImport();
  const { shown, more } = usePages(outcomes.length, PAGE_SIZE);
  // A file keeps its place while she tries encodings.
  const [urgencies] = useState(() => outcomes.map(urgencyOf));
  const order = [...outcomes.keys()].sort((a, b) => (urgencies[b] ?? 3) - (urgencies[a] ?? 3));
  return (
    <Dialog title={report} onClose={close}>
      <p role="status">
        {summaryOf(outcomes)} {cancelled > 0 && words.cancelled(cancelled)}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard */}
      <ul className="import-files" tabIndex={0} aria-label={report}>
        {order.slice(0, shown).map((index) => (
          <FileOutcome key={index} outcome={outcomes[index]} />
        ))}
      </ul>
      <div className="row">
        <Button variant="primary" onClick={close}>
          {words.done}
        </Button>
        {more}
      </div>
    </Dialog>
  );
}
