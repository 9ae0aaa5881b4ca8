import type { Span } from '../../../../../text/types.ts';
import type { Expression } from '../../../types.ts';
import { range } from '../../build.ts';
import { parse, wholePhrase } from '../../grammar/chart.ts';
import { hasSense, type Token, tokenize, type Vocabulary } from '../../grammar/lexer.ts';
import { splitBetween } from '../../grammar/split.ts';
import { everything, hasNumbers, isUsedUp, stockTotal, type Test } from '../../scene/events.ts';
import { isPersonName } from '../nouns.ts';
import { EVENT_GRAMMAR, eventLexicon } from './grammar.ts';
import type { EventContext, EventSymbols } from './symbols.ts';

const MOST_TOKENS = 60;
const FILLER = { category: 'filler', value: true };

/** Characters that make an unknown word likely to negate, order, compare or select. */
const SUSPECT =
  /[不没无未非剩余另再又仍第倍半差落错避漏缺除反邻连同异前末首高低左右外直止超够满除隔奇偶负败真假迟留男女简每\dA-Za-z<>=≤≥¬∪∩\\]/;

/** Among numbers, so do the characters of mathematical terms. */
const ARITHMETIC =
  /[方根幂倒商均积和数位值约因整距面周长角线圆点函式程解率比加减乘列项次公等称行平直重分母子合成尾]/;

export interface EventReader {
  text: string;
  scene: EventContext;
  vocabulary: Vocabulary;
  commonsense: boolean;
  /** The set-up, whose words may come back in the question without meaning anything new. */
  story: string;
  /** No word that the story has not used may be passed over. */
  strict?: boolean;
}

function isStoryWord(word: string, story: string): boolean {
  if (word.length === 1) return story.includes(word) && !SUSPECT.test(word);
  const known = (at: number): boolean =>
    at >= 0 && at + 2 <= word.length && story.includes(word.slice(at, at + 2));
  return [...word].every(
    (char, at) => known(at - 1) || known(at) || (story.includes(char) && !SUSPECT.test(char)),
  );
}

/** Senses that a piece of a longer word may have by accident: the 比 of 比赛, the 一项 of 一项活动. */
const SLIGHT = [
  'particle',
  'and',
  'also',
  'all',
  'have',
  'amount',
  'before',
  'trait',
  'curveNoun',
  'aggregate',
  'same',
  'place',
];

function isScenery(token: Token): boolean {
  return (
    hasSense(token, 'word') ||
    (token.text.length > 1 && token.senses.length === 1 && hasSense(token, 'filler'))
  );
}

