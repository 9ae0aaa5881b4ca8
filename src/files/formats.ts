import type { Progress } from '../learn/progress.ts';

import type { Reader, Reading } from './reader.ts';
import { checkFarPastLimit, checkSheetBytes, refusal } from './refusals.ts';
import { binaryKindOf, promisesDocument, promisesText, textKindOf } from './sniff.ts';
import type { Extraction, FileRequest } from './types.ts';
import { tidy } from './writing/tidy.ts';

// Finds the reader for a file, and loads it only then.

type Found = Reading | Extraction;

const unreadable = (name: string): Error =>
  refusal(promisesDocument(name) ? 'damaged-file' : 'unsupported-file');

async function readDocument<Source>(
  module: Promise<{ read: Reader<Source> }>,
  source: Source,
  progress: Progress,
): Promise<Reading> {
  const reading = await (await module).read(source, progress);
  const text = tidy(reading.text);
  if (!text) throw refusal('no-text');
  return { ...reading, text };
}

async function readWorkbook(source: Uint8Array | string, request: FileRequest): Promise<Extraction> {
  return (await import('./tables/workbook.ts')).read(source, request);
}

async function readZip(request: FileRequest, progress: Progress): Promise<Found> {
  const archive = await (await import('./containers/zip.ts')).openZip(request.bytes);
  const has = (pattern: RegExp): boolean => archive.paths.some((path) => pattern.test(path));
  if (has(/^word\//)) return readDocument(import('./word/docx.ts'), archive, progress);
  if (has(/^meta-inf\/container\.xml$/)) return readDocument(import('./web/epub.ts'), archive, progress);
  const type = has(/^mimetype$/) ? await archive.text('mimetype') : '';
  const manifest = has(/^meta-inf\/manifest\.xml$/) ? await archive.text('meta-inf/manifest.xml') : '';
  if (manifest.includes('encryption-data')) throw refusal('locked-file');
  if ((type || manifest).includes('opendocument.text'))
    return readDocument(import('./odt.ts'), archive, progress);
  if (has(/^xl\//) || type.includes('spreadsheet')) {
    checkSheetBytes(archive.sizeOf(/^(?:xl\/worksheets\/|content\.xml$)/));
    await archive.verify(progress);
    return readWorkbook(request.bytes, request);
  }
  throw has(/^ppt\//) || type ? refusal('unsupported-file') : unreadable(request.name);
}

async function readOle(request: FileRequest, progress: Progress): Promise<Found> {
  const stream = (await import('./containers/ole.ts')).openOle(request.bytes);
  if (stream('EncryptedPackage')) throw refusal('locked-file');
  if (stream('WordDocument')) return readDocument(import('./word/doc.ts'), stream, progress);
  const workbook = stream('Workbook') ?? stream('Book');
  if (workbook) return readWorkbook(workbook, request);
  throw unreadable(request.name);
}

async function readTextual(request: FileRequest, progress: Progress): Promise<Found> {
  const { name, bytes } = request;
  // No character takes more than four bytes, so a longer text file need not be decoded to be refused.
  if (/\.txt$/i.test(name)) checkFarPastLimit(Math.floor(bytes.length / 4));
  const { askForEncoding, decodeText } = await import('./decode.ts');
  const decoded = decodeText(bytes, request.encoding);
  if (!decoded) throw promisesText(name) ? askForEncoding(bytes) : unreadable(name);
  const { text, encoding } = decoded;
  switch (textKindOf(name, text)) {
    case 'plain':
      return { encoding, text };
    case 'html':
      return { encoding, ...(await readDocument(import('./web/page.ts'), text, progress)) };
    case 'word-xml':
      return readDocument(import('./word/flat-xml.ts'), text, progress);
    case 'markdown':
      return { encoding, ...(await readDocument(import('./web/markdown.ts'), text, progress)) };
    case 'table':
      // School systems export web pages and XML under the name .xls.
      if (/^\s*<[a-z?!]/i.test(text)) return { encoding, ...(await readWorkbook(text, request)) };
      return { encoding, ...(await import('./tables/delimited.ts')).read(text, request) };
    case undefined:
      throw unreadable(name);
  }
}

async function readByKind(request: FileRequest, progress: Progress): Promise<Found> {
  switch (binaryKindOf(request.name, request.bytes)) {
    case 'zip':
      return readZip(request, progress);
    case 'ole':
      return readOle(request, progress);
    case 'pdf':
      return readDocument(import('./pdf/pdf.ts'), request.bytes, progress);
    case 'rtf':
      return readDocument(import('./word/rtf.ts'), request.bytes, progress);
    case 'web-archive':
      return readDocument(import('./web/archive.ts'), request.bytes, progress);
    case 'picture':
      throw refusal('no-text');
    case undefined:
      return readTextual(request, progress);
  }
}

export async function readFile(request: FileRequest, progress: Progress): Promise<Extraction> {
  const found = await readByKind(request, progress);
  if ('texts' in found) return found;
  const { text, ...rest } = found;
  return { texts: [{ title: request.name.replace(/(?<=.)\.[a-z\d]{1,8}$/i, ''), text }], ...rest };
}
