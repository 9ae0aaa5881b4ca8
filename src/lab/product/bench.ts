import type { LabOptions } from '../data.ts';
import { timeExtremes, timeSizes } from './through-command.ts';
import { timePage } from './through-page.ts';

const PARTS = { command: timeSizes, extremes: timeExtremes, page: timePage };

/** The built product as users meet it. `--command`, `--extremes` or `--page` runs that part alone. */
export async function run({ data, flags }: LabOptions): Promise<void> {
  for (const [name, part] of Object.entries(PARTS)) if (flags.size === 0 || flags.has(name)) await part(data);
}
