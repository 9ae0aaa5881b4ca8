import { CONTRARIES } from '../../../commonsense/chinese-contraries.ts';
import { SCIENCE_CLASSES } from '../../../commonsense/chinese-science.ts';
import { SHAPE_CLASSES } from '../../../commonsense/chinese-shapes.ts';
import { range } from '../../build.ts';
import { either, negate, type Test, testOfValues } from '../../scene/events.ts';
import type { Experiment } from '../../scene/experiment.ts';

// Words for classes of things that the text never lists, but that its labels imply.

export const NEGATED = /^(?:不|未|没有?|无|非)(.+)$/;
export const DENIED_OF_PART = /^.{2,}[不未](.{2,})$/;

const LONGEST_NAME = 5;

interface Labelled {
  labels: string[];
  /** The one kind that is named, where all the other things are left undescribed. */
  singledOut?: string;
  text: string;
  testOf(labels: string[]): Test;
}

type Implication = (labelled: Labelled) => [word: string, test: Test][];

function meaning(words: string[], test: Test): [string, Test][] {
  return words.map((word) => [word, test]);
}

/** Everything else, as a class in its own right and no denial. */
function allBut(test: Test): Test {
  return { ...negate(test), negative: false };
}

/** 合格, where the text counts only 不合格, or 包装不合格. */
const positives: Implication = ({ labels, testOf }) =>
  labels.flatMap((label) => {
    const positive = label === '废品' ? '合格' : (NEGATED.exec(label) ?? DENIED_OF_PART.exec(label))?.[1];
    return positive ? meaning([positive, `${positive}品`], allBut(testOf([label]))) : [];
  });

/** 单眼皮, where the text counts only 双眼皮. */
const contraries: Implication = ({ labels, singledOut = '', testOf }) => {
  const opposites = CONTRARIES.flatMap(([a, b]) => [singledOut.replace(a, b), singledOut.replace(b, a)]);
  const endings = opposites.flatMap((word) => [
    word,
    ...range(2, word.length - 1).map((length) => word.slice(-length)),
  ]);
  const words = endings.filter((word) => !singledOut.includes(word));
  return words.length > 0 ? meaning(words, testOf([labels[1]])) : [];
};

/** 能写字, where the text counts only those that 写不出字. */
const potentials: Implication = ({ singledOut, text, testOf }) => {
  const [phrase, verb, result, object] = /(.)不([出了开动])([^,。的]{0,2})/.exec(text) ?? [];
  return singledOut?.includes('不') && phrase?.endsWith(singledOut)
    ? meaning(
        [`能${verb}`, `能${verb}${result}`, `${verb}得${result}`].map((able) => able + object),
        allBut(testOf([singledOut])),
      )
    : [];
};

/** 红色(红心、方块为红色): a class that a gloss spells out. */
const glosses: Implication = ({ labels, text, testOf }) =>
  [...text.matchAll(/\((?:其中)?([^()为是]+)[都均]?[为是]([^(),]{2,4})\)/g)].flatMap(
    ([gloss, list, name]) => {
      const members = list.split(/[、和与]/);
      return members.every((member) => labels.includes(member))
        ? meaning([name, gloss], testOf(members))
        : [];
    },
  );

/** 直辖市(北京、天津), or “岁寒三友”指松、竹、梅: a class whose members are listed, some of which may not be drawn from. */
const listings: Implication = ({ labels, text, testOf }) =>
  [
    ...text.matchAll(/\(([^(),]+[、或和][^(),]+)\)|“([^”]{2,6})”(?:是指|指的是|指|包括)([^,。]+、[^,。]+)/g),
  ].flatMap(({ 0: gloss, 1: glossed, 2: name, 3: listed, index }) => {
    const members = (glossed ?? listed).split(/[、或和与]/).filter((member) => labels.includes(member));
    return members.length > 1 && members.length < labels.length
      ? meaning(
          name ? [name] : range(0, LONGEST_NAME).map((length) => text.slice(index - length, index) + gloss),
          either([testOf(members)]),
        )
      : [];
  });

