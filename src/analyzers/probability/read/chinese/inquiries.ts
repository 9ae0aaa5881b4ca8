import type { Span } from '../../../../text/types.ts';
import { STATISTIC_WORDS } from '../../commonsense/chinese-mathematics.ts';
import { STATISTICS } from '../../commonsense/statistics.ts';
import { isMeasure } from '../../count/expressions.ts';
import { inquire as findingOf } from '../../findings.ts';
import type { Expression, Inquiry, Measure, NamedEvent } from '../../types.ts';
import { freshBudgets } from '../../worked.ts';
import { apply, attribute, times } from '../build.ts';
import { hasSense } from '../grammar/lexer.ts';
import type { Clause } from '../layout.ts';
import type { Answerable } from '../reading.ts';
import { aggregate, allOf, attributeFor, everything, measure } from '../scene/events.ts';
import { dataOf } from '../scene/numbers.ts';
import { questionStart } from './clauses.ts';
import { type EventReader, eventTokens, parseAs, parseEvent } from './event/event.ts';
import { isDraw, MANY_TIMES, type Narrative } from './narrative.ts';
import { isPersonName } from './nouns.ts';
import { type Probabilities, readMeasures, readProbabilities } from './probabilities.ts';
import { conclude } from './questions.ts';
import { namedEvent, playersOf } from './results.ts';
import { COUNT, countValue } from './words.ts';

// Questions that ask for something other than one probability or an unknown count.

/** `spans` are the pattern's groups. */
type Asker = (narrative: Narrative, spans: Span[], words: string) => Probabilities & { inquiry?: Inquiry };

function isIdle(reader: EventReader, span: Span, ...allowed: string[]): boolean {
  return eventTokens(reader, span).every((token) =>
    ['filler', ...allowed].some((sense) => hasSense(token, sense)),
  );
}

function variableIn(reader: EventReader, span: Span): Expression[] | undefined {
  const variable = parseAs('Variable', eventTokens(reader, span), reader.scene);
  return variable === undefined ? undefined : [variable];
}

function ofVariable(op: Measure['op'], inquiry?: Inquiry): Asker {
  return (narrative, [words]) => ({ ...readMeasures(narrative, words, op, variableIn), inquiry });
}

/** A variable, or the money that the things drawn come to. */
const ofExtreme: Asker = (narrative, [words]) =>
  readMeasures(narrative, words, 'expectation', (reader, span) => {
    const total =
      reader.scene.score &&
      isIdle(reader, span) &&
      measure(reader.scene, reader.scene.score, everything(reader.scene));
    return total ? [total] : variableIn(reader, span);
  });

/** 哪种颜色, 和为几: a variable, or what the one thing drawn is. */
const likeliest: Asker = (narrative, [before, after], words) => ({
  ...readMeasures(narrative, before, 'expectation', (reader, span) => {
    const { scene } = reader;
    const things = everything(scene);
    if (!isIdle(reader, after, 'attribute')) return undefined;
    const name =
      things.length === 1 &&
      isIdle(reader, span, 'attribute') &&
      attributeFor(scene, things, /颜色|花色/.exec(words)?.[0]);
    return name ? [aggregate(scene, 'value', attribute(name), things)] : variableIn(reader, span);
  }),
  inquiry: { type: words.includes('最小') ? 'unlikeliest' : 'likeliest' },
});

const SAMPLE_SPACE = /^(?:(?:这个?|该|此)?试验的?)?样本空间[中里]?$/;

