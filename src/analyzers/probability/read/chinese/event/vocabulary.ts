import { CLASSES, SYNONYMS } from '../../../commonsense/chinese-situations.ts';
import type { Expression } from '../../../types.ts';
import { range } from '../../build.ts';
import type { Sense, Vocabulary } from '../../grammar/lexer.ts';
import { sizeOfDraws } from '../../scene/draws.ts';
import { isUsedUp, type Test, testOfValues } from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { colourOf, isPersonName } from '../nouns.ts';
import { traitTests } from '../traits.ts';
import { personsIn } from '../words.ts';
import { derivedWords } from './derived.ts';
import { DENIED_OF_PART, impliedTests, NEGATED } from './implied.ts';

const FILLER: Sense = { category: 'filler', value: true };
const PAIR_WORDS =
  /(?:配成(?:原来的)?|同)?一[双副对](?:夫[妻妇]|情侣|双胞胎|[母父][女子]|搭档)?|配?成[双对]|配对|夫[妻妇]|情侣|双胞胎|[母父][女子]|搭档/g;
const SECOND_GROUP = /(?:余下|剩[下余]|其余|另外?)的?[\d两三四五]/;
const SAME_GROUP = /同一?[^,。的时色]{1,3}(?=的概率)/g;
/** 一人主讲、一人操作: each role is a place in the draw. */
const ROLES = /一[人名位]([^,。、]{2,4})[、,]另?一[人名位]([^,。、]{2,4})/;
/** A noun that begins with 大 or 小, and is no comparison: 小区, 大学. */
const SIZED_NOUN = /(?<![比最较都])[大小][^于的,。和与且或获胜赢概者值数点1-9A-Za-z一二两三、小]/g;
const PLACES = ['百位', '十位', '个位'];
const FIXED_DIGIT = /(?<=[,。.;]|若|已知|如果)([个十百]位)上?的?数字?[为是](\d)(?=,)/;
const HOLDER_NOUNS = ['', '色', '袋', '盒', '箱', '盘', '组', '口袋', '袋子', '盒子', '箱子', '转盘'];

/** A word for some values of one attribute. */
type Meanings = Map<string, { name: string; values: Set<Expression> }>;

