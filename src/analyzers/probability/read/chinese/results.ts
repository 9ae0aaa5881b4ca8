import type { Expression } from '../../types.ts';
import { apply, isSame, negateIf, not, range, times } from '../build.ts';
import { hasSense, type Sense, type Token } from '../grammar/lexer.ts';
import { aggregate, allOf, anyOf, either, everything } from '../scene/events.ts';
import { type EventReader, eventTokens, parseAs, parseEvent } from './event/event.ts';
import type { Outcome } from './narrative.ts';
import { PERSON, personsIn } from './words.ts';

// Questions that name an event by what comes of it (小明获胜), or by a term that the text defines (“好数”).

/** A condition, which may leave out the subject of an earlier one: 若积是奇数…;若是偶数… */
function conditionTokens(reader: EventReader, { condition }: Outcome, earlier: Outcome[]): Token[] {
  if (!condition) return [];
  // A rule's own words are not made harmless by standing in the story.
  const story = `${reader.story.slice(0, condition.start)},${reader.story.slice(condition.end)}`;
  const tokens = eventTokens({ ...reader, story }, condition);
  const predicative = (token: Token): boolean =>
    ['is', 'compare', 'property', 'same', 'different'].some((sense) => hasSense(token, sense));
  const subjects = predicative(tokens[0] ?? { senses: [] })
    ? earlier.flatMap((other) => {
        const before = other.condition ? eventTokens(reader, other.condition) : [];
        const length = before.findIndex(predicative);
        return length > 0 ? [before.slice(0, length)] : [];
      })
    : [];
  return [...(subjects.at(-1) ?? []), ...tokens];
}

const PASSING = /^[^不没未评]*(?:[及合]格|通过|过关|晋级)/;

export function conditionOf(
  reader: EventReader,
  outcome: Outcome,
  earlier: Outcome[],
): Expression | undefined {
  const threshold = PASSING.test(outcome.result);
  return parseEvent(conditionTokens(reader, outcome, earlier), { ...reader.scene, threshold });
}

function eventOf(reader: EventReader, outcomes: Outcome[], index: number): Expression | undefined {
  const conditions = outcomes
    .slice(0, index + 1)
    .map((outcome, at) => conditionOf(reader, outcome, outcomes.slice(0, at)));
  const { condition, otherwise } = outcomes[index];
  if (condition && !otherwise) return conditions[index];
  const others = index > 0 ? anyOf(conditions.slice(0, -1)) : undefined;
  return others && (condition ? allOf([not(others), conditions[index]]) : not(others));
}

const LOSES = /输(?![入出])|落败/;

function keywordsOf(text: string): string {
  return text
    .replace(new RegExp(PERSON, 'g'), '')
    .replace(/获?胜[利出]?|取胜|赢/g, '胜胜')
    .replace(/[获中得有]得?奖/g, '奖奖')
    .replace(/打折|折扣|(?<!折)优惠(?!券)/g, '奖奖')
    .replace(/(?<=[\d五六七八九])折/g, '折奖')
    .replace(/配得|配出/g, '配成')
    .replace(/平手/g, '平局')
    .replace(/拒收|拒绝接[收受]|退[货回]/g, '不接收')
    .replace(/拒绝?/g, '不')
    .replace(/接受/g, '接收')
    .replace(/失败/g, '不成功')
    .replace(/输/g, '输输')
    .replace(/亮/g, '发光');
}

/** How well a question matches a result: the pairs of characters that they share, if they are about the same person. */
export function likeness(question: string, result: string): number {
  const [asked, named] = [personsIn(question), personsIn(result)];
  if (named.length > 0 && !named.some((name) => asked.includes(name))) return 0;
  if (LOSES.test(question) !== LOSES.test(result)) return 0;
  const [a, b] = [keywordsOf(question), keywordsOf(result)];
  const [grade, ownGrade] = [a, b].map((text) => /.等奖|\d+元|[\d.五六七八九]+折/.exec(text)?.[0]);
  if (grade && grade !== ownGrade) return 0;
  if (!grade && a.includes('奖奖') && b.includes('奖')) return 1;
  const shared = [...a].filter((_, at) => at + 2 <= a.length && b.includes(a.slice(at, at + 2))).length;
  return shared + (named.length > 0 ? 0.5 : 0);
}

const UNDECIDED = /^(?:谁|两人|双方)[都也]不[赢胜]|^(?:平[局手]|不分胜负)$/;
const DECIDED = /^[^不没]*一[轮次局回][^不没]*(?:确定|决定)/;

