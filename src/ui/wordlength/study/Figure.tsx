import { memo, type ReactNode } from 'react';
import { CartesianGrid, ErrorBar, ReferenceArea, Scatter, ScatterChart, XAxis, YAxis } from 'recharts';
import type { Comparison } from '../../../analyzers/wordlength/types.ts';
import { ChartFrame, type LegendEntry } from '../../parts/ChartFrame.tsx';
import { CHART, GRID, series, xAxis, yAxis } from '../../parts/chart-style.ts';
import { useMessages } from '../../parts/i18n.ts';
import { commonMessages } from '../messages/common.ts';
import { studyMessages } from '../messages/study.ts';
import { profileColumns } from '../profile-columns.ts';
import type { Findings } from './studies.ts';
import { chosenIn, namesOf } from './tables.ts';

/** How much of a length's place the groups' dots spread over. */
const SPREAD = 0.6;

/** The paper's Figure 2. */
export const Figure = memo(function Figure({
  findings,
  comparison,
}: {
  findings: Findings;
  comparison: Comparison;
}): ReactNode {
  const { study, groups, result } = findings;
  const words = useMessages(studyMessages);
  const common = useMessages(commonMessages);
  const lengthAxis = common.lengthAxis(result.chinese ? 'characters' : study.unit);
  const lengths = comparison.candidates.map(({ length }) => length);
  const plotted = result.profiles.map((profile, group) => ({
    ...series(group),
    name: groups[group].name,
    profile,
    points: profile.means.map((mean, at) => ({
      x: at + 1 + SPREAD * ((group + 0.5) / groups.length - 0.5),
      mean,
      whisker: [Math.min(mean, profile.deviations[at]), profile.deviations[at]],
    })),
  }));
  const rule = chosenIn(comparison);
  const legend = plotted.map(
    ({ name, color, dash }): LegendEntry => ({ label: name, color, dash, shape: 'line' }),
  );
  const label =
    groups.length > 2 ? words.inRuleFor(words.against(...namesOf(findings, comparison))) : words.inRule;
  if (rule.length > 0) legend.push({ label, color: 'var(--accent)', shape: 'band' });
  return (
    <ChartFrame
      title={words.figure}
      hint={words.figureHint}
      height={19}
      legend={legend}
      table={{
        rows: comparison.candidates,
        columns: [
          { header: lengthAxis, value: ({ length }) => length },
          ...plotted.flatMap(({ name, profile }) => profileColumns(name, profile, common)),
        ],
      }}
    >
      <ScatterChart {...CHART}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...xAxis(lengthAxis)}
          type="number"
          dataKey="x"
          domain={[0.5, lengths.length + 0.5]}
          ticks={lengths}
          interval={0}
        />
        <YAxis {...yAxis(common.percentAxis)} type="number" dataKey="mean" />
        {rule.map(({ length }) => (
          <ReferenceArea
            key={length}
            x1={length - 0.46}
            x2={length + 0.46}
            fill="var(--accent)"
            fillOpacity={0.12}
          />
        ))}
        {plotted.map(({ name, color, dash, points }) => (
          <Scatter
            key={name}
            data={points}
            fill={color}
            line={{ stroke: color, strokeDasharray: dash, strokeWidth: 1.25, strokeOpacity: 0.7 }}
            isAnimationActive={false}
          >
            <ErrorBar
              dataKey="whisker"
              direction="y"
              stroke={color}
              strokeWidth={1.75}
              width={3}
              isAnimationActive={false}
            />
          </Scatter>
        ))}
      </ScatterChart>
    </ChartFrame>
  );
});
