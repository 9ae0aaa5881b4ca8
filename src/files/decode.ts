import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from '../text/errors.ts';

/** With more to choose from, a few words of Chinese pass for Thai or Korean, and ½ or Norwegian for Russian. */
const DETECTED = 'ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be gb18030 big5hkscs cp1252'.split(' ');
const OFFERED = ['GB18030', 'Big5', 'Windows-1252', 'utf-8', 'utf-16-le', 'utf-16-be'];
/** The detector's confidence when no encoding fits. */
const NO_MATCH = 0.1;
const LEAD_IN = 12;
const SAMPLE_BYTES = 120;

/** The detector's answer, unless it is in doubt. */
function detect(bytes: Uint8Array): string | undefined {
  const options = { includeEncodings: DETECTED, maxBytes: bytes.length + 1, ignoreThreshold: true };
  const [{ encoding, confidence }, ...others] = chardet.detectAll(bytes, options);
  const gbkFits = others.some((other) => other.encoding === 'GB18030');
  // English alone makes Windows-1252 win, so its lead over GBK says nothing about the other characters.
  if (encoding === 'Windows-1252' && (gbkFits || confidence === NO_MATCH)) return undefined;
  // One stray byte rules GBK out, and leaves Big5 to win with next to no confidence.
  if (encoding === 'Big5' && !gbkFits && confidence < NO_MATCH) return undefined;
  return encoding?.replace('UTF-8-SIG', 'utf-8');
}

/** Undefined for bytes that are not text, or whose encoding cannot be told. */
export function decodeText(
  bytes: Uint8Array,
  chosen?: string,
): { text: string; encoding: string } | undefined {
  const encoding = chosen ?? detect(bytes);
  // Both byte orders are reported as UTF-16, and iconv-lite has to be told which.
  const order = { defaultEncoding: bytes[0] === 0xfe ? 'utf-16be' : undefined };
  if (encoding && iconv.encodingExists(encoding))
    return { text: iconv.decode(bytes, encoding, order), encoding };
  if (chosen) throw new InputError('bad-request', `Unknown encoding: ${chosen}.`);
  return undefined;
}

/** Leaves the choice to the user, with the first stretch beyond ASCII as each encoding reads it. */
export function askForEncoding(bytes: Uint8Array): InputError {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - LEAD_IN);
  const stretch = bytes.subarray(start - (start % 2), start + SAMPLE_BYTES);
  return new InputError(
    'unsupported-file',
    `The file's encoding cannot be told. Save it as UTF-8, or give its encoding (--encoding): ${OFFERED.join(', ')}.`,
    { encodings: OFFERED.map((name) => ({ name, sample: iconv.decode(stretch, name) })) },
  );
}
