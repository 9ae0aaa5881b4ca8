import { addDict, pinyin, polyphonic } from 'pinyin-pro';
import { pinyinToZhuyin } from 'pinyin-zhuyin';
import CORRECTIONS from '../../../text/lexicon/chinese-readings.table.json';
import { memoize } from '../../../text/memo.ts';
import { toSimplified } from '../../../text/script.ts';
import type { Script } from '../../../text/types.ts';
import type { Reading } from '../types.ts';

/** Common characters that Taiwan reads otherwise: the character, its mainland reading, and Taiwan's. Model-written. */
const TAIWAN_READINGS = new Map(
  (
    '期qī:qí 危wēi:wéi 微wēi:wéi 薇wēi:wéi 巍wēi:wéi 企qǐ:qì 跡jì:jī 蹟jì:jī 績jì:jī 擊jī:jí 息xī:xí 惜xī:xí ' +
    '熄xī:xí 昔xī:xí 錫xī:xí 夕xī:xì 汐xī:xì 寂jì:jí 質zhì:zhí 突tū:tú 究jiū:jiù 髮fà:fǎ 血xuè:xiě 攜xié:xī ' +
    '蝸wō:guā 垃lā:lè 圾jī:sè 液yè:yì 椰yē:yé 叔shū:shú 淑shū:shú 菌jūn:jùn 擁yōng:yǒng 綜zōng:zòng 暫zàn:zhàn ' +
    '賜cì:sì 崖yá:yái 亞yà:yǎ 括kuò:guā 帆fān:fán 藩fān:fán 播bō:bò 檔dàng:dǎng 蹈dǎo:dào 誼yì:yí 偽wěi:wèi ' +
    '儲chǔ:chú 曙shǔ:shù 諷fěng:fèng 酵jiào:xiào 淆xiáo:yáo 堤dī:tí 鞠jū:jú 濤tāo:táo 識shí:shì 築zhù:zhú ' +
    '縛fù:fú 驟zhòu:zòu 穴xué:xuè 頗pō:pǒ 框kuàng:kuāng 俄é:è 懾shè:zhé 蟄zhé:zhí 褐hè:hé 壑hè:huò 艘sōu:sāo ' +
    '酪lào:luò 矽xī:xì 綏suí:suī 拈niān:nián'
  )
    .split(' ')
    .map((entry) => entry.split(':') as [string, string]),
);

/** Characters on each side that can decide a reading. */
const CONTEXT = 6;
const REMEMBERED = 50_000;

addDict(CORRECTIONS);

const pinyinOf = memoize(
  (text) => pinyin(text, { type: 'all', toneSandhi: false }).map((syllable) => syllable.pinyin),
  REMEMBERED,
);

/** The converter knows neither yo nor the hummed n, and puts the neutral tone's dot last. */
const zhuyinOf = memoize((syllable) => {
  const voiced = syllable.normalize('NFD').replace(/^n(\p{M}?)g?$/u, 'e$1n');
  return pinyinToZhuyin(voiced.normalize())
    .replace('y', 'ㄧ')
    .replace(/^(.*)˙$/, '˙$1');
}, REMEMBERED);

/** One Simplified character may stand for several Traditional ones, each with its own reading: 發 and 髮. */
function traditionalReading(character: string, inContext: string): string {
  const own = polyphonic(character, { type: 'array' })[0].filter((syllable) => syllable !== character);
  const isMerged = toSimplified(character) !== character && own.length > 0;
  const toneless = (syllable: string): string => syllable.normalize('NFD').replace(/\p{M}/gu, '');
  const isNeutral = own.some((syllable) => toneless(syllable) === inContext);
  const reading = isMerged && !isNeutral && !own.includes(inContext) ? own[0] : inContext;
  return TAIWAN_READINGS.get(character + reading) ?? reading;
}

/** The reading of each character of `form`, which stands at `at` in `text`. It is empty where none is known. */
export function readingsOf(text: string, at: number, form: string, script: Script | null): Reading[] {
  const before = text.slice(Math.max(0, at - CONTEXT), at).replace(/^\p{Cs}/u, '');
  const around = before + text.slice(at, at + form.length + CONTEXT);
  const syllables = pinyinOf(toSimplified(around, script ?? 'Hans')).slice([...before].length);
  return Array.from(form, (character, index) => {
    const inContext = syllables[index] ?? '';
    const syllable = script === 'Hant' ? traditionalReading(character, inContext) : inContext;
    return { pinyin: syllable, zhuyin: zhuyinOf(syllable) };
  });
}
