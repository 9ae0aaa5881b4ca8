import './readability.css';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import type { LibraryText } from '../library/schema.ts';
import { useInput } from '../library/texts.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { useMessages } from '../parts/i18n.ts';
import { Fold } from '../parts/layout.tsx';
import { useCall } from '../parts/use-call.ts';
import { Adapting } from './Adapting.tsx';
import { Formulas } from './Formulas.tsx';
import { Cautions, GradeAnswer } from './GradeAnswer.tsx';
import { Models } from './Models.tsx';
import { gradeMessages } from './messages/grade.ts';
import { methodMessages } from './messages/method.ts';
import { scaleMessages } from './messages/scale.ts';
import { OwnScales } from './OwnScales.tsx';
import { Reasons } from './Reasons.tsx';
import { tellingReasons } from './telling-reasons.ts';
import { ON_TARGET, useEvidence } from './use-evidence.ts';
import { useScalesInUse } from './use-scales.ts';

const GradeCharts = lazy(() => import('./GradeCharts.tsx'));

/** The grade of the text on the desk, and all that follows from it. */
export default function Grading({ text }: { text: LibraryText }): ReactNode {
  const words = useMessages(gradeMessages);
  const method = useMessages(methodMessages);
  const { ownScale } = useMessages(scaleMessages);
  const input = useInput(text);
  const scales = useScalesInUse();
  const request = useMemo(
    () => input && { ...input, extent: text.extent, scales },
    [input, text.extent, scales],
  );
  const grading = useCall('readability.grade', request);
  const { result, answered } = grading;
  const [focus, setFocus] = useState(ON_TARGET);
  const grade = result?.grade ?? null;
  const evidence = useEvidence(input, result, text.target, focus);

  if (!result || !answered || grade === null) {
    return (
      <>
        <CallStatus of={grading} />
        {result ? <Cautions result={result} /> : grading.pending && <p className="muted">{words.grading}</p>}
      </>
    );
  }
  return (
    <>
      <CallStatus of={grading} />
      <GradeAnswer result={result} grade={grade} text={text} />
      <Reasons reasons={tellingReasons(result)} focus={focus} onFocus={setFocus} />
      <Adapting
        text={text}
        request={answered}
        result={result}
        evidence={evidence}
        focus={focus}
        onFocus={setFocus}
      />
      <Suspense>
        <GradeCharts result={result} target={text.target} />
      </Suspense>
      <Fold title={method.formulas} startOpen={result.language === 'en'}>
        <Formulas result={result} focus={focus} onFocus={setFocus} />
      </Fold>
      <Fold title={method.models}>
        <Models result={result} />
      </Fold>
      <Fold title={ownScale}>
        <OwnScales language={result.language === 'zh' ? 'zh' : 'en'} />
      </Fold>
    </>
  );
}
