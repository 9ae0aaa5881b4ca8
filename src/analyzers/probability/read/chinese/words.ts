// Patterns that several parts of the Chinese reader share. They apply to normalised, Simplified text.

export const HAN_NUMERAL =
  '(?:[一二两三四五六七八九][百千万][一二三四五六七八九十百千零]{0,6}|[一二三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九])';
export const COUNT = `(?:\\d{1,9}万?|${HAN_NUMERAL})`;

/** Measure words, and nouns that take a numeral directly (两球, 三人). */
export const UNIT =
  '(?:只(?![有能要])|组(?![成合])|级(?![品别\\d])(?<![一1]级|[名位个].级)|对(?=$|进行|夫[妻妇]|情侣|双胞胎|母[女子]|父[女子]|搭档)|副(?=[^,。]{0,8}(?:手套|袜))|路(?!口)|[听格](?!子)|[页站注卦尊](?![成在立意入])|[个张枚颗粒名位人件本支枝根条块把份部台辆瓶盒箱袋包杯碗片朵棵株头匹道节场门项种类款座所家套双队面卷册幅首篇间扇盏封顶处色球数题罐串尾段趟艘架味科户栋幢盆曲天]|字母|数字)';

/** Units of measure, which make a number a value and not a count. */
export const MEASURE =
  '(?:[cdmk]?m(?![a-z])|k?g(?![a-z])|厘米|分米|毫米|千米|公分|公里|米|千克|公?斤|克|吨|毫?升(?![级学旗])|欧(?!洲)|元|角|分钟|小时|秒|分(?![别成为])|岁|环|点(?!数)|号(?!码))';

/** A number as written: 3, -0.5, 2/3, 35%, √2, π. */
export const NUMBER = String.raw`(?:(?<![\dA-Za-z)])[-+])?(?:\d{1,12}(?:\.\d{1,12})?(?:√\d+|π)?|\(?√\d+\)?|π)(?:/\d{1,12})?%?`;

export const STEM = '[甲乙丙丁戊己庚]';

const SURNAME = '[王李张刘陈杨赵周吴徐孙胡朱何郭林罗郑梁谢宋唐韩冯邓曹彭曾萧蔡潘杜]';
const GIVEN_NAME = '[明华强伟芳丽军刚亮敏静磊洋勇艳杰娟涛超霞玲燕鹏辉婷雷梅宇浩欣悦琳颖红]';
/** Between two surnames, any of these may be a given name. */
const ANY_NAME = '[^\\x00-\\x7f一二三四五六日末色子牌卡纸票老、。和与]';
/** After 小, 阿 or 老, these make a common word and not a name. */
const NOT_A_NAME =
  '且到或而心奖两灯球组正立于时的数长吃区说学孩朋麦卡纸木棒棍圆盒袋册礼饰鱼鸡狗猫兔旗车题品镇队吉暑寒、,。和与都一相均完形质写师鼠里是为有值者';

export const PERSON =
  `(?:(?<![布补园指盔])${STEM}(?:同学)?|${SURNAME}(?:老师|阿姨|叔叔|师傅|先生|女士|同学|爷爷|奶奶)|(?<![大最较缩个只盏根条颗块张粒色])[小阿](?!方[格块框形巾]|虎队)[^${NOT_A_NAME}\\x00-\\x7f“”](?:同学)?|老${SURNAME}|` +
  `${SURNAME}${GIVEN_NAME}(?![色球])|${SURNAME}${ANY_NAME}(?=[和与、]${SURNAME}${ANY_NAME})|(?<=${SURNAME}.[和与、])${SURNAME}${ANY_NAME}|张三|李四|[哥姐弟妹爸妈爷奶]{2}|${[...'明亮丽欣乐佳琪嘉淇婷芳聪慧贝晶欢萌甜莉玲强东西南北笑'].map((char) => char + char).join('|')}|嘉[淇琪]|[大二]宝|淘气|(?<![A-Za-z])[A-Z][a-z]{2,9}(?![A-Za-z]))`;

export const CONTAINER =
  '(?:(?:工(?=具))?[口布纸木塑料铁暗抽奖礼棋签笔文具密封]{0,3}(?<![盲宝餐福邮信冰])(?:袋|盒|箱|罐|筒|瓶|桶|篮(?!球)|筐)子?|鱼?缸|抽屉|书包|信封|坛子|盘子|笼子|容器|[锅碗盘](?=[里中内]))';

/** Verbs that put someone in a group, which may overlap with another. */
export const BELONGING =
  '会|懂|参[加与]|报名?|选[修择]?|喜[欢爱]|爱好|擅长|订[阅购]?|[去看读]过|[及合]格|达标|优秀|获奖|[答做]对';

const DIGITS = '零一二三四五六七八九';
const POWERS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

/** The value of a count in either kind of numeral: 24, 二十四, 两百, 10万. */
export function countValue(text: string): number {
  const [high, low] = text.split('万');
  if (low !== undefined) return countValue(high) * 10_000 + countValue(low);
  if (/^\d*$/.test(text)) return Number(text);
  let total = 0;
  let digit = 0;
  for (const char of text.replaceAll('两', '二')) {
    if (char in POWERS) total += (digit || 1) * POWERS[char];
    digit = Math.max(0, DIGITS.indexOf(char));
  }
  return total + digit;
}

export function personsIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(PERSONS), ([name]) => personName(name)))];
}

export function personName(text: string): string {
  return text.replace(new RegExp(`(?<!^${SURNAME})同学$`), '');
}

const PERSONS = new RegExp(PERSON, 'g');
