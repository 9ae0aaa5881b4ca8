import { Converter } from 'opencc-js';
import { jiebaDictionary } from '../word-lists.ts';

const pairsOf = (list: string): Record<string, string> =>
  Object.fromEntries(list.split(' ').map((pair) => pair.split(':')));

/** Characters that Simplified keeps in some words and replaces in others, with their usual replacement. */
const CONTEXTUAL = pairsOf('著:着 乾:干 藉:借 瞭:了 徵:征 夥:伙 摺:折');

/** Regional forms that OpenCC leaves as they are, or that GB 2312 has too. */
const VARIANTS = pairsOf(
  '妳:你 牠:它 祂:他 砲:炮 舖:铺 姪:侄 搥:捶 暱:昵 痠:酸 剷:铲 艷:艳 濬:浚 罣:挂 菸:烟 鎚:锤 揹:背 伕:夫 鍊:炼 菓:果 甦:苏 顎:颚 唸:念 後:后 於:于 麽:么 捱:挨',
);

/** Words that regions spell differently, each under the character that gives it away. */
const SPELLINGS: Record<string, string> = {
  甚: '甚么:什么',
  覆: '反覆:反复 答覆:答复 回覆:回复 重覆:重复 覆习:复习 覆信:复信',
  薰: '薰陶:熏陶',
  彷: '彷佛:仿佛',
  像: '想像:想象',
  俱: '家俱:家具',
  炼: '项炼:项链 铁炼:铁链 拉炼:拉链 手炼:手链 锁炼:锁链 炼子:链子 炼条:链条',
  藉: '藉着:借着 藉著:借着 藉口:借口 凭藉:凭借',
  // In the first five, 著 only seems to start a word.
  著: '著名字:着名字 著名片:着名片 著名牌:着名牌 著作业:着作业 著作用:着作用 执著:执着 所著:所著 ，著有:，著有 土著:土著 原著:原著 专著:专著 卓著:卓著',
};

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
  const counts = new Map(jiebaDictionary().map(({ form, count }) => [form, count]));
  const replaced = (word: string): string =>
    [...word].map((character) => CONTEXTUAL[character] ?? character).join('');
  const fromTaiwan = Converter({ from: 'tw', to: 'cn' });
  const toTaiwan = Converter({ from: 'cn', to: 'tw' });
  return [...counts.keys()].filter((word) => {
    if (word.length < 2 || replaced(word) === word || [...word].some((c) => traditional.has(c))) return false;
    const count = counts.get(word) ?? 0;
    if (count <= (counts.get(replaced(word)) ?? 0)) return false;
    const isListed = fromTaiwan(toTaiwan(word)) === word;
    return word.includes('著')
      ? isListed && (word.length > 2 || (count >= 30 && word !== '著书'))
      : isListed || count >= 30;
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
    if (!gb2312.has(character) || character in VARIANTS) pairs.set(character, simplified);
  }
  const kept = keptPhrases(new Set(pairs.keys())).map((word) => [word, word]);
  return {
    from: [...pairs.keys()].join(''),
    to: [...pairs.values()].join(''),
    simplifiedOnly: [...new Set(pairs.values())].filter((c) => gb2312.has(c) && !commonBig5.has(c)).join(''),
    contextual: Object.keys({ ...CONTEXTUAL, ...SPELLINGS }).join(''),
    phrases: { ...CONTEXTUAL, ...Object.fromEntries(kept), ...pairsOf(Object.values(SPELLINGS).join(' ')) },
  };
}
