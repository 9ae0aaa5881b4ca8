import type { Span } from '../../../../../text/types.ts';
import type { Expression, Model } from '../../../types.ts';
import { and, apply, negateIf, unknownsOf } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { MOST_THINGS, sizeOfDraws } from '../../scene/draws.ts';
import { every, everything, negate, testOfValues } from '../../scene/events.ts';
import { frame, type Posed } from '../../scene/model.ts';
import { questionStart } from '../clauses.ts';
import { type EventReader, eventTokens, parseEvent } from '../event/event.ts';
import { CHINESE_WORDING } from '../nouns.ts';
import { COUNT, countValue, UNIT } from '../words.ts';
import {
  answered,
  countsIn,
  type FamilyReader,
  type Purposed,
  type Question,
  questionsOf,
  sharesIn,
} from './figures.ts';
import { findOutcomes } from './tree.ts';
import { namesIn, type Trials, timesOf, trialReader, trialsOf } from './trial-setup.ts';

// Independent trials with stated probabilities: shots, seeds, traffic lights.

const INDEPENDENCE = /独立|[不没无]有?影响|无关/;
/** Words that make a trial depend on earlier ones, or add a rule. */
const COMPLICATION =
  /直到|为止|停止|结束|轮流|淘汰|否则|[若如][^,]*[则就]|才能|至[少多]|最[少多]|只有|[胜赢]|先|互斥|方案|补考|(?<![不没无有])影响|越.越|已经?[命投击答]|其中\d|不放回/;
const PASS_RULE = /^(?:规定)?(.*(?:至少|至多|都|恰|以上).*?)(?:才能|才算|即可|就能?|则|即为?|为)(.{2,8})$/;
const CONDITION = /^(?:现?已知|若|在(?=.*条件下$))/;
/** The 5次 of 5次中恰有2次: a count that comes before the event's own. */
const TOTAL = new RegExp(
  `^[^至恰有最都第前后]*?(${COUNT})(${UNIT}|[次发箭枪])(?=.*(?:[至恰最有都均全第没无]|\\d[次个]))`,
);

/** What follows that count and comes before the event: the 患者服用后 of 3名患者服用后无人治愈. */
const SETTING = /^[^至恰最有都均全第前没无不未只仅连各甲乙丙丁\d一两二三四]{2,8}[中后里]/;

/** In 射击一次命中, the count is of tries and not of hits. */
const ONE_TRY = /(?<![各每甲乙人])(?:射击|投篮|罚球)[一1]次就?[命击投]中/;

/** The counts that must be of agents or of tries. The two sides of a game are neither. */
function trialCounts(words: string, { outcomes }: Trials): number[] {
  return countsIn(outcomes.names[0] === '获胜' ? words.replace(/[两二][人队名位个支]/, '') : words);
}

function isRule({ purpose, text }: Purposed): boolean {
  return purpose.type === 'tells' && PASS_RULE.test(text) && !/[求若]/.test(text);
}

function mentionsOutcome({ outcomes }: Trials, words: string): RegExpExecArray | null {
  return new RegExp(`(${outcomes.failure})|${outcomes.success}`).exec(words);
}

/** The words of the event, which may begin in an earlier clause but not before 求 or 则, and the clauses before them. */
function eventSpan(trials: Trials, { leading, clause }: Question, end: number): [Span, Purposed[]] {
  const clauses = [...leading, clause];
  const opened = clauses.findLastIndex((other) => questionStart(other) !== undefined);
  const first = clauses.findIndex(
    (other, index) =>
      other === clause ||
      (index >= opened &&
        mentionsOutcome(trials, other.text) &&
        !CONDITION.test(other.text) &&
        !INDEPENDENCE.test(other.text)),
  );
  return [
    { start: Math.min(questionStart(clauses[first]) ?? clauses[first].start, end), end },
    clauses.slice(0, first),
  ];
}

/** A whole made of the trials: a part through several processes, or a circuit in series, works if all do; in parallel, if any does. */
function systemEvent({ text, scene }: EventReader, trials: Trials, words: string): Expression | undefined {
  const outcome = /[至恰都有]/.test(words) ? null : mentionsOutcome(trials, words);
  const [series, parallel] = [/工序|串联/.test(text), /并联/.test(text)];
  if (!outcome || series === parallel) return undefined;
  const works = testOfValues(scene, CHINESE_WORDING.names.kind, [trials.outcomes.names[0]]);
  const denied = (outcome[1] !== undefined) !== /不是|不能/.test(words);
  return negateIf(denied === series, every(scene, series ? works : negate(works), everything(scene)));
}

