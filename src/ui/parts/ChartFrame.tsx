import { Download, Table2 } from 'lucide-react';
import { cloneElement, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { saveChart } from './chart-export.ts';
import { Button, IconButton } from './controls.tsx';
import { DataTable, type TableData } from './DataTable.tsx';
import { useMessages } from './i18n.ts';
import { partsMessages } from './messages.ts';
import { usePrinting } from './print.tsx';
import { saveTable } from './save.ts';

export interface LegendEntry {
  label: string;
  color: string;
  shape?: 'box' | 'band' | 'line' | 'dot';
  dash?: string;
}

interface ChartFrameProps<Row> {
  title: string;
  /** One line on how to read the chart. */
  hint?: string;
  legend?: LegendEntry[];
  /** The same numbers, for the table view and the CSV file. */
  table: TableData<Row>;
  /** In rem. */
  height?: number;
  /** A recharts chart, or any one `svg`. */
  children: ReactElement<object>;
}

/** In pixels, between the margins of A4. */
const PAPER_WIDTH = 650;

/** A chart cannot measure the paper in time, and would keep the width that it had on a phone or a projector. */
function onPaper(chart: ReactElement<object>, height: number): ReactNode {
  const fixed = { key: 'paper', responsive: false, width: PAPER_WIDTH, height: 16 * height };
  return cloneElement(chart, fixed);
}

function Swatch({ color, shape = 'box', dash }: LegendEntry): ReactNode {
  return (
    <svg width="22" height="12" aria-hidden="true">
      {shape === 'line' && <path d="M0 6h22" stroke={color} strokeWidth="2" strokeDasharray={dash} />}
      {shape === 'dot' && <circle cx="11" cy="6" r="4.5" fill={color} />}
      {(shape === 'box' || shape === 'band') && (
        <rect width="22" height="12" rx="2" fill={color} opacity={shape === 'band' ? 0.25 : 1} />
      )}
    </svg>
  );
}

/** A chart with its title and legend, a table view, and saving as SVG, PNG or CSV. */
export function ChartFrame<Row>({
  title,
  hint,
  legend = [],
  table,
  height = 14,
  children,
}: ChartFrameProps<Row>): ReactNode {
  const words = useMessages(partsMessages);
  const figure = useRef<HTMLElement>(null);
  const [asTable, setAsTable] = useState(false);
  const isPrinting = usePrinting();
  const save = (format: 'svg' | 'png' | 'csv'): void => {
    if (format === 'csv') saveTable(title, table, format);
    else if (figure.current) saveChart(figure.current, title, format);
  };

  return (
    <figure className="chart" ref={figure}>
      <figcaption>
        <span className="chart-title">{title}</span>
        <span className="chart-tools no-print">
          {(asTable ? (['csv'] as const) : (['svg', 'png'] as const)).map((format) => (
            <Button
              key={format}
              variant="quiet"
              icon={Download}
              aria-label={words.save(format.toUpperCase())}
              onClick={() => save(format)}
            >
              {format.toUpperCase()}
            </Button>
          ))}
          <IconButton
            icon={Table2}
            label={words.showTable}
            aria-pressed={asTable}
            onClick={() => setAsTable(!asTable)}
          />
        </span>
      </figcaption>
      {asTable ? (
        <DataTable caption={title} {...table} />
      ) : (
        <>
          <div className="chart-plot" style={{ height: `${height}rem` }}>
            {isPrinting ? onPaper(children, height) : children}
          </div>
          {legend.length > 0 && (
            <ul className="chart-legend">
              {legend.map((entry) => (
                <li key={entry.label}>
                  <Swatch {...entry} />
                  {entry.label}
                </li>
              ))}
            </ul>
          )}
        </>
      )}
      {hint && <p className="muted small">{hint}</p>}
    </figure>
  );
}
