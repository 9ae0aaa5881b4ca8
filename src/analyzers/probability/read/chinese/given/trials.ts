import type { Span } from '../../../../../text/types.ts';
import type { TrialOutcomes } from '../../../commonsense/chinese-outcomes.ts';
import type { Expression, Model } from '../../../types.ts';
import { and, not } from '../../build.ts';
import type { Sense } from '../../grammar/lexer.ts';
import { every, everything, negate, testOfValues } from '../../scene/events.ts';
import { MOST_THINGS, sizeOfDraws } from '../../scene/experiment.ts';
import { frame } from '../../scene/model.ts';
import { type Agent, stageTrials } from '../../scene/weighted.ts';
import { questionStart } from '../clauses.ts';
import { type EventReader, eventTokens, parseEvent } from '../event.ts';
import { CHINESE_WORDING } from '../nouns.ts';
import { COUNT, countValue, personsIn, UNIT } from '../words.ts';
import {
  answered,
  countsIn,
  type FamilyReader,
  outcomesOf,
  type Purposed,
  type Question,
  questionsOf,
  sharesIn,
} from './figures.ts';

// Independent trials with stated probabilities: shots, seeds, traffic lights.

const INDEPENDENCE = /独立|[不没无]有?影响|无关/;
/** Words that make a trial depend on earlier ones, or add a rule. */
const COMPLICATION =
  /直到|为止|停止|结束|轮流|淘汰|否则|[若如][^,]*[则就]|才能|至[少多]|最[少多]|只有|[胜赢]|先|互斥|方案|其中\d|放回/;
const PASS_RULE = /^(?:规定|若|如果)?(.*(?:至少|至多|都|恰).*?)(?:才能|才算|即可|就能?|则|即为?|为)(.{2,8})$/;
const TOTAL = new RegExp(
  `^[^至恰有最都第]*?(${COUNT})(${UNIT}|[次发箭枪天])(?=.*(?:[至恰最有都均全第没]|\\d[次个]))`,
);

export interface Trials {
  agents: Omit<Agent, 'times'>[];
  outcomes: TrialOutcomes;
}

