import { memo, type ReactNode } from 'react';
import { ComposedChart, Line, ReferenceDot, XAxis, YAxis } from 'recharts';
import type { GradeResult } from '../../analyzers/readability/types.ts';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { CHART, xAxis, yAxis } from '../parts/chart-style.ts';
import { useMessages } from '../parts/i18n.ts';
import { methodMessages } from './messages/method.ts';

export default memo(function FryGraph({
  fry: { syllables, sentences, borders },
}: {
  fry: NonNullable<GradeResult['fry']>;
}): ReactNode {
  const words = useMessages(methodMessages);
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
        <XAxis
          {...xAxis(words.frySyllables)}
          type="number"
          dataKey="0"
          domain={['dataMin', 'dataMax']}
          allowDecimals={false}
        />
        <YAxis
          {...yAxis(words.frySentences)}
          type="number"
          scale="log"
          domain={['dataMin', 'dataMax']}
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
        {borders.map(({ grade, points }) => {
          const [first, last] = [points[0], points[points.length - 1]];
          const label = { value: grade, position: 'left', fill: 'var(--muted)', fontSize: 11 } as const;
          return (
            <ReferenceDot
              key={grade}
              x={(first[0] + last[0]) / 2}
              y={Math.sqrt(first[1] * last[1])}
              r={0}
              label={label}
            />
          );
        })}
        <ReferenceDot
          x={syllables}
          y={sentences}
          r={6}
          fill="var(--accent)"
          stroke="var(--paper)"
          ifOverflow="extendDomain"
        />
      </ComposedChart>
    </ChartFrame>
  );
});
