import { Dices } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { Model, Simulation } from '../../analyzers/probability/types.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { CHART, GRID, series, TOOLTIP, xAxis, yAxis } from '../parts/chart-style.ts';
import { Button, NumberField } from '../parts/controls.tsx';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { Notice } from '../parts/layout.tsx';
import { useCall } from '../parts/use-call.ts';
import { probabilityMessages } from './messages.ts';

const [OBSERVED, EXACT] = [series(0), series(1)];
const DECADES = [1, 10, 100, 1000, 10_000];

function Chart({ simulation: { measure, exact, points } }: { simulation: Simulation }): ReactNode {
  const words = useMessages(probabilityMessages).simulation;
  const last = points.at(-1);
  if (!last) return <Notice>{words.neverMet}</Notice>;
  const observed = words.observed[measure];
  return (
    <ChartFrame
      title={words.title[measure]}
      hint={words.after(formatNumber(last.trials), formatNumber(last.value, 4), formatNumber(exact, 4))}
      legend={[
        { label: observed, shape: 'line', ...OBSERVED },
        { label: words.exact, shape: 'line', ...EXACT },
      ]}
      table={{
        rows: points.filter((point) => point === last || /^[12345]0*$/.test(String(point.trials))),
        columns: [
          { header: words.trials, value: ({ trials }) => trials },
          { header: observed, value: ({ value }) => value, decimals: 4 },
        ],
      }}
    >
      <LineChart {...CHART} margin={{ ...CHART.margin, right: 24 }} data={points}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...xAxis(words.trials)}
          dataKey="trials"
          type="number"
          scale="log"
          domain={[1, last.trials]}
          ticks={DECADES.filter((tick) => tick <= last.trials)}
          tickFormatter={(trials: number) => formatNumber(trials)}
        />
        <YAxis
          {...yAxis(observed)}
          niceTicks="snap125"
          domain={[measure === 'probability' ? 0 : 'auto', 'auto']}
        />
        <Tooltip
          {...TOOLTIP}
          formatter={(value) => formatNumber(Number(value), 4)}
          labelFormatter={(trials) => `${words.trials} ${formatNumber(Number(trials))}`}
        />
        <ReferenceLine
          y={exact}
          stroke={EXACT.color}
          strokeDasharray={EXACT.dash}
          strokeWidth={2}
          ifOverflow="extendDomain"
        />
        <Line
          name={observed}
          dataKey="value"
          stroke={OBSERVED.color}
          strokeWidth={2}
          dot={false}
          isAnimationActive={false}
        />
      </LineChart>
    </ChartFrame>
  );
}

/** Random trials of the model. The same seed gives the same run, on any device. */
export default function SimulationChart({ model }: { model: Model }): ReactNode {
  const words = useMessages(probabilityMessages).simulation;
  const [seed, setSeed] = useState(1);
  const run = useCall(
    'probability.simulate',
    useMemo(() => ({ model, seed }), [model, seed]),
  );
  return (
    <>
      <CallStatus of={run} />
      {run.result && <Chart simulation={run.result} />}
      <div className="fields no-print">
        <Button icon={Dices} onClick={() => setSeed(seed + 1)}>
          {words.again}
        </Button>
        <NumberField label={words.seed} min={0} max={999_999_999} value={seed} onChange={setSeed} />
      </div>
    </>
  );
}
