import { Unzlib } from 'fflate';
import iconv from 'iconv-lite';
import type { Progress } from '../../learn/progress.ts';
import { checkLimit } from '../../text/errors.ts';

// A PDF does not declare what its streams unpack to, and pdf.js unpacks them whole.

/** Deflate grows at most about a thousandfold, so one step gives at most 16 MB. */
const STEP_BYTES = 16_384;
const DICTIONARY_REACH = 1024;
const MOST_LAYERS = 4;
/** Pictures and attachments are never unpacked for the text. */
const NEVER_READ = /\/Subtype\s*\/Image\b|\/Type\s*\/EmbeddedFile\b/;

type Sink = (bytes: Uint8Array) => void;

/** Unpacks a stream that was packed `layers` times. What is not Deflate, or is damaged, is left to pdf.js. */
function unpacking(layers: number, count: Sink): Sink {
  const next = layers > 1 ? unpacking(layers - 1, count) : undefined;
  const unpacked: Uint8Array[] = [];
  let inflater: Unzlib | undefined = new Unzlib((bytes) => unpacked.push(bytes));
  return (bytes) => {
    for (let at = 0; inflater && at < bytes.length; at += STEP_BYTES) {
      try {
        inflater.push(bytes.subarray(at, at + STEP_BYTES));
      } catch {
        inflater = undefined;
      }
      for (const part of unpacked.splice(0)) {
        count(part);
        next?.(part);
      }
    }
  };
}

/** Refuses a PDF whose Deflate streams unpack to more than the limit, and keeps none of them. */
export async function checkStreams(bytes: Uint8Array, progress: Progress): Promise<void> {
  const source = iconv.decode(bytes, 'latin1');
  const openings = />>\s*stream[ \t]*\r?\n?/g;
  let total = 0;
  const count: Sink = (part) => {
    total += part.length;
    checkLimit('unpackedBytes', total);
  };
  for (let opening = openings.exec(source); opening; opening = openings.exec(source)) {
    const before = source.slice(Math.max(0, opening.index - DICTIONARY_REACH), opening.index);
    const dictionary = before.slice(before.lastIndexOf('obj') + 1);
    const layers = Math.min(dictionary.match(/\/Fl(?:ateDecode)?\b/g)?.length ?? 0, MOST_LAYERS);
    const found = source.indexOf('endstream', openings.lastIndex);
    const end = found < 0 ? source.length : found;
    if (layers > 0 && !NEVER_READ.test(dictionary))
      unpacking(layers, count)(bytes.subarray(openings.lastIndex, end));
    openings.lastIndex = end;
    await progress(end / source.length);
  }
}
