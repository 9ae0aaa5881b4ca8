export type ReportRow = Record<string, string | number>;

function formatCell(value: string | number | undefined): string {
  if (typeof value !== 'number') return value ?? '';
  return Number.isInteger(value) ? String(value) : value.toFixed(Math.abs(value) < 10 ? 3 : 1);
}

/** Prints rows as a Markdown table, ready for the docs. */
export function printTable(title: string, rows: ReportRow[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [
    columns,
    columns.map(() => '---'),
    ...rows.map((row) => columns.map((c) => formatCell(row[c]))),
  ];
  console.log(`\n### ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}
