import { detectScript, toSimplified } from '../../../../text/script.ts';
import { COLOURS } from '../../commonsense/chinese-situations.ts';
import { flattenMarkup } from '../latex.ts';
import { pattern, type Rewrite, rewrite, type Source, sourceOf } from '../source.ts';
import { placeAfterwords } from './afterwords.ts';
import { LISTS } from './commas.ts';
import { expandNames, paraphrase } from './paraphrases.ts';
import { REMARKS } from './remarks.ts';
import { REWORDINGS } from './rewordings.ts';
import { COUNT, countValue, HAN_NUMERAL, MEASURE, UNIT } from './words.ts';

/** Simplified characters and plain mathematics. Options can be found in this form, before spaces go. */
export function plainText(text: string): Source {
  const simplified = toSimplified(text, detectScript(text)).replace(/(?<![名巨专原显编])著(?![名作])/g, '着');
  return flattenMarkup({ ...sourceOf(text), text: simplified });
}

const PUNCTUATION: Rewrite[] = [
  [/(?<=^\s*)\*\*([^*]{1,12})\*\*/g, ([, bold]) => `${bold}${/\d$/.test(bold) ? '、' : ''}`],
  [/(?<=\d\.\d+)\.\s(?=\d)/g, '。'],
  [/``|[「『《‘【]/g, '“'],
  [/''|[」』》’】]/g, '”'],
  [/"([^"]{0,40})"/g, ([, quoted]) => `“${quoted}”`],
  [
    /^\s*(?:第?\d{1,3}题[.、:]?|[[“]?(?:典?例题?|练习|变式|习题|(?:跟踪|针对|变式|对点|巩固|强化|拓展)(?:训练|练习)|即学即练|举一反三|学以致用)\s*\d{0,2}(?:-\d)?[\]”.、:]?|\d{1,2}-\d{1,2}\s(?=[\u4e00-\u9fff])|“(?:考点|知识点)”[^“\n]{0,20}\s*“题[目文]”|“题[目文]”|\d{1,3}\s*(?:[.](?!\d)|、(?!\s*\d)|\.(?=(?:19|20)\d\d\s*年)))/g,
    '',
  ],
  [/\((?:本小?题)?(?:满分|共)?\s*\d{1,2}\s*分\s*\)|^\s*[([“](?:19|20)\d\d[^)\]”]{0,24}[)\]”]/g, ''],
  [/(?<![\d.])\d+(?:\.\d+)?(?:\s+\d+(?:\.\d+)?){4,}/g, ([data]) => `${data.replace(/\s+/g, ',')};`],
  [/(?<![\dA-Za-z]\s*)\s+(?<!\n\s*)|[^\S\n]+(?![\dA-Za-z-])/g, ''],
  [/(?<=[\u4e00-\u9fff,、])\n\s*(?=[\u4e00-\u9fff\d])/g, ''],
  [/(?<=[\dA-Za-z]) (?=[A-Za-z-])|(?<=[A-Za-z]) (?=\d)|(?<!\d) /g, ''],
];

const SUBSCRIPTED = '[A-Za-z]\\d(?:[,、和][A-Za-z]\\d)*';

/** 3名男生(记为A1,A2,A3): letters for counted things are kept only if the text uses some letter again. */
function lettersIfUsed({ 0: written, input }: RegExpExecArray): string {
  const letters = input.match(/[A-Za-z]\d/g) ?? [];
  return new Set(letters).size < letters.length ? (written.match(/[A-Za-z]\d/g) ?? []).join('、') : '';
}

