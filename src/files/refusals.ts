import { InputError } from '../text/errors.ts';

const MESSAGES = {
  'no-text': 'The file holds no text. If it is a scan or a picture, run it through text recognition (OCR).',
  'unsupported-file': 'This kind of file cannot be read. Save it as Word, PDF or plain text.',
  'locked-file': 'The file is locked with a password or copy protection. Save an unlocked copy.',
  'damaged-file': 'The file is damaged or incomplete. Save or download it again.',
};

export function refusal(code: keyof typeof MESSAGES): InputError {
  return new InputError(code, MESSAGES[code]);
}
