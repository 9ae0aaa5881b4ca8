import stringWidth from 'string-width';
import type { Cell } from '../files/types.ts';

/** Users' text stays text: without control characters, it cannot steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

function formatCell(cell: Cell, decimals: number): string {
  if (cell === null) return '-';
  return typeof cell === 'number' ? cell.toFixed(decimals) : printable(cell).replaceAll('\n', ' ');
}

/** Aligned columns under a header row, with numbers to the right. A Han character is two cells wide. */
export function formatTable(grid: Cell[][]): string {
  const columns = grid[0].map((_, column) => {
    const cells = grid.map((row) => row[column]);
    const numbers = cells.filter((cell) => typeof cell === 'number');
    const decimals = [0, 1].find((few) => numbers.every((each) => Number(each.toFixed(few)) === each)) ?? 2;
    const texts = cells.map((cell) => formatCell(cell, decimals));
    const width = texts.reduce((widest, text) => Math.max(widest, stringWidth(text)), 0);
    return texts.map((text) => {
      const padding = ' '.repeat(width - stringWidth(text));
      return numbers.length > 0 ? padding + text : text + padding;
    });
  });
  return grid
    .map(
      (_, row) =>
        `${columns
          .map((texts) => texts[row])
          .join('  ')
          .trimEnd()}\n`,
    )
    .join('');
}
