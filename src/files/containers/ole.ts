import { refusal } from '../refusals.ts';

// The compound file of Office 97-2003 ([MS-CFB]). The cfb package never returns from a directory with a cycle.

/** A stream by its path, such as `ObjectPool/_1/Equation Native`. */
export type Streams = (path: string) => Uint8Array | undefined;

const LAST_SECTOR = 0xfffffffa;
const ENTRY_BYTES = 128;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_BYTES = 4096;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function numbersIn(bytes: Uint8Array): number[] {
  const view = viewOf(bytes);
  return Array.from({ length: bytes.length >> 2 }, (_, index) => view.getUint32(index * 4, true));
}

function gather(source: Uint8Array, sectors: number[], size: number): Uint8Array {
  if (
    sectors.length * size > source.length + size ||
    sectors.some((sector) => sector * size >= source.length)
  ) {
    throw refusal('damaged-file');
  }
  const bytes = new Uint8Array(sectors.length * size);
  for (const [index, sector] of sectors.entries()) {
    bytes.set(source.subarray(sector * size, (sector + 1) * size), index * size);
  }
  return bytes;
}

function chain(first: number, next: (sector: number) => number | undefined): number[] {
  const sectors = new Set<number>();
  for (
    let sector: number | undefined = first;
    sector === undefined || sector < LAST_SECTOR;
    sector = next(sector)
  ) {
    if (sector === undefined || sectors.has(sector)) throw refusal('damaged-file');
    sectors.add(sector);
  }
  return [...sectors];
}

export function openOle(bytes: Uint8Array): Streams {
  const header = viewOf(bytes);
  const size = header.getUint16(30, true) === 12 ? 4096 : 512;
  const body = bytes.subarray(size);
  const numbersAt = (sectors: number[]): number[] => numbersIn(gather(body, sectors, size));
  const tableSectors = [
    ...numbersIn(bytes.subarray(76, 512)),
    ...chain(header.getUint32(68, true), (sector) => numbersAt([sector]).at(-1)).flatMap((sector) =>
      numbersAt([sector]).slice(0, -1),
    ),
  ];
  const table = numbersAt(tableSectors.slice(0, header.getUint32(44, true)));
  const follow = (first: number): Uint8Array =>
    gather(
      body,
      chain(first, (sector) => table[sector]),
      size,
    );
  const directory = follow(header.getUint32(48, true));
  const field = (entry: number, at: number): number =>
    viewOf(directory).getUint32(entry * ENTRY_BYTES + at, true);
  const miniTable = numbersIn(follow(header.getUint32(60, true)));
  const miniBody = field(0, 120) > 0 ? follow(field(0, 116)) : new Uint8Array();

  // Each entry points to two siblings and a child. A Map visits what is added to it, and nothing twice.
  const folders = new Map([[field(0, 76), '']]);
  const entries = new Map<string, number>();
  for (const [entry, folder] of folders) {
    if (entry >= LAST_SECTOR) continue;
    const name = directory.subarray(entry * ENTRY_BYTES, entry * ENTRY_BYTES + 64);
    const path = folder + new TextDecoder('utf-16le').decode(name).split('\0')[0].toLowerCase();
    entries.set(path, entry);
    folders.set(field(entry, 68), folder).set(field(entry, 72), folder).set(field(entry, 76), `${path}/`);
  }

  return (path) => {
    const entry = entries.get(path.toLowerCase());
    if (entry === undefined) return undefined;
    const [first, length] = [field(entry, 116), field(entry, 120)];
    const stream =
      length < MINI_STREAM_BYTES
        ? gather(
            miniBody,
            chain(first, (sector) => miniTable[sector]),
            MINI_SECTOR_BYTES,
          )
        : follow(first);
    return stream.subarray(0, length);
  };
}
