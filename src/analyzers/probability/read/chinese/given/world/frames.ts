import type { Setting } from '../setting.ts';
import { hasFacet } from '../variables/variable.ts';
import { tellsOutcome } from '../words/meanings.ts';
import {
  except,
  has,
  isNegative,
  isPredicate,
  isSelector,
  omit,
  pick,
  textOf,
  type Word,
} from '../words/phrases.ts';
import { isRollCall, type Size, sizeFor, sizesIn, TURNS } from './sizes.ts';

// Counts in an event that only frame it, by saying how many trials there are: 5次中, 这3人, 一天内.

const QUANTIFIERS: Word['type'][] = [
  'count',
  'all',
  'each',
  'none',
  'notAll',
  'some',
  'ordinal',
  'only',
  'tally',
  'gain',
  'same',
  'differ',
  'distinct',
  'than',
  'amount',
  'adjacent',
  'half',
];

function isFrame(count: Word<'count'>, words: Word[], { variables, rules, sizes, text }: Setting): boolean {
  const { value, unit, op, exists, within } = count.value;
  const at = words.indexOf(count);
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const happens = (word: Word): boolean => isPredicate(word) || tellsOutcome([word], variables);
  const noun = textOf(
    after
      .slice(
        0,
        Math.max(
          0,
          after.findIndex(({ type }) => type !== 'word' && type !== 'term'),
        ),
      )
      .slice(0, 2),
  );
  const among = (after[0]?.type === 'word' && /^[^,]{0,7}[中里]/.test(after[0].text)) || /中的$/.test(noun);
  const next = after.findIndex(({ type }) => QUANTIFIERS.includes(type));
  // Where trials stop, a count of them is how many were made.
  const lasting =
    rules.stops.length > 0 &&
    variables.length === 1 &&
    /[次局轮道个]/.test(unit) &&
    !has(after, 'all') &&
    !pick(after, 'count').some((other) => other.value.unit === unit);
  if (op || before.at(-1)?.type === 'others' || (lasting && (value > 1 || within))) return false;
  if (has(after.slice(0, 1), 'and', 'so') && !before.some(happens)) return true;
  if (among || (value > 1 && /^[总一]?共/.test(after[0]?.text ?? '')) || (within && !before.some(happens)))
    return true;
  const governs =
    next >= 0 &&
    !before.some(happens) &&
    (!after.slice(0, next).some(happens) || words.filter(happens).length === 1);
  if (exists || value > 1)
    return !exists && (governs || (value === 2 && variables[0].type === 'duel' && /[人队]/.test(unit)));
  // 一个去、一个不去.
  const ones = pick(words, 'count').filter((other) => other.value.value === 1 && other.value.unit === unit);
  if (
    ones.length === 2 &&
    isNegative(words) &&
    !words.some(isSelector) &&
    variables.every(({ parent }) => !parent)
  )
    return false;
  // "One" is an article unless it is one of several.
  const several =
    sizes.some((size) => size.unit === unit && size.value > 1) ||
    (unit === '人' && hasFacet(variables, 'person') && !/[甲乙].?[种类]/.test(text));
  if (before.some(happens))
    return !several && !TURNS.includes(unit) && variables.some(({ parent }) => parent);
  return !several || (governs && unit !== '人') || /[射投抽取掷选]/.test(textOf(before));
}

/** An event without its frames, and the sizes that they give. */
export function framed(words: Word[], setting: Setting): { event: Word[]; sizes: Size[] } {
  const { variables, facts } = setting;
  const sizes: Size[] = [];
  let event = words;
  for (const count of pick(words, 'count').filter((each) => isFrame(each, words, setting))) {
    const before = words.slice(0, words.indexOf(count));
    const after = words.slice(before.length + 1, before.length + 2).filter(isSelector);
    const own = sizesIn([...omit(before, 'count'), count, ...after], true);
    const shares =
      has(words.slice(before.length), 'all', 'each', 'notAll') &&
      variables.length > 1 &&
      own.some((size) => isRollCall(size, variables));
    sizes.push(...own);
    if (!shares)
      event = except(
        event,
        count,
        ...pick(words.slice(before.length + 1, before.length + 2), 'and', 'so'),
        ...pick(before, 'run', 'each'),
      );
  }
  // 每次命中的概率 asks for the chance of one try.
  const [each] = has(event, 'count', 'all', 'tally') ? [] : pick(event, 'each');
  const inverse =
    facts.length > 0 &&
    variables.length === 1 &&
    omit(event, 'word', 'term').length === 0 &&
    !/被/.test(textOf(event));
  if (inverse)
    return {
      event,
      sizes: [...sizes, ...setting.sizes.slice(-1).map((size) => ({ ...size, value: 1, asked: true }))],
    };
  const single = each && (facts.length > 0 || [...setting.sizes, ...sizes].every(({ value }) => value === 1));
  return single
    ? {
        event: except(event, each),
        sizes: [...sizes, sizeFor(1, each.text.slice(-1))],
      }
    : { event, sizes };
}
