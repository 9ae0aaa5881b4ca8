import { existsSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { LabOptions } from './data.ts';

// A job is a file src/lab/AREA/TASK.ts that exports `run`. Areas that others build on go first.
const FIRST = ['text', 'syntax'];

const { positionals, values } = parseArgs({ allowPositionals: true, strict: false });
const [task, data = '../shared/data', ...chosen] = positionals;

const jobOf = (area: string): URL => new URL(`${area}/${task}.ts`, import.meta.url);
const known = [...new Set([...FIRST, ...readdirSync(new URL('.', import.meta.url))])].filter((area) =>
  existsSync(jobOf(area)),
);

if (!existsSync(data) || chosen.some((area) => !known.includes(area))) {
  console.error(`Usage: npm run ${task} -- DATA_FOLDER [AREA...] [--FLAG...]\nAreas: ${known.join(', ')}`);
  process.exit(2);
}

for (const area of chosen.length > 0 ? chosen : known) {
  console.log(`\n## ${area}`);
  const job: { run(options: LabOptions): Promise<void> } = await import(jobOf(area).href);
  await job.run({ data, flags: new Set(Object.keys(values)) });
}