/** The outcomes, or those in which an event holds. Like things make different outcomes only if the text says how it counts. */
function outcomes(inquiry?: Inquiry): Asker {
  return (narrative, [event], words) => {
    const all = readMeasures(narrative, event, 'outcomes', (reader, span) =>
      isIdle(reader, span, 'amount', 'things') || SAMPLE_SPACE.test(reader.text.slice(span.start, span.end))
        ? [1]
        : undefined,
    );
    const some = all.measures ? all : readProbabilities(narrative, event, false);
    const distinct = some.experiment?.stocks.every(({ pool }) =>
      pool.kinds.every(({ count }) => count === 1),
    );
    const plain =
      (distinct || !!inquiry || /法|基本事件|样本点|等可能/.test(words)) &&
      (!some.experiment?.supposed || some.experiment.numeral) &&
      (!words.includes('位数') || some.experiment?.numeral) &&
      narrative.givens.length === 0;
    const measures = some.measures?.map((measure) => ({ ...(measure as Measure), op: 'outcomes' as const }));
    return { ...some, measures: plain ? measures : undefined, inquiry };
  };
}

const ARITHMETIC: [words: RegExp, combine: (a: Expression, b: Expression) => Expression][] = [
  [/差的绝对值|相差/, (a, b) => apply('abs', apply('-', a, b))],
  [/概率[之的]和|概率\+/, (a, b) => apply('+', a, b)],
  [/概率[之的]积|概率\*/, (a, b) => apply('*', a, b)],
  [/概率[之的]比|概率\/|倍?$(?<=的(?:多少|几|_)倍?)/, (a, b) => apply('/', a, b)],
  [/概率[之的]差|概率-|大(?:多少|_)+$/, (a, b) => apply('-', a, b)],
  [/小(?:多少|_)+$/, (a, b) => apply('-', b, a)],
];

/** Arithmetic on the probabilities of two events, which may share their words: 摸到红球和白球的概率之和. */
const ofTwo: Asker = (narrative, spans, words) => {
  const readings = spans.map((span) => readProbabilities(narrative, span, spans.length === 1));
  const [a, b, ...others] = readings.flatMap(({ measures = [] }) => measures);
  const combine = ARITHMETIC.find(([sign]) => sign.test(words))?.[1];
  return {
    ...readings[0],
    measures: a && b && others.length === 0 && combine ? [combine(a, b)] : undefined,
    unread: readings.flatMap(({ unread }) => unread),
  };
};

