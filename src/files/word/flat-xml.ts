import type { Progress } from '../../learn/progress.ts';
import { parseMarkup } from '../containers/markup.ts';
import type { Reading } from '../reader.ts';
import { rulesFor } from './docx.ts';

/** Word's markup in a single XML file, which programs generate under the name .doc. */
export async function read(xml: string, progress: Progress): Promise<Reading> {
  const rules = rulesFor(() => '', new Map());
  return { text: (await parseMarkup(xml, rules, progress)).text };
}
