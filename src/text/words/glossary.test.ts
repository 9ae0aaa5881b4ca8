import { expect, test } from 'vitest';
import { Glossary } from './glossary.ts';

test('gives each word one number, however full, and then makes way for a new glossary', () => {
  const glossary = new Glossary((form) => ({ form, kind: 'word' }));
  expect(glossary.withRoom()).toBe(glossary);
  const words = Array.from({ length: 300_000 }, (_, index) => index.toString(36));
  const isNumberedInOrder = () =>
    words.every((word, index) => glossary.numberOf(` ${word} `, 1, word.length + 1) === index);
  expect([isNumberedInOrder(), isNumberedInOrder()]).toEqual([true, true]);
  expect(glossary.lexemes[35].form).toBe('z');
  expect(glossary.withRoom().lexemes).toEqual([]);
});