/** 这组数据的平均数: a figure of the numbers listed, before any is drawn. */
const ofData: Asker = (narrative, [subject], words) => {
  const names = Object.entries(STATISTIC_WORDS)
    .map(([name, word]) => ({ name: name as keyof typeof STATISTICS, at: words.search(word) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  const reading = readMeasures(narrative, subject, 'expectation', (reader, span) => {
    const data = dataOf(reader.scene);
    const [, count] = new RegExp(`(${COUNT})(?!组)`).exec(narrative.text.slice(span.start, span.end)) ?? [];
    if (!data || countValue(count ?? String(data.length)) !== data.length) return undefined;
    const whole = count !== undefined || !narrative.facts.some(isDraw);
    const values = names.map(({ name }) => STATISTICS[name](data));
    return whole &&
      isIdle(reader, span, 'amount', 'population', 'howMany') &&
      values.every((value) => value !== undefined)
      ? values
      : undefined;
  });
  return { ...reading, measures: reading.measures?.map((measure) => (measure as Measure).of) };
};

/** 摸80次,摸到红球大约有多少次: the chance, times the number of tries. */
const expectedTimes: Asker = (narrative, spans) => {
  const tries = Array.from(narrative.text.slice(0, spans[0].start).matchAll(/(\d+)次/g), ([, count]) =>
    Number(count),
  ).filter((count) => count >= MANY_TIMES);
  const event = spans.find(({ start, end }) => end - start > 2) ?? spans[0];
  const once = readProbabilities(
    { ...narrative, facts: narrative.facts.filter((fact) => fact.type !== 'repeat') },
    event,
    false,
  );
  const single =
    tries.length === 1 && once.experiment?.rounds.length === 1 && narrative.equations.length === 0;
  return { ...once, measures: single ? once.measures?.map((chance) => times(tries[0], chance)) : undefined };
};

const BLANK = '(?:的值)?(?:是|为|等于|=)?(?:多少|_)*$';
const OUTCOMES =
  '(?:不同的?|等?可能的?|出现的?|发生的?|所有的?)*(?:结果|情况|情形|基本事件|样本点|[取选排坐站分挑走抽摸拿放填涂配]法|(?:选择|搭配|安排|分配|选派)(?:方[案法式])?|方[案法]|(?<=种[^,]{0,3})可能|[两三四五]位数)';
const COMBINED = '(?:[之的](?:[和积]|比值?|差(?:的绝对值)?)|相差)';
const STATISTIC = `(?:${Object.values(STATISTIC_WORDS).join('|')})`;
const HOW_MANY = '[一总]?共?(?:有|包?含有?|包括|(?:可以?|能)(?:得到|[组排摆]成))?(?:多少|几|_)[种个]';

const INQUIRIES: [form: string, ask: Asker][] = [
  [`(.*(?:数据|总体|这).*?)的?${STATISTIC}(?:[、和与及]${STATISTIC})*(?:分别)?${BLANK}`, ofData],
  [`(.+?)的?(?:数学)?(?:期望值?|均值)${BLANK}`, ofVariable('expectation')],
  [`(.+?)的方差${BLANK}`, ofVariable('variance')],
  ['(.*?)[至最][少多]可?以?能?(?:得到?|获得?)(?:_|多少)元.{0,3}$', ofExtreme],
  [`(.+?)的最[大小]值${BLANK}`, ofExtreme],
  ['(.+?)的(?:概率)?分布[列律]?$', ofVariable('expectation', { type: 'distribution' })],
  [
    '(?:写出)?(.+?)(?:的(?:所有)?可能的?取?值|可能[有是取]哪些值?)(?:有哪些|是什么)?$',
    ofVariable('expectation', { type: 'values' }),
  ],
  ['(.*?)(?:[为是]|等于)?(?:几点?|多少|_|哪一?[种个类]?|什么)(.*?)时?的?概率最[大小]', likeliest],
  [`(.*?)的?(?:${OUTCOMES})(?:${HOW_MANY}|的?(?:总数|个数)${BLANK})`, outcomes()],
  [`(.*?)${HOW_MANY}${OUTCOMES}$`, outcomes()],
  [
    `()(?:请|并|试)?(?:列举?|写|表示)出?[^,]{0,12}?(?:(?:所有|全部)[^,]{0,6}${OUTCOMES}|样本空间)$`,
    outcomes({ type: 'outcomes' }),
  ],
  [
    '(.+?)(?:是|属于)(?:_|什么|哪[一类种]+)事件',
    (narrative, [event]) => ({
      ...readProbabilities(narrative, event, false),
      inquiry: { type: 'certainty' },
    }),
  ],
  ['(.+?)的概率比(.+?)的(?:概率)?[大小](?:多少|_)+$', ofTwo],
  ['(.+?)的概率是(.+?)的?(?:概率)?的(?:多少|几|_)倍?$', ofTwo],
  [`(.+?)的概率[和与](.+?)的概率${COMBINED}${BLANK}`, ofTwo],
  [`(.+?)的概率[-+*/](.+?)的概率${BLANK}`, ofTwo],
  [`(.+?)的概率${COMBINED}${BLANK}`, ofTwo],
  ['(.*?)(?:的次数)?(?:大?约|可能|估计)[有是为会]*(?:多少|几|_)次(.*)', expectedTimes],
];
const FORMS = INQUIRIES.map(([form, ask]) => [new RegExp(`^${form}`, 'd'), ask] as const);

function withInquiry(answer: Answerable, inquiry: Inquiry): Answerable {
  return { ...answer, reason: 'not-a-number', ...(answer.reason ? { unread: [] } : { inquiry }) };
}

/** The answer to a question of one of these forms. Undefined if it is of none. */
export function inquire(narrative: Narrative, clause: Clause): Answerable[] | undefined {
  const start = questionStart(clause) ?? clause.start;
  const words = narrative.text.slice(start, clause.end);
  for (const [form, ask] of FORMS) {
    const [, ...groups] = form.exec(words)?.indices ?? [];
    if (groups.length === 0) continue;
    const spans = groups.map(([from, to] = [0, 0]) => ({ start: start + from, end: start + to }));
    const { experiment, measures, unread, inquiry } = ask(narrative, spans, words);
    // Such words may be about a variable, or about a count that is left open.
    if ((ask === ofData || ask === ofExtreme) && !measures) continue;
    const answers = conclude(
      { ...narrative, estimate: narrative.estimate && ask !== expectedTimes },
      clause,
      experiment,
      measures,
      measures ? unread : [clause],
    );
    if (ask === ofExtreme) return answers.map((answer) => extremeOf(answer, words));
    return inquiry ? answers.map((answer) => withInquiry(answer, inquiry)) : answers;
  }
  return undefined;
}

/** Each player's win. */
function winsOf(narrative: Narrative, reader: EventReader): NamedEvent[] | undefined {
  const { outcomes: rules } = narrative;
  const named = playersOf(rules);
  const players = named.length > 0 ? named : [...reader.scene.referents.keys()].filter(isPersonName);
  const events = players.map(
    (player) =>
      namedEvent(reader, rules, `${player}获胜`) ??
      parseEvent(
        eventTokens({ ...reader, text: `${player}获胜` }, { start: 0, end: player.length + 2 }),
        reader.scene,
      ),
  );
  return players.length > 1 && allOf(events)
    ? players.map((name, at) => ({ name, of: events[at] as Expression }))
    : undefined;
}

/** Whether a game is fair. The model asks for the first player's chance. */
export function askFairness(narrative: Narrative, clause: Clause): Answerable {
  let events: NamedEvent[] | undefined;
  const { experiment, measures, unread } = readMeasures(
    narrative,
    { start: clause.start, end: clause.start },
    'probability',
    (reader) => {
      events = winsOf(narrative, reader);
      return events && [events[0].of];
    },
  );
  const [answer] = conclude(narrative, clause, experiment, measures, measures ? unread : [clause]);
  return withInquiry(answer, { type: 'fairness', events: events ?? [] });
}

/** 至少可得到多少元: the least or the greatest that a variable can be. */
function extremeOf(answer: Answerable, words: string): Answerable {
  const { finding } =
    answer.model && !answer.reason
      ? findingOf(answer.model, { type: 'values' }, freshBudgets())
      : { finding: null };
  const values =
    finding && 'chances' in finding ? finding.chances.map(({ name }) => Number(name)) : [Number.NaN];
  const ask = /[至最][少小低]/.test(words) ? Math.min(...values) : Math.max(...values);
  return Number.isNaN(ask)
    ? { ...answer, reason: 'not-understood' }
    : { ...answer, model: { pools: [], draws: [], ask } };
}

const THAT_CHANCE = /^(?:并?求出?)?(?:这个?|其|该|此|最大的?|[摸抽取]到[这该]种.{1,4}的)概率/;

/** 这个概率是多少, after a question for the likeliest value. */
export function chanceOfBest(question: Clause, last?: Answerable): Answerable | undefined {
  const { model, inquiry, assumptions = [] } = last ?? {};
  if (!model || !inquiry || !isMeasure(model.ask) || !THAT_CHANCE.test(question.text)) return undefined;
  const { finding } = findingOf(model, inquiry, freshBudgets());
  const [best] = finding && 'best' in finding && finding.type !== 'fairness' ? finding.best : [];
  if (best === undefined) return undefined;
  const of = apply('=', model.ask.of, /^-?\d+$/.test(best) ? Number(best) : best);
  return {
    question,
    model: { ...model, ask: { ...model.ask, op: 'probability', of } },
    unread: [],
    assumptions,
  };
}
