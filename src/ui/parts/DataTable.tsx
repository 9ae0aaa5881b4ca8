import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Cell } from '../../files/types.ts';
import { formatNumber } from './i18n.ts';
import { usePages } from './use-pages.tsx';

export interface Column<Row> {
  header: string;
  /** What is sorted on and exported. */
  value(row: Row): Cell;
  /** What is shown, where that is not the value itself. */
  render?(row: Row): ReactNode;
  decimals?: number;
  /** Set as a number is, though its value is text: a range, say. */
  numeric?: boolean;
}

export interface TableData<Row> {
  columns: Column<Row>[];
  rows: readonly Row[];
}

interface DataTableProps<Row> extends TableData<Row> {
  /** For screen readers. */
  caption: string;
  sortable?: boolean;
  /** Rows shown at first. */
  pageSize?: number;
  isCurrent?(row: Row): boolean;
}

const collator = new Intl.Collator(['zh', 'en'], { numeric: true });

/** Empty cells go last in either direction. */
function compareCells(a: Cell, b: Cell, direction: number): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return (
    direction * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(`${a}`, `${b}`))
  );
}

function show<Row>(column: Column<Row>, row: Row): ReactNode {
  if (column.render) return column.render(row);
  const value = column.value(row);
  return typeof value === 'number' ? formatNumber(value, column.decimals) : (value ?? '–');
}

export function DataTable<Row>({
  caption,
  columns,
  rows,
  sortable,
  pageSize = 50,
  isCurrent,
}: DataTableProps<Row>): ReactNode {
  const [order, setOrder] = useState<{ column: number; direction: number }>();
  const { shown, more } = usePages(rows.length, pageSize);
  const sorted = useMemo(() => {
    const numbered = rows.map((row, key) => ({ row, key }));
    const by = order && columns[order.column];
    return by
      ? numbered.sort((a, b) => compareCells(by.value(a.row), by.value(b.row), order.direction))
      : numbered;
  }, [rows, columns, order]);
  const laidOut = columns.map((column, index) => ({
    column,
    index,
    className:
      column.numeric || rows.slice(0, pageSize).some((row) => typeof column.value(row) === 'number')
        ? 'numeric'
        : undefined,
    direction: order?.column === index ? order.direction : 0,
  }));

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <div className="table-scroller" tabIndex={0}>
        <table className="table">
          <caption className="unseen">{caption}</caption>
          <thead>
            <tr>
              {laidOut.map(({ column, index, className, direction }) => (
                <th
                  key={index}
                  scope="col"
                  className={className}
                  aria-sort={direction ? (direction > 0 ? 'ascending' : 'descending') : undefined}
                >
                  {sortable ? (
                    <button
                      type="button"
                      onClick={() => setOrder({ column: index, direction: -direction || 1 })}
                    >
                      {column.header}
                      {direction > 0 && <ArrowUp aria-hidden />}
                      {direction < 0 && <ArrowDown aria-hidden />}
                    </button>
                  ) : (
                    column.header
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, shown).map(({ row, key }) => (
              <tr key={key} aria-current={isCurrent?.(row) || undefined}>
                {laidOut.map(({ column, index, className }) => (
                  <td key={index} className={className}>
                    {show(column, row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </>
  );
}
