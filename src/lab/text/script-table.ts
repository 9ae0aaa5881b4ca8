import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Converter } from 'opencc-js';

/** Characters that Simplified keeps in some words and replaces in others, with their usual replacement. */
const CONTEXTUAL: Record<string, string> = {
  著: '着',
  乾: '干',
  藉: '借',
  瞭: '了',
  徵: '征',
  夥: '伙',
  覆: '覆',
  甚: '甚',
  唸: '念',
};

/** Regional forms that OpenCC leaves as they are. */
const VARIANTS: Record<string, string> = {
  妳: '你',
  牠: '它',
  祂: '他',
  砲: '炮',
  舖: '铺',
  姪: '侄',
  搥: '捶',
  暱: '昵',
  麽: '么',
  痠: '酸',
  剷: '铲',
  艷: '艳',
  濬: '浚',
  罣: '挂',
  菸: '烟',
  鎚: '锤',
};

/** Taiwan's and Hong Kong's spellings of words, and phrases in which 著 only seems to start a word. */
const PHRASES =
  '甚么:什么 反覆:反复 答覆:答复 回覆:回复 重覆:重复 著名字:着名字 著名片:着名片 著名单:着名单 著作业:着作业 著作文:着作文 所著:所著 著有:著有 有著有:有着有 瞭望:瞭望';

/** The two-byte characters of a legacy encoding between two lead bytes. */
function repertoire(encoding: string, firstLead: number, lastLead: number, firstTrail: number): Set<string> {
  const decoder = new TextDecoder(encoding);
  const characters = new Set<string>();
  for (let lead = firstLead; lead <= lastLead; lead++) {
    for (let trail = firstTrail; trail < 0xff; trail++)
      characters.add(decoder.decode(Uint8Array.of(lead, trail)));
  }
  return characters;
}

/** The words of jieba's dictionary that keep a contextual character, and are commoner than they are by chance. */
function keptPhrases(traditional: Set<string>): string[] {
  const file = createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt');
  const rows = readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => line.split(' '));
  const counts = new Map(rows.map(([word, count]) => [word, Number(count)]));
  const replaced = (word: string): string =>
    [...word].map((character) => CONTEXTUAL[character] ?? character).join('');
  const fromTaiwan = Converter({ from: 'tw', to: 'cn' });
  const toTaiwan = Converter({ from: 'cn', to: 'tw' });
  return [...counts.keys()].filter((word) => {
    if (word.length < 2 || replaced(word) === word || [...word].some((c) => traditional.has(c))) return false;
    const count = counts.get(word) ?? 0;
    if (count <= (counts.get(replaced(word)) ?? 0)) return false;
    const isListed = fromTaiwan(toTaiwan(word)) === word;
    return word.includes('著') ? isListed && (word.length > 2 || count >= 30) : isListed || count >= 30;
  });
}

/** What `toSimplified` and `detectScript` need, from OpenCC's and jieba's dictionaries. */
export function deriveScriptTable(): object {
  const converters = (['tw', 'hk'] as const).map((from) => Converter({ from, to: 'cn' }));
  const gb2312 = repertoire('gbk', 0xb0, 0xf7, 0xa1);
  const commonBig5 = repertoire('big5', 0xa4, 0xc5, 0x40);
  const pairs = new Map<string, string>();
  for (let code = 0x3400; code < 0xa000; code++) {
    const character = String.fromCharCode(code);
    const simplified =
      VARIANTS[character] ?? converters.map((convert) => convert(character)).find((c) => c !== character);
    // A form outside the basic plane would change offsets, and no dictionary has it.
    if (simplified?.length !== 1 || character in CONTEXTUAL) continue;
    if (!gb2312.has(character) || '後於麽捱'.includes(character)) pairs.set(character, simplified);
  }
  const kept = keptPhrases(new Set(pairs.keys())).map((word) => [word, word]);
  return {
    from: [...pairs.keys()].join(''),
    to: [...pairs.values()].join(''),
    simplifiedOnly: [...new Set(pairs.values())].filter((c) => gb2312.has(c) && !commonBig5.has(c)).join(''),
    contextual: Object.keys(CONTEXTUAL).join(''),
    phrases: {
      ...Object.fromEntries(Object.entries(CONTEXTUAL).filter(([from, to]) => from !== to)),
      ...Object.fromEntries(kept),
      ...Object.fromEntries(PHRASES.split(' ').map((pair) => pair.split(':'))),
    },
  };
}
