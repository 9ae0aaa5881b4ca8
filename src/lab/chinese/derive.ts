import { execFileSync } from 'node:child_process';
import { pinyin } from 'pinyin-pro';
import { packIntegers } from '../../learn/packing.ts';
import { sum } from '../../learn/statistics.ts';
import { type CharacterTable, FIRST_HAN } from '../../text/lexicon/chinese-characters.ts';
import type { WordClass, WordTable } from '../../text/lexicon/chinese-words.ts';
import { writeGenerated } from '../data.ts';
import { type JiebaWord, jiebaDictionary, readFromPackage } from '../word-lists.ts';

/** Where Debian's unicode-data package puts the Unihan database. */
const UNIHAN = process.env.UNIHAN ?? '/usr/share/unicode';
const LEAST_COUNT = 30;
const LEAST_IDIOM_COUNT = 4;
const LEAST_READ_COUNT = 10;

/** Big5 lists Taiwan's common characters by strokes. These come first with 1, 2, 3... strokes. */
const BIG5_FIRSTS = '一丁三丑丙丞串並亟乘乾傢亂僧億儒優叢儳勸儷儼巖囑廳矚纜豔爨鸞';
const BIG5_COMMON = [0xa440, 0xc67d];

/** By how jieba's tag begins; the first match counts. */
const CLASSES: [RegExp, WordClass][] = [
  [/^n[rstz]/, 'name'],
  [/^(n|s|t|j|vn|an|g|x|zg)/, 'noun'],
  [/^r/, 'pronoun'],
  [/^(v|l|i)/, 'verb'],
  [/^(a|b|z)/, 'adjective'],
];

/** One field of a Unihan file, by code point. */
function unihan(file: string, field: string): Map<number, string> {
  const text = execFileSync('bzcat', [`${UNIHAN}/Unihan_${file}.txt.bz2`], { maxBuffer: 1e8 }).toString();
  const matches = text.matchAll(new RegExp(`^U\\+(\\w+)\\t${field}\\t(.*)$`, 'gm'));
  return new Map(Array.from(matches, ([, code, value]) => [Number.parseInt(code, 16), value]));
}

function readDictionary(): JiebaWord[] {
  return jiebaDictionary()
    .filter(({ form }) => /^\p{Script=Han}+$/u.test(form))
    .sort((a, b) => b.count - a.count);
}

function taiwanStrokes(): string[] {
  const groups: string[] = [];
  const codes = [...unihan('OtherMappings', 'kBigFive')]
    .map(([code, big5]) => ({ character: String.fromCodePoint(code), big5: Number.parseInt(big5, 16) }))
    .filter(({ big5 }) => big5 >= BIG5_COMMON[0] && big5 <= BIG5_COMMON[1])
    .sort((a, b) => a.big5 - b.big5);
  for (const { character } of codes) {
    if (character === BIG5_FIRSTS[groups.length]) groups.push('');
    groups[groups.length - 1] += character;
  }
  return groups;
}

function characterTable(dictionary: JiebaWord[]): CharacterTable {
  const strokes: number[] = [];
  for (const [code, counts] of unihan('IRGSources', 'kTotalStrokes')) {
    strokes[code - FIRST_HAN] = Number.parseInt(counts, 10);
  }
  const counts = new Map<string, number>();
  for (const { form, count } of dictionary) {
    for (const character of form) counts.set(character, (counts.get(character) ?? 0) + count);
  }
  const standard = unihan('OtherMappings', 'kTGH');
  const ranked = [...counts]
    .filter(([character]) => standard.has(character.codePointAt(0) ?? 0))
    .sort((a, b) => b[1] - a[1]);
  const byStrokes = taiwanStrokes().map((group, index) =>
    [...group].filter((character) => strokes[character.charCodeAt(0) - FIRST_HAN] !== index + 1).join(''),
  );
  return {
    strokes: packIntegers(Array.from(strokes, (count) => count ?? 0)),
    taiwanStrokes: byStrokes,
    ranked: ranked.map(([character]) => character).join(''),
  };
}

function wordTable(dictionary: JiebaWord[]): WordTable {
  const total = sum(dictionary.map(({ count }) => count));
  const groups = new Map<string, WordTable[number]>();
  for (const { form, count, tag } of dictionary) {
    const isIdiom = tag === 'i' && form.length >= 4;
    if (count < (isIdiom ? LEAST_IDIOM_COUNT : LEAST_COUNT)) continue;
    const wordClass = isIdiom ? 'idiom' : (CLASSES.find(([pattern]) => pattern.test(tag))?.[1] ?? 'function');
    const frequency = Math.round(10 * Math.log10((1e6 * count) / total)) / 10;
    const group = groups.get(wordClass + frequency) ?? { wordClass, frequency, forms: '' };
    group.forms += `${form} `;
    groups.set(wordClass + frequency, group);
  }
  return [...groups.values()].map((group) => ({
    ...group,
    forms: group.forms.trim().split(' ').sort().join(' '),
  }));
}

/** A word list gives 一 and 不 their own tones, whatever follows them. */
const OWN_TONES: Partial<Record<string, string>> = { 一: 'yī', 不: 'bù' };

/**
 * The words that pinyin-pro reads otherwise with its large dictionary than without. A verb with 了
 * is left out, since the dictionary lists only its rarer reading.
 */
function readingTable(dictionary: JiebaWord[]): Record<string, string> {
  const full: Record<string, [string]> = JSON.parse(readFromPackage('@pinyin-pro/data/complete.json'));
  const readingOf = (form: string): string =>
    full[form][0]
      .split(' ')
      .map((syllable, at) => OWN_TONES[form[at]] ?? syllable)
      .join(' ');
  const corrections = dictionary
    .filter(
      ({ form, count }) => count >= LEAST_READ_COUNT && !/^.了?$/u.test(form) && Object.hasOwn(full, form),
    )
    .map(({ form }) => [form, readingOf(form)])
    .filter(([form, reading]) => reading !== pinyin(form, { toneSandhi: false }));
  return Object.fromEntries(corrections);
}

export async function run(): Promise<void> {
  const dictionary = readDictionary();
  writeGenerated('text/lexicon/chinese-characters.table.json', characterTable(dictionary));
  writeGenerated('text/lexicon/chinese-words.table.json', wordTable(dictionary));
  writeGenerated('text/lexicon/chinese-readings.table.json', readingTable(dictionary));
}
