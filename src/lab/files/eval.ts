import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extract } from '../../files/index.ts';
import { toFailure } from '../../text/errors.ts';
import type { LabOptions } from '../data.ts';
import { inTurn } from '../in-turn.ts';
import { printTable } from '../report.ts';

interface Expectation {
  file: string;
  outcome: string;
  phrases: string[];
  reflowed: string[];
  absent: string[];
  text?: string;
}

const comparable = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim();

async function faultsOf(folder: string, expected: Expectation): Promise<string[]> {
  const { file, outcome, phrases, reflowed, absent, text: whole } = expected;
  try {
    const { texts } = await extract({ name: file, bytes: readFileSync(join(folder, file)) });
    const text = comparable(texts[0].text);
    const holds = (phrase: string): boolean => text.includes(comparable(phrase));
    return [
      ...(outcome === 'text' ? [] : [`not refused as ${outcome}`]),
      ...[...phrases, ...reflowed].filter((phrase) => !holds(phrase)).map((phrase) => `lacks "${phrase}"`),
      ...absent.filter(holds).map((phrase) => `holds "${phrase}"`),
      ...(whole === undefined || comparable(whole) === text ? [] : ['differs from the whole text']),
    ];
  } catch (error) {
    const { code } = toFailure(error);
    return code === outcome ? [] : [`refused as ${code}`];
  }
}

export async function run({ data }: LabOptions): Promise<void> {
  const folder = join(data, 'files');
  const expectations: Expectation[] = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  const rows = await inTurn(expectations, async (expected) => ({
    file: expected.file,
    result: (await faultsOf(folder, expected)).join('; ') || 'right',
  }));
  printTable(
    `Documents: ${rows.filter(({ result }) => result === 'right').length} of ${rows.length} right`,
    rows,
  );
}
