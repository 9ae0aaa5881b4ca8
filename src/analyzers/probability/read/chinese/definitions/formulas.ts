import { pattern, type Rewrite, rewrite, type Source } from '../../source.ts';

// 已知直线l:ax+by=6, and then 直线l or 该直线: the formula is put where the question points back at it.

const NOUN =
  '(?:一元[一二]次)?方程组?|(?:[正反]比例|[一二]次|幂|[指对]数)?函数|直线|椭?圆|抛物线|双?曲线|不等式|向量|复数';
const NAME = '[A-Za-z]\\d?';
const ALGEBRA = '(?:[-+*/^|a-z\\d√π()=<>≤≥]|\\.(?=\\d)){3,48}';
const PAIR = '\\([^(),]{1,12},[^(),]{1,12}\\)';
const THAT = '(?:上述|该|此|这[个条]?|所得到?的?)?';

/** One spelling for each piece of notation. */
const NOTATION: Rewrite[] = [
  [/\\alpha|α/g, 'a'],
  [/\\theta|θ/g, 't'],
  [/(?<=log)_|(?<=(?:sin|cos|tan)\([^()]{0,9})[·•]/g, ''],
  [/(?<![A-Za-z]{2})(?<=[xy])2(?=[-+=/])(?=[^,。]*=|(?<==[^,。]*))/g, '^2'],
  [/(?<=(?<!分布|~)\b[A-Z]\d?)\((-?[\d./]+),(-?[\d./]+)\)/g, ([, x, y]) => `[${x}、${y}]`],
  [/复数([zw])=([^,。满]{3,12})满足\|\1\|/g, ([, , formula]) => `复数${formula}的模`],
  [/横[、,和与]纵坐标(?=之|的|都|均|相)/g, '横坐标与纵坐标'],
];

/** A clause that does nothing but bring in an object, or one more of the same sort. */
const INTRODUCTION = pattern(
  `(?<=^|[,。.;)与和])(?:设有?|已知|记|令|给定|对于)?(?:关于x(?:[,、]y)?的)?(${NOUN})?(?:(${NAME})[:=](?<![xy]=)|([fg]\\(x\\))=)?(${PAIR}|${ALGEBRA})(?:[与和](?=(?:${NOUN})[^,。]*[,。])(?![^。则求]*(?:夹角|垂直|平行|共线|相[交切离]))|(?=[,。.;]))`,
);

const COEFFICIENTS = pattern(
  `(?:分别|依次)?作为(?:关于x的)?(${NOUN})(${ALGEBRA})[中的]{1,2}(?:系数)?([a-w](?:[,、和与][a-w])*)的?值?(?=[,。.])`,
);

interface Introduced {
  noun: string;
  name?: string;
  formula: string;
}

/** The last word of a noun, by which the text points back: 函数 for 一次函数. */
function headOf(noun: string): string {
  return /方程组?|函数/.exec(noun)?.[0] ?? noun;
}

function referencesTo({ noun, name, formula }: Introduced, alone: boolean): Rewrite[] {
  const written = noun + formula;
  const own = name && `${name.replace(/[()]/g, '\\$&')}(?![\\d=:(])`;
  const unnamed = `${THAT}(?:${noun}|${headOf(noun)})(?![组A-Za-z\\d(|心-])`;
  const references: (Rewrite | false | undefined | '')[] = [
    noun === '复数' && own && [pattern(`\\|${own}\\|`), `${written}的模`],
    noun === '复数' && own && [pattern(`(?:复数)?${own}`), `(${formula})`],
    noun !== '复数' &&
      own && [pattern(`(?:${noun}|${headOf(noun)})?(?<![A-Za-z(]|\\([^()]*,)(?:y=)?${own}`), written],
    alone && [pattern(unnamed), written],
    alone && noun.endsWith('函数') && [/(?<=[则求使得])(?:其|它的?)(?=图[象像])/g, written],
  ];
  return references.filter((reference) => !!reference);
}

/** Names written where the object is used: 向量m=(a,b), 直线l:y=kx. */
const INLINE_NAMES: Rewrite[] = [
  [/(?<![A-Za-z])(?:y=)?[fg]\(x\)=/g, 'y='],
  [pattern(`(?<=向量|(?<=向量[^。]*)[与和⊥∥])${NAME}=(?=\\()`), ''],
  [pattern(`(?<=复数)[zw]=|(?<=直线|圆|曲线|抛物线)${NAME}:`), ''],
];

export function expandFormulas(plain: Source): Source {
  const objects: Introduced[] = [];
  const source = rewrite(plain, NOTATION);
  const rest = rewrite(source, [
    [
      COEFFICIENTS,
      ([, noun, formula, letters]) => {
        objects.push({ noun, formula });
        return `${letters.length > 1 ? '分别' : ''}记为${letters.replace(/[,和与]/g, '、')}`;
      },
    ],
    [
      INTRODUCTION,
      ([whole, own, name, graph, formula]) => {
        const noun = own ?? (graph ? '函数' : name && objects.at(-1)?.noun);
        const fits =
          noun === '向量'
            ? formula.includes(',')
            : noun === '复数'
              ? formula.includes('i')
              : !!graph || /x.*[=<>]|[=<>].*x/.test(formula);
        const used =
          !!(name ?? graph) ||
          source.text.split(headOf(noun ?? '')).length > 2 ||
          /图[象像]/.test(source.text);
        if (!noun || !fits || !used) return whole;
        objects.push({ noun, name: name ?? graph, formula: graph ? `y=${formula}` : formula });
        return '';
      },
    ],
  ]);
  const isAlone = ({ noun }: Introduced): boolean =>
    objects.filter((other) => headOf(other.noun) === headOf(noun)).length === 1;
  const [a, b] = objects;
  const both: Rewrite[] = b
    ? [[/这?两[条个]?(?:直线|圆|向量)/g, `${a.noun}${a.formula}与${b.noun}${b.formula}`]]
    : [];
  return rewrite(rest, [
    ...INLINE_NAMES,
    ...objects.flatMap((object) => referencesTo(object, isAlone(object))),
    ...both,
  ]);
}