/** The event as the grammar reads it or, failing that, without words that only frame a count or the one round there is. */
function parseTrials(reader: EventReader, span: Span): Expression | undefined {
  const { text, scene } = reader;
  const tokens = eventTokens(reader, span);
  const once = scene.draws.length > 1 && scene.draws.every(({ count }) => count === 1);
  const plainer = tokens.flatMap((token): Token[] => {
    const [before, after] = [text.slice(span.start, token.start), text.slice(token.end, span.end)];
    const frames =
      (/^[次个人]数$/.test(token.text) && /^[^,多比]{0,4}\d+.?$/.test(after)) ||
      (once && /^第[一1][次轮]$/.test(token.text) && /^[^,]{0,3}中/.test(after));
    if (frames) return [];
    const bare = /^\d+$/.test(token.text) && after === '' && /[次个人]数[^,多比]{0,4}$/.test(before);
    return [
      bare
        ? { ...token, senses: [{ category: 'amount', value: { count: Number(token.text), unit: '' } }] }
        : token,
    ];
  });
  return parseEvent(tokens, scene) ?? parseEvent(plainer, scene);
}

/** 只有甲命中: one succeeds, and all the others fail. */
function aloneEvent({ scene }: EventReader, trials: Trials, words: string): Expression | undefined {
  const [, name, rest] =
    /^[^只仅不未没]{0,3}(?:只|仅)[有被由是]?([甲乙丙丁A-D])(?:[一1]人)?([^和与、或且甲乙丙丁\d]+)$/.exec(
      words,
    ) ?? [];
  const own = scene.referents.get(name);
  const found = own && findOutcomes(rest, trials.outcomes);
  if (
    found?.named.length !== 1 ||
    !own ||
    /[不未没]/.test(found.rest) ||
    scene.draws.some(({ count }) => count !== 1) ||
    countsIn(rest).length > 0
  )
    return undefined;
  const test = testOfValues(scene, CHINESE_WORDING.names.kind, found.named);
  const others = everything(scene).filter((thing) => !own.includes(thing));
  return and(every(scene, test, own), every(scene, negate(test), others));
}

/** The probability that a question or a statement speaks of, with the trials that it needs. */
function posedBy(text: string, question: Question, trials: Trials, end: number): Posed | undefined {
  const [span, before] = eventSpan(trials, question, end);
  const words = text.slice(span.start, span.end);
  const total = TOTAL.exec(words);
  const countsAgents =
    total &&
    trials.agents.length > 1 &&
    countValue(total[1]) === trials.agents.length &&
    !/[次发箭枪]/.test(total[2]);
  const setting = total && SETTING.exec(words.slice(total[0].length))?.[0];
  const aside = setting && !mentionsOutcome(trials, setting) ? setting : '';
  const counted = total && !countsAgents ? total[0] + aside : '';
  const conditions = before.filter(
    (other) => CONDITION.test(other.text) && mentionsOutcome(trials, other.text),
  );
  const told = before
    .filter((other) => !conditions.includes(other) && !isRule(other))
    .map((other) => other.text);
  if (told.some((other) => COMPLICATION.test(other)) || /得分|分数|\d分/.test(words)) return undefined;

  // 这四次投球中 counts everyone's tries together.
  const pooled =
    trials.agents.length > 1 &&
    countsIn(counted).length > 0 &&
    namesIn(counted).length === 0 &&
    !/各|每/.test(counted);
  const own = [...told, pooled ? '' : counted];
  const counting = [
    ...question.context
      .filter((other) => other.purpose.type === 'tells' && !isRule(other))
      .map((other) => other.text),
    ...own,
  ];
  const named = trials.agents.flatMap(({ name }) =>
    name && [...own, words].join().includes(name) ? [name] : [],
  );
  // One named agent's chance says nothing of anyone else's.
  const [only, second] = trials.agents;
  if (only.name && !second && namesIn(words).some((name) => name !== only.name)) return undefined;
  if (trials.outcomes.names[0] === '获胜' && /对[手方]|另/.test(words)) return undefined;
  const everyone =
    named.length === 0 || conditions.length > 0 || /[两三四]人|[他它]们|[只仅]/.test(own.join() + words);
  const last = Math.max(
    1,
    ...Array.from(words.matchAll(new RegExp(`第(${COUNT})`, 'g')), ([, place]) => countValue(place)),
  );
  const agents = trials.agents
    .filter(({ name }) => everyone || named.includes(name ?? ''))
    .map((agent) => ({
      ...agent,
      times: Math.max(
        trials.agents.length > 1 && !agent.name ? 1 : last,
        timesOf(counting, trials, agent.name),
      ),
    }));
  if (agents.some(({ times }) => times > MOST_THINGS)) return undefined;

  const reader = trialReader(text, agents, trials.outcomes, span.start);
  const read = (from: number, to: number): Expression | undefined =>
    parseTrials(reader, { start: from, end: to });
  const passed = [...question.context, ...question.leading]
    .filter(isRule)
    .flatMap(({ start, text: rule }) => {
      const [, condition, result] = PASS_RULE.exec(rule) ?? [];
      const from = start + rule.indexOf(condition);
      return words.endsWith(result) && !/[不未没至恰都]/.test(words)
        ? [read(from, from + condition.length)]
        : [];
    });
  const of =
    passed.length > 0
      ? passed[0]
      : (systemEvent(reader, trials, words) ??
        aloneEvent(reader, trials, words) ??
        read(span.start + counted.length, end));
  const givens = conditions.map((other) =>
    read(
      other.start + (CONDITION.exec(other.text)?.[0].length ?? 0),
      other.end - Number(other.text.endsWith('下')),
    ),
  );

  // Every count must be the number of agents or of tries, and one try with a known chance is no problem at all.
  const size = sizeOfDraws(reader.scene.draws);
  const sizes = [size, trials.agents.length, ...agents.map(({ times }) => times)];
  const stray =
    (pooled && countsIn(counted)[0] !== size) ||
    (size > 1 && ONE_TRY.test(words)) ||
    counting.flatMap((other) => trialCounts(other, trials)).some((count) => !sizes.includes(count));
  const trivial = size === 1 && trials.equations.length === 0 && !/[不未没]/.test(words);
  if (of === undefined || givens.includes(undefined) || stray || trivial) return undefined;
  const given = givens.length > 0 ? { given: and(...(givens as Expression[])) } : {};
  return { experiment: reader.scene, expression: { op: 'probability', of, ...given } };
}

