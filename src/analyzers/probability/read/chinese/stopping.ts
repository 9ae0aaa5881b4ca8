import type { Span } from '../../../../text/types.ts';
import { COMPARISON_WORDS } from '../../commonsense/chinese-mathematics.ts';
import type { Comparison, Expression } from '../../types.ts';
import { and, isSame, not, or } from '../build.ts';
import { hasSense, type Token } from '../grammar/lexer.ts';
import type { Clause } from '../layout.ts';
import { everything, some } from '../scene/events.ts';
import type { Fact } from '../scene/facts.ts';
import { type EventReader, eventTokens, parseAs } from './event/event.ts';
import { isDraw, type Narrative } from './narrative.ts';
import { COUNT, countValue } from './words.ts';

// Things are drawn one by one until something happens, and the question is how many draws that takes.

const RULES = [
  /^(?:一)?直[到至](.{2,16}?)(?:时|后)?(?:为止|[就即则便才]?(?:停止|终止|结束).{0,3})$/d,
  /^(?:规定|当|若|如果|一旦)?(.{2,16}?)(?:时|后|[就即则便])+(?:停止|终止|结束)[摸抽取检测试验球]*$/d,
];
const BOUND = Object.values(COMPARISON_WORDS).join('|');
const ASKED = new RegExp(
  `^(?:.{0,6}?次数)?[^\\d第两三四五]{0,5}?(${BOUND})?[^\\d第两三四五]{0,4}?第?(${COUNT})(?:次|[把个件只])?(以内|之内|内)?`,
);
const STOPS = /^[^不没]{0,4}(?:停止|终止|结束)?.{0,2}$/;
const MOST_DRAWS = 12;

/** 直到取出红球为止. Gives how many clauses it took. */
export function takeStop(narrative: Narrative, clause: Clause): number {
  const [start, end] = RULES.map((rule) => rule.exec(clause.text)?.indices?.[1]).find(Boolean) ?? [];
  if (start === undefined || end === undefined || /转盘|指针|转动/.test(clause.text) || narrative.stop)
    return 0;
  narrative.stop = { start: clause.start + start, end: clause.start + end };
  return 1;
}

/** Whether the thing has happened within the first so many draws, for each number of them. */
function happenings(reader: EventReader, tokens: Token[]): Expression[] | undefined {
  const { scene } = reader;
  const things = everything(scene);
  const test = parseAs('Test', tokens, scene);
  const claim = test ? (first: number[]) => some(scene, test, first) : parseAs('Claim', tokens, scene);
  if (claim?.(things) === undefined) return undefined;
  return things.map((_, at) => claim(things.slice(0, at + 1)) ?? 0);
}

function takes(op: Comparison, happened: Expression[]): Expression {
  const [sooner, byThen] = [or(0, ...happened.slice(0, -1)), or(...happened)];
  return {
    '=': and(not(sooner), byThen),
    '!=': or(sooner, not(byThen)),
    '<': sooner,
    '<=': byThen,
    '>': not(byThen),
    '>=': not(sooner),
  }[op];
}

interface Stopping {
  /** The set-up, with as many draws as the question needs. */
  facts: Fact[];
  find(reader: EventReader): Expression[] | undefined;
}

/** 恰好第3次停止, 不超过3次就打开门. Without a rule in the set-up, the question itself says what is waited for. */
export function stoppingOf({ text, facts, stop }: Narrative, span: Span): Stopping | undefined {
  const [asked, bound, numeral, within] = ASKED.exec(text.slice(span.start, span.end)) ?? [];
  const count = numeral ? countValue(numeral) : 0;
  if (!asked || count < 1 || count > MOST_DRAWS || !/[次第]/.test(asked)) return undefined;
  const rest = { start: span.start + asked.length, end: span.end };
  const words = text.slice(rest.start, rest.end);
  const named = Object.entries(COMPARISON_WORDS).find(([, pattern]) =>
    new RegExp(`^(?:${pattern})$`).test(bound ?? ''),
  );
  const op = within ? '<=' : ((named?.[0] as Comparison | undefined) ?? '=');
  // To know which it is may take fewer draws than to find it, and a running total is no test of one thing.
  if (stop && /确定|判[断定]|区分|累计|总|和/.test(text.slice(stop.start, stop.end))) return undefined;
  const draws = facts.filter(isDraw);
  if (
    (!stop && !(op === '<=' && /^[就便即能]/.test(words) && /逐|每次|依次/.test(text))) ||
    draws.some((draw) => draw.type !== 'draw' || (draw.count ?? 1) > 1)
  )
    return undefined;

  const replaced = facts.some((fact) => fact.type === 'replace' && fact.replaced);
  const drawing: Fact[] = [
    { type: 'draw', manner: 'take', count: 1, times: count, span },
    { type: 'replace', replaced, span },
  ];
  return {
    facts: [
      ...facts.filter(({ type }) => !['draw', 'repeat', 'replace', 'close'].includes(type)),
      ...drawing,
    ],
    find(reader) {
      const [awaited, restated] = [stop ?? rest, rest].map((own) =>
        happenings(reader, eventTokens(reader, own)),
      );
      const idle =
        STOPS.test(words) &&
        eventTokens(reader, rest).every((token) => hasSense(token, 'filler') || hasSense(token, 'word'));
      const fits = everything(reader.scene).length === count && (idle || isSame(awaited, restated));
      return awaited && fits ? [takes(op, awaited)] : undefined;
    },
  };
}
