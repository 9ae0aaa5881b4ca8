import { ArrowLeft, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { WorksheetProblem } from '../../analyzers/probability/types.ts';
import type { Span } from '../../text/types.ts';
import type { LibraryText } from '../library/schema.ts';
import { addTexts, useActiveText } from '../library/texts.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { Button, IconButton } from '../parts/controls.tsx';
import { type Highlight, reveal, useHighlights } from '../parts/desk.ts';
import { EmptyState } from '../parts/EmptyState.tsx';
import { useMessages } from '../parts/i18n.ts';
import { useCall } from '../parts/use-call.ts';
import { AnswerKey, type Printing } from './AnswerKey.tsx';
import { probabilityMessages } from './messages.ts';
import { TONES } from './Parameters.tsx';
import { Problem } from './Problem.tsx';
import './probability.css';
import { SAMPLES } from './samples.ts';

type Words = (typeof probabilityMessages)['en'];

function highlightsOf({ start: offset, solution }: WorksheetProblem, words: Words): Highlight[] {
  const moved = ({ start, end }: Span): Span => ({ start: offset + start, end: offset + end });
  const unread = solution.status === 'solved' ? [] : solution.unread;
  return [
    ...solution.spans.map(
      (span): Highlight => ({ ...moved(span), tone: TONES[span.label], note: words.labels[span.label] }),
    ),
    ...unread.map((span): Highlight => ({ ...moved(span), tone: 'problem', note: words.notUnderstood })),
  ];
}

function Solved({ active: { text, title, corrections } }: { active: LibraryText }): ReactNode {
  const words = useMessages(probabilityMessages);
  const [opened, setOpened] = useState<number | null>(null);
  const [left, setLeft] = useState<number | null>(null);
  const [printing, setPrinting] = useState<Printing>(null);
  const workingOf = printing === 'working' ? ('all' as const) : (opened ?? 0);
  const call = useCall(
    'probability.solveWorksheet',
    useMemo(() => ({ text, corrections, workingOf }), [text, corrections, workingOf]),
  );
  const { result: worksheet, answered } = call;
  useHighlights(
    answered?.text,
    useMemo(() => worksheet?.problems.flatMap((problem) => highlightsOf(problem, words)), [worksheet, words]),
  );
  const back = useRef<HTMLButtonElement>(null);
  const isOpen = opened !== null;
  // The button that opened the problem is gone, so the keyboard needs a new place.
  useEffect(() => {
    if (isOpen) back.current?.focus();
  }, [isOpen]);
  if (!worksheet || !answered) return <CallStatus of={call} />;

  const { problems } = worksheet;
  const index = problems.length === 1 ? 0 : opened;
  const problem = index === null ? undefined : problems[index];
  // The worksheet has shrunk under the problem that was open.
  if (opened !== null && opened >= problems.length) setOpened(null);
  const open = (next: number): void => {
    const wrapped = (next + problems.length) % problems.length;
    setOpened(wrapped);
    reveal(problems[wrapped]);
  };
  return (
    <>
      <CallStatus of={call} />
      {problem && index !== null && problems.length > 1 && (
        <div className="row problem-bar no-print">
          <Button
            ref={back}
            icon={ArrowLeft}
            onClick={() => {
              setOpened(null);
              setLeft(index);
            }}
          >
            {words.key}
          </Button>
          <IconButton icon={ChevronLeft} label={words.previousProblem} onClick={() => open(index - 1)} />
          <strong>{words.problemNumber(problem.number ?? String(index + 1))}</strong>
          <IconButton icon={ChevronRight} label={words.nextProblem} onClick={() => open(index + 1)} />
        </div>
      )}
      {problem ? (
        <Problem key={index} problem={problem} wording={answered.text.slice(problem.start, problem.end)} />
      ) : (
        <AnswerKey
          title={title}
          text={answered.text}
          worksheet={worksheet}
          onOpen={open}
          left={left}
          printing={call.pending ? null : printing}
          onPrint={setPrinting}
        />
      )}
    </>
  );
}

export default function ProbabilityPanel(): ReactNode {
  const words = useMessages(probabilityMessages);
  const samples = useMessages(SAMPLES);
  const active = useActiveText();
  if (active && /\S/.test(active.text)) return <Solved key={active.id} active={active} />;
  return (
    <EmptyState
      title={words.emptyTitle}
      samples={samples.map(({ text, ...sample }) => ({
        ...sample,
        open: () => addTexts([{ title: sample.title, text }]),
      }))}
    >
      {words.emptyText}
    </EmptyState>
  );
}
