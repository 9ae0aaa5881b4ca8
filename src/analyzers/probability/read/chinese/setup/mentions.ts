import { COLOURS } from '../../../commonsense/chinese-situations.ts';
import type { Expression } from '../../../types.ts';
import { range, sum, times } from '../../build.ts';
import type { Mention } from '../../scene/facts.ts';
import { dictionaryWords, isVerb } from '../dictionary.ts';
import { CHINESE_WORDING, headOf } from '../nouns.ts';
import type { Amount, SetupSymbols } from './symbols.ts';

// The meanings of noun phrases.

const LONGEST_RANGE = 2500;
const MOST_PAIRS = 30;
const { isGeneral } = CHINESE_WORDING;

/** 1, 2, …, 9 and 2, 4, …, 20: the list goes on by its last step. */
export function continued(numbers: Expression[], last: Expression): Expression[] | undefined {
  const [before, from] = [numbers.at(-2), numbers.at(-1)];
  if (typeof from !== 'number' || typeof last !== 'number') return undefined;
  const step = typeof before === 'number' ? from - before : 1;
  const steps = (last - from) / step;
  if (!Number.isInteger(steps) || !Number.isInteger(step) || steps < 1 || steps > LONGEST_RANGE)
    return undefined;
  return [...numbers, ...range(1, steps).map((index) => from + index * step)];
}

export function counted({ count, unit, article }: Amount, words?: string): Mention {
  // In 12名同学参加合唱队, what follows the plain noun may tell these people from the others.
  const head = words && headOf(withoutOwner(words));
  const predicate =
    head && /^[名位个人]$/.test(unit) && isGeneral(head) && CHINESE_WORDING.isPeople({ noun: head })
      ? words.slice(head.length)
      : '';
  const noun = predicate || head;
  if (unit === '双') return { count: times(count, 2), unit: '只', noun };
  const role =
    !article && /^[种色类]$/.test(unit) && (noun === undefined || /颜色/.test(noun))
      ? 'kinds'
      : article
        ? 'article'
        : undefined;
  return {
    count,
    unit: predicate ? '人' : /^[球数]|字/.test(unit) ? '个' : unit || undefined,
    noun,
    role,
    ...(predicate ? { head } : {}),
    doubtful: unit === '人' || predicate !== '',
  };
}

/** 5双不同的鞋: each pair is a kind, with two things in it. */
export function pairsOf({ count, unit }: Amount, noun: string): Mention | undefined {
  if (!/^[双对副]$/.test(unit) || typeof count !== 'number' || count < 2 || count > MOST_PAIRS)
    return undefined;
  const members = range(1, count).map((pair) => `第${pair}${unit}`);
  return { members, counts: members.map(() => 2), count: 2 * count, unit: unit === '对' ? '人' : '只', noun };
}

/** A first name longer than all the others has swallowed the words before it: 参观博物馆、科技馆. */
export function trimmed(members: Expression[] = []): Expression[] {
  const [first, ...others] = members;
  const lengths = others.map((other) => (typeof other === 'string' ? other.length : Number.NaN));
  const longest = Math.max(...lengths);
  if (typeof first !== 'string' || !(first.length > longest) || others.length === 0) return members;
  const words = dictionaryWords(first);
  const after = words[words.findLastIndex((word, at) => at < words.length - 1 && isVerb(word)) + 1];
  const parallel = others.some((other) => dictionaryWords(String(other)).slice(0, -1).some(isVerb));
  const even = others.length > 1 && Math.min(...lengths) === longest && first.length > longest + 2;
  return [
    even ? first.slice(-longest) : withoutOwner(parallel ? first : first.slice(after.start)),
    ...others,
  ];
}

/** 某校高一, 该批零件: whose they are is no part of what they are. */
function withoutOwner(words: string): string {
  return words.replace(/^[某该这](?:批|学?校|班|单位|公司|医院)(?=..)/, '');
}

/** 一、二等奖 names 一等奖 and 二等奖. */
function completed(members: Expression[]): Expression[] {
  const ending = /^[一二三四五六七八九](等[奖品]|年级|班|级品?|类)$/.exec(String(members.at(-1)))?.[1] ?? '';
  return members.map((member) => (/^[一二三四五六七八]$/.test(String(member)) ? member + ending : member));
}

const COLOUR = new RegExp(`^(?:${COLOURS})色`);

/** 白色、蓝色上衣: the noun after the last colour is that of them all. */
function withSharedNoun(things: Mention): Mention {
  const members = things.members?.map(String) ?? [];
  const nouns = members.map((member) => (COLOUR.test(member) ? member.replace(COLOUR, '') : undefined));
  const noun = nouns.pop();
  if (!noun || things.noun || nouns.some((other) => other !== '')) return things;
  return { ...things, noun, members: members.map((member) => member.replace(noun, '')) };
}

/** A list with its count and noun: 红、白、蓝三件上衣. A count of kinds must match the list. */
export function listed(list: SetupSymbols['List'], amount?: Amount, noun?: string): Mention {
  const kinds = amount && /^[种色类]$/.test(amount.unit) && amount.count === list.members?.length;
  const paired = amount?.unit === '双' && amount.count === list.members?.length;
  const { count, unit } = amount ? counted(amount) : ({} as Mention);
  return {
    ...list,
    members: completed(trimmed(list.members)),
    ...(paired ? { counts: list.members?.map(() => 2) } : {}),
    count,
    unit,
    noun: (unit !== '人' && headOf(noun ?? '').replace(/^颜色/, '')) || undefined,
    role: kinds ? 'kinds' : undefined,
  };
}

export function eachOf(things: Mention, { count, unit }: Amount, noun?: string): Mention | undefined {
  if (!things.members || things.counts || (things.unit === '人' && !CHINESE_WORDING.isPeople({ unit })))
    return undefined;
  const counts = things.members.map(() => count);
  return withSharedNoun({
    ...things,
    counts,
    count: sum(counts),
    unit,
    noun: noun ?? things.noun,
    role: undefined,
  });
}

export function withCounts(things: Mention, counts: Expression[], unit?: string): Mention | undefined {
  if (things.members?.length !== counts.length) return undefined;
  return { ...things, counts, count: undefined, unit, noun: undefined, role: undefined };
}

/** 输出高电平、低电平: a verb that only the first item has is no part of it. */
export function withoutVerb({ members = [], ...list }: SetupSymbols['List']): SetupSymbols['List'] {
  const [first, ...others] = members;
  if (typeof first !== 'string') return { ...list, members };
  const [verb, object] = dictionaryWords(first);
  const [parallel, itsObject] = dictionaryWords(String(others[0]));
  const own = object && isVerb(verb) && !(itsObject && isVerb(parallel));
  const colour = others.every((other) => COLOUR.test(String(other))) && /.色$/.exec(first)?.[0];
  return { ...list, members: [colour || (own ? first.slice(object.start) : first), ...others] };
}

/** Whether a count is followed by the name of a kind, which is then what it counts. */
export function countsNext({ next = '' }: Amount): boolean {
  return CHINESE_WORDING.coreOf(next) !== next;
}
