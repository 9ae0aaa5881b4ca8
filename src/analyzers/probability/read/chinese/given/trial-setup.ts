import type { TrialOutcomes } from '../../../commonsense/chinese-outcomes.ts';
import { minus, unknown, unknownsOf } from '../../build.ts';
import type { Sense } from '../../grammar/lexer.ts';
import { negate, testOfValues } from '../../scene/events.ts';
import { type Agent, stageTrials } from '../../scene/weighted.ts';
import type { EventReader } from '../event/event.ts';
import { CHINESE_WORDING } from '../nouns.ts';
import { COUNT, personsIn } from '../words.ts';
import { addUpToOne, countsIn, outcomesOf, type Purposed, type Question } from './figures.ts';
import { commonEnding } from './labels.ts';

/** Independent trials as the text sets them up. */
export interface Trials {
  agents: Omit<Agent, 'times'>[];
  outcomes: TrialOutcomes;
  /** Stated probabilities of more than one trial, which fix an unknown chance. */
  equations: Purposed[];
}

/** Words that look like numbers or comparisons, and only say where and when the trials take place. */
const SCENERY =
  /零件|一次性|事件[A-Z]|一周|(?:同?一|这|该)(?:小时|天|年|周|分钟|时刻|段时间)[内里]|及(?=以[上下])/g;

