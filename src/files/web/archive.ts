import PostalMime from 'postal-mime';
import type { Progress } from '../../learn/progress.ts';
import type { Reading } from '../reader.ts';
import { read as readPage } from './page.ts';

/** A web page saved as one file (MHTML), which sites also hand out under the name .doc. */
export async function read(bytes: Uint8Array, progress: Progress): Promise<Reading> {
  const { html, text = '' } = await PostalMime.parse(bytes);
  return html ? readPage(html, progress) : { text };
}