/** Whether a token and the unknown word beside it stand together in the story too. */
function isPieceOfStory(tokens: Token[], at: number, story: string): boolean {
  const [before, { text, senses }, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (senses.length === 1 && senses[0].category === 'particle' && /^[加模按内]$/.test(text))
    return story.includes(text);
  const short = text.length === 1 || (text[0] === '一' && senses[0].category === 'amount');
  return (
    short &&
    senses.every(({ category }) => SLIGHT.includes(category)) &&
    ((!!after && isScenery(after) && story.includes(text + after.text[0])) ||
      (!!before && isScenery(before) && story.includes(before.text.slice(-1) + text)))
  );
}

function means(token: Token): boolean {
  return !hasSense(token, 'word') && !hasSense(token, 'filler');
}

/** The word names one thing. */
function isName({ senses }: Token): boolean {
  return senses.some(({ category, value }) => category === 'value' && (value as Test).single);
}

/** 围棋子 is not the 棋子 of 跳棋子, nor 手机支付 the 支付 of 支付宝. */
function isMiscut(before: Token | undefined, { text, senses }: Token, story: string): boolean {
  const partial = senses.some(({ category, value }) => category === 'value' && (value as Test).partial);
  if (!partial || !before || !hasSense(before, 'word')) return false;
  return story.includes(before.text + text) || !story.includes(before.text.slice(-2));
}

/** The 不 of 阻值不对的, where the story calls some things that, denies no event. */
function isInName(tokens: Token[], at: number, story: string): boolean {
  const [before, { text }, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  return (
    text === '不' &&
    !!before &&
    !!after &&
    hasSense(after, 'word') &&
    story.includes(`${before.text}不${after.text}的`)
  );
}

/** 红球是新的: what a thing is said to be cannot be passed over. */
function isUnknownPredicate(tokens: Token[], at: number): boolean {
  return (
    hasSense(tokens[at], 'word') &&
    !/_|几/.test(tokens[at].text) &&
    tokens[at - 1]?.text === '是' &&
    !tokens.slice(at).some(means)
  );
}

/** In 甲、乙中的一个 the comma joins two names, and no two events. */
function isListComma(tokens: Token[], at: number): boolean {
  const isKind = (token?: Token): boolean =>
    !!token && hasSense(token, 'value') && !hasSense(token, 'things');
  return tokens[at].text === '、' && isKind(tokens[at - 1]) && isKind(tokens[at + 1]);
}

const PASSED_OVER = /^[仍还]?然?(?:淘汰|出局|落空|落榜|缺席|无缘|保留|留下来?|留)$/;
const FATES = /淘汰|出局|晋级|休息|替补|候补/;
const LOT_OF_THE_REST = /(?<=(?:其余|剩下的?|另外)[^,。]?人)[^,。]+/;

/** 甲被淘汰, 红球仍留在袋中: unless the story draws for that, it is not to be drawn. */
function isPassedOver({ text }: Token, story: string): boolean {
  return PASSED_OVER.test(text) && /[抽选摸取抓删去]/.test(story) && !/淘汰|出局|留/.test(story);
}

/** What befalls those who are not drawn must not pass for being drawn. */
function isOtherFate(token: Token, story: string): boolean {
  if (!hasSense(token, 'word') || token.text.length < 2) return false;
  const fate = FATES.exec(token.text)?.[0];
  return (!!fate && !story.includes(fate)) || !!LOT_OF_THE_REST.exec(story)?.[0].includes(token.text);
}

const TAKING_PART = /[选抽摸取录参邀请派聘点叫任获得中上入出去进到调访]|名额|代表|成员|包揽|幸运|闭合/;
const LEFT_OUT = /[免刷舍弃拆择]|其一/;

/** 甲旁观: what is said of a name alone passes for its being drawn only in the story's words, or in such as mean that. */
function isStrangeFate(tokens: Token[], at: number, story: string): boolean {
  const { text } = tokens[at];
  const said = tokens.filter(means);
  const bare =
    said.some(isName) &&
    said.every((token) => isName(token) || hasSense(token, 'and') || hasSense(token, 'amount'));
  if (!bare || !hasSense(tokens[at], 'word') || !tokens.slice(0, at).some(isName) || isStoryWord(text, story))
    return false;
  const predicate = tokens
    .slice(tokens.findLastIndex(isName) + 1)
    .map((token) => token.text)
    .join('');
  return (
    LEFT_OUT.test(predicate) ||
    (predicate.length > 1 &&
      !TAKING_PART.test(predicate) &&
      at > tokens.findLastIndex(isName) &&
      !tokens.some((token) => hasSense(token, 'got')))
  );
}

/** 袋中只有红球 speaks of what is left, and not of what was drawn. */
const LEFT_BEHIND = /^(?:此时|这时|最后)?[口布纸]?[袋盒箱]子?[中里内][还只仅没恰]好?有[^,。?]*概率/;

/** 甲得一等奖,乙得二等奖: the story's words for two lots tell the draws apart, and either may be the first. */
function withRoles(tokens: Token[], scene: EventContext, story: string): Token[] {
  const roles = splitBetween(tokens, (token) => hasSense(token, 'also')).flatMap(([name, ...said]) => {
    const unknown = said.filter((token) => hasSense(token, 'word'));
    const words = unknown.map(({ text }) => text).join('');
    return name && isName(name) && !said.some(means) && words.length > 1 && story.includes(words.slice(-2))
      ? [{ token: unknown[0], words }]
      : [];
  });
  if (roles.length < 2 || roles[0].words === roles[1].words) return tokens;
  const lots = scene.whole === 'split' ? scene.rounds : everything(scene).map((thing) => [thing]);
  return tokens.map((token) => {
    const at = roles.findIndex((role) => role.token === token);
    if (at < 0) return token;
    const sense =
      lots.length === 2 && scene.stocks.length === 1
        ? { category: 'things', value: lots[at] }
        : { category: 'stranger', value: token.text };
    return { ...token, senses: [sense] };
  });
}

/** The words of an event. An unknown word is filler if the story used it or if it looks idle. */
export function eventTokens(
  { text, scene, vocabulary, commonsense, story, strict }: EventReader,
  span: Span,
): Token[] {
  const numeric = hasNumbers(scene);
  const leftBehind = !scene.placed && LEFT_BEHIND.test(text.slice(span.start));
  const tokens = tokenize(text, span, eventLexicon(commonsense), vocabulary);
  // One name may be just whoever the story is about; two are each doing something, and one who is drawn is a thing.
  const bystanders = tokens.filter(
    (token) => isPersonName(token.text) && token.senses.every(({ category }) => category === 'filler'),
  );
  const isUnplaced = (token: Token): boolean =>
    bystanders.includes(token) &&
    (text[token.end] === '被' ||
      /[男女](?:生|同学)$|[只仅]有$/.test(text.slice(span.start, token.start)) ||
      (/^[甲乙丙丁]$/.test(token.text) &&
        /甲.*乙/.test(story) &&
        everything(scene).length === 1 &&
        !/^[摸抽取掷选获得中]/.test(text[token.end])) ||
      bystanders.some((other) => other.text !== token.text));
  return withRoles(tokens, scene, story).map((token, at) => {
    if (isPassedOver(token, story))
      return {
        ...token,
        senses: [
          { category: 'not', value: true },
          { category: 'particle', value: true },
        ],
      };
    if (
      token.senses[0].category === 'stranger' ||
      (at === 0 && leftBehind) ||
      (/^[还仍][有剩]/.test(text.slice(token.start, span.end)) &&
        /[走出]后/.test(text.slice(span.start, token.start))) ||
      (at > 0 && /^,?(?:再|然后)$/.test(token.text) && everything(scene).length === 1) ||
      isOtherFate(token, story) ||
      isUnplaced(token) ||
      isStrangeFate(tokens, at, story) ||
      (!means(token) && token.text.length > 1 && /[只仅]有$/.test(text.slice(span.start, token.start))) ||
      isInName(tokens, at, story) ||
      isMiscut(tokens[at - 1], token, story) ||
      isUnknownPredicate(tokens, at)
    )
      return { ...token, senses: [{ category: 'stranger', value: token.text }] };
    if (isListComma(tokens, at)) return { ...token, senses: [{ category: 'and', value: true }] };
    const idle =
      token.senses[0].category === 'word' &&
      (isStoryWord(token.text, story) ||
        !(
          (strict && token.text.length > 2) ||
          SUSPECT.test(token.text) ||
          (numeric && ARITHMETIC.test(token.text))
        ));
    if (isPieceOfStory(tokens, at, story)) return { ...token, senses: [...token.senses, FILLER] };
    return idle ? { ...token, senses: [FILLER] } : token;
  });
}

/** What the tokens mean as a phrase of one category, if a rule accounts for every one of them that is not filler. */
export function parseAs<Category extends keyof EventSymbols>(
  category: Category,
  tokens: Token[],
  scene: EventContext,
): EventSymbols[Category] | undefined {
  if (tokens.length > MOST_TOKENS) return undefined;
  // A number that uses up all its digits is an arrangement of them.
  const arranged = scene.numeral && isUsedUp(scene) && stockTotal(scene, 1) === everything(scene).length;
  const chart = parse(tokens, EVENT_GRAMMAR, arranged ? { ...scene, whole: 'arrange' } : scene);
  return wholePhrase<EventSymbols[Category]>(tokens, chart, category)?.value;
}

export function parseEvent(tokens: Token[], scene: EventContext): Expression | undefined {
  return parseAs('Question', tokens, scene);
}

/** The events of a question that asks for several at once: 摸到红球、白球 or 甲胜和乙胜. */
export function splitEvents(tokens: Token[]): Token[][][] {
  const meant = tokens.filter(
    ({ text, senses }) =>
      !/^[“”]$/.test(text) && !(senses.length === 1 && /^(?:小?球|棋子?|卡片|区域)$/.test(text)),
  );
  const joints = meant.flatMap((token, index) => (hasSense(token, 'and') && index > 0 ? [index] : []));
  if (joints.length === 0) return [];
  const [first, last] = [joints[0], joints[joints.length - 1]];
  const whole = [-1, ...joints].map((joint, index) => meant.slice(joint + 1, joints[index]));
  const shared = [first - 1, ...joints.map((joint) => joint + 1)].map((item) => [
    ...meant.slice(0, first - 1),
    ...meant.slice(item, item + 1),
    ...meant.slice(last + 2),
  ]);
  const parallel = meant[first - 1].senses[0].category === meant[first + 1]?.senses[0].category;
  // 甲与乙相邻和相对: the last event leaves out the beginning of the first.
  const [head, tail] = [meant.slice(0, last), meant.slice(last + 1)];
  const elided = range(1, head.length - 1)
    .map((length) => [head, [...head.slice(0, length), ...tail]])
    .reverse();
  return [
    ...(parallel && whole.slice(1, -1).every((item) => item.length === 1) ? [shared] : []),
    whole,
    ...(joints.length > 1 ? elided : []),
  ];
}
