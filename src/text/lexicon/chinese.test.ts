import { describe, expect, it } from 'vitest';
import { loadChineseCharacters } from './chinese-characters.ts';
import { kindsOf } from './chinese-kinds.ts';
import { loadChineseWords } from './chinese-words.ts';

const { strokesOf, rankOf } = await loadChineseCharacters();
const entryOf = await loadChineseWords();

describe('characters', () => {
  it.each([
    ['一', 'Hans', 1],
    ['这', 'Hans', 7],
    ['這', 'Hant', 11],
    ['花', 'Hans', 7],
    ['花', 'Hant', 8],
    ['臺', 'Hant', 14],
    ['𠮷', 'Hans', 6],
    ['。', 'Hans', 0],
    ['😀', 'Hans', 0],
  ])('%s in %s has %i strokes', (character, script, strokes) => {
    expect(strokesOf(character.codePointAt(0), script)).toBe(strokes);
  });

  it('ranks common characters first', () => {
    const ranks = [...'一桥罅𠮷'].map((character) => rankOf(character.codePointAt(0)));
    expect(ranks[0]).toBeLessThan(10);
    expect(ranks).toEqual(ranks.toSorted((a, b) => a - b));
  });
});

describe('words', () => {
  it('knows classes and frequencies', () => {
    expect(['学校', '我们', '画蛇添足', '但是'].map((form) => entryOf(form).wordClass)).toEqual([
      'noun',
      'pronoun',
      'idiom',
      'function',
    ]);
    expect(entryOf('学校').frequency).toBeGreaterThan(entryOf('踌躇').frequency);
    expect(entryOf('踌躇').frequency).toBeGreaterThan(entryOf('桌桥云').frequency);
  });

  it('gives every list that holds a word', () => {
    expect(kindsOf('我们')).toEqual(['personalPronoun', 'firstPerson']);
    expect(kindsOf('桌子')).toEqual([]);
  });
});
