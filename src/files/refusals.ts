import { checkLimit, InputError, LIMITS } from '../text/errors.ts';

const MESSAGES = {
  'no-text': 'The file holds no text. If it is a scan or a picture, run it through text recognition (OCR).',
  'unsupported-file': 'This kind of file cannot be read. Save it as Word, PDF or plain text.',
  'locked-file': 'The file is locked with a password or copy protection. Save an unlocked copy.',
  'damaged-file': 'The file is damaged or incomplete. Save or download it again.',
};

export function refusal(code: keyof typeof MESSAGES): InputError {
  return new InputError(code, MESSAGES[code]);
}

/** Stops a reader early. Some of what it has counted may yet be left out, so the limit itself is held later. */
export function checkFarPastLimit(characters: number): void {
  if (characters > 2 * LIMITS.textCharacters.most) checkLimit('textCharacters', characters);
}

const MOST_SHEET_BYTES = 50 * 2 ** 20;

/** A workbook is held whole in memory, at many times the size of its sheets. */
export function checkSheetBytes(size: number): void {
  if (size <= MOST_SHEET_BYTES) return;
  throw new InputError('too-large', 'The sheets unpack to over 50 MB. Copy the texts to a new workbook.', {
    limit: { name: 'unpackedBytes', most: MOST_SHEET_BYTES },
  });
}
