import type { ErrorCode, Failure, Limit, Limits } from './types.ts';

type Detail = Pick<Failure, 'limit' | 'table' | 'encodings'>;

/** Input that cannot be analysed, for a cause that the user can act on. */
export class InputError extends Error {
  readonly code: ErrorCode;
  readonly detail: Detail;

  constructor(code: ErrorCode, message: string, detail: Detail = {}) {
    super(message);
    this.code = code;
    this.detail = detail;
  }
}

export const LIMITS: { [Name in Limit]: { most: Limits[Name]; unit: string } } = {
  textCharacters: { most: 2_000_000, unit: 'characters a text' },
  fileBytes: { most: 104_857_600, unit: 'bytes a file' },
  unpackedBytes: { most: 314_572_800, unit: 'bytes unpacked' },
  texts: { most: 2_000, unit: 'texts' },
  problemCharacters: { most: 5_000, unit: 'characters a problem' },
};

/** Refuses a size past the stated limit. */
export function checkLimit(name: Limit, size: number): void {
  const { most, unit } = LIMITS[name];
  if (size <= most) return;
  const message = `The limit is ${most.toLocaleString('en')} ${unit}; this has ${size.toLocaleString('en')}.`;
  throw new InputError('too-large', message, { limit: { name, most } });
}

export function toFailure(error: unknown): Failure {
  if (error instanceof InputError) return { code: error.code, message: error.message, ...error.detail };
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}