const VERDICT = new RegExp(`^(${PERSON})([不没]?)[有能会]?(获?胜|赢|输给?|落败)(?:${PERSON})?$`);

/** Of two players, one loses when the other wins: the question is put as the rules put it. */
function inTermsOf(outcomes: Outcome[], question: string): string {
  const [, name, denial, verdict] = VERDICT.exec(question) ?? [];
  const players = playersOf(outcomes);
  if (!name || players.length !== 2 || !players.includes(name)) return question;
  const alike = outcomes.some(
    ({ result }) => LOSES.test(result) === LOSES.test(verdict) && result.includes(name),
  );
  const player = alike ? name : players.find((other) => other !== name);
  return `${player}${denial}${LOSES.test(verdict) === alike ? '输' : '获胜'}`;
}

/** The event that a question names by its result, such as 小明获胜. */
export function namedEvent(reader: EventReader, outcomes: Outcome[], asked: string): Expression | undefined {
  const question = inTermsOf(outcomes, asked.replace(/^第?一[次轮][^,]{0,3}[确决]定由?(?=.{1,2}获胜$)/, ''));
  const undecided =
    UNDECIDED.test(question) &&
    playersOf(outcomes).length > 1 &&
    !outcomes.some(({ result }) => result.includes('平'));
  if (undecided || (DECIDED.test(question) && outcomes.length === 1 && personsIn(question).length === 0)) {
    const decided = anyOf(outcomes.map((_, index) => eventOf(reader, outcomes, index)));
    return decided && negateIf(undecided, decided);
  }
  if (
    /至[少多]|恰有|且|或(?!以)|都|[大小多少低高]于|超过|[元分]及?以[上下]|[人次个]数|[两二三四2-9][次人个名位]|第[二三]|[才,]/.test(
      question,
    )
  )
    return undefined;
  // A result that names nobody says nothing of one player among several.
  const player = personsIn(question).some(
    (name) =>
      reader.vocabulary.get(name)?.every(({ category }) => category !== 'filler') ||
      (personsIn(reader.story).length > 1 && reader.scene.rounds.flat().length > 1),
  );
  const scores = outcomes.map(({ result }) =>
    player && personsIn(result).length === 0 ? 0 : likeness(question, result),
  );
  const bound = /[及或]?以([上下])/.exec(question)?.[1];
  const best = Math.max(0, ...scores);
  // Grades are told from the best down.
  const reaches = (index: number): boolean =>
    (bound === '上' ? scores.slice(index) : bound ? scores.slice(0, index + 1) : [scores[index]]).includes(
      best,
    );
  const matching = outcomes.flatMap((_, index) => (best > 0 && reaches(index) ? [index] : []));
  const negated = (text: string): boolean => /[不没未无]/.test(keywordsOf(text));
  const agreeing = matching.filter((index) => negated(outcomes[index].result) === negated(question));
  if (matching.length === 0) return undefined;
  const event = anyOf(
    (agreeing.length > 0 ? agreeing : matching).map((index) => eventOf(reader, outcomes, index)),
  );
  return event && agreeing.length === 0 ? not(event) : event;
}

/** The players whom the rules reward, in the order named. */
export function playersOf(outcomes: Outcome[]): string[] {
  return [...new Set(outcomes.flatMap(({ result }) => personsIn(result).slice(0, 1)))];
}

/** The term that a rule defines, if it defines one: 称这个数为“凹数”. */
export function termOf({ result }: Outcome): string | undefined {
  return /[称叫].*?“([^”]+)”|(?:叫[做作]|称[^,]{0,6}[为作])([^“”]{2,6})$/
    .exec(result)
    ?.slice(1)
    .find(Boolean);
}

/** The word by which a question may speak of a result: its term, its prize, or the longest words that they share. */
function wordFor(outcome: Outcome, question: string): string | undefined {
  const result = outcome.result.replace(new RegExp(PERSON, 'g'), ',');
  const prize = /[获中得]?得?.等奖|[获中得有]奖/.exec(question)?.[0];
  if (prize) return likeness(prize, result) > 0 && !/[不没未无]/.test(result) ? prize : undefined;
  const pieces = range(2, result.length).flatMap((length) =>
    range(0, result.length - length).map((at) => result.slice(at, at + length)),
  );
  return /[不没未]/.test(result) ? undefined : pieces.findLast((piece) => question.includes(piece));
}

