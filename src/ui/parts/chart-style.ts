/** Props to spread on recharts elements, so that all charts look alike and save with their axis titles. */

const DASHES = [undefined, '7 3', '2 3', '9 3 2 3', '4 4', '12 4', '1 4'];
const TEXT = { fill: 'var(--muted)', fontSize: 12 };
const AXIS = { tick: TEXT, tickLine: false, stroke: 'var(--line-strong)' };

/** The colour and dash pattern of the series at an index: colour is never the only sign. */
export function series(index: number): { color: string; dash: string | undefined } {
  const colour = index % DASHES.length;
  const round = Math.floor(index / DASHES.length);
  return { color: `var(--series-${colour + 1})`, dash: DASHES[(colour + round) % DASHES.length] };
}

/** For the chart itself. Its table is the way in for keyboards and screen readers. */
export const CHART = {
  responsive: true,
  width: '100%',
  height: '100%',
  accessibilityLayer: false,
  margin: { top: 10, right: 12, bottom: 0, left: 0 },
} as const;

export const GRID = { stroke: 'var(--line)', vertical: false } as const;

export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: 'var(--line-strong)', fill: 'var(--line)', fillOpacity: 0.4 },
  contentStyle: {
    background: 'var(--paper)',
    border: '1px solid var(--line)',
    borderRadius: 6,
    fontSize: 13,
  },
  itemStyle: { color: 'var(--ink)', padding: 0 },
} as const;

export function xAxis(title: string): object {
  return { ...AXIS, height: 44, label: { ...TEXT, value: title, position: 'insideBottom', offset: 4 } };
}

export function yAxis(title: string): object {
  const label = {
    ...TEXT,
    value: title,
    angle: -90,
    position: 'insideLeft',
    offset: 8,
    style: { textAnchor: 'middle' },
  };
  return { ...AXIS, axisLine: false, width: 56, label };
}