export function namesIn(words: string): string[] {
  const persons = personsIn(words);
  return persons.length > 0
    ? persons
    : [...new Set(words.match(/(?<![A-Za-z(]|事件)[A-D](?![A-Za-z\d(]|目标|等)/g))];
}

/** Whether a stated probability is of several trials together. */
function isCompound(words: string, values: number): boolean {
  const counts = countsIn(words).filter((count) => count !== values && count !== namesIn(words).length);
  return (
    /都|均|至[少多]|恰.*[\d一两二三四]|连续|或|且/.test(words.replace(/^并?且/, '')) ||
    counts.length > 0 ||
    (values === 1 && words.includes('第'))
  );
}

/** 事件A, of which the text says only that it happens in repeated experiments. */
function abstractEvent(text: string, words: string): ReturnType<typeof outcomesOf> {
  const letters = new Set(text.match(/[A-OQ-Z]/g));
  return letters.size === 1 && /事件[A-Z]/.test(words) && text.includes('试验')
    ? {
        outcomes: { names: ['发生', '不发生'], success: '发生|出现', failure: '$^' },
        fails: /[不未没]/.test(words),
      }
    : undefined;
}

/** Who tries, and with what chance, if every stated probability is of the same outcome and each is someone else's. */
export function trialsOf(text: string, { context, leading, clause }: Question): Trials | undefined {
  const events = context.flatMap(({ purpose }) =>
    purpose.type === 'states-probability' ? [text.slice(purpose.event.start, purpose.event.end)] : [],
  );
  const shared = events.length > 1 ? commonEnding(events) : undefined;
  const asked = [...leading, clause].map((other) => other.text).join();
  const trials: Partial<Trials> & Omit<Trials, 'outcomes'> = { agents: [], equations: [] };
  for (const [index, statement] of context.entries()) {
    const { purpose, start } = statement;
    if (purpose.type !== 'states-probability') continue;
    // An observed frequency comes with a count of past trials, which are not those asked about.
    if (!statement.text.includes('率')) return undefined;
    const own = text.slice(purpose.event.start, purpose.event.end);
    // "…的事件是相互独立的,并且概率都是1/3" names its outcome a clause earlier.
    const words =
      own.length <= 2 && !outcomesOf(own, clause.text)
        ? (context[index - 1]?.text.replace(/的事件.*/, '') ?? '')
        : own;
    // Statements of one outcome end alike, unless one of them denies it.
    const ending =
      shared && shared.length > 1 && !/[不未没]/.test(words) && !outcomesOf(words, '') ? shared : words;
    const found =
      abstractEvent(text, words) ??
      outcomesOf(ending, clause.text) ??
      outcomesOf(ending, asked) ??
      outcomesOf(words, text.slice(Math.max(start, clause.start - 20), clause.end)) ??
      outcomesOf(words, text.slice(statement.end));
    if (
      !found ||
      purpose.op !== '=' ||
      (trials.outcomes ?? found.outcomes).success !== found.outcomes.success
    )
      return undefined;
    trials.outcomes = found.outcomes;
    const { values } = purpose;
    if (isCompound(own, values.length)) {
      trials.equations.push(statement);
      continue;
    }
    const names =
      namesIn(own).length > 0 || values.length === 1 ? namesIn(own) : namesIn(text.slice(0, start));
    // The chance of failure, stated beside that of success, adds nothing.
    const known = trials.agents.find(({ name }) => name === names[0])?.chance;
    if (known && found.fails && values.length === 1 && addUpToOne(known, values[0])) continue;
    // Two statements of one outcome, said to be independent, are about two things: 星期六下雨, 星期日下雨.
    const subject = own.replace(new RegExp(`^[^,]*[出是:]|(?:${found.outcomes.success}).*$`, 'g'), '');
    const several = context.filter((other) => other.purpose.type === 'states-probability').length > 1;
    if (
      names.length === 0 &&
      values.length === 1 &&
      several &&
      !found.fails &&
      /独立|互不影响/.test(text) &&
      /^.{2,4}$/.test(subject)
    )
      names.push(subject);
    const unmatched =
      names.length > 0 ? values.length > 1 && names.length !== values.length : trials.agents.length > 0;
    if (unmatched || trials.agents.some(({ name }) => name === undefined || names.includes(name)))
      return undefined;
    for (let at = 0; at < Math.max(names.length, values.length); at++) {
      const value = values[at] ?? values[0];
      trials.agents.push({ name: names[at], chance: found.fails ? minus(1, value) : value });
    }
  }
  const { agents, equations, outcomes } = trials;
  const unstated = equations
    .flatMap((equation) => namesIn(equation.text))
    .filter((name) => agents.every((agent) => agent.name !== name));
  if (equations.length > 0 && (agents.length === 0 || unstated.length > 0))
    agents.push({ name: unstated[0], chance: unknown('p') });
  // In a game, one side's win is the other's loss: they are no two trials.
  if (outcomes?.names[0] === '获胜' && agents.length > 1) return undefined;
  const open = agents.some(({ chance }) => unknownsOf(chance).length > 0);
  return outcomes && open === equations.length > 0 && new Set(unstated).size < 2
    ? { agents, equations, outcomes }
    : undefined;
}

/** How often an agent tries: the last count that some clause gives for it, or for everyone. */
export function timesOf(clauses: string[], { agents }: Trials, name: string | undefined): number {
  const ofAgents = new RegExp(`${COUNT}(?:[人名位台队种门组]|个(?![球问题]))`, 'g');
  const counts = clauses.flatMap((words) => {
    const named = namesIn(words).filter((other) => agents.some((agent) => agent.name === other));
    if (named.length > 0 && !named.includes(name ?? '')) return [];
    const own =
      agents.length === 1
        ? countsIn(words)
        : /各|每|次/.test(words) || named.length === 1
          ? countsIn(words.replace(/^.*各(?![自次])/, '').replace(ofAgents, ''))
          : [];
    return own.length === 0 && /(?:各|每人).*[一1][次发箭枪件个]/.test(words) ? [1] : own;
  });
  return counts.at(-1) ?? 1;
}

/** Readies the event grammar for a question about trials. */
export function trialReader(
  text: string,
  agents: Agent[],
  { names, success, failure }: TrialOutcomes,
  before: number,
): EventReader {
  const scene = stageTrials(agents, names, CHINESE_WORDING);
  const test = { ...testOfValues(scene, CHINESE_WORDING.names.kind, [names[0]]), single: false };
  const several = agents.length > 1;
  const vocabulary = new Map<string, Sense[]>(
    personsIn(text).map((name) => [name, [{ category: several ? 'stranger' : 'filler', value: true }]]),
  );
  for (const [word] of text.matchAll(SCENERY)) vocabulary.set(word, [{ category: 'filler', value: true }]);
  for (const [words, value] of [
    [success, test],
    [failure, { ...negate(test), negative: false }],
  ] as const) {
    for (const [word] of text.matchAll(new RegExp(words, 'g')))
      vocabulary.set(word, [{ category: 'value', value }]);
  }
  for (const [name, things] of scene.referents)
    vocabulary.set(name, [
      several ? { category: 'things', value: things } : { category: 'filler', value: true },
    ]);
  return { text, scene, vocabulary, commonsense: true, story: text.slice(0, before), strict: true };
}
