import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { InputError } from '../text/errors.ts';

/** With more to choose from, a few words of Chinese pass for Thai or Korean, and ½ or Norwegian for Russian. */
const DETECTED = 'ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be gb18030 big5hkscs cp1252'.split(' ');

/** Undefined for bytes that are not text. */
export function decodeText(
  bytes: Uint8Array,
  chosen?: string,
): { text: string; encoding: string } | undefined {
  const options = { includeEncodings: DETECTED, maxBytes: bytes.length + 1 };
  const encoding = chosen ?? chardet.detect(bytes, options).encoding?.replace('UTF-8-SIG', 'utf-8');
  // Both byte orders are reported as UTF-16, and iconv-lite has to be told which.
  const order = { defaultEncoding: bytes[0] === 0xfe ? 'utf-16be' : undefined };
  if (encoding && iconv.encodingExists(encoding))
    return { text: iconv.decode(bytes, encoding, order), encoding };
  if (chosen) throw new InputError('bad-request', `Unknown encoding: ${chosen}.`);
  return undefined;
}
