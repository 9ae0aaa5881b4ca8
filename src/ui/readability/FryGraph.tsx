import { memo, type ReactNode, useState } from 'react';
import { ComposedChart, Line, ReferenceDot, XAxis, YAxis } from 'recharts';
import type { GradeResult } from '../../analyzers/readability/types.ts';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { CHART, xAxis, yAxis } from '../parts/chart-style.ts';
import { useMessages } from '../parts/i18n.ts';
import { methodMessages } from './messages/method.ts';

type Point = [number, number];

/** The graph's edges. A text beyond one is read, and drawn, at that edge. */
const SYLLABLES: Point = [108, 182];
const SENTENCES: Point = [2, 25];

const within = (value: number, [least, most]: Point): number => Math.min(most, Math.max(least, value));

/** Where a grade's number goes: in the band between its line and the one before, at the roomier end. */
function middleOf(line: Point[], before?: Point[]): Point {
  const isUpright = line[0][1] < 3;
  const [x, y] = line[isUpright ? 1 : line.length - 2];
  if (!before) return [x - 8, y];
  const distance = ([across, up]: Point): number => Math.hypot(across - x, 20 * Math.log(up / y));
  const nearest = before.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return [(x + nearest[0]) / 2, Math.sqrt(y * nearest[1])];
}

type Fry = NonNullable<GradeResult['fry']>;

/** The axes and the grades, which are the same for every text and too slow to draw again as she types. */
const Paper = memo(function Paper({ borders }: Pick<Fry, 'borders'>): ReactNode {
  const words = useMessages(methodMessages);
  return (
    <>
      <XAxis
        {...xAxis(words.frySyllables)}
        type="number"
        dataKey="0"
        domain={SYLLABLES}
        ticks={[110, 120, 130, 140, 150, 160, 170, 180]}
      />
      <YAxis
        {...yAxis(words.frySentences)}
        type="number"
        scale="log"
        domain={SENTENCES}
        ticks={[2, 3, 4, 5, 7, 10, 15, 25]}
      />
      {borders.map(({ grade, points }) => (
        <Line
          key={grade}
          data={points}
          dataKey="1"
          stroke="var(--line-strong)"
          dot={false}
          isAnimationActive={false}
        />
      ))}
      {borders.map(({ grade, points }, index) => {
        const [x, y] = middleOf(points, borders[index - 1]?.points);
        const label = { value: grade, position: 'center', fill: 'var(--ink)', fontSize: 11 } as const;
        return <ReferenceDot key={grade} x={x} y={y} r={0} label={label} />;
      })}
    </>
  );
});

export default memo(function FryGraph({ fry: { syllables, sentences, borders } }: { fry: Fry }): ReactNode {
  const words = useMessages(methodMessages);
  const [fixedBorders] = useState(borders);
  return (
    <ChartFrame
      title={words.names.fry}
      hint={words.fryHint}
      height={18}
      table={{
        rows: [{ syllables, sentences }],
        columns: [
          { header: words.frySyllables, value: (row) => row.syllables, decimals: 1 },
          { header: words.frySentences, value: (row) => row.sentences, decimals: 1 },
        ],
      }}
    >
      <ComposedChart {...CHART}>
        <Paper borders={fixedBorders} />
        <ReferenceDot
          x={within(syllables, SYLLABLES)}
          y={within(sentences, SENTENCES)}
          r={6}
          fill="var(--accent)"
          stroke="var(--paper)"
        />
      </ComposedChart>
    </ChartFrame>
  );
});