/** Wording that has one meaning and many spellings. */
const SPELLINGS: Rewrite[] = [
  [/[机几]率|或然率|可能性(?:的?大小)?|(?<!次|抽奖|摸奖)机会(?=[是为有相均都一])/g, '概率'],
  [/(?:经验|条件)概率/g, '概率'],
  [/~*_~*/g, '_'],
  [
    /(?<![一每本下上这圆小老])周(?=[一二三四五六日](?![个名位]))|(?<=[本下上这])周(?=[一二三四五六日])|礼拜/g,
    '星期',
  ],
  [/\((\d)\)班/g, ([, number]) => `${number}班`],
  [/(?<=小.)一家人?/g, ''],
  [/由左[到至而]右/g, '从左到右'],
  [/相对次数(?!来?估计)/g, '频率'],
  [/下列何者|下列哪一个/g, '多少'],
  [/俩/g, '两人'],
  [/一对(?=[^,。]{0,6}(?:骰子|硬币))/g, '两枚'],
  [/、(?=若[^干]|则|求[^和]|如果|那么)/g, ','],
  [/(?<![红黄蓝绿白黑颜彩])色子/g, '骰子'],
  [/(?<!第|十)二(?=位(?:正整|自然)?数)/g, '两'],
  [/(?<=[为作]\(?[a-z](?:[,、][a-z])*\)?)(?=则)/g, ','],
  [/,这种(?:情况)?的?(?=概率)/g, '的'],
  [/除了?(\d+[^,。\d]{2,6}?)[以之]?外,?(?=其[余他它])/g, ([, some]) => `其中${some},`],
  [/(?:一个)?(?:样本)?容量为(\d+)的样本/g, ([, size]) => `${size}个`],
  [/指定的(?=某)/g, ''],
  [/(?<=(?:方程|=)\d?[a-z]?x)2(?=[-+])/g, '^2'],
  [/(?<=\n)[A-Z]\d?:|(?<=[有着是为、:])[①-⑨](?=[^①-⑨。;]{1,12}(?:、[①-⑨]|,))(?![^。]{0,24}概率)/g, ''],
  [/之概率/g, '的概率'],
  [
    /(命中|[发出]芽|不?合格|[正次废]品|准确|成活|中奖|成功|治愈|及格|通过|一等品|优质品|正确|近视)率/g,
    ([, outcome]) => `${outcome}的概率`,
  ],
  [/[用以]?(?:频率|相对次数)来?估计概率/g, '估计'],
  [/已?经?(?:超?过了?保质期|过期)/g, '过期'],
  [/(?<=其中),|其中(?=[a-z]=\d+[,。.])/g, ''],
  [/P\(([\u4e00-\u9fff][^()]{0,30})\)/g, ([, event]) => `${event}的概率`],
  [/(?<=[和、有]1)一(?=个)/g, ''],
  [
    /(?<=[A-Z]\d?)\([\u4e00-\u9fff]{1,2}\)(?=\d)|(?<=\d[名位个])\((?:[记设]?[为作]|分别|用)[^()]{0,30}\)/g,
    '',
  ],
  [/\(包[括含][-\d和、,]+\)|\(含[\d和、,]+\)(?=的?[正整自])/g, ''],
  [
    pattern(
      `(?<=${COUNT}${UNIT}[^\\w,。、]{1,6})(?:${SUBSCRIPTED}|\\((?:分别|依次)?(?:记[为作]|用)?${SUBSCRIPTED}(?:表示)?\\))`,
    ),
    lettersIfUsed,
  ],
  [/\((?:分别|依次)?(?:记[为作]|用)[^()]{0,6}[A-Z]\d[^()]{0,30}\)/g, ''],
  [pattern(`百分之(${COUNT})`), ([, share]) => `${countValue(share)}%`],
  [
    pattern(`(${HAN_NUMERAL})分之(${HAN_NUMERAL})`),
    ([, below, above]) => `${countValue(above)}/${countValue(below)}`,
  ],
  [/(?<!P)\((-?\d+\/\d+)\)(?!\^)/g, ([, fraction]) => fraction],
  [
    /(?:√\[3\]|∛)\(?(-?\d+)\)?/g,
    ([root, cube]) => (Number.isInteger(Math.cbrt(Number(cube))) ? String(Math.cbrt(Number(cube))) : root),
  ],
  [/(?<=[的占])一半/g, '1/2'],
  [/几分之几|百分之几|为何|多大(?![的于])|是?若干(?=[?。]|$)/g, '多少'],
  [
    /(?<=\d)(?:--|—+)(?=\d)|(?<=(?:从|有|为|着|上|是)\d+)-(?=\d+(?:这|的|号|中|共|各|[,。]|[\d十九八七六]+个))/g,
    '~',
  ],
];

/** A measure word that the lexicon lacks shows itself by counting the things and then the draw: 共有50格…任选一格. */
function learnUnit(source: Source): Source {
  const found = /(?<![\d第])\d+([\u4e00-\u9fff])[^?]*(?:[选取抽摸挑][出择]?|随机.{1,2})[一两1-9]\1/.exec(
    source.text,
  )?.[1];
  if (!found || new RegExp(`${UNIT}|${MEASURE}|${COLOURS}|[次位]`).test(found)) return source;
  return rewrite(source, [[pattern(`(?<=[\\d一两三四五六七八九十每])${found}`), '个']]);
}

/** The form that the grammar reads. */
export function normalise(plain: Source): Source {
  const spelled = rewrite(plain, [...PUNCTUATION, ...SPELLINGS, ...REWORDINGS, ...REMARKS]);
  return placeAfterwords(paraphrase(rewrite(expandNames(learnUnit(spelled)), LISTS)));
}

/** How many decimal places the text asks for, if it does. */
export function decimalsAsked(plain: string): number | undefined {
  const text = plain.replace(/\s/g, '');
  const precision = /精确[到至]0\.(0*1)(?!%)/.exec(text);
  const places = new RegExp(`(?:保留|小数点后面?第?)(${COUNT})位(?!有效)`).exec(text);
  return precision?.[1].length ?? (places ? countValue(places[1]) : undefined);
}