/** Labels that end alike are told apart by what comes before: 生蛋, 熟蛋. */
const initials: Implication = ({ labels, testOf }) =>
  labels.length > 1 && labels.every((label) => label.length > 1 && label.at(-1) === labels[0].at(-1))
    ? labels
        .filter(
          (label) =>
            (label.length <= 3 || labels.every((other) => other.slice(1) === label.slice(1))) &&
            !/^[一二三四五不]/.test(label),
        )
        .map(([initial]) => [initial, testOf(labels.filter((other) => other[0] === initial))])
    : [];

/** Where no kind is called a prize, the one that is singled out wins. */
const prizes: Implication = ({ labels, singledOut, text, testOf }) => {
  const named = labels.filter((label) => /奖(?!券)/.test(label) && !NEGATED.test(label));
  const winning =
    named.length === 0 && singledOut && !/谢|[不没无未]/.test(singledOut) ? [singledOut] : named;
  // If everything wins, the tickets that do not were missed.
  if (winning.length === 0 || winning.length === labels.length) return [];
  const test = { ...testOf(winning), single: false };
  const suffices = winning[0].includes('奖') && !/[则就即算为可才][能以]?中奖/.test(text);
  return [
    ...meaning(['没奖', '没有奖', '无奖'], allBut(testOf(winning))),
    ...meaning(['获奖', '得奖', '有奖'], test),
    ['中奖', { ...test, suffices }],
  ];
};

/** What a kind of thing can do, and the words for its doing so. */
const ABILITIES: [label: RegExp, words: string[], traits: Partial<Test>][] = [
  [
    /^(?:会[答做解]?|能?(?:答对|做对|正确.{0,2}))$/,
    ['答对', '做对', '会答', '会做', '正确完成'],
    { single: false },
  ],
  [/^(?:完?好|有电|合格品?|正品)$/, ['能用', '能使用', '可用'], {}],
  [/^[能可]以?打?开.{0,3}[锁门]$/, ['打开', '开锁', '开门'], { suffices: true }],
];

const abilities: Implication = ({ labels, testOf }) =>
  ABILITIES.flatMap(([pattern, words, traits]) => {
    const able = labels.filter((label) => pattern.test(label));
    return able.length === 1 ? meaning(words, { ...testOf(able), ...traits }) : [];
  });

/** 名称中带“山”字. */
const spellings: Implication = ({ labels, text, testOf }) =>
  Array.from(text.matchAll(/[带含]有?“(.)”字/g), ([word, char]) => [
    word,
    testOf(labels.filter((label) => label.includes(char))),
  ]);

const shapes: Implication = ({ labels, testOf }) =>
  SHAPE_CLASSES.filter(
    ({ yes, no }) => labels.length > 0 && labels.every((label) => yes.includes(label) || no.includes(label)),
  ).flatMap(({ words, yes }) =>
    meaning(words, either([testOf(labels.filter((label) => yes.includes(label)))])),
  );

const sciences: Implication = ({ labels, testOf }) =>
  SCIENCE_CLASSES.filter(
    (classes) =>
      labels.length > 0 &&
      labels.every((label) => classes.filter(([, members]) => members.test(label)).length === 1),
  ).flatMap((classes) =>
    classes.flatMap(([words, members]) =>
      meaning(words, either([testOf(labels.filter((label) => members.test(label)))])),
    ),
  );

export function impliedTests(experiment: Experiment, text: string, commonsense: boolean): [string, Test][] {
  const kinds = experiment.stocks.flatMap(({ pool }) => pool.kinds);
  const valuesOf = (name: string): string[] => [
    ...new Set(kinds.flatMap(({ attributes }) => (name in attributes ? String(attributes[name]) : []))),
  ];
  const name = valuesOf('种类').length > 0 ? '种类' : '结果';
  const labels = valuesOf(name);
  const labelled: Labelled = {
    labels,
    singledOut: labels.length === 2 && labels[1] === experiment.otherName ? labels[0] : undefined,
    text,
    testOf: (values) => testOfValues(experiment, name, values),
  };
  const turns = valuesOf('方向').filter((way) => way.endsWith('转'));
  return [
    ...[
      positives,
      contraries,
      potentials,
      glosses,
      listings,
      initials,
      prizes,
      abilities,
      spellings,
      ...(commonsense ? [shapes, sciences] : []),
    ].flatMap((imply) => imply(labelled)),
    ...(turns.length > 0 ? meaning(['转弯', '拐弯'], testOfValues(experiment, '方向', turns)) : []),
  ];
}
