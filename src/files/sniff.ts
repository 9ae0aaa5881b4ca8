/** What a file is, judged by its opening and only then by its name. */
type BinaryKind = 'zip' | 'ole' | 'pdf' | 'rtf' | 'web-archive' | 'picture';
type TextKind = 'plain' | 'markdown' | 'html' | 'word-xml' | 'table';

const SIGNATURES: [BinaryKind, RegExp][] = [
  ['zip', /^504b0(?:304|506)/],
  ['ole', /^d0cf11e0/],
  // JPEG, PNG, GIF, TIFF, BMP, WebP and HEIC.
  ['picture', /^(?:ffd8ff|89504e47|474946383[79]61|49492a00|4d4d002a|424d.{8}0{8}|52494646.{8}57454250)/],
  ['picture', /^.{8}66747970(?:68656963|6d696631)/],
];

const KIND_BY_EXTENSION: [TextKind, RegExp][] = [
  ['markdown', /\.(?:md|markdown|mdown|mkd)$/i],
  ['html', /\.[xs]?html?$/i],
  ['table', /\.(?:csv|tsv|tab|xls)$/i],
];

const NOT_PROSE = /\.(?:json|js|css|xml|svg|ini|url|webloc|gdoc|gsheet)$/i;
const HTML_OPENING = /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<(?:!doctype html|html|head|body)\b/i;

export function binaryKindOf(name: string, bytes: Uint8Array): BinaryKind | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 1024));
  const hex = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (/^(?:\xef\xbb\xbf)?\s*\{\\rtf/.test(opening)) return 'rtf';
  if ((/\.pdf$/i.test(name) ? /%PDF-/ : /^%PDF-/).test(opening)) return 'pdf';
  if (/^[\w-]+:/.test(opening) && /^MIME-Version: 1\.0/im.test(opening)) return 'web-archive';
  return SIGNATURES.find(([, signature]) => signature.test(hex))?.[0];
}

/** Whether the name promises a format that always has a signature. */
function promisesSignature(name: string): boolean {
  return /\.(?:docx|xlsx|od[ts]|epub|pdf)$/i.test(name);
}

/** Whether the name is that of a format which is read. */
export function promisesDocument(name: string): boolean {
  return promisesSignature(name) || /\.(?:doc|xls|rtf)$/i.test(name);
}

/** Whether the name is that of a text file. */
export function promisesText(name: string): boolean {
  return /^[^.]*$|\.(?:txt|text|md|markdown|[xs]?html?|[ct]sv)$/i.test(name);
}

/** Undefined where the name promises something other than text to read. */
export function textKindOf(name: string, text: string): TextKind | undefined {
  const opening = text.slice(0, 4096);
  if (/^\s*<\?xml[\s\S]*<(?:w:wordDocument|pkg:package)\b/.test(opening)) return 'word-xml';
  const named = KIND_BY_EXTENSION.find(([, extension]) => extension.test(name))?.[0];
  if (named !== 'table' && HTML_OPENING.test(opening)) return 'html';
  return named ?? (promisesSignature(name) || NOT_PROSE.test(name) ? undefined : 'plain');
}