function modelOf(text: string, question: Question, trials: Trials): Model | undefined {
  const facts = trials.equations.map((clause) => {
    const { purpose } = clause;
    const context = question.context.slice(0, question.context.indexOf(clause));
    const posed =
      purpose.type === 'states-probability'
        ? posedBy(text, { clause, leading: [], context }, trials, purpose.event.end)
        : undefined;
    return posed && 'values' in purpose
      ? { ...posed, expression: apply('=', posed.expression, purpose.values[0]) }
      : undefined;
  });
  const { purpose, text: words } = question.clause;
  const [{ chance }] = trials.agents
    .filter((agent) => unknownsOf(agent.chance).length > 0)
    .concat(trials.agents);
  const once =
    facts[0] &&
    /一次[^,]*中|每次|概率p/.test(words) &&
    !/[不未没至恰都]/.test(words) &&
    trials.agents.length === 1;
  const asked =
    facts[0] && (purpose.type === 'asks-letter' || once)
      ? { ...facts[0], expression: purpose.type === 'asks-letter' ? purpose.formula : chance }
      : purpose.type === 'asks-probability' &&
        !purpose.several &&
        posedBy(text, question, trials, purpose.event.end);
  return asked && !facts.includes(undefined) ? frame(asked, facts as Posed[]) : undefined;
}

/** Clauses of the stem with a rule, a stray probability, or a second count. */
function complications({ context }: Question, trials: Trials): Span[] {
  const plain = context.filter(
    (clause) =>
      clause.purpose.type !== 'states-probability' && !isRule(clause) && !INDEPENDENCE.test(clause.text),
  );
  const counts = new Set(
    plain.flatMap(({ text }) => trialCounts(text, trials)).filter((count) => count !== trials.agents.length),
  );
  return plain.filter(
    ({ text, purpose }) =>
      COMPLICATION.test(text) ||
      purpose.type === 'compares-probabilities' ||
      sharesIn(text).length > 0 ||
      (counts.size > 1 && countsIn(text).length > 0),
  );
}

export const readTrials: FamilyReader = (text, root) =>
  questionsOf(text, root).map((question) => {
    const trials = trialsOf(text, question);
    return answered(
      question.clause,
      trials && modelOf(text, question, trials),
      trials && complications(question, trials),
    );
  });
