import type { ReactNode } from 'react';
import type { Part, Solution, WorksheetProblem } from '../../analyzers/probability/types.ts';
import { Button } from '../parts/controls.tsx';
import { reveal } from '../parts/desk.ts';
import { useMessages } from '../parts/i18n.ts';
import { Answer, Notice } from '../parts/layout.tsx';
import { Evidence } from './Evidence.tsx';
import { findingMessages, headlineOf } from './findings.ts';
import { probabilityMessages } from './messages.ts';
import { reasonMessages, reasonOf } from './reasons.ts';
import { decimalOf, LONGEST_FRACTION, Value } from './Value.tsx';

const MOST_QUOTED = 8;

function optionNote(
  part: Part,
  { options, parts }: Solution,
  words: (typeof probabilityMessages)['en'],
): string {
  if (part.option) return words.option(part.option);
  const comparable = parts.length === 1 && options.length > 1 && options.every(({ value }) => value !== null);
  return comparable && !part.corrected ? words.noOption : '';
}

interface VerdictProps {
  problem: WorksheetProblem;
  wording: string;
  part: Part | undefined;
  /** The class has not reached the last step. */
  hidden: boolean;
}

/** The answer, or why there is none and which words are to blame. */
export function Verdict({ problem, wording, part, hidden }: VerdictProps): ReactNode {
  const { start, solution } = problem;
  const words = useMessages(probabilityMessages);
  const reasons = useMessages(reasonMessages);
  const label = part?.corrected ? words.ownAnswer : words.answer;
  const findings = useMessages(findingMessages);
  if (hidden) return <Answer label={label}>?</Answer>;
  const { finding } = part ?? {};
  const evidence = finding && <Evidence key="evidence" finding={finding} />;
  if (part?.answer) {
    const long = part.answer.length > LONGEST_FRACTION;
    const detail = [
      long && (
        <span key="exact" className="exact small">
          {part.answer}
        </span>
      ),
      optionNote(part, solution, words),
      finding?.type === 'fairness' && <strong key="verdict">{headlineOf(finding, findings)}</strong>,
      evidence,
    ];
    return (
      <Answer label={label} detail={detail}>
        <Value part={part} />
        {!long && <span className="answer-decimal">{decimalOf(part)}</span>}
      </Answer>
    );
  }
  if (finding)
    return (
      <Answer label={label} detail={evidence}>
        {headlineOf(finding, findings)}
      </Answer>
    );
  const unread = part?.corrected ? [] : solution.unread.slice(0, MOST_QUOTED);
  return (
    <>
      <Answer label={label}>
        <span className="no-answer">{words.declined}</span>
      </Answer>
      <Notice tone="caution">
        <p>{reasons[reasonOf(problem, part)]}</p>
        {part && !part.declined && !part.corrected && <p>{words.mayBeMisread}</p>}
        {unread.length > 0 && (
          <p className="row unread">
            {words.unread}
            {unread.map((span) => (
              <Button
                key={`${span.start}-${span.end}`}
                variant="link"
                onClick={() => reveal({ start: start + span.start, end: start + span.end })}
              >
                {wording.slice(span.start, span.end)}
              </Button>
            ))}
          </p>
        )}
      </Notice>
    </>
  );
}
