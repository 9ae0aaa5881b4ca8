import { has, isPredicate, omit, type Word, wordsOf } from './phrases.ts';

// Every word must be accounted for: it is the grammar's, or the story's own, or one of those that never change an event.

const FUNCTION_WORDS =
  /[他她它]们?|[这那该此某任同][一1]?[个名位种批次样段些类台件]?|[的地得了着是为在中里内时有被也其以能会可将因已还既从由到对于给把向去来过所之者等再后则若如果求设现当正经“”:(),、]/g;
/** Words for trying, for what is tried and for its course, whatever the trial. */
const GENERAL_WORDS = new RegExp(
  [
    '随[机意便](?!变量)|任[意何]|独立|重复|连续|先后|依次|最[终后]|[总一]共|[累合]计|之和|确实|实际|恰好|刚好|正好|[依仍]然|一[直路]|那么',
    '已知|假[设定如]|估计|计算|[请试]问|据此|[规约]定|采[用取]|按照|根据|需要|保证|希望|能够|顺利|成功|安排|反败为|直到',
    '进行|发[生现]|出[现自]|来自|属于|[获取]得|参加|完成|经过|[遇收接][到上]|[长下]成|[打赛]满|[给做]出',
    '结果|情况|事件|过程|范围|[时期之]间|时刻|未来|下一.|今后|接下来|[现今明]年|[期年月]末|这个?周末|地方|颜色|本[场次]',
    '选择|购买|检[验查测]|调查|观察|[试实]验|测试|比赛|射击|投[篮球掷]|回答|播[种下]|种[植下]|[使服耗]用|生产|制造|加工|混[合在]|一起',
    '随机变量|[学考先]生|同学|[选射]手|[运动队]+员|[工病]人|患者|居民|顾客|职工|产品|目标|成绩|炮弹|停车|[这该]种.[苗子]',
    '[出抽选取拿摸挑买打做试测查投抛掷射赛答获用需要共总恰仍一两人个名位次件种天数XYξη]出?',
  ].join('|'),
  'g',
);

function blanked(text: string, words: RegExp): string {
  return text.replace(words, (word) => ' '.repeat(word.length));
}

/** The characters of a text that tell something, with blanks for the others. */
function telling(text: string): string {
  return blanked(blanked(text, GENERAL_WORDS), FUNCTION_WORDS);
}

/** These could negate, order, compare or calculate. */
const RISKY =
  /[反否除余半倍奇偶差邻隔先最连另首末序异剩返替a-zA-Zξη\d+*/^|<>]|以[上下]|[之此随][前后间]|[前后][面者]|[好优强胜劣弱]于|开外|出头|平均|中间|交换|[增减][加少]|在..+下$/g;

/** The stretches of a text that tell something, and that hold a character which the story never used. */
export function newIn(text: string, story: string): string[] {
  return (telling(text).match(/\S+/g) ?? []).filter((run) => [...run].some((char) => !story.includes(char)));
}

export function isRisky(text: string, story: string): boolean {
  const isOwn = ({ 0: risk, index }: RegExpExecArray): boolean =>
    risk.length > 1 || /[A-Z]/.test(risk)
      ? story.includes(risk)
      : [text.slice(Math.max(0, index - 1), index + 1), text.slice(index, index + 2)].some(
          (pair) => pair.length === 2 && story.includes(pair),
        );
  return ![...blanked(text, GENERAL_WORDS).matchAll(RISKY)].every(isOwn);
}

/**
 * Whether an event is told in the story's own words. A new word may name who tries, or where, but none may stand
 * beside what happens (严重故障, 射中靶边), nor in its place.
 */
export function isAccounted(words: Word[], story: string): boolean {
  const bare = omit(words, 'count', 'all');
  const last = words.findLast(isPredicate);
  const sure = last
    ? !last.value.weak
    : has(words, 'term', 'gain', 'tally', 'same', 'differ', 'distinct', 'amount', 'stop', 'score');
  const beside = (word: Word, next: Word | undefined): string => {
    const previous = words[words.indexOf(word) - 1];
    const noun = previous?.type === 'count' && previous.value.unit !== '次';
    if (sure ? last && words.indexOf(word) > words.indexOf(last) && !noun : last || !next) return word.text;
    return next && isPredicate(next) && !/[中里时能会]$/.test(word.text)
      ? (telling(word.text).trim().split(' ').at(-1) ?? '')
      : '';
  };
  return bare.every(
    (word, at) =>
      word.type !== 'word' ||
      (!isRisky(word.text, story) && newIn(beside(word, bare[at + 1]), story).length === 0),
  );
}

/** Whether an echo of a predicate goes on otherwise than the predicate does: 喜欢篮球 for 喜欢足球. */
export function strays(echo: string, next: string, head: string): boolean {
  const [rest, own] = [head.slice(head.indexOf(echo) + echo.length), next].map(
    (text) => /^\S*/.exec(telling(text))?.[0] ?? '',
  );
  return rest.length > 1 && own.length > 1 && !own.includes(rest) && newIn(own, head).length > 0;
}

/** Whether a phrase puts a word of its own where the figures have another: 小麦种子 for 玉米种子. */
export function isRival(phrase: string, stated: string[]): boolean {
  const all = stated.join();
  const qualifiers = (text: string, head: string): string[] =>
    text
      .split(head)
      .slice(0, -1)
      .filter((before) => /\S\S$/.test(telling(before)))
      .map((before) => before.slice(-2));
  return [...phrase].some((_, at) => {
    const head = phrase.slice(at, at + 2);
    const [qualifier] = qualifiers(phrase, head);
    return (
      qualifier !== undefined &&
      blanked(head, FUNCTION_WORDS) === head &&
      [...qualifier].some((char) => !all.includes(char)) &&
      !all.includes(qualifier + head[0]) &&
      wordsOf(qualifier + head).length === 1 &&
      qualifiers(all, head).some((other) => !phrase.includes(other) && !has(wordsOf(other), 'count', 'each'))
    );
  });
}
