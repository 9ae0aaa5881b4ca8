import type { Expression } from '../../../types.ts';
import { minus, sum } from '../../build.ts';
import type { Statement } from '../../scene/facts.ts';
import { isPredicate } from '../dictionary.ts';
import { CHINESE_WORDING } from '../nouns.ts';
import { labelOf } from './labels.ts';
import { AMONG, things } from './statements.ts';
import { rule } from './symbols.ts';

const { coreOf, isGeneral } = CHINESE_WORDING;

function relation(
  label: string,
  other: string | undefined,
  factor: Expression,
  plus: Expression = 0,
): Statement[] {
  return [{ type: 'relation', label, other, factor, plus }];
}

/** Counts told apart from their things: by comparison, by ratio, as scores, and as changes. */
export const QUANTITY_RULES = [
  rule(
    'Says',
    '有 number word',
    ([, share, label]) => typeof share === 'object' && share.op === '/' && relation(label, undefined, share),
    0.2,
  ),
  rule(
    'Says',
    'number 的? word? have Noun',
    ([share, , , , label]) =>
      typeof share === 'object' && share.op === '/' && relation(label, undefined, share),
  ),
  rule(
    'Says',
    'Things 换成|改为|改成|涂成|染成|涂为 amount? Noun',
    ([old, , amount, noun]) =>
      coreOf(old.noun ?? '') !== (old.noun ?? '') && [
        { type: 'change', sign: -1, mention: old },
        {
          type: 'change',
          sign: 1,
          mention: { noun, count: typeof amount?.count === 'number' ? amount.count : old.count },
        },
      ],
  ),
  rule('Says', 'tally respectively have|占 total? 的? Numbers|Counts', ([, , , , , counts]) => [
    {
      type: 'counts',
      counts: counts.map((count) => (typeof count === 'object' && 'unit' in count ? count.count : count)),
    },
  ]),
  rule(
    'Says',
    'respectively? have? word? Counts',
    ([, , noun, amounts]) =>
      (!noun || isGeneral(noun) || CHINESE_WORDING.isPeople({ noun })) && [
        { type: 'counts', counts: amounts.map(({ count }) => count), unit: amounts[0].unit },
      ],
  ),
  rule(
    'Says',
    'Group gone',
    ([group]) => group.map((mention) => ({ type: 'change', sign: -1, mention })),
    -0.2,
  ),
  rule(
    'Says',
    'number 的? Run',
    ([share, , run], { among }) =>
      (among || isPredicate(run.text)) &&
      run.after === '' &&
      typeof share === 'object' &&
      share.op === '/' &&
      relation(labelOf(run).replace(/^人/, ''), undefined, share),
    0.5,
  ),
  rule('Says', 'Noun 的? tally and Noun equal', ([label, , , , other]) => relation(label, other, 1), -0.5),
  rule(
    'Says',
    'Names equal',
    ([members], { among }) =>
      members.length === 2 &&
      (among
        ? [AMONG, things({ members }), { type: 'ratio', labels: members, shares: [1, 1] }]
        : relation(members[0], members[1], 1)),
  ),
  rule(
    'Says',
    'draw Things',
    ([manner, mention], { random }) =>
      manner === 'take' &&
      !random &&
      mention.counts?.every((count) => typeof count !== 'number') && [{ type: 'change', sign: -1, mention }],
  ),
  // 应取出几张哭脸卡
  rule(
    'Says',
    'draw amount word',
    ([manner, { count, vague }, noun], { random }) =>
      manner === 'take' &&
      !random &&
      !vague &&
      typeof count !== 'number' &&
      !isGeneral(noun) && [{ type: 'change', sign: -1, mention: { count, noun } }],
  ),
  rule('Says', 'person gone', ([noun]) => [{ type: 'change', sign: -1, mention: { count: 1, noun } }]),
  rule('Says', 'marked? attribute? number 的 these? word? gone', ([, , number]) => [
    { type: 'change', sign: -1, mention: { count: 1, members: [number] } },
  ]),
  rule(
    'Says',
    'change Noun',
    ([sign, noun]) => sign < 0 && [{ type: 'change', sign, mention: { noun } }],
    0.5,
  ),
  rule(
    'Says',
    'Things 各 半|一半',
    ([mention]) =>
      mention.members?.length === 2 && [
        AMONG,
        things(mention),
        { type: 'ratio', labels: mention.members.map(String), shares: [1, 1] },
      ],
  ),
  rule('Says', '比 Noun 的? tally? 多|少 amount', ([, other, , , sign, { count }]) =>
    relation('', other, 1, sign === '多' ? count : minus(0, count)),
  ),
  rule('Says', 'Noun 的? tally? have Noun 的? tally? 的 number 倍?', ([label, , , , other, , , , factor]) =>
    relation(label, isGeneral(other) ? undefined : other, factor),
  ),
  rule(
    'Says',
    'Noun 的? tally? have Noun 的? tally? 的 number 倍? 多|少 amount',
    ([label, , , , other, , , , factor, , sign, { count }]) =>
      relation(label, other, factor, sign === '多' ? count : minus(0, count)),
  ),
  rule(
    'Says',
    'Noun 的? tally? 比 Noun 的? tally? 多|少 放|装|出|有? amount',
    ([label, , , , other, , , sign, , { count }]) =>
      relation(label, other, 1, sign === '多' ? count : minus(0, count)),
  ),
  rule(
    'Says',
    'Noun 的? tally? 比 Noun 的? tally? 的 number 倍 多|少 amount',
    ([label, , , , other, , , , factor, , sign, { count }]) =>
      relation(label, other, factor, sign === '多' ? count : minus(0, count)),
  ),
  rule(
    'Says',
    'Noun 的? tally? 比 Noun 的? tally? 多|少 number',
    ([label, , , , other, , , sign, share]) =>
      typeof share === 'object' && relation(label, other, sign === '多' ? sum([1, share]) : minus(1, share)),
  ),
  rule('Says', 'Noun 的? tally? 占 total|word? 的? number', ([label, , , , , , share]) =>
    relation(label, undefined, share),
  ),
  rule(
    'Says',
    'Things? 的? tally? 之比|比|比例 have number : number :? number?',
    ([mention, , , , , a, , b, , c]) => {
      const shares = c === undefined ? [a, b] : [a, b, c];
      if (!mention) return [{ type: 'ratio', labels: [], shares }];
      return (
        mention.members?.length === shares.length && [
          things(mention),
          { type: 'ratio', labels: mention.members.map(String), shares },
        ]
      );
    },
  ),
  rule(
    'Says',
    'Noun 的? tally? 比 Noun 的? tally? 多|少',
    ([label, , , , other, , , side]) => [
      { type: 'excess', more: side === '多' ? label : other, fewer: side === '多' ? other : label },
    ],
    0.1,
  ),
  rule(
    'Says',
    'Noun 全部 draw|change',
    ([noun, , verb]) =>
      coreOf(noun) !== noun &&
      (verb === 'take' || verb === -1) && [{ type: 'change', sign: -1, mention: { noun, role: 'total' } }],
  ),
  rule(
    'Says',
    'change attribute? number',
    ([sign, , number]) => sign < 0 && [{ type: 'change', sign, mention: { count: 1, members: [number] } }],
  ),
  rule(
    'Says',
    'change marked? attribute? have? number|measure 的 word',
    ([sign, , , , number]) =>
      sign < 0 && [{ type: 'change', sign, mention: { count: 1, members: [number] } }],
    -0.1,
  ),
  rule(
    'Says',
    'Names 各|分别 再? change amount',
    ([names, , , sign, { count }]) =>
      names.every((name) => coreOf(name) !== name) &&
      names.map((noun) => ({ type: 'change', sign, mention: { count, noun } })),
    -0.3,
  ),
  // 拿走2瓶红茶 names what goes, and so is no draw.
  rule(
    'Says',
    'change amount word',
    ([sign, { count }, noun], { random }) =>
      sign < 0 &&
      !random &&
      typeof count === 'number' &&
      noun.length > 1 &&
      !isGeneral(noun) &&
      !/^[放送给去不没吃]|[盒袋包箱]$/.test(noun) && [{ type: 'change', sign, mention: { count, noun } }],
    -0.15,
  ),
  rule('Says', 'change Group', ([sign, group]) =>
    group.map((mention) => ({ type: 'change', sign, mention })),
  ),
  rule('Says', 'change Noun amount', ([sign, noun, { count }]) => [
    { type: 'change', sign, mention: { count, noun } },
  ]),
  rule(
    'Says',
    'change 个? container in?',
    ([sign, , name]) => sign > 0 && [name ? { type: 'into', name } : { type: 'holder', filled: true }],
  ),
  rule(
    'Says',
    'draw? amount? Noun 上|朝上|向上? 得|记|得到|计 measure',
    ([, , label, , , value]) =>
      (coreOf(label) !== label || /^(?:出现)?[正反]面/.test(label)) && [
        { type: 'worth', label: label.replace(/^出现|[时的]$/g, ''), value },
      ],
    -0.2,
  ),
  rule(
    'Says',
    'change amount container in?',
    ([sign, amount]) => sign > 0 && amount.count === 1 && [{ type: 'holder' }],
  ),
  rule('Says', 'change amount attribute have number 的 Noun', ([sign, { count }, , , number, , noun]) => [
    { type: 'change', sign, mention: { count, noun, members: [number] } },
  ]),
];
