import { memo, type ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, ComposedChart, Scatter, XAxis, YAxis } from 'recharts';
import { openText, titleOf } from '../library/texts.ts';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { CHART, GRID, xAxis, yAxis } from '../parts/chart-style.ts';
import { nearestGrade, SCHOOL_GRADES } from '../parts/grades.ts';
import { useMessages } from '../parts/i18n.ts';
import { overviewMessages } from './messages.ts';
import type { Row } from './use-readings.ts';

interface Graded {
  id: string;
  title: string;
  grade: number;
  range: [number, number];
}

/** With more texts than this, the chart counts them by grade instead of naming each. */
const MOST_NAMED = 60;
const LABEL_WIDTH = 18;
const COLOR = 'var(--accent)';

/** Cut to fit the axis. A Han character is as wide as two letters. */
function shortTitle(title: string): string {
  let width = 0;
  const kept = [...title].filter((character) => {
    width += character > '\u2e80' ? 2 : 1;
    return width <= LABEL_WIDTH;
  });
  return kept.join('').replaceAll(' ', '\u00a0') + (width > LABEL_WIDTH ? '…' : '');
}

function Ranking({ texts }: { texts: Graded[] }): ReactNode {
  const words = useMessages(overviewMessages);
  const titles = new Map(texts.map(({ id, title }) => [id, shortTitle(title)]));
  const top = Math.round(Math.max(SCHOOL_GRADES.length, ...texts.map(({ range }) => range[1])));
  const open = (_: unknown, index: number): void => openText(texts[index].id);
  return (
    <ChartFrame
      title={words.ranking}
      height={4 + texts.length * 1.4}
      legend={[
        { label: words.grade, color: COLOR, shape: 'dot' },
        { label: words.range, color: COLOR, shape: 'band' },
      ]}
      table={{
        rows: texts,
        columns: [
          { header: words.title, value: ({ title }) => title },
          { header: words.grade, value: ({ grade }) => grade, decimals: 1 },
          { header: words.low, value: ({ range }) => range[0], decimals: 1 },
          { header: words.high, value: ({ range }) => range[1], decimals: 1 },
        ],
      }}
    >
      <ComposedChart {...CHART} layout="vertical" data={texts}>
        <CartesianGrid {...GRID} vertical horizontal={false} />
        <XAxis
          {...xAxis(words.grade)}
          type="number"
          domain={[0.5, top + 0.5]}
          ticks={Array.from({ length: top }, (_, index) => index + 1)}
          interval="equidistantPreserveStart"
        />
        <YAxis
          {...yAxis('')}
          type="category"
          dataKey="id"
          width={156}
          interval={0}
          tickFormatter={(id) => titles.get(id) ?? ''}
        />
        <Bar
          dataKey="range"
          fill={COLOR}
          fillOpacity={0.25}
          radius={5}
          barSize={10}
          cursor="pointer"
          isAnimationActive={false}
          onClick={open}
        />
        <Scatter
          dataKey="grade"
          fill={COLOR}
          cursor="pointer"
          isAnimationActive={false}
          onClick={open}
          shape={({ cx, cy }) => <circle cx={cx} cy={cy} r={5} fill={COLOR} />}
        />
      </ComposedChart>
    </ChartFrame>
  );
}

function CountByGrade({ texts }: { texts: Graded[] }): ReactNode {
  const words = useMessages(overviewMessages);
  const rows = SCHOOL_GRADES.map((grade) => ({
    grade,
    count: texts.filter((text) => nearestGrade(text.grade) === grade).length,
  }));
  const columns = [
    { header: words.grade, value: ({ grade }: (typeof rows)[number]) => grade },
    { header: words.count, value: ({ count }: (typeof rows)[number]) => count },
  ];
  return (
    <ChartFrame title={words.byGrade} table={{ rows, columns }}>
      <BarChart {...CHART} data={rows}>
        <CartesianGrid {...GRID} />
        <XAxis {...xAxis(words.grade)} dataKey="grade" interval={0} />
        <YAxis {...yAxis(words.count)} allowDecimals={false} />
        <Bar dataKey="count" fill={COLOR} radius={[3, 3, 0, 0]} isAnimationActive={false} />
      </BarChart>
    </ChartFrame>
  );
}

export default memo(function OverviewChart({ rows }: { rows: Row[] }): ReactNode {
  const texts = rows
    .flatMap(({ text, reading }): Graded[] =>
      reading?.range && reading.grade !== null
        ? [{ id: text.id, title: titleOf(text), grade: reading.grade, range: reading.range }]
        : [],
    )
    .sort((a, b) => a.grade - b.grade);
  return texts.length > MOST_NAMED ? <CountByGrade texts={texts} /> : <Ranking texts={texts} />;
});
