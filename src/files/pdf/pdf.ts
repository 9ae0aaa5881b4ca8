// Loaded first, pdf.js's worker runs in this thread, which is a worker already or the command.
import { sumOver } from '../../learn/statistics.ts';
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import { getDocument, type PDFPageProxy, Util, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Progress } from '../../learn/progress.ts';

import type { Reading } from '../reader.ts';
import { checkFarPastLimit, refusal } from '../refusals.ts';
import { layOut } from './layout.ts';
import { checkStreams } from './streams.ts';
import type { Glyphs, PageContent } from './types.ts';

/** Gives pdf.js the character maps that Chinese PDFs name but do not hold. */
class BundledCMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const maps: Record<string, string> = (await import('./cmaps.table.json')).default;
    if (!maps[filename]) throw new Error(`${filename} is not bundled.`);
    return Uint8Array.from(atob(maps[filename]), (character) => character.charCodeAt(0));
  }
}

async function contentOf(page: PDFPageProxy): Promise<PageContent> {
  // pdf.js scales a viewport by the page's own unit, but not the widths of its texts.
  const { width, height, transform } = page.getViewport({ scale: 1 / page.userUnit });
  const glyphs: Glyphs[] = [];
  // Safari cannot iterate over the stream, as `getTextContent` would.
  const reader = page.streamTextContent().getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    for (const item of chunk.value.items) {
      const [a, b, c, d, x, y] = Util.transform(transform, item.transform);
      const isVertical = item.dir === 'ttb';
      const angle = (Math.atan2(b, a) * 180) / Math.PI + (isVertical ? 90 : 0);
      const size = Math.abs(a * d - b * c) / Math.hypot(a, b);
      glyphs.push({
        text: item.str,
        x,
        y,
        size,
        angle,
        length: Math.abs(isVertical ? item.height : item.width),
      });
    }
  }
  page.cleanup();
  return { width, height, glyphs };
}

/** A font with no map to Unicode gives control and private characters. */
function isLegible({ glyphs }: PageContent): boolean {
  const text = glyphs.map((each) => each.text.trim()).join('');
  return text.length > 2 * (text.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0);
}

export async function read(bytes: Uint8Array, progress: Progress): Promise<Reading> {
  await checkStreams(bytes, (share) => progress(share / 10));
  const task = getDocument({
    data: new Uint8Array(bytes), // pdf.js takes the buffer away.
    BinaryDataFactory: BundledCMaps,
    useWorkerFetch: false,
    useSystemFonts: false,
    disableFontFace: true,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    const pdf = await task.promise.catch((error: Error) => {
      throw error.name === 'PasswordException' ? refusal('locked-file') : error;
    });
    const pages: PageContent[] = [];
    const names: string[] = [];
    let characters = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await contentOf(await pdf.getPage(number));
      if (isLegible(page)) pages.push(page);
      else names.push(`${number}`);
      characters += sumOver(page.glyphs, ({ text }) => text.length);
      checkFarPastLimit(characters);
      await progress(0.1 + (0.8 * number) / pdf.numPages);
    }
    // pdf.js gives empty pages for what is missing from a file that was cut short.
    if (names.length > 0 && !new TextDecoder().decode(bytes.subarray(-1024)).includes('%%EOF'))
      throw refusal('damaged-file');
    const text = await layOut(pages, (share) => progress(0.9 + share / 10));
    return { text, ...(names.length > 0 && { unread: [{ part: 'pages', names }] }) };
  } finally {
    await task.destroy();
  }
}
