import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { missingItems, readBackup, writeBackup } from './backup.ts';

const versionOne = readFileSync(new URL('fixtures/backup-v1.json', import.meta.url), 'utf8');
const { format: _format, version: _version, ...contents } = JSON.parse(versionOne);

test('a version 1 backup opens whole', () => {
  expect(readBackup(versionOne)).toEqual(contents);
  for (const items of Object.values(contents)) expect(items.length).toBeGreaterThan(0);
});

test('any text comes back from a backup as it was', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const library = { ...contents, texts: [{ id: 'a', created: 1, title: text, text: `${text}\ud83d` }] };
      expect(readBackup(Buffer.from(writeBackup(library)).toString())).toEqual(library);
    }),
    { seed: 1 },
  );
});

test('names the cause when a file cannot be restored', () => {
  expect(readBackup('A story.')).toBe('not-a-backup');
  expect(readBackup('{"texts": []}')).toBe('not-a-backup');
  expect(readBackup(versionOne.slice(0, -50))).toBe('damaged');
  expect(readBackup(JSON.stringify({ ...JSON.parse(versionOne), texts: [{ id: 1 }] }))).toBe('damaged');
  expect(readBackup(JSON.stringify({ ...JSON.parse(versionOne), version: 2 }))).toBe('newer');
});

test('restoring adds what is missing, replaces nothing, and adds nothing the second time', () => {
  const text = (id, wording) => ({ id, created: 1, title: '', text: wording });
  const present = [text('same', 'One.'), text('edited', 'New.')];
  const backedUp = [
    { text: 'One.', title: '', created: 1, id: 'same' },
    text('edited', 'Old.'),
    text('lost', 'Two.'),
  ];
  const added = missingItems(present, backedUp, () => 'copy');
  expect(added).toEqual([text('copy', 'Old.'), text('lost', 'Two.')]);
  expect(missingItems([...present, ...added], backedUp, () => 'another')).toEqual([]);
});
