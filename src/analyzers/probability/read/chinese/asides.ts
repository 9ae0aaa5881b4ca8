import type { Fact } from '../scene/facts.ts';
import { readSetup } from './setup/setup.ts';

// Clauses of the set-up from which the grammar took nothing. One that touches the experiment is harmless only if
// it is known to say one of the things below.

const HARMLESS: Record<string, RegExp> = {
  alike:
    /相同|一样|一致|均匀|[差区]别|差异|分[辨不]|[看摸]不[出到见]|不透明|无法|不知|标签|(?:只有|仅|除).*(?:不同|外)|同[样一]的|包[好装]/,
  mixed: /[洗搅摇混拌和]匀|[搅混][拌合在放]|打乱|[摇晃][晃动一]|集中|充分|洗牌|散放|[揉折][成叠好]/,
  laidDown: /[朝向][上下]|[反倒]扣|[放摆扣铺][在到于置入进]|装[入进在]|写[在一]|[制做]成|伸[进入]/,
  watched: /记[录下]|观察|看[到看]?[一信灯]|所[指得]的|[朝向]上的|为准|读出|汇总|统计/,
  used: /作为?.{0,4}(?:坐标|[十个百]位|分[子母]|[边长])|相[加乘]|[组连]成|比较|求[和积]/,
  independent: /独立|互不|影响|等可能|随机|可能/,
  repeated: /[试实]验|重复|这一?过程|\d{2,}次|依次循环|只比一次/,
  thrown: /(?:同时|一起|随手|任意|各)[抛掷投转]|[抛掷扔投转][起出动]?来?$|倒在|落[地下在]|停[止下]/,
  inTurn: /^.{1,3}[先再后][抽摸取选掷]$|试过的不再|换另?一把|不许倒|不能倒|不将.*倒/,
  complete:
    /没有别的|没有其[他它]|[都均皆全](?:没有|无)奖|只[^,]{1,5}一[种个项门]|只有一个(?:是?对|是?正确)|全部孵化|都能?孵/,
  occasion:
    /[时后中前]$|游戏|规则|[约规商]定$|活动|比赛|参[加与赛]|为了|如图|[需想]要|消费|购[物票买]|忘|难[于以]|可以先|约\d/,
};

/** Words that point back at the things, tell of a draw, or give someone a will of his own. */
const TOUCHING =
  /它|其[中余他]|[前后]者|这些|那些|剩|[摸抽取掷抛拿选挑]|[被又却但]|(?:只|不|总|偏|更)[会想要肯爱喜愿]|喜欢|故意|事先|提前|看[到见清]|知道|记得|[走掉]了/;

/** Whether a clause that told nothing can be passed over. `nouns` are the words for the things and their holders. */
export function isAside(clause: string, nouns: string[]): boolean {
  const touches = TOUCHING.test(clause) || nouns.some((noun) => clause.includes(noun));
  return !touches || Object.values(HARMLESS).some((sense) => sense.test(clause));
}

const TELLING: Fact['type'][] = ['replace', 'change', 'relation', 'ratio', 'counts', 'absent', 'class'];

/** Whether a remark, taken by itself, may change the experiment. */
export function bearsOnExperiment(remark: string): boolean {
  const { facts, unread } = readSetup(remark, { start: 0, end: remark.length }, true);
  return (
    facts.some(
      (fact) => TELLING.includes(fact.type) || (fact.type === 'things' && fact.mention.role !== 'article'),
    ) ||
    unread.length > 0 ||
    /已/.test(remark) ||
    !isAside(remark, [])
  );
}
