import { memo, type ReactNode } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, ErrorBar, Line, Rectangle, XAxis, YAxis } from 'recharts';
import type {
  Bar as LengthBar,
  Profile,
  TextType,
  WordLengthResult,
} from '../../analyzers/wordlength/types.ts';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { CHART, GRID, series, xAxis, yAxis } from '../parts/chart-style.ts';
import type { Column } from '../parts/DataTable.tsx';
import { useMessages } from '../parts/i18n.ts';
import { useSettled } from '../parts/use-settled.ts';
import { barLabel, countedIn, ranked } from './format.ts';
import { commonMessages } from './messages/common.ts';
import { textMessages } from './messages/text.ts';
import { profileColumns } from './profile-columns.ts';

interface HistogramProps {
  result: WordLengthResult;
  picked: number | undefined;
  onPick(length: number | undefined): void;
}

type Band = ReturnType<typeof series> & { name: string; profile: Profile };

/** More bands than this hide each other. */
const MOST_BANDS = 4;
const OWN = 'var(--line-strong)';

function bandedTypes({ types, verdicts }: WordLengthResult): TextType[] {
  if (types.length <= MOST_BANDS) return types;
  return ranked(verdicts.words)
    .slice(0, 2)
    .map(([type]) => type);
}

const Chart = memo(function Chart({ result, picked, onPick }: HistogramProps): ReactNode {
  const words = useMessages(textMessages);
  const common = useMessages(commonMessages);
  const { bars, types, profiles } = result;
  const described = (list: TextType[]): Band[] =>
    list.flatMap((type, at) => {
      const profile = profiles[type];
      return profile ? [{ name: common.kinds[type], profile, ...series(at) }] : [];
    });
  const bands = described(bandedTypes(result));
  const lengthAxis = common.lengthAxis(countedIn(result));
  const columns: Column<LengthBar>[] = [
    { header: lengthAxis, value: ({ length }) => barLabel(length, bars) },
    { header: words.count, value: ({ count }) => count },
    { header: words.percent, value: ({ percent }) => percent, decimals: 1 },
    { header: words.low, value: ({ interval }) => interval[0], decimals: 1 },
    { header: words.high, value: ({ interval }) => interval[1], decimals: 1 },
    ...described(types).flatMap(({ name, profile }) => profileColumns(name, profile, common)),
  ];
  const data = bars.map(({ length, percent, interval: [low, high] }, at) => ({
    label: barLabel(length, bars),
    percent,
    whisker: [percent - low, high - percent],
    means: bands.map(({ profile }) => profile.means[at]),
    bands: bands.map(({ profile: { means, deviations } }) => [
      Math.max(0, means[at] - deviations[at]),
      means[at] + deviations[at],
    ]),
  }));
  const hasHiddenBands = bands.length > 0 && bands.length < types.length;

  return (
    <ChartFrame
      title={words.histogram}
      hint={hasHiddenBands ? `${words.histogramHint} ${words.fewerBands}` : words.histogramHint}
      height={15}
      legend={[
        { label: common.thisText, color: OWN },
        ...bands.map(({ name, color, dash }) => ({
          label: words.band(name),
          color,
          dash,
          shape: 'line' as const,
        })),
      ]}
      table={{ rows: bars, columns }}
    >
      <ComposedChart {...CHART} data={data} className="length-histogram">
        <CartesianGrid {...GRID} />
        <XAxis {...xAxis(lengthAxis)} dataKey="label" interval={0} />
        <YAxis {...yAxis(common.percentAxis)} width={46} niceTicks="snap125" />
        {bands.map(({ name, color }, at) => (
          <Area
            key={name}
            dataKey={`bands.${at}`}
            fill={color}
            fillOpacity={0.16}
            stroke="none"
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        <Bar
          dataKey="percent"
          isAnimationActive={false}
          maxBarSize={44}
          background={{ fill: 'transparent' }}
          onClick={(_, at) => onPick(at + 1 === picked ? undefined : at + 1)}
          shape={({ x, y, width, height, index }) => (
            <Rectangle
              {...{ x, y, width, height }}
              radius={[2, 2, 0, 0]}
              fill={index + 1 === picked ? 'var(--accent)' : OWN}
              fillOpacity={index + 1 === picked ? 0.9 : 0.55}
            />
          )}
        >
          <ErrorBar
            dataKey="whisker"
            stroke="var(--ink)"
            strokeWidth={1}
            width={3}
            isAnimationActive={false}
          />
        </Bar>
        {bands.map(({ name, color, dash }, at) => (
          <Line
            key={name}
            dataKey={`means.${at}`}
            stroke={color}
            strokeDasharray={dash}
            strokeWidth={1.75}
            dot={false}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
      </ComposedChart>
    </ChartFrame>
  );
});

export default function Histogram({ result, ...picking }: HistogramProps): ReactNode {
  return <Chart result={useSettled(result)} {...picking} />;
}
