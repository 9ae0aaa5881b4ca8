import { COUNT } from '../words.ts';
import type { Request } from './measures.ts';
import type { Setting } from './setting.ts';
import { tellsOutcome, wordsIn } from './words/meanings.ts';
import { except, has, isPredicate, isSelector, omit, pick, textOf, type Word } from './words/phrases.ts';
import { sizesIn } from './world/sizes.ts';

// What a question asks for, in words that the event grammar can read.

const CONDITION = /[件况提]下$|^已知|^若/;
const INLINE_CONDITION =
  /^(.+?)(?:的?(?:条件|情况|前提)下|(?<=[岁时次])的|(?<![小准按及同])时|(?<![命击投射打罚踢其选抽猜])[里中](?=..))(.+)$/;
const CAUSE = /^([^是为且]+?)(?:是|为|来自|出自|由|属于)(.+)$/;
/** Words that could negate, order, compare or calculate. They must be the story's own. */
const RISKY =
  /[反否除余半倍奇偶差邻隔先最连另再首末序异剩]|[a-zA-Zξη\d+*/^|<>]|以[上下]|[之此随][前后间]|[前后][面者]|平均|中间|交[替换]|[增减][加少]/g;
const HARMLESS = /最[终后]|先后|连续|反败为|第一名?|再(?=[赛打比进])|半场|先生|[周期年月]末/g;
/** What may follow a word that only echoes a predicate. */
const EMPTY = /[的了者是为在中里时有人也都到过被共总进行要需用]|[学考]生|同学|发生|产品|情况|事件/g;

/** Whether every word outside the grammar is the story's own, or could change nothing. */
function isAccounted(words: Word[], story: string): boolean {
  const isOwn = ({ 0: risk, index, input }: RegExpExecArray): boolean =>
    risk.length > 1 || /[A-Z]/.test(risk)
      ? story.includes(risk)
      : [input.slice(Math.max(0, index - 1), index + 1), input.slice(index, index + 2)].some(
          (pair) => pair.length === 2 && story.includes(pair),
        );
  const last = words.findLast(isPredicate);
  const unsure = last
    ? last.value.weak
    : !has(words, 'term', 'gain', 'tally', 'same', 'differ', 'distinct', 'amount', 'stop', 'score');
  const after = unsure ? pick(last ? words.slice(words.indexOf(last)) : words.slice(-1), 'word') : [];
  return (
    !textOf(words).includes('概率') &&
    pick(words, 'word').every(({ text }) => [...text.replace(HARMLESS, '_').matchAll(RISKY)].every(isOwn)) &&
    after.every(({ text }) => [...text.replace(EMPTY, '')].filter((char) => !story.includes(char)).length < 2)
  );
}

/** Splits off what an event's own words suppose: 在下雨天里刮风, 次品来自甲厂. */
function supposing(phrase: string, setting: Setting): string[] {
  const { variables } = setting;
  const tells = (text: string, some = variables): boolean => tellsOutcome(wordsIn(text, setting), some);
  const [, condition, event] = INLINE_CONDITION.exec(phrase) ?? [];
  const outright = condition && phrase.slice(0, -event.length).endsWith('下');
  if (
    outright ||
    (condition &&
      tells(condition) &&
      tells(event) &&
      pick(wordsIn(condition, setting), 'count').every(({ value }) => value.value === 1) &&
      !/、/.test(condition))
  )
    return [event, condition];
  const [, effect, cause] = CAUSE.exec(phrase) ?? [];
  const [effects, causes] = [true, false].map((wanted) =>
    variables.filter(({ parent }) => (parent !== undefined) === wanted),
  );
  return effect &&
    tells(effect, effects) &&
    !tells(effect, causes) &&
    tells(cause, causes) &&
    !tells(cause, effects)
    ? [cause, effect]
    : [phrase];
}

function wordsFor(phrase: string, setting: Setting): Word[] | undefined {
  const words = wordsIn(
    phrase.replace(/^(?:并?且|而|以?及|和|现?已知|若)|的?(?:条件|情况|前提)下$|其中/g, ''),
    setting,
  );
  return isAccounted(words, setting.text) ? words : undefined;
}

/** The value that some clauses ask for or, with `several`, one for each name in them. Empty if a word is not understood. */
export function requestsOf(
  op: Request['op'],
  phrases: string[],
  several: boolean,
  setting: Setting,
): Request[] {
  const isFrame = (phrase: string, at: number): boolean => {
    const words = wordsIn(phrase, setting);
    const lasting = setting.rules.stops.length > 0 && has(words, 'count', 'ordinal');
    return (
      at < phrases.length - 1 &&
      !CONDITION.test(phrase) &&
      !tellsOutcome(words, setting.variables) &&
      !has(words, 'score', 'gain') &&
      !lasting
    );
  };
  const frames = phrases.filter(isFrame);
  const conditions = phrases.slice(0, -1).filter((phrase) => CONDITION.test(phrase));
  const said = phrases.filter((phrase) => ![...frames, ...conditions].includes(phrase)).join();
  const [event, ...inline] =
    op === 'probability' ? supposing(said, setting) : [said.replace(new RegExp(`^在?${COUNT}.{1,4}时`), '')];
  const [of, ...given] = [event, ...setting.known.map(({ text }) => text), ...conditions, ...inline].map(
    (phrase) => wordsFor(phrase, setting),
  );
  if (
    !of ||
    !given.every((words) => words !== undefined) ||
    frames.some((phrase) => !wordsFor(phrase, setting))
  )
    return [];
  // 乙厂的次品率: a class named beside what depends on it, with no word to join them, is a condition.
  const causes = of.filter((word) =>
    tellsOutcome(
      [word],
      setting.variables.filter(({ parent }) => !parent),
    ),
  );
  const effects = of.filter(
    (word) =>
      tellsOutcome(
        [word],
        setting.variables.filter(({ parent }) => parent),
      ) && !causes.includes(word),
  );
  const joint =
    has(of, 'and', 'or', 'list', 'all', 'ordinal') ||
    /[是为到得出由]/.test(textOf(of.slice(0, of.indexOf(causes[0]))));
  if (causes.length === 1 && effects.length > 0 && !joint && !several) {
    const supposed = [...pick(of.slice(0, of.indexOf(causes[0])).slice(-1), 'not'), ...causes];
    return [{ op, of: except(of, ...supposed), given: [...given, supposed] }];
  }
  const sizes = frames.flatMap((phrase) => sizesIn(wordsIn(phrase, setting), true));
  const names = has(of, 'score') ? pick(of, 'score') : pick(of, 'term').filter(isSelector);
  const events = several
    ? names.map((name) => [name, ...omit(except(of, ...names), 'list', 'each', 'count')])
    : [of];
  return events.map((words) => ({ op, of: words, given, sizes }));
}