const THAT_PERSON = /^[此该这那]个?人/;
const WORTH = /^[^\d不没]{0,3}?(?:[得记获奖送返赢]|([扣罚输赔]))[^\d-]{0,5}?([-+]?\d+)(?:分|元.{0,4})?$/;
const WINNINGS = [
  '所得金额',
  '得分',
  '总分',
  '总得分',
  '得分之和',
  '分数之和',
  '奖金',
  '奖金总额',
  '奖金额',
  '奖励',
  '奖励金额',
  '购物券',
  '优惠券',
];

/** The points or money that a result gives. */
export function worthOf(result: string): number | undefined {
  const [, lost, amount] = WORTH.exec(result) ?? [];
  return amount && personsIn(result).length === 0 ? Number(amount) * (lost ? -1 : 1) : undefined;
}

/** What the rules give in all, over every round. Undefined unless each of them gives an amount, or nothing. */
function winningsOf(reader: EventReader, outcomes: Outcome[]): Expression | undefined {
  const { scene } = reader;
  const paying = outcomes.filter(({ result }) => !/^[^\d]{0,2}[不没无]/.test(result));
  if (paying.length === 0 || paying.some(({ result }) => worthOf(result) === undefined)) return undefined;
  const amounts = paying.map((outcome) => {
    const [index, worth] = [outcomes.indexOf(outcome), worthOf(outcome.result) ?? 0];
    const tokens = conditionTokens(reader, outcome, outcomes.slice(0, index));
    // 每出现一个正面 pays for each, and not for exactly one.
    const each = /每.{0,3}$/.test(reader.text.slice(0, tokens[0]?.end));
    const test = parseAs(
      'Test',
      tokens.filter(({ text }) => (each ? !/^每?[一1].$|^每$/.test(text) : text !== '一次')),
      scene,
    );
    if (test && everything(scene).length > 1)
      return times(worth, aggregate(scene, 'count', test.holds, everything(scene)));
    const event =
      !each && (scene.rounds.length === 1 || !/每次/.test(reader.story))
        ? eventOf(reader, outcomes, index)
        : undefined;
    return event && apply('*', worth, event);
  });
  return amounts.every((amount) => amount !== undefined) ? apply('+', ...amounts) : undefined;
}

/** A reader that knows each result by a word, which may stand for an event, or be said of each thing or round. */
export function knowing(reader: EventReader, outcomes: Outcome[], question?: string): EventReader {
  const words = outcomes.map((outcome) => termOf(outcome) ?? (question && wordFor(outcome, question)));
  const vocabulary = new Map(reader.vocabulary);
  for (const word of new Set(words)) {
    if (!word) continue;
    const meant = outcomes.flatMap((_, index) => (words[index] === word ? [index] : []));
    const conditions = meant.map((index) =>
      conditionTokens(reader, outcomes[index], outcomes.slice(0, index)),
    );
    const tests = conditions.map((tokens) => parseAs('Test', tokens, reader.scene));
    // 若恰有一人与另两人不同,则此人先发球 is said of whoever is asked about.
    const claims = conditions.map((tokens, at) => {
      const someone = THAT_PERSON.test(outcomes[meant[at]].result)
        ? tokens.findIndex(({ text }) => text === '一人')
        : -1;
      return parseAs('Claim', tokens.slice(someone + 1), reader.scene);
    });
    // What a rule says of one round is not said of several at once.
    const event =
      question && reader.scene.rounds.length > 1
        ? undefined
        : anyOf(meant.map((index) => eventOf(reader, outcomes, index)));
    // A term of school mathematics keeps its meaning, however the text explains it.
    if (event === undefined && claims.includes(undefined) && isSchoolTerm(reader, word)) continue;
    const senses: (Sense | false)[] = [
      event !== undefined && { category: 'named', value: event },
      tests.every((test) => !!test) && { category: 'value', value: either(tests) },
      claims.every((claim) => !!claim) && {
        category: 'namedClaim',
        value: (things: number[]) =>
          isRound(reader, things) ? anyOf(claims.map((claim) => claim(things))) : undefined,
      },
      { category: 'stranger', value: word },
    ];
    vocabulary.set(
      word,
      senses.filter((sense) => !!sense),
    );
  }
  const winnings = winningsOf(reader, outcomes);
  for (const word of winnings ? WINNINGS : [])
    vocabulary.set(word, [{ category: 'namedTerm', value: winnings }]);
  return { ...reader, vocabulary };
}

function isSchoolTerm(reader: EventReader, word: string): boolean {
  const [token, ...others] = eventTokens({ ...reader, text: word }, { start: 0, end: word.length });
  return others.length === 0 && ['relation', 'formation', 'property'].some((sense) => hasSense(token, sense));
}

function isRound({ scene }: EventReader, things: number[]): boolean {
  return scene.rounds.some((round) => isSame(round, things));
}
