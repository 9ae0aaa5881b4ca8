import { lazy, type ReactNode, Suspense } from 'react';
import type { GradeRequest, GradeResult, Mark } from '../../analyzers/readability/types.ts';
import type { LibraryText } from '../library/schema.ts';
import { changeActiveText } from '../library/texts.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { Checkbox, Select } from '../parts/controls.tsx';
import { SCHOOL_GRADES } from '../parts/grades.ts';
import { formatNumber, langOf, useMessages } from '../parts/i18n.ts';
import { Fold, Section } from '../parts/layout.tsx';
import { Exemptions } from './Exemptions.tsx';
import { MarkedCopy } from './MarkedCopy.tsx';
import { adaptMessages } from './messages/adapt.ts';
import { NewWords } from './NewWords.tsx';
import { NextMark } from './NextMark.tsx';
import { type Evidence, type FocusProps, MARK_TONES } from './use-evidence.ts';

const BeforeAndAfter = lazy(() => import('./BeforeAndAfter.tsx'));

interface AdaptingProps extends FocusProps {
  text: LibraryText;
  /** The request that `result` answers. */
  request: GradeRequest;
  result: GradeResult;
  evidence: Evidence;
}

/** The desk for rewriting a text to a target grade. */
export function Adapting({ text, request, result, evidence, focus, onFocus }: AdaptingProps): ReactNode {
  const words = useMessages(adaptMessages);
  const { target, marking } = evidence;
  const marked = marking.result;
  const kinds: Mark['kind'][] =
    result.language === 'zh' ? ['character', 'word', 'sentence'] : ['word', 'sentence'];
  const hidden = focus.on === 'target' ? focus.hidden : kinds;
  const shown = kinds.filter((kind) => !hidden.includes(kind) && marked?.totals[kind]);
  const { text: markedText = '', within } = marking.answered ?? {};
  const isAllMarked = within?.start === 0 && within.end >= markedText.length;

  const chooseTarget = (chosen: number | undefined): void => {
    changeActiveText({ target: chosen, original: text.original ?? text.text });
    onFocus({ on: 'target', hidden: focus.on === 'target' ? hidden : [] });
  };

  return (
    <>
      <Section title={words.adapt}>
        <div className="fields no-print">
          <Select
            label={words.target}
            value={text.target}
            choices={[
              { value: undefined, label: words.ownLevel },
              ...SCHOOL_GRADES.map((value) => ({ value, label: words.gradeName(value) })),
            ]}
            onChange={chooseTarget}
          />
        </div>
        <NextMark request={evidence.request} kinds={shown} />
        <CallStatus of={marking} />
        <fieldset className="mark-kinds">
          <legend className="field-label">{words.above(target)}</legend>
          {kinds.map((kind) => (
            <Checkbox
              key={kind}
              checked={!hidden.includes(kind)}
              onChange={(shown) =>
                onFocus({
                  on: 'target',
                  hidden: shown ? hidden.filter((each) => each !== kind) : [...hidden, kind],
                })
              }
            >
              <span className={`tone-${MARK_TONES[kind]}`}>{words.kinds[kind]}</span>
              <strong>{marked && formatNumber(marked.totals[kind])}</strong>
            </Checkbox>
          ))}
        </fieldset>
        {marked && isAllMarked && (
          <MarkedCopy
            text={markedText}
            marks={marked.marks.filter(({ kind }) => shown.includes(kind))}
            lang={langOf(result)}
          />
        )}
        <Suspense>
          {text.original !== undefined && text.original !== text.text && marked && marking.answered && (
            <BeforeAndAfter
              text={text}
              original={text.original}
              grading={request}
              marking={marking.answered}
              after={{ result, marked }}
            />
          )}
        </Suspense>
        <Exemptions />
      </Section>
      <Fold title={result.language === 'zh' ? words.newCharactersAndWords : words.newWordsAndHandout}>
        {marked && evidence.request && (
          <NewWords text={text} result={result} marked={marked} request={evidence.request} />
        )}
      </Fold>
    </>
  );
}
