import type { CSSProperties, ReactNode } from 'react';
import type { Extent, GradeResult } from '../../analyzers/readability/types.ts';
import type { LibraryText } from '../library/schema.ts';
import { changeActiveText } from '../library/texts.ts';
import { Segmented } from '../parts/controls.tsx';
import { SCHOOL_GRADES } from '../parts/grades.ts';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { Answer, Notice } from '../parts/layout.tsx';
import { gradeMessages } from './messages/grade.ts';

export function Cautions({ result }: { result: GradeResult }): ReactNode {
  const words = useMessages(gradeMessages);
  return (
    <>
      {result.grade === null && <Answer label={words.readingGrade}>{words.noGrade}</Answer>}
      {result.cautions.map((caution) => (
        <Notice key={caution} tone="caution">
          {words.cautions[caution]}
        </Notice>
      ))}
    </>
  );
}

/** The grade and its range on a ruler of the twelve school years. It repeats what the answer says in words. */
function Ruler({
  grade,
  range: [low, high],
  target,
}: {
  grade: number;
  range: [number, number];
  target?: number;
}): ReactNode {
  const place = (value: number): number =>
    Math.min(100, Math.max(0, ((value - 0.5) / SCHOOL_GRADES.length) * 100));
  const band: CSSProperties = { left: `${place(low)}%`, right: `${100 - place(high)}%` };
  return (
    <div className="ruler" aria-hidden>
      <span className="ruler-range" style={band} />
      <span className="ruler-grade" style={{ left: `${place(grade)}%` }} />
      {SCHOOL_GRADES.map((each) => (
        <span key={each} className="ruler-tick" data-target={each === target || undefined}>
          <span>{each === SCHOOL_GRADES.length && high > each + 0.5 ? `${each}+` : each}</span>
        </span>
      ))}
    </div>
  );
}

export function GradeAnswer({
  result,
  grade,
  text,
}: {
  result: GradeResult;
  grade: number;
  text: LibraryText;
}): ReactNode {
  const words = useMessages(gradeMessages);
  const { language, range, hsk, shippedGrade } = result;
  const [low, high] = range ?? [grade, grade];
  // HSK levels are for modern prose.
  const isModern = !result.cautions.some((caution) => caution === 'classical' || caution === 'poem');
  const scaleNote =
    shippedGrade === undefined
      ? words.calibration[language === 'zh' ? 'zh' : 'en']
      : words.onOwnScale(formatNumber(shippedGrade, 1));
  return (
    <div className="stack">
      <Answer label={words.readingGrade} detail={words.range(formatNumber(low, 1), formatNumber(high, 1))}>
        {words.grade(formatNumber(grade, 1))}
      </Answer>
      <Ruler grade={grade} range={[low, high]} target={text.target} />
      <p className="muted small">
        {scaleNote}
        {language === 'en' && shippedGrade === undefined && high >= 13 && words.college}
        {hsk !== undefined && isModern && words.hsk(Math.round(hsk))}
      </p>
      <Cautions result={result} />
      {language === 'zh' && (
        <div className="no-print">
          <Segmented<Extent | undefined>
            label={words.extent}
            value={text.extent}
            choices={[
              { value: undefined, label: words.extents.unknown },
              { value: 'whole', label: words.extents.whole },
              { value: 'excerpt', label: words.extents.excerpt },
            ]}
            onChange={(extent) => changeActiveText({ extent })}
          />
        </div>
      )}
    </div>
  );
}
