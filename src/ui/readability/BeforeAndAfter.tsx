import { presentableDiff } from '@codemirror/merge';
import { type ReactNode, useMemo } from 'react';
import type {
  GradeRequest,
  GradeResult,
  MarkRequest,
  MarkResult,
} from '../../analyzers/readability/types.ts';
import type { LibraryText } from '../library/schema.ts';
import { update } from '../library/store.ts';
import { useInput } from '../library/texts.ts';
import { Button } from '../parts/controls.tsx';
import { type Column, DataTable } from '../parts/DataTable.tsx';
import { formatNumber, langOf, useMessages } from '../parts/i18n.ts';
import { Fold } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { showToast } from '../parts/toast.tsx';
import { useCall } from '../parts/use-call.ts';
import { useSettled } from '../parts/use-settled.ts';
import { adaptMessages } from './messages/adapt.ts';

interface Version {
  result: GradeResult;
  marked: MarkResult;
}

const CONTEXT = 60;
const MOST_CHANGES = 200;
const LONGEST_CHANGE = 2000;

function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most / 2)} … ${text.slice(-most / 2)}` : text;
}

/** What was taken out and put in, with the unchanged stretches cut short. */
function Changes({ before, after, lang }: { before: string; after: string; lang?: string }): ReactNode {
  const settled = useSettled(after);
  const changes = useMemo(
    () => presentableDiff(before, settled, { timeout: 30 }).slice(0, MOST_CHANGES),
    [before, settled],
  );
  const end = changes.at(-1)?.toB ?? 0;
  return (
    <p className="prose changes" lang={lang}>
      {changes.map(({ fromA, toA, fromB, toB }, index) => (
        <span key={fromB}>
          {shorten(settled.slice(changes[index - 1]?.toB ?? 0, fromB), CONTEXT)}
          {toA > fromA && <del>{shorten(before.slice(fromA, toA), LONGEST_CHANGE)}</del>}
          {toB > fromB && <ins>{shorten(settled.slice(fromB, toB), LONGEST_CHANGE)}</ins>}
        </span>
      ))}
      {shorten(settled.slice(end), CONTEXT)}
    </p>
  );
}

interface BeforeAndAfterProps {
  text: LibraryText;
  original: string;
  /** The requests that `after` answers. */
  grading: GradeRequest;
  marking: MarkRequest;
  after: Version;
}

export default function BeforeAndAfter({
  text,
  original,
  grading,
  marking,
  after,
}: BeforeAndAfterProps): ReactNode {
  const words = useMessages(adaptMessages);
  const { undo } = useMessages(partsMessages);
  const input = useInput({ ...text, text: original });
  const { extent, scales } = grading;
  const { target, exempt } = marking;
  const { result } = useCall(
    'readability.grade',
    useMemo(() => input && { ...input, extent, scales }, [input, extent, scales]),
  );
  const { result: marked } = useCall(
    'readability.mark',
    useMemo(
      () => input && { ...input, target, exempt, within: { start: 0, end: 0 } },
      [input, target, exempt],
    ),
  );
  const chinese = after.result.language === 'zh';

  const measures: { name: string; of(version: Version): number | null; decimals?: number }[] = [
    { name: words.grade, of: (version) => version.result.grade, decimals: 1 },
    ...(chinese
      ? [{ name: words.kinds.character, of: (version: Version) => version.marked.totals.character }]
      : []),
    { name: words.kinds.word, of: (version) => version.marked.totals.word },
    { name: words.kinds.sentence, of: (version) => version.marked.totals.sentence },
    {
      name: words.length,
      of: (version) => version.result.counts[version.result.language === 'zh' ? 'hanCharacters' : 'words'],
    },
  ];
  const columnOf = (header: string, version: Version | undefined): Column<(typeof measures)[number]> => ({
    header,
    value: (measure) => (version ? measure.of(version) : null),
    render: ({ of, decimals }) => {
      const value = version && of(version);
      return typeof value === 'number' ? formatNumber(value, decimals) : '–';
    },
  });
  const replaceWith = (change: Partial<LibraryText>, message: string): void => {
    update('texts', text.id, change);
    showToast(message, {
      label: undo,
      run: () => update('texts', text.id, 'text' in change ? { text: text.text } : { original }),
    });
  };

  return (
    <div className="card stack">
      <DataTable
        caption={words.beforeAndAfter}
        rows={measures}
        columns={[
          { header: words.beforeAndAfter, value: ({ name }) => name },
          columnOf(words.before, result && marked && { result, marked }),
          columnOf(words.after, after),
        ]}
      />
      <Fold title={words.changes}>
        <Changes before={original} after={text.text} lang={langOf(after.result)} />
        <div className="row">
          <Button onClick={() => replaceWith({ text: original }, words.reverted)}>{words.revert}</Button>
          <Button onClick={() => replaceWith({ original: text.text }, words.rebased)}>{words.rebase}</Button>
        </div>
      </Fold>
    </div>
  );
}
