import { pattern, type Rewrite } from '../source.ts';
import { bearsOnExperiment } from './asides.ts';

// Instructions on how to answer, and remarks that change nothing. They are dropped before anything is parsed.

const METHOD = '(?:列表格?|画?树[状形枝]图|列举|枚举|画图)法?';

const INSTRUCTIONS: Rewrite[] = [
  [
    pattern(
      `请?你?(?:试?[利运采]?用|通过|借助)(?:适当的方法\\()?“?${METHOD}”?(?:\\(或${METHOD}\\)|(?:或者?|、|和)用?“?${METHOD}”?)*(?:中的一种)?等?的?(?:方[法式])?\\)?(?:加以|进行)?(?:分析|说明(?=[,。)]))?,?`,
    ),
    '',
  ],
  [
    /\((?:(?:结果|答案|填|请|精确|保留|写出)[^()]{0,30}|[用以][^()]{0,16}(?:表示|作答|连接)[^()]{0,12})\)/g,
    '',
  ],
  [/,?(?:结果|答案)?(?:用|以)(?:最简)?(?:分数|数字|数值)(?:表示|作答)/g, ''],
];

/** What is taken for granted anyway. */
const CONVENTIONS: Rewrite[] = [
  [
    /\([^()]{0,24}指[针在向][^()]{0,40}\)|[若如当]?果?指针[^,。;]{0,16}(?:[界交分]线|边界|交界)[^。;]{0,12}?(?:重新?转动?|无效|不计)(?:一次|转盘)?(?:,直到[^,。;]{0,16}为止)?/g,
    ([remark]) => (/[界线间]/.test(remark) || !/重|再|无效|不[计算]/.test(remark) ? '' : remark),
  ],
  [
    /\([^()]{0,6}忽略不计\)|\([^()]{0,24}(?:概率|机会)[都均]?(?:相同|相等)\)|\((?:单位|简称)[^()]{0,8}\)/g,
    '',
  ],
  [/\((?:相互|互相)?独立\)/g, ',相互独立'],
  [/\((?:不少于|至少有?)[1一].\)(?<=若干.{1,12})/g, ''],
  [/现?(?:任意|随机)找两个?人玩这个?游戏,/g, ''],
  [/,不(?:考虑|计)(?:先后)?[顺次]序(?=,)/g, ''],
  [/\(不[计分论考][^()]{0,4}[后序]\)|\(一种[^()]{0,40}玩具\)/g, ''],
  [/\(0不[能可][^()]{0,6}[十百首]位[^()]{0,2}\)|\([^()]{0,4}不[能可]倒[置放]\)/g, ''],
  [/,每[个]?[^,。]{1,5}(?:不限[^,。]{0,3}|数量?不限)(?=,)/g, ''],
  [/(?<=[a-z].{0,6})\(([a-z])(?:∈N\^?[*+]?|[为是]正整数)\)/g, ''],
  [/(?<=骰子)\((?:分别)?(?:标记|记|编号)为[^()]{1,3}号[和、][^()]{1,3}号\)/g, ''],
  [
    /(?<=[停坐]入)\(每[^()]{1,4}[一1][^()]{1,2}\)|\((?:[红黑方梅][心桃块片花][、和]?){2}[为是][红黑]色\)/g,
    '',
  ],
  [/\((?:非|不含|不是)[^()\d]{0,10}形\)|(?<=内部?)\(不[含包]括?边界\)/g, ''],
  [/\((?:不必|不一定|可以不?)[^()]{1,4}\)(?=的概率)|\([^()不]{0,24}等可能\)/g, ''],
];

/** Brackets that most often only explain: a gloss, a note, two clauses of prose, or a few words beside the question. */
const EXPLANATIONS = [
  /\((?:指|即|或者说|[用以注]|要求)[^()]{0,30}\)/g,
  /\((?![^()]*[\dA-Z不没无重回])[^(),]{2,16},[^()]{2,16}\)/g,
  /\([\u4e00-\u9fff]{4,14}\)(?=的概率)/g,
];

function unlessItBears([remark]: RegExpExecArray): string {
  const glosses = /^\((?:[指即当]|或者说)|[称叫]|(?:一样|相同)\)/.test(remark);
  return !glosses && bearsOnExperiment(remark.slice(1, -1)) ? remark : '';
}

export const REMARKS: Rewrite[] = [
  ...INSTRUCTIONS,
  ...CONVENTIONS,
  ...EXPLANATIONS.map((brackets): Rewrite => [brackets, unlessItBears]),
];
