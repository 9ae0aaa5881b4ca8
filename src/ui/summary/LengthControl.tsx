import type { ReactNode } from 'react';
import type { LengthUnit, Summary } from '../../analyzers/summary/types.ts';
import { NumberField, Select } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { choose } from './choices.ts';
import { useJob } from './job.ts';
import { summaryMessages } from './messages/summary.ts';

/** The slider's range; any other length can be typed. */
const SLIDER: Record<LengthUnit, { step: number; most: number }> = {
  words: { step: 5, most: 500 },
  characters: { step: 10, most: 1500 },
  sentences: { step: 1, most: 25 },
};

export function LengthControl({ summary }: { summary: Summary | undefined }): ReactNode {
  const words = useMessages(summaryMessages);
  const { amount } = useMessages(partsMessages);
  const { unit, most } = useJob().request.length;
  const { step, most: longest } = SLIDER[unit];
  const roundedUp = (size: number, to: LengthUnit): number =>
    Math.max(1, Math.ceil(size / SLIDER[to].step)) * SLIDER[to].step;
  const setMost = (value: number): void => choose({ length: { unit, most: value } });
  return (
    <div className="length-control no-print">
      <input
        type="range"
        aria-label={words.length}
        aria-valuetext={amount[unit](most)}
        min={step}
        max={Math.max(most, Math.min(longest, roundedUp(summary?.total[unit] ?? longest, unit)))}
        step={step}
        value={most}
        onChange={({ target }) => setMost(target.valueAsNumber)}
      />
      <NumberField label={words.atMost} min={1} step={1} value={most} onChange={setMost} />
      <Select
        label={words.unit}
        hideLabel
        value={unit}
        choices={(Object.keys(SLIDER) as LengthUnit[]).map((value) => ({ value, label: words.units[value] }))}
        onChange={(next) =>
          choose({ length: { unit: next, most: roundedUp(summary?.size[next] ?? 0, next) } })
        }
      />
    </div>
  );
}
