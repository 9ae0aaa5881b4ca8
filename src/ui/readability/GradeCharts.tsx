import { memo, type ReactNode, useState } from 'react';
import {
  Area,
  Bar,
  BarChart,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import type { Comparison, GradeResult } from '../../analyzers/readability/types.ts';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { CHART, GRID, series, TOOLTIP, xAxis, yAxis } from '../parts/chart-style.ts';
import { Button, Select } from '../parts/controls.tsx';
import { reveal, useDesk } from '../parts/desk.ts';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { useSettled } from '../parts/use-settled.ts';
import { chartMessages } from './messages/charts.ts';

const TYPICAL = series(6).color;
const OWN = 'var(--accent)';
const TARGET = series(1).color;
const SHARES: Comparison['measure'][] = ['rareWords', 'rareCharacters', 'longWords'];

const oneDecimal = (value: unknown): string =>
  [value]
    .flat()
    .map((each) => formatNumber(Number(each), 1))
    .join(' – ');

const BesideTypical = memo(function BesideTypical({
  comparisons,
  reasons,
  language,
}: GradeResult): ReactNode {
  const words = useMessages(chartMessages);
  const [chosen, setChosen] = useState<Comparison['measure']>();
  // Until she chooses, the measure behind the strongest reason.
  const likeliest = reasons.flatMap(({ aspect }) => comparisons.filter((each) => each.aspect === aspect));
  const comparison = comparisons.find(({ measure }) => measure === chosen) ?? likeliest[0] ?? comparisons[0];
  if (!comparison) return null;

  const nameOf = (measure: Comparison['measure']): string => words.measures(language === 'zh')[measure];
  const factor = SHARES.includes(comparison.measure) ? 100 : 1;
  const own = comparison.value * factor;
  const rows = comparison.typical.map(({ grade, low, median, high }) => ({
    grade,
    median: median * factor,
    band: [low * factor, high * factor],
  }));
  return (
    <div className="section stack">
      <ChartFrame
        title={words.beside}
        legend={[
          { label: words.thisText, color: OWN, shape: 'line' },
          { label: words.median, color: TYPICAL, shape: 'line', dash: '5 3' },
          { label: words.middleHalf, color: TYPICAL, shape: 'band' },
        ]}
        table={{
          rows,
          columns: [
            { header: words.grade, value: ({ grade }) => grade },
            { header: words.median, value: ({ median }) => median, decimals: 1 },
            { header: words.middleHalf, value: ({ band }) => oneDecimal(band) },
            { header: words.thisText, value: () => own, decimals: 1 },
          ],
        }}
      >
        <ComposedChart {...CHART} data={rows}>
          <CartesianGrid {...GRID} />
          <XAxis {...xAxis(words.grade)} dataKey="grade" interval={0} />
          <YAxis {...yAxis(nameOf(comparison.measure))} domain={[0, 'auto']} niceTicks="snap125" />
          <Tooltip
            {...TOOLTIP}
            formatter={oneDecimal}
            labelFormatter={(grade) => `${words.grade} ${grade}`}
          />
          <Area
            dataKey="band"
            name={words.middleHalf}
            fill={TYPICAL}
            fillOpacity={0.2}
            stroke="none"
            activeDot={false}
            isAnimationActive={false}
          />
          <Line
            dataKey="median"
            name={words.median}
            stroke={TYPICAL}
            strokeDasharray="5 3"
            strokeWidth={1.5}
            dot={false}
            isAnimationActive={false}
          />
          <ReferenceLine y={own} stroke={OWN} strokeWidth={2.5} ifOverflow="extendDomain" />
        </ComposedChart>
      </ChartFrame>
      <div className="fields no-print">
        <Select
          label={words.measure}
          value={comparison.measure}
          choices={comparisons.map(({ measure }) => ({ value: measure, label: nameOf(measure) }))}
          onChange={setChosen}
        />
      </div>
    </div>
  );
});

const AlongText = memo(function AlongText({
  stretches,
  target,
}: Pick<GradeResult, 'stretches'> & { target?: number }): ReactNode {
  const words = useMessages(chartMessages);
  const current = useDesk(({ caret }) =>
    stretches.findIndex(({ start, end }) => caret !== null && start <= caret && caret <= end),
  );
  if (stretches.length < 2) return null;

  const rows = stretches.map((stretch, index) => ({
    ...stretch,
    part: index + 1,
    fillOpacity: current < 0 || index === current ? 0.85 : 0.4,
  }));
  const top = Math.ceil(Math.max(target ?? 0, ...rows.map(({ grade }) => grade)) / 4) * 4;
  return (
    <div className="section">
      <ChartFrame
        title={words.along}
        hint={words.alongHint}
        height={11}
        legend={target ? [{ label: words.target, color: TARGET, shape: 'line', dash: '5 3' }] : []}
        table={{
          rows,
          columns: [
            {
              header: words.part,
              value: ({ part }) => part,
              render: (row) => (
                <Button variant="link" onClick={() => reveal(row)}>
                  {words.partNumber(row.part)}
                </Button>
              ),
            },
            { header: words.grade, value: ({ grade }) => grade, decimals: 1 },
          ],
        }}
      >
        <BarChart {...CHART} data={rows} barCategoryGap="8%">
          <CartesianGrid {...GRID} />
          <XAxis {...xAxis(words.part)} dataKey="part" />
          <YAxis {...yAxis(words.grade)} domain={[0, top]} allowDecimals={false} />
          <Tooltip
            {...TOOLTIP}
            formatter={oneDecimal}
            labelFormatter={(part) => words.partNumber(Number(part))}
          />
          <Bar
            dataKey="grade"
            name={words.grade}
            fill={OWN}
            radius={[3, 3, 0, 0]}
            maxBarSize={56}
            cursor="pointer"
            isAnimationActive={false}
            onClick={(_, index) => reveal(rows[index])}
          />
          {target && <ReferenceLine y={target} stroke={TARGET} strokeWidth={2} strokeDasharray="5 3" />}
        </BarChart>
      </ChartFrame>
    </div>
  );
});

export default function GradeCharts({ result, target }: { result: GradeResult; target?: number }): ReactNode {
  const settled = useSettled(result);
  // One step later, so that the two charts are not drawn in one long task.
  const later = useSettled(settled);
  return (
    <>
      <AlongText stretches={settled.stretches} target={target} />
      <BesideTypical {...later} />
    </>
  );
}
