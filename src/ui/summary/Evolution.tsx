import { Dna } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue, useState } from 'react';
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import type { Ensemble, Part, ReferenceRequest, Tuning } from '../../analyzers/summary/types.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { CHART, GRID, series, TOOLTIP, xAxis, yAxis } from '../parts/chart-style.ts';
import { Button, Select } from '../parts/controls.tsx';
import { DataTable } from '../parts/DataTable.tsx';
import { formatNumber, formatPercent, useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { useCall } from '../parts/use-call.ts';
import { choose, useChoices } from './choices.ts';
import { methodMessages } from './messages/method.ts';

const LINES = ['best', 'mean'] as const;
const ENSEMBLES: Ensemble[] = ['ensemble', 'pl-ensemble'];

/** Close enough to show small gains, but never so close that rounding errors look like some. */
const aroundInFives = ([least, most]: readonly [number, number]): [number, number] => [
  5 * Math.floor(least / 5),
  5 * Math.floor(most / 5) + 5,
];

const FitnessChart = memo(function FitnessChart({ history }: Pick<Tuning, 'history'>): ReactNode {
  const words = useMessages(methodMessages);
  const rows = history.map(({ best, mean }, index) => ({
    generation: index + 1,
    best: 100 * best,
    mean: 100 * mean,
  }));
  return (
    <ChartFrame
      title={words.fitness}
      legend={LINES.map((line, at) => ({ label: words.lines[line], shape: 'line', ...series(at) }))}
      table={{
        rows,
        columns: [
          { header: words.generation, value: ({ generation }) => generation },
          ...LINES.map((line) => ({
            header: words.lines[line],
            value: (row: (typeof rows)[number]) => row[line],
            decimals: 1,
          })),
        ],
      }}
    >
      <LineChart {...CHART} data={rows}>
        <CartesianGrid {...GRID} />
        <XAxis dataKey="generation" {...xAxis(words.generation)} interval="equidistantPreserveStart" />
        <YAxis {...yAxis('ROUGE-2')} domain={aroundInFives} tickCount={6} />
        <Tooltip {...TOOLTIP} formatter={(value) => formatNumber(Number(value), 1)} />
        {LINES.map((line, at) => (
          <Line
            key={line}
            dataKey={line}
            name={words.lines[line]}
            stroke={series(at).color}
            strokeDasharray={series(at).dash}
            strokeWidth={2}
            dot={false}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
    </ChartFrame>
  );
});

/** Runs the genetic algorithm on the teacher's summary, and offers its weights for use. */
export function Evolution({ task }: { task: ReferenceRequest }): ReactNode {
  const words = useMessages(methodMessages);
  const { cancel } = useMessages(partsMessages);
  const weights = useChoices((choices) => choices.weights);
  const [ensemble, setEnsemble] = useState<Ensemble>('ensemble');
  const [run, setRun] = useState<{
    task: ReferenceRequest;
    request: ReferenceRequest & { ensemble: Ensemble };
  }>();
  const call = useCall(
    'summary.tune',
    run?.task === task && run.request.ensemble === ensemble ? run.request : null,
  );
  const tuning = call.pending ? undefined : call.result;
  // Deferred, so that drawing never holds up the page.
  const history = useDeferredValue(
    call.pending ? (call.interim as Tuning['history'] | undefined) : tuning?.history,
  );
  return (
    <>
      <h3>{words.genetic}</h3>
      <p className="muted small">{words.geneticHint}</p>
      <div className="fields">
        <Select
          label={words.ensembleToTune}
          value={ensemble}
          choices={ENSEMBLES.map((value) => ({ value, label: words.parts[value] }))}
          onChange={setEnsemble}
        />
        <Button
          icon={Dna}
          onClick={() => setRun(call.pending ? undefined : { task, request: { ...task, ensemble } })}
        >
          {call.pending ? cancel : words.run}
        </Button>
      </div>
      <CallStatus of={call} />
      {history && <FitnessChart history={history} />}
      {tuning && (
        <>
          <p role="status">
            {words.tuned(
              formatNumber(100 * tuning.before, 1),
              formatNumber(100 * (tuning.history.at(-1)?.best ?? 0), 1),
            )}
          </p>
          <DataTable
            caption={words.weight}
            rows={Object.entries(tuning.weights) as [Part, number][]}
            columns={[
              { header: words.member, value: ([part]) => words.parts[part] },
              {
                header: words.weight,
                value: ([, weight]) => weight,
                render: ([, weight]) => formatPercent(weight),
              },
            ]}
          />
          <div className="row">
            <Button
              onClick={() =>
                choose({ method: ensemble, weights: { ...weights, [ensemble]: tuning.weights } })
              }
            >
              {words.useWeights}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
