import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { InputError } from '../text/errors.ts';

export function decodeText(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  const encoding = chosen ?? detect(bytes) ?? 'UTF-8';
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(chosen ? 'bad-request' : 'unsupported-file', `Unknown encoding: ${encoding}.`);
  }
  return { text: iconv.decode(bytes, encoding), encoding };
}
