import { CHINESE_WORDING, headOf } from '../nouns.ts';
import { counted, countsNext, listed, pairsOf } from './mentions.ts';
import { rule } from './symbols.ts';

const { isGeneral, isPeople, coreOf } = CHINESE_WORDING;

/** Noun phrases: counted things. */
export const NOUN_RULES = [
  rule('Things', 'amount Noun?', ([amount, noun]) => counted(amount, noun)),
  rule(
    'Things',
    'letter 的 have? amount',
    ([letter, , , amount]) =>
      /^[A-E]$/.test(letter) && isPeople(amount) && { ...counted(amount, letter), doubtful: false },
  ),
  rule(
    'Things',
    'amount word',
    ([amount, noun]) => amount.unit === '对' && pairsOf(amount, noun.slice(0, 2)),
    -0.1,
  ),
  rule(
    'Things',
    '由 amount Noun 组成|构成',
    ([, amount, noun]) =>
      !CHINESE_WORDING.isPeople(amount) &&
      Number(amount.count) <= 10 && { ...counted(amount, noun), composed: true },
    -0.1,
  ),
  rule(
    'Things',
    'amount word',
    ([amount, noun], { unlike }) => unlike && /鞋|手套|袜/.test(noun) && pairsOf(amount, noun),
    -0.1,
  ),
  rule(
    'Things',
    'Noun 的 amount word',
    ([label, , amount, noun]) =>
      isGeneral(noun) &&
      /年级|[班组校队]$|^[高初].$/.test(label) && { ...counted(amount, noun), noun: label, role: undefined },
  ),
  rule(
    'Things',
    'amount in word word?',
    ([amount, , first, last = first], { among }) =>
      among && last.length > 1 && { ...counted(amount), noun: last, role: 'part' },
    0.1,
  ),
  // 3个班的班主任是男老师: what is said of a part of each thing tells the things apart.
  rule(
    'Things',
    'amount word? 的 word in? have|marked Noun',
    ([amount, , , , , , noun], { among, within }) =>
      (among || within) && { ...counted(amount), noun, role: 'part' },
    -0.3,
  ),
  rule('Things', 'amount marked 的 have Noun', ([amount, , , , noun]) => ({
    ...counted(amount),
    noun,
    role: 'part',
  })),
  rule(
    'Things',
    'amount have|marked 其他|其它 word',
    ([amount, , , noun]) => !isGeneral(noun) && { ...counted(amount), noun: `其他${noun}`, role: 'part' },
  ),
  rule(
    'Things',
    'amount letter',
    ([amount, letter], { drawing }) =>
      (/^[A-Z]$/.test(letter) || (/^[a-e]$/.test(letter) && Number(amount.count) > 1 && !drawing)) &&
      /[个张]/.test(amount.unit) && { ...counted(amount, letter), role: undefined },
    0.1,
  ),
  rule(
    'Things',
    'word amount',
    ([noun, amount], { unlike }) => unlike && /鞋|手套|袜/.test(noun) && pairsOf(amount, noun),
    -0.1,
  ),
  rule('Things', 'amount 不同|不同的|不相同的 Noun', ([amount, , noun]) => pairsOf(amount, noun), -0.1),
  rule(
    'Things',
    'rest? amount word letter word',
    ([, amount, verb, letter, noun]) =>
      amount.unit === '人' &&
      verb.length <= 2 && { count: amount.count, unit: '人', noun: letter + noun, role: 'part' },
  ),
  rule('Things', 'amount measure 的? Noun?', ([{ count, unit }, value]) => ({
    members: [value],
    counts: [count],
    unit,
  })),
  rule(
    'Things',
    'container have? amount',
    ([name, , amount]) =>
      name !== '' && CHINESE_WORDING.isPeople(amount) && { ...counted(amount), owner: `${name}组` },
    -0.1,
  ),
  rule(
    'Things',
    'Noun 的 word? total|have? amount',
    ([label, , noun, , amount]) =>
      (!noun || isGeneral(noun)) &&
      !countsNext(amount) && {
        ...counted(amount),
        noun: label,
        role: amount.article ? 'article' : undefined,
        doubtful: false,
      },
    0.05,
  ),
  rule(
    'Things',
    'amount 多|少|先|现|对|用|向|比|共|再|均|上|内|中|为|要 先|对|用? word',
    ([amount, first, second = '', word]) => !amount.article && counted(amount, first + second + word),
    0.8,
  ),
  rule(
    'Things',
    'amount word? 参加|获得|获奖|来自|经过|通过 word?',
    ([amount, noun, verb, word = '']) =>
      !amount.drawn &&
      (!noun || isGeneral(noun)) &&
      CHINESE_WORDING.isPeople({ ...amount, noun }) && {
        ...counted(amount),
        noun: verb === '来自' ? word : word || !noun ? verb + word : noun,
        doubtful: true,
      },
    0.1,
  ),
  rule(
    'Things',
    'total marked? word amount',
    ([, , noun, amount]) => coreOf(noun) === noun && { ...counted(amount, noun), role: 'total' },
  ),
  rule(
    'Things',
    'amount have List Noun?',
    ([amount, , list, noun]) => amount.count === list.members?.length && listed(list, amount, noun),
    -0.1,
  ),
  rule('Things', 'amount 呈|显|属于 Noun', ([amount, , noun]) => ({
    ...counted(amount),
    noun,
    role: 'part',
  })),
  rule(
    'Things',
    '含|含有|包括|包含 Names|person 在? 内? 的 amount Noun?',
    ([, names, , , , amount, noun]) => ({
      ...listed({ members: [names].flat() }, amount, noun),
      partial: true,
    }),
    -0.2,
  ),
  rule(
    'Things',
    'amount Noun? in have Noun',
    ([amount, noun, , , label], { among }) =>
      (!noun || isGeneral(noun)) &&
      (among || (amount.count === 1 && /奖|糖|礼/.test(label))) && {
        ...counted(amount),
        noun: label,
        role: 'part',
      },
  ),
  rule(
    'Things',
    'amount number',
    ([amount, number]) => !amount.drawn && typeof number === 'number' && counted(amount, String(number)),
  ),
  rule(
    'Things',
    '其他|其它|其他的? Noun have|占? amount',
    ([rest, noun, , amount]) =>
      !/^一副$|^[前后每]$|着$/.test(noun) && {
        ...counted(amount, (rest ? '其他' : '') + noun),
        reversed: true,
        role: amount.article ? 'article' : undefined,
        doubtful: false,
      },
    0.05,
  ),
  rule('Things', 'Noun 的? 圆心角|圆心角度数|圆心角的度数 have? amount', ([noun, , , , amount]) =>
    counted(amount, noun),
  ),
  rule('Things', 'marked Noun 的? Noun? total|have amount', ([, label, , , , amount]) => ({
    ...counted(amount, label),
    role: 'part',
  })),
  rule('Things', 'Noun 的? tally have amount|number', ([noun, , , , count]) =>
    typeof count === 'object' && 'unit' in count
      ? { ...counted(count, noun), role: undefined }
      : { count, noun },
  ),
  rule(
    'Things',
    'attribute have number|measure 的 Noun? have? amount',
    ([attribute, , value, , , , { count, unit }]) => ({ members: [value], counts: [count], unit, attribute }),
  ),
  rule('Things', 'measure 的? Noun? have? amount', ([value, , , , amount]) => ({
    members: [value],
    counts: [amount.count],
    unit: amount.unit,
  })),
  rule('Things', 'marked attribute? Name|number 的 Noun? have? amount', ([, , name, , , , amount]) => ({
    ...counted(amount, String(name)),
    role: 'part',
  })),
  rule(
    'Things',
    'word have amount Noun',
    ([owner, , amount, noun]) =>
      isGeneral(noun) && !/^[它他她]/.test(owner) && !amount.article && { ...counted(amount, noun), owner },
  ),
  rule('Things', 'word have amount 获奖|参加', ([owner, , amount]) => ({ ...counted(amount), owner })),
  rule(
    'Things',
    'amount Noun? 都|上? have|marked attribute? 少|先|对? 先? Noun|number|letter 的?',
    ([amount, noun, , , , first = '', second = '', label]) =>
      (noun === undefined || isGeneral(headOf(noun)) || /^[上下里内外背正]面?.?$|盖/.test(noun)) &&
      amount.unit !== '套' &&
      typeof label !== 'object' && { ...counted(amount), noun: first + second + label, role: 'part' },
  ),
  rule('Things', 'amount 不|没|未 have? word', ([amount, negation, , word]) => ({
    ...counted(amount, negation + word),
    role: 'part',
  })),
  rule(
    'Things',
    'amount 来自|是|属于 container',
    ([amount, , name]) =>
      name !== '' &&
      CHINESE_WORDING.isPeople(amount) && { ...counted(amount), noun: `${name}组`, role: 'part' },
  ),
  rule('Things', 'amount 已 word', ([amount, , word]) => ({ ...counted(amount, word), role: 'part' })),
  // 一批灯泡有40只, 一串钥匙共5把: the first count is only of the heap.
  rule(
    'Things',
    'amount word have|total amount',
    ([heap, noun, , amount]) =>
      (heap.vague || (heap.article && /[箱盒袋包串套]/.test(heap.unit))) &&
      coreOf(noun) === noun && { ...counted(amount, noun), role: 'total' },
    -0.1,
  ),
  rule('Things', 'total amount Noun?', ([, amount, noun]) => ({
    ...counted(amount, noun),
    role: noun && coreOf(noun) !== noun ? undefined : 'total',
  })),
  rule(
    'Things',
    'Noun total amount',
    ([noun, , amount]) => ({ ...counted(amount, noun), role: coreOf(noun) === noun ? 'total' : undefined }),
    0.05,
  ),
  rule(
    'Things',
    'these|rest amount Noun?',
    ([, amount, noun]) => ({ ...counted(amount, noun), role: 'known' }),
    0.02,
  ),
];
