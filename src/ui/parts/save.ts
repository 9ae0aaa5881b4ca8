import type { Cell, TableRequest } from '../../files/types.ts';
import { call } from '../../worker/client.ts';
import type { TableData } from './DataTable.tsx';
import { describeFailure, failureOf } from './failure.ts';
import { currentMessages } from './i18n.ts';
import { partsMessages } from './messages.ts';
import { showToast } from './toast.tsx';

/** Hands the user a file. The browser makes the name safe for her system. */
export function saveFile(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(contents),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Windows programs need the byte-order mark to see that it is UTF-8. */
export function saveText(title: string, text: string): void {
  saveFile(`${title}.txt`, new Blob(['\ufeff', text], { type: 'text/plain' }));
}

export async function saveTable<Row>(
  title: string,
  { columns, rows }: TableData<Row>,
  format: TableRequest['format'],
): Promise<void> {
  const cellsOf = (row: Row): Cell[] =>
    columns.map(({ value, decimals }) => {
      const cell = value(row);
      return typeof cell === 'number' && decimals !== undefined ? Number(cell.toFixed(decimals)) : cell;
    });
  const grid = [columns.map((column) => column.header), ...rows.map(cellsOf)];
  try {
    saveFile(`${title}.${format}`, await call('files.writeTable', { rows: grid, format }));
  } catch (error) {
    showToast(describeFailure(failureOf(error)));
  }
}

export async function copyText(text: string): Promise<void> {
  const words = currentMessages(partsMessages);
  try {
    await navigator.clipboard.writeText(text);
    showToast(words.copied);
  } catch {
    showToast(words.copyRefused);
  }
}
