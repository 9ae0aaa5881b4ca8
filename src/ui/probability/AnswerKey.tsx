import { ChevronRight, Download, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Part, Worksheet, WorksheetProblem } from '../../analyzers/probability/types.ts';
import { Button, Checkbox } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { Answer, Notice } from '../parts/layout.tsx';
import { PrintSheet } from '../parts/print.tsx';
import { saveTable } from '../parts/save.ts';
import { Evidence } from './Evidence.tsx';
import { findingMessages, findingText, headlineOf, outcomesOf } from './findings.ts';
import { probabilityMessages } from './messages.ts';
import { reasonMessages, reasonOf } from './reasons.ts';
import { Steps } from './steps/Steps.tsx';
import { decimalOf, Value } from './Value.tsx';
import { Wording } from './Wording.tsx';

interface KeyProps {
  title: string;
  text: string;
  worksheet: Worksheet;
}

export type Printing = 'answers' | 'working' | null;

interface AnswerKeyProps extends KeyProps {
  printing: Printing;
  onPrint(printing: Printing): void;
  onOpen(problem: number): void;
  /** The problem that the user has just left, where the keyboard carries on. */
  left: number | null;
}

function PartAnswer({ part }: { part?: Part }): ReactNode {
  const words = useMessages(probabilityMessages);
  const findings = useMessages(findingMessages);
  const finding = part?.answer && part.finding?.type !== 'fairness' ? null : part?.finding;
  return (
    <div className="key-answer">
      {part?.number && <span className="muted">{part.number}</span>}
      {part?.option && <strong>{part.option}</strong>}
      {part?.answer && <Value part={part} />}
      {!part?.answer && !finding && <span className="no-answer">{words.declined}</span>}
      {part && (part.givenInDecimals || part.decimals !== undefined) && decimalOf(part)}
      {finding &&
        (finding.type === 'distribution' ? (
          <Evidence finding={finding} />
        ) : (
          <span>{headlineOf(finding, findings)}</span>
        ))}
      {finding?.type === 'outcomes' && (
        <span className="key-outcomes small">{outcomesOf(finding).join(' ')}</span>
      )}
      {part?.corrected && <span className="chip">{words.corrected}</span>}
    </div>
  );
}

/** A problem in which no question was found still has its line in the key. */
function partsOf({ solution: { parts } }: WorksheetProblem): { part?: Part; place: number }[] {
  return parts.length > 0 ? parts.map((part, place) => ({ part, place })) : [{ place: 0 }];
}

/** A part may begin with the whole working of the one before, as an expectation does with its distribution. */
function repeatedIn({ steps }: Part, before?: Part): number {
  const length = before?.steps.length ?? 0;
  return length < steps.length && JSON.stringify(steps.slice(0, length)) === JSON.stringify(before?.steps)
    ? length
    : 0;
}

function PrintedKey({ title, text, worksheet, withWorking }: KeyProps & { withWorking: boolean }): ReactNode {
  const words = useMessages(probabilityMessages);
  return (
    <>
      <h1>{words.keyFor(title)}</h1>
      {worksheet.problems.map((problem) => (
        <section key={problem.start} className="stack key-problem">
          <p className="prose">
            <Wording>{text.slice(problem.start, problem.end)}</Wording>
          </p>
          <div className={withWorking ? 'stack' : 'row key-answers'}>
            {partsOf(problem).map(({ part, place }) => (
              <div key={place} className="stack">
                <PartAnswer part={part} />
                {withWorking && part && (
                  <Steps
                    part={part}
                    parts={problem.solution.parts}
                    skipped={repeatedIn(part, problem.solution.parts[place - 1])}
                    wording={text.slice(problem.start, problem.end)}
                  />
                )}
              </div>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

const takeFocus = (button: HTMLButtonElement | null): void => button?.focus();

/** All the problems of a worksheet with their answers, to open, print or save. */
export function AnswerKey({ onOpen, left, printing, onPrint, ...key }: AnswerKeyProps): ReactNode {
  const words = useMessages(probabilityMessages);
  const reasons = useMessages(reasonMessages);
  const findings = useMessages(findingMessages);
  const [withWorking, setWithWorking] = useState(false);
  const { title, text, worksheet } = key;
  const { problems, leftOut } = worksheet;
  const solved = problems.filter(({ solution }) => solution.status === 'solved').length;
  const save = (): void => {
    const rows = problems.flatMap((problem, index) =>
      partsOf(problem).map((each) => ({ ...each, problem, index })),
    );
    const { columns } = words;
    saveTable(
      words.keyFor(title),
      {
        rows,
        columns: [
          {
            header: columns.number,
            value: ({ problem, index, part }) =>
              `${problem.number ?? index + 1} ${part?.number ?? ''}`.trim(),
          },
          { header: columns.problem, value: ({ problem }) => text.slice(problem.start, problem.end) },
          { header: words.answer, value: ({ part }) => part?.answer ?? null },
          { header: columns.decimal, value: ({ part }) => part?.decimal ?? null },
          { header: columns.option, value: ({ part }) => part?.option ?? null },
          {
            header: columns.note,
            value: ({ part, problem }) => {
              if (part?.finding) return findingText(part.finding, findings);
              return part?.answer ? null : reasons[reasonOf(problem, part)];
            },
          },
        ],
      },
      'xlsx',
    );
  };

  return (
    <>
      <Answer label={words.key} detail={solved < problems.length ? words.openToFinish : words.openToSee}>
        {words.solvedOf(solved, problems.length)}
      </Answer>
      {leftOut > 0 && <Notice tone="caution">{words.leftOut(leftOut)}</Notice>}
      <div className="row no-print">
        <Button variant="primary" icon={Printer} onClick={() => onPrint(withWorking ? 'working' : 'answers')}>
          {words.print}
        </Button>
        <Checkbox checked={withWorking} onChange={setWithWorking}>
          {words.withWorking}
        </Checkbox>
        <Button icon={Download} onClick={save}>
          {words.save}
        </Button>
      </div>
      <ol className="key">
        {problems.map((problem, index) => (
          <li key={problem.start}>
            <button type="button" ref={index === left ? takeFocus : undefined} onClick={() => onOpen(index)}>
              <span className="key-wording">
                {problem.number === null && `${index + 1}. `}
                <Wording>{text.slice(problem.start, Math.min(problem.end, problem.start + 120))}</Wording>
              </span>
              <ChevronRight aria-hidden />
            </button>
            <div className="row key-answers">
              {partsOf(problem).map(({ part, place }) => (
                <PartAnswer key={place} part={part} />
              ))}
            </div>
          </li>
        ))}
      </ol>
      {printing && (
        <PrintSheet onDone={() => onPrint(null)}>
          <PrintedKey {...key} withWorking={printing === 'working'} />
        </PrintSheet>
      )}
    </>
  );
}