/** The beginnings and ends of a label, which name it or its class: 文学 for 文学类, 红桃 for 红桃3. Any piece does if it is `alone`. */
function affixesOf(label: string, alone: boolean): string[] {
  const bare = label.replace(/^[A-H](?=[\u4e00-\u9fff])/, '');
  const pieces = range(2, label.length - 1).flatMap((length) => [
    label.slice(0, length),
    label.slice(-length),
    ...(alone || length > 2 ? range(1, label.length - length).map((at) => label.slice(at, at + length)) : []),
  ]);
  // No piece of 包装不合格 names it without the 不.
  const denial = DENIED_OF_PART.test(label) ? /[不未]./ : /./;
  return [
    ...(bare === label ? [] : [label[0], ...(bare.length > 1 ? [bare] : [])]),
    ...(NEGATED.test(label) ? [] : pieces.filter((piece) => !/^[\d#]/.test(piece) && denial.test(piece))),
  ];
}

function wordsFor(value: string, commonsense: boolean): string[] {
  const forms =
    colourOf(value) === value
      ? [`${value}色`, `${value}颜色`]
      : /^[男女]$/.test(value)
        ? [...'生孩性'].map((end) => value + end)
        : /^[左中右]$/.test(value)
          ? [value === '中' ? '中间' : `${value}边`]
          : [];
  return [
    value,
    ...forms,
    ...(/^[JQK]$/.test(value) ? [value.toLowerCase()] : []),
    ...(commonsense && Object.hasOwn(SYNONYMS, value) ? SYNONYMS[value] : []),
  ];
}

function meaningsOf(
  { stocks, otherName }: Experiment,
  commonsense: boolean,
): [exact: Meanings, loose: Meanings] {
  const [exact, loose]: Meanings[] = [new Map(), new Map()];
  const learn = (meanings: Meanings, word: string, name: string, value: Expression): void => {
    const known = meanings.get(word) ?? { name, values: new Set() };
    if (known.name === name) meanings.set(word, { name, values: known.values.add(value) });
  };
  for (const { pool, labels } of stocks) {
    for (const [index, { attributes }] of pool.kinds.entries()) {
      const named = Object.entries(attributes).filter(
        ([, value]) => typeof value === 'string' && value !== otherName,
      );
      for (const [name, value] of named) {
        for (const word of wordsFor(String(value), commonsense)) learn(exact, word, name, value);
        for (const [words, members] of commonsense ? Object.entries(CLASSES) : []) {
          if (members.includes(String(value)))
            for (const word of words.split(' ')) learn(loose, word, name, value);
        }
        if (['种类', '类别', '结果'].includes(name) && labels[index].length + Number(!!pool.assumed) > 0)
          for (const word of affixesOf(String(value), pool.kinds.length === 2 && labels[1][0] === otherName))
            learn(loose, word, name, value);
      }
      const [name, value] = Object.entries(attributes)[0] ?? [];
      if (name && name !== '花色') for (const label of labels[index]) learn(loose, label, name, value);
    }
  }
  return [exact, loose];
}

function isPiece(word: string, labels: Set<Expression>): boolean {
  return word.length > 1 && [...labels].every((label) => label !== word && String(label).includes(word));
}

type Learned = Map<string, Sense[]>;

function learnKinds(vocabulary: Learned, experiment: Experiment, text: string, commonsense: boolean): void {
  const [exact, loose] = meaningsOf(experiment, commonsense);
  const kinds = experiment.stocks.flatMap(({ pool }) => pool.kinds);
  const learn = (word: string, value: Test): Learned => vocabulary.set(word, [{ category: 'value', value }]);
  for (const [word, { name, values }] of [...loose, ...exact]) {
    if (!exact.has(word) && experiment.stocks.some(({ pool }) => pool.name.includes(word))) continue;
    const everyKind = kinds.length > 1 && kinds.every(({ attributes }) => values.has(attributes[name]));
    if (everyKind && !exact.has(word)) vocabulary.set(word, [FILLER]);
    else
      learn(word, {
        ...testOfValues(experiment, name, [...values]),
        ...(isPiece(word, values) ? { partial: true } : {}),
        ...(word.startsWith('有奖') ? { suffices: true } : {}),
      });
    if (everyKind && exact.has(word)) vocabulary.get(word)?.push(FILLER);
    if (isPiece(word, values) && [...values].every((label) => String(label).endsWith(word)))
      vocabulary.get(word)?.push({ category: 'ending', value: true });
    // 2号通道 is the second of those that the text only counts.
    const place = exact.has(word) && /^第(\d+)/.exec(word)?.[1];
    if (place && experiment.stocks.length === 1 && !isUsedUp(experiment))
      learn(`${place}号`, testOfValues(experiment, name, [word]));
  }
  for (const [word, test] of impliedTests(experiment, text, commonsense))
    if (!exact.has(word)) learn(word, test);

  const marked = kinds.find(({ attributes }) => Object.values(attributes).includes(experiment.otherName));
  for (const word of marked && kinds.length > 1 ? ['空白', '空白面'] : [])
    learn(word, testOfValues(experiment, Object.keys(marked?.attributes ?? {})[0], [experiment.otherName]));
  if (kinds.every(({ attributes }) => /^第\d+[双对副]/.test(String(attributes.种类))))
    for (const [word] of text.matchAll(PAIR_WORDS)) vocabulary.set(word, [{ category: 'pair', value: true }]);
  // Where two choices fall on one day, 同一天 is not the same choice.
  const days = kinds.flatMap(({ attributes }) => /星期./.exec(String(attributes.种类)) ?? []);
  if (experiment.stocks.length === 1 && new Set(days).size < days.length)
    vocabulary.set('同一天', [{ category: 'stranger', value: '' }]);
}

/** Names for the things drawn: who drew them, where from, or for what role. */
function learnThings(vocabulary: Learned, { draws, referents, stocks }: Experiment, text: string): void {
  const size = sizeOfDraws(draws);
  const roles = size === 2 && stocks.length === 1 ? (ROLES.exec(text)?.slice(1) ?? []) : [];
  const kinds = [...vocabulary.keys()];
  for (const [place, role] of roles.entries())
    if (!kinds.some((kind) => role.includes(kind)) && !referents.has(role))
      vocabulary.set(role, [{ category: 'things', value: [place] }]);
  for (const [name, things] of referents) {
    const senses = [{ category: 'things', value: things }, ...(things.length === size ? [FILLER] : [])];
    const words = name.length === 1 ? [...HOLDER_NOUNS.map((noun) => name + noun), `转盘${name}`] : [name];
    for (const word of words)
      if (!/^[a-z]/.test(word)) vocabulary.set(word, [...(vocabulary.get(word) ?? []), ...senses]);
  }
  // Someone who neither draws nor is drawn is just whoever the story is about, unless others do draw by name.
  const actors = [...referents].some(([name, things]) => isPersonName(name) && things.length < size);
  for (const name of personsIn(text))
    if (!vocabulary.has(name) && !(name[0] === name[1] && vocabulary.has(name[0])))
      vocabulary.set(name, [actors ? { category: 'stranger', value: name } : FILLER]);
}

/** 十位数字为5: the two numbers drawn fill the other places of a three-digit number. */
function learnFixedDigit(vocabulary: Learned, { draws }: Experiment, text: string): void {
  const [, fixed, digit] = FIXED_DIGIT.exec(text) ?? [];
  if (!fixed || sizeOfDraws(draws) !== 2 || !text.includes('三位')) return;
  for (const [thing, place] of PLACES.filter((other) => other !== fixed).entries())
    if (!vocabulary.has(place)) vocabulary.set(place, [{ category: 'things', value: [thing] }]);
  vocabulary.set(fixed, [{ category: 'fixedDigit', value: Number(digit) }]);
  vocabulary.set(`与${digit}组成`, [FILLER]);
}

/** A word in Latin letters, each of which is a thing to draw. */
function learnSpellings(vocabulary: Learned, text: string): void {
  for (const [word] of text.matchAll(/(?<=“)[A-Za-z]{2,12}(?=”)/g)) {
    const letters = [...word].map((letter) =>
      vocabulary.get(letter)?.find(({ category }) => category === 'value'),
    );
    if (!vocabulary.has(word) && letters.every((letter) => !!letter))
      vocabulary.set(word, [{ category: 'Spelling', value: letters.map(({ value }) => value) }]);
  }
}

/** The story's own nouns, which an event may pass over. */
function learnScenery(vocabulary: Learned, experiment: Experiment, text: string): void {
  const option = isUsedUp(experiment) ? [] : [{ category: 'option', value: true }];
  for (const { pool } of experiment.stocks)
    for (const noun of [pool.name, ...(option.length > 0 ? [pool.name.slice(-2)] : [])])
      if (noun.length > 1 && !vocabulary.has(noun) && !/数|面$|^.?面|[顶的]点/.test(noun))
        vocabulary.set(noun, [FILLER, ...option]);
  // 同一朝代 is about the classes that the story gives, if it has not called the things that.
  const [sameClass, noun] = /同一个?([^,。的个]{2})(?=的概率)/.exec(text) ?? [];
  if (
    sameClass &&
    text.split(noun).length === 2 &&
    experiment.className in experiment.stocks[0].pool.kinds[0].attributes
  )
    vocabulary.set(sameClass, [{ category: 'same', value: experiment.className }]);
  if (experiment.hidden ? !experiment.holders : vocabulary.has('空位'))
    for (const word of ['剩下', '余下', '剩余']) vocabulary.set(word, [FILLER]);
  if (experiment.draws.length === 1 && !experiment.whole && SECOND_GROUP.test(text))
    for (const [word] of text.matchAll(SAME_GROUP))
      vocabulary.set(word, [{ category: 'sameSide', value: true }]);
  for (const [word] of text.matchAll(SIZED_NOUN)) if (!vocabulary.has(word)) vocabulary.set(word, [FILLER]);
}

/** The words that this problem has taught: its kinds of things, and names for the things drawn. */
export function vocabularyOf(experiment: Experiment, text: string, commonsense: boolean): Vocabulary {
  const vocabulary: Learned = new Map();
  learnKinds(vocabulary, experiment, text, commonsense);
  for (const [word, senses] of commonsense ? derivedWords(experiment, text) : [])
    vocabulary.set(word, senses);
  for (const [word, value] of traitTests(experiment, text))
    vocabulary.set(word, [{ category: 'value', value }]);
  learnThings(vocabulary, experiment, text);
  learnFixedDigit(vocabulary, experiment, text);
  learnSpellings(vocabulary, text);
  learnScenery(vocabulary, experiment, text);
  return vocabulary;
}
