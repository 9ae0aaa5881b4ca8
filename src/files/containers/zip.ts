import {
  configure,
  type FileEntry,
  Uint8ArrayReader,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Progress } from '../../learn/progress.ts';
import { sum } from '../../learn/statistics.ts';
import { checkLimit } from '../../text/errors.ts';
import { refusal } from '../refusals.ts';

configure({ useWebWorkers: false });

/** Paths are in lower case, and are looked up in any case. A missing part means a damaged file. */
export interface Archive {
  paths: string[];
  has(path: string): boolean;
  bytes(path: string): Promise<Uint8Array>;
  /** What the parts with such paths unpack to, in bytes. */
  sizeOf(paths: RegExp): number;
  /** A part in UTF-8. */
  text(path: string): Promise<string>;
  /** Unpacks every part and keeps none, before the bytes go to a library that trusts their sizes. */
  verify(progress: Progress): Promise<void>;
}

const sizeOf = (file: FileEntry): number => file.uncompressedSize;
const keyOf = (path: string): string => path.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();

/** The declared sizes are held to the limit, and unpacking stops as soon as a part outgrows its own. */
export async function openZip(bytes: Uint8Array): Promise<Archive> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    checkCrc32: true,
    filenameValidation: 'tolerant',
  });
  const files = (await reader.getEntries()).filter((entry): entry is FileEntry => !entry.directory);
  checkLimit('unpackedBytes', sum(files.map(sizeOf)));
  if (files.some((file) => file.encrypted)) throw refusal('locked-file');
  const byPath = new Map(files.map((file) => [keyOf(file.filename), file]));
  let unpacked = 0;

  async function unpack(path: string): Promise<Uint8Array> {
    const file = byPath.get(keyOf(path));
    if (!file) throw refusal('damaged-file');
    unpacked += file.uncompressedSize; // A book may list one chapter any number of times.
    checkLimit('unpackedBytes', unpacked);
    return new Uint8Array(await file.arrayBuffer());
  }

  return {
    paths: [...byPath.keys()],
    has: (path) => byPath.has(keyOf(path)),
    sizeOf: (paths) => sum(files.filter((file) => paths.test(keyOf(file.filename))).map(sizeOf)),
    bytes: unpack,
    text: async (path) => new TextDecoder().decode(await unpack(path)),
    async verify(progress) {
      for (const [index, file] of files.entries()) {
        await file.getData(new WritableStream());
        await progress(index / files.length / 2);
      }
    },
  };
}

/** The path that a link in one part gives to another. */
export function resolvePath(from: string, link: string): string {
  return decodeURIComponent(new URL(link, `zip:/${encodeURI(from)}`).pathname.slice(1));
}