function namesIn(words: string): string[] {
  const persons = personsIn(words);
  return persons.length > 0 ? persons : [...new Set(words.match(/(?<![A-Za-z(])[A-D](?![A-Za-z\d(]|目标)/g))];
}

/** Who tries, and with what chance, if every stated probability is of the same outcome and each is someone else's. */
function trialsOf(text: string, { context, clause }: Question): Trials | undefined {
  const agents: Trials['agents'] = [];
  let outcomes: TrialOutcomes | undefined;
  for (const [index, { purpose, start }] of context.entries()) {
    if (purpose.type !== 'states-probability') continue;
    const own = text.slice(purpose.event.start, purpose.event.end);
    const statement =
      /^(?:并?且|其|他们?的?)?$|^[^,]{0,2}$/.test(own) && !outcomesOf(own, clause.text)
        ? (context[index - 1]?.text.replace(/的事件.*/, '') ?? '')
        : own;
    const found = outcomesOf(statement, text.slice(Math.max(0, clause.start - 20), clause.end));
    const compound =
      /都|均|至[少多]|恰|第(?!.、|.[道个台轮门项关]?[^第]*第)(?<!第.*第)|连续|或|且.*且/.test(
        own.replace(/^并?且/, ''),
      ) || countsIn(own).some((count) => count !== purpose.values.length && count !== namesIn(own).length);
    if (!found || purpose.op !== '=' || compound || (outcomes && outcomes.success !== found.outcomes.success))
      return undefined;
    outcomes = found.outcomes;
    const near = namesIn(own);
    const names = near.length > 0 || purpose.values.length === 1 ? near : namesIn(text.slice(0, start));
    if (names.length > 0 && purpose.values.length > 1 && names.length !== purpose.values.length)
      return undefined;
    for (let at = 0; at < Math.max(names.length, purpose.values.length); at++) {
      const value = purpose.values[at] ?? purpose.values[0];
      agents.push({ name: names[at], chance: found.fails ? { op: '-', args: [1, value] } : value });
    }
    if (agents.length > Math.max(names.length, purpose.values.length) && agents.some(({ name }) => !name))
      return undefined;
  }
  const distinct = new Set(agents.map(({ name }, index) => name ?? index)).size === agents.length;
  return outcomes && distinct ? { agents, outcomes } : undefined;
}

export function trialReader(
  text: string,
  agents: Agent[],
  { names, success, failure }: TrialOutcomes,
  before: number,
): EventReader {
  const scene = stageTrials(agents, names, CHINESE_WORDING);
  const test = { ...testOfValues(scene, CHINESE_WORDING.names.kind, [names[0]]), single: false };
  const vocabulary = new Map<string, Sense[]>(
    personsIn(text).map((name) => [
      name,
      [{ category: agents.length > 1 ? 'stranger' : 'filler', value: true }],
    ]),
  );
  for (const [word] of text.matchAll(new RegExp(success, 'g')))
    vocabulary.set(word, [{ category: 'value', value: test }]);
  for (const [word] of text.matchAll(new RegExp(failure, 'g')))
    vocabulary.set(word, [{ category: 'value', value: { ...negate(test), negative: false } }]);
  if (agents.length > 1)
    for (const [name, things] of scene.referents)
      vocabulary.set(name, [{ category: 'things', value: things }]);
  return { text, scene, vocabulary, commonsense: true, story: text.slice(0, before) };
}

/** How often each agent tries: the last count that some clause gives for it, or for everyone. */
function timesOf(clauses: string[], { agents }: Trials, name: string | undefined): number {
  const counts = clauses.flatMap((words) => {
    const named = namesIn(words).filter((other) => agents.some((agent) => agent.name === other));
    const own = countsIn(
      agents.length > 1
        ? (/各|每|次/.test(words) || named.length === 1 ? words : '').replace(
            new RegExp(`${COUNT}(?:[人名位台队种门组]|个(?![球问题]))`, 'g'),
            '',
          )
        : words,
    );
    if (/一[次发箭枪件]/.test(words) && own.length === 0 && /各|每人/.test(words)) own.push(1);
    return named.length === 0 || named.includes(name ?? '') ? own : [];
  });
  return counts.at(-1) ?? 1;
}

function modelOf(
  text: string,
  question: Question,
  trials: Trials,
  first: number,
  rules: Purposed[],
): Model | undefined {
  const { clause, leading, context } = question;
  if (clause.purpose.type !== 'asks-probability' || clause.purpose.several) return undefined;
  const opening = leading[first] ?? clause;
  const from = Math.min(questionStart(opening) ?? opening.start, clause.purpose.event.end);
  const words = text.slice(from, clause.purpose.event.end);
  const total = TOTAL.exec(words);
  const counted =
    total &&
    !(
      trials.agents.length > 1 &&
      countValue(total[1]) === trials.agents.length &&
      !/[次发箭枪]/.test(total[2])
    )
      ? total[0]
      : '';
  const conditions = leading
    .slice(0, first)
    .filter(
      (other) =>
        /^(?:已知|若|在.*条件下$)/.test(other.text) && new RegExp(trials.outcomes.success).test(other.text),
    );
  const told = leading.slice(0, first).filter((other) => !conditions.includes(other));
  if (told.some((other) => COMPLICATION.test(other.text) && !rules.includes(other))) return undefined;

  const own = [...told.map((other) => other.text), counted];
  const named = namesIn([...own, words].join(',')).filter((name) =>
    trials.agents.some((agent) => agent.name === name),
  );
  const everyone = named.length === 0 || /[两三四]人|[他它]们|只/.test(own.join() + words);
  const stem = context
    .filter((other) => !rules.includes(other) && other.purpose.type === 'tells')
    .map((other) => other.text);
  const last = countValue(new RegExp(`第(${COUNT})`).exec(words)?.[1] ?? '1');
  const agents = trials.agents
    .filter(({ name }) => everyone || named.includes(name ?? ''))
    .map((agent) => ({ ...agent, times: Math.max(last, timesOf([...stem, ...own], trials, agent.name)) }));
  if (agents.some(({ times }) => times > MOST_THINGS)) return undefined;

  const reader = trialReader(text, agents, trials.outcomes, opening.start);
  const read = (span: Span): Expression | undefined =>
    parseEvent(eventTokens({ ...reader, strict: true }, span), reader.scene);
  const passed = rules
    .map((rule) => ({ rule, match: PASS_RULE.exec(rule.text) }))
    .find(({ match }) => match && words.endsWith(match[2]) && !/[不未没至恰都]/.test(words));
  const start = passed
    ? passed.rule.start + passed.rule.text.indexOf(passed.match?.[1] ?? '')
    : from + counted.length;
  // A part that passes through several processes is faulty if any one spoils it.
  const processed =
    /工序/.test(text) && agents.length > 1 && !/[至恰都有]/.test(words)
      ? new RegExp(`(${trials.outcomes.failure})|${trials.outcomes.success}`).exec(words)
      : null;
  const sound = every(
    reader.scene,
    testOfValues(reader.scene, CHINESE_WORDING.names.kind, [trials.outcomes.names[0]]),
    everything(reader.scene),
  );
  const of = processed
    ? (processed[1] === undefined) !== /不是/.test(words)
      ? sound
      : not(sound)
    : read({
        start,
        end: passed ? start + (passed.match?.[1].length ?? 0) : clause.purpose.event.end,
      });
  const givens = conditions.map((other) =>
    read({
      start: other.start + (/^(?:已知|若|在)/.exec(other.text)?.[0].length ?? 0),
      end: other.end - (other.text.endsWith('下') ? 1 : 0),
    }),
  );
  // Every count in the question's own clauses must be the number of agents or of tries, and one try is no problem.
  const sizes = [agents.length, ...agents.map(({ times }) => times), sizeOfDraws(reader.scene.draws)];
  const stray = [...own, ...stem]
    .flatMap(countsIn)
    .some((count) => !sizes.includes(count) && count !== trials.agents.length);
  const trivial = sizeOfDraws(reader.scene.draws) === 1 && !/[不未没]/.test(words);
  if (of === undefined || givens.includes(undefined) || stray || trivial || /得分|分数|\d分/.test(words))
    return undefined;
  const given = givens.length > 0 ? { given: and(...(givens as Expression[])) } : {};
  return frame({ experiment: reader.scene, expression: { op: 'probability', of, ...given } }, []);
}

/** Clauses of the stem with a rule, a stray probability, or a second count. */
function complications({ context }: Question, { agents }: Trials, rules: Purposed[]): Span[] {
  const plain = context.filter(
    (clause) =>
      clause.purpose.type !== 'states-probability' &&
      !rules.includes(clause) &&
      !INDEPENDENCE.test(clause.text),
  );
  const counts = new Set(
    plain.flatMap(({ text }) => countsIn(text)).filter((count) => count !== agents.length),
  );
  return plain
    .filter(
      ({ text, purpose }) =>
        COMPLICATION.test(text) ||
        purpose.type === 'compares-probabilities' ||
        sharesIn(text).length > 0 ||
        (counts.size > 1 && countsIn(text).length > 0),
    )
    .map(({ start, end }) => ({ start, end }));
}

export const readTrials: FamilyReader = (text, root) => {
  const questions = questionsOf(text, root);
  if (!questions.some((question) => trialsOf(text, question))) return undefined;
  return questions.map((question) => {
    const trials = trialsOf(text, question);
    if (!trials) return answered(question.clause, undefined);
    const rules = [...question.context, ...question.leading].filter(
      (clause) =>
        clause.purpose.type === 'tells' && PASS_RULE.test(clause.text) && !/[求若]/.test(clause.text),
    );
    // The event may begin in an earlier clause, but not before 求 or 则.
    const opened = [...question.leading, question.clause].findLastIndex(
      (clause) => questionStart(clause) !== undefined,
    );
    const starts = [...question.leading, question.clause]
      .map((_, index) => index)
      .filter((index) => index >= opened);
    const isEvent = (index: number): boolean =>
      index === question.leading.length ||
      (new RegExp(`${trials.outcomes.success}|${trials.outcomes.failure}`).test(
        question.leading[index].text,
      ) &&
        !/^(?:已知|若|在.*下$)/.test(question.leading[index].text));
    return answered(
      question.clause,
      modelOf(text, question, trials, starts.find(isEvent) ?? 0, rules),
      complications(question, trials, rules),
    );
  });
};
