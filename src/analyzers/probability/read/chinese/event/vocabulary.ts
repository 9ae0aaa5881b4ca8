import { CONTRARIES } from '../../../commonsense/chinese-contraries.ts';
import { SHAPE_CLASSES } from '../../../commonsense/chinese-shapes.ts';
import { CLASSES, SYNONYMS } from '../../../commonsense/chinese-situations.ts';
import type { Expression } from '../../../types.ts';
import { range } from '../../build.ts';
import type { Sense, Vocabulary } from '../../grammar/lexer.ts';
import { sizeOfDraws } from '../../scene/draws.ts';
import { either, isUsedUp, negate, type Test, testOfValues } from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';
import { colourOf, isPersonName } from '../nouns.ts';
import { personsIn } from '../words.ts';
import { derivedTerms } from './derived.ts';

const FILLER: Sense = { category: 'filler', value: true };
const NEGATED = /^(?:不|未|没有?|无|非)(.+)$/;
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
  return [
    ...(bare === label ? [] : [label[0], ...(bare.length > 1 ? [bare] : [])]),
    ...(NEGATED.test(label) ? [] : pieces.filter((piece) => !/^[\d#]/.test(piece))),
  ];
}

function wordsFor(value: string, commonsense: boolean): string[] {
  const forms =
    colourOf(value) === value
      ? [`${value}色`, `${value}颜色`]
      : /^[男女]$/.test(value)
        ? [...'生孩性'].map((end) => value + end)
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

function oppositesOf(label: string): string[] {
  const words = CONTRARIES.flatMap(([a, b]) => [label.replace(a, b), label.replace(b, a)]).filter(
    (word) => word !== label,
  );
  return words
    .flatMap((word) => [word, ...range(2, word.length - 1).map((length) => word.slice(-length))])
    .filter((word) => !label.includes(word));
}

/** Words for classes that the labels imply: prizes, figures by symmetry, whole cards. */
function impliedTests(experiment: Experiment, text: string, commonsense: boolean): [string, Test][] {
  const kinds = experiment.stocks.flatMap(({ pool }) => pool.kinds);
  const labels = [
    ...new Set(
      kinds.flatMap(({ attributes }) => (attributes.种类 === undefined ? [] : String(attributes.种类))),
    ),
  ];
  const testOf = (values: string[]): Test => testOfValues(experiment, '种类', values);
  const tests: [string, Test][] = [];
  for (const label of labels) {
    const positive = NEGATED.exec(label)?.[1];
    if (positive)
      for (const word of [positive, `${positive}品`])
        tests.push([word, { ...negate(testOf([label])), negative: false }]);
  }
  // Of two kinds, the one that the text leaves unnamed is the opposite of the other: 单眼皮 for 双眼皮.
  for (const word of labels.length === 2 && labels[1] === experiment.otherName ? oppositesOf(labels[0]) : [])
    tests.push([word, testOf([labels[1]])]);
  const prizes = labels.filter((label) => /奖(?!券)/.test(label) && !NEGATED.test(label));
  // Where one kind is singled out in a draw for prizes, it is the one that wins.
  if (
    prizes.length === 0 &&
    labels.length === 2 &&
    labels[1] === experiment.otherName &&
    !/谢|[不没无未]/.test(labels[0])
  )
    prizes.push(labels[0]);
  if (prizes.length > 0)
    for (const word of ['没奖', '没有奖', '无奖'])
      tests.push([word, { ...negate(testOf(prizes)), negative: false }]);
  // Labels that end alike are told apart by what comes before: 生蛋, 熟蛋.
  if (labels.length > 1 && labels.every((label) => label.length > 1 && label.at(-1) === labels[0].at(-1))) {
    for (const label of labels)
      if (label.length <= 3 && !/^[一二三四五不]/.test(label))
        tests.push([label[0], testOf(labels.filter((other) => other[0] === label[0]))]);
  }
  if (prizes.length > 0)
    for (const word of ['中奖', '获奖', '得奖', '有奖'])
      tests.push([
        word,
        {
          ...testOf(prizes),
          single: false,
          suffices: word === '中奖' && prizes[0].includes('奖') && !/[则就即算为可才][能以]?中奖/.test(text),
        },
      ]);
  // A question that he knows is one that he answers rightly.
  const known = labels.filter((label) => /^(?:会|能)(?:[答做解]|回答|正确)?/.test(label) && /题/.test(text));
  if (known.length === 1)
    for (const word of ['答对', '做对', '会答', '会做', '正确完成'])
      tests.push([word, { ...testOf(known), single: false }]);
  for (const [word, char] of text.matchAll(/[带含]有?“(.)”字/g))
    tests.push([word, testOf(labels.filter((label) => label.includes(char)))]);
  const turns = kinds.flatMap(({ attributes }) =>
    /^[左右]转$/.test(String(attributes.方向)) ? [attributes.方向] : [],
  );
  if (turns.length > 0)
    for (const word of ['转弯', '拐弯']) tests.push([word, testOfValues(experiment, '方向', turns)]);
  const sound = labels.filter((label) => /^(?:完?好|有电|合格品?|正品)$/.test(label));
  if (sound.length === 1) for (const word of ['能用', '能使用', '可用']) tests.push([word, testOf(sound)]);
  const keys = labels.filter((label) => /^[能可]以?打?开.{0,3}[锁门]$/.test(label));
  if (keys.length === 1)
    for (const word of ['打开', '开锁', '开门']) tests.push([word, { ...testOf(keys), suffices: true }]);
  for (const { words, yes, no } of commonsense ? SHAPE_CLASSES : []) {
    if (labels.length > 0 && labels.every((label) => yes.includes(label) || no.includes(label))) {
      for (const word of words)
        tests.push([word, either([testOf(labels.filter((label) => yes.includes(label)))])]);
    }
  }
  return tests;
}

function isPiece(word: string, labels: Set<Expression>): boolean {
  return word.length > 1 && [...labels].every((label) => label !== word && String(label).includes(word));
}

/** The words that this problem has taught: its kinds of things, and names for the things drawn. */
export function vocabularyOf(experiment: Experiment, text: string, commonsense: boolean): Vocabulary {
  const vocabulary = new Map<string, Sense[]>();
  const [exact, loose] = meaningsOf(experiment, commonsense);
  const kinds = experiment.stocks.flatMap(({ pool }) => pool.kinds);
  for (const [word, { name, values }] of [...loose, ...exact]) {
    if (!exact.has(word) && experiment.stocks.some(({ pool }) => pool.name.includes(word))) continue;
    const everyKind = kinds.length > 1 && kinds.every(({ attributes }) => values.has(attributes[name]));
    vocabulary.set(word, [
      everyKind && !exact.has(word)
        ? FILLER
        : {
            category: 'value',
            value: {
              ...testOfValues(experiment, name, [...values]),
              ...(isPiece(word, values) ? { partial: true } : {}),
            },
          },
    ]);
  }
  for (const [word, test] of impliedTests(experiment, text, commonsense)) {
    if (!exact.has(word)) vocabulary.set(word, [{ category: 'value', value: test }]);
  }

  const marked = kinds.find(({ attributes }) => Object.values(attributes).includes(experiment.otherName));
  if (marked && kinds.length > 1)
    for (const word of ['空白', '空白面'])
      vocabulary.set(word, [
        {
          category: 'value',
          value: testOfValues(experiment, Object.keys(marked.attributes)[0], [experiment.otherName]),
        },
      ]);

  if (kinds.every(({ attributes }) => /^第\d+[双对副]/.test(String(attributes.种类))))
    for (const word of [
      '一双',
      '同一双',
      '成双',
      '配对',
      '配成一双',
      '配成一副',
      '配成双',
      '配成一对',
      '成对',
      '一对',
      '夫妻',
      '夫妇',
      '一对夫妻',
      '一对夫妇',
    ])
      vocabulary.set(word, [{ category: 'pair', value: true }]);

  // Where two choices fall on one day, 同一天 is not the same choice.
  const days = kinds.flatMap(({ attributes }) => /星期./.exec(String(attributes.种类)) ?? []);
  if (experiment.stocks.length === 1 && new Set(days).size < days.length)
    vocabulary.set('同一天', [{ category: 'stranger', value: '' }]);
  for (const [word, term] of commonsense ? derivedTerms(experiment, text) : [])
    vocabulary.set(word, [{ category: 'namedTerm', value: term }]);

  const size = sizeOfDraws(experiment.draws);
  // 一人主讲、一人操作: each role is a place in the draw.
  const roles =
    size === 2
      ? (/一[人名位]([^,。、]{2,4})[、,]另?一[人名位]([^,。、]{2,4})/.exec(text)?.slice(1) ?? [])
      : [];
  for (const [place, role] of roles.entries())
    if (!vocabulary.has(role) && !experiment.referents.has(role) && experiment.stocks.length === 1)
      vocabulary.set(role, [{ category: 'things', value: [place] }]);
  for (const [name, things] of experiment.referents) {
    const senses = [{ category: 'things', value: things }, ...(things.length === size ? [FILLER] : [])];
    const words = name.length === 1 ? [...HOLDER_NOUNS.map((noun) => name + noun), `转盘${name}`] : [name];
    for (const word of words)
      if (!/^[a-z]/.test(word)) vocabulary.set(word, [...(vocabulary.get(word) ?? []), ...senses]);
  }
  // Someone who neither draws nor is drawn is just whoever the story is about, unless others do draw by name.
  const actors = [...experiment.referents].some(
    ([name, things]) => isPersonName(name) && things.length < size,
  );
  for (const name of personsIn(text))
    if (!vocabulary.has(name) && !(name[0] === name[1] && vocabulary.has(name[0])))
      vocabulary.set(name, [actors ? { category: 'stranger', value: name } : FILLER]);
  for (const { pool } of experiment.stocks)
    if (pool.name.length > 1 && !vocabulary.has(pool.name) && !/数|面$|^.?面|[顶的]点/.test(pool.name))
      vocabulary.set(pool.name, [
        FILLER,
        ...(isUsedUp(experiment) ? [] : [{ category: 'option', value: true }]),
      ]);
  if (experiment.hidden && !experiment.holders)
    for (const word of ['剩下', '余下', '剩余']) vocabulary.set(word, [FILLER]);
  // The story's own nouns are not cut at 大 or 小: 小区, 大学.
  for (const [word] of text.matchAll(
    /(?<![比最较])[大小][^于的,。和与且或获胜赢概者值数1-9A-Za-z一二两三、小]/g,
  ))
    if (!vocabulary.has(word)) vocabulary.set(word, [FILLER]);
  return vocabulary;
}
