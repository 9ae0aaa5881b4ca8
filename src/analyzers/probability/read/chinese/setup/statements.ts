import type { Expression } from '../../../types.ts';
import { minus } from '../../build.ts';
import type { Mention, Statement } from '../../scene/facts.ts';
import { CHINESE_WORDING, isPersonName } from '../nouns.ts';
import { counted } from './mentions.ts';
import { type Amount, rule, type SetupSymbols } from './symbols.ts';

const { coreOf, isGeneral } = CHINESE_WORDING;
const ROLE = /^(?:.{1,3}[长员手人持]|分[子母]|[底指]数)$/;
const AMONG: Statement = { type: 'cue', cue: 'among' };

export function things(mention: Mention): Statement {
  return { type: 'things', mention };
}

/** The post that some words name: 组长, 记录员. */
export function roleIn(words: string): string | undefined {
  return ROLE.test(words) ? words : undefined;
}

export function copiesOf(amount?: Amount): number | undefined {
  return typeof amount?.count === 'number' && amount.count > 1 ? amount.count : undefined;
}

export function situated({ situation, noun, name }: SetupSymbols['situation'], amount?: Amount): Statement {
  const copies = copiesOf(amount);
  // Two spinners are described one by one; two dice are alike.
  return copies && !situation.kinds()
    ? { type: 'holder', copies }
    : { type: 'situation', situation, noun, name, copies };
}

function relation(
  label: string,
  other: string | undefined,
  factor: Expression,
  plus: Expression = 0,
): Statement[] {
  return [{ type: 'relation', label, other, factor, plus }];
}

const HOLDERS = [
  rule('Says', 'container', ([name]) => [{ type: 'holder', name: name || undefined }]),
  rule('Says', 'Names? these? amount 的? container', ([, , amount, , name]) => [
    { type: 'holder', name: name || undefined, copies: copiesOf(amount) },
  ]),
  rule(
    'Says',
    'Names? amount Noun?',
    ([, amount, noun]) =>
      (noun ? amount.unit === '组' && isGeneral(noun) : /^[袋盒箱]$/.test(amount.unit)) &&
      Number(amount.count) <= 3 &&
      !amount.article && [{ type: 'holder', copies: copiesOf(amount) }],
    -0.2,
  ),
  rule('Says', 'container in? have? Group', ([name, , , group]) => [
    { type: 'holder', name: name || undefined },
    // What lies in one bag is drawn from as one, whatever its measure words.
    ...group.map((mention) =>
      things({
        ...mention,
        unit: group[0].unit,
        role: mention.role === 'article' ? undefined : mention.role,
      }),
    ),
  ]),
  rule('Says', 'have Group 的 amount? container', ([, group, , , name]) => [
    { type: 'holder', name: name || undefined },
    ...group.map(things),
  ]),
  rule(
    'Says',
    'Names? these? amount? word? 的? situation',
    ([names, , amount, word, , situation]) =>
      (!!amount || !(word || names)) &&
      !/^[点面]/.test(word ?? '') &&
      (amount?.unit === '张'
        ? [situated(situation), things({ count: amount.count, unit: '张', role: 'total' })]
        : [situated(situation, amount)]),
  ),
];

const CONTENTS = [
  rule(
    'Says',
    'amount Noun 有|含|含有|包含|包括|只有 Group',
    ([amount, noun, , group]) => {
      const smaller = group.every(({ count }) => !(Number(count) >= Number(amount.count)));
      return (
        !amount.article &&
        smaller &&
        group.every(({ unit }) => unit === amount.unit) && [
          things(counted(amount, noun)),
          AMONG,
          ...group.map(things),
        ]
      );
    },
    -0.1,
  ),
  rule(
    'Says',
    'number 的? word? have Noun',
    ([share, , , , label]) =>
      typeof share === 'object' && share.op === '/' && relation(label, undefined, share),
  ),
  rule(
    'Says',
    '含|含有|包括|包含|其中|其中包括 have? Names|person',
    ([, , names]) =>
      [names].flat().every(isPersonName) && [AMONG, things({ members: [names].flat(), partial: true })],
    -0.1,
  ),
  rule(
    'Says',
    'person have Things',
    ([name, , mention]) => /牌|卡片/.test(mention.noun ?? '') && [{ type: 'holder', name }, things(mention)],
    -0.1,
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
  rule(
    'Says',
    '其中 Names|Name 都|均? 在? word',
    ([, names, , place, label]) =>
      (!!place || [names].flat().every((name) => /^[A-H甲乙丙丁]$/.test(name))) && [
        { type: 'class', members: [names].flat(), label },
      ],
  ),
  rule('Says', '个数|数量|人数 respectively have|占 total? 的? Numbers|Counts', ([, , , , , counts]) => [
    {
      type: 'counts',
      counts: counts.map((count) => (typeof count === 'object' && 'unit' in count ? count.count : count)),
    },
  ]),
  rule(
    'Says',
    'Names|Name amount? Noun? 都|均? 是|为|属于|来自|呈|显 Noun',
    ([names, , , , , label]) => [{ type: 'class', members: [names].flat(), label }],
    0.1,
  ),
  rule(
    'Says',
    '前|后 amount Noun? 都|均? 是|为|属于 Noun',
    ([end, { count }, , , , label]) =>
      typeof count === 'number' && [
        { type: 'class', members: [], places: end === '前' ? count : -count, label },
      ],
    -0.2,
  ),
  rule(
    'Says',
    'Numbers Noun? 都|均? 是|为 Noun',
    ([members, , , , label]) => members.length > 1 && [{ type: 'class', members, label }],
  ),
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
  rule('Says', 'Group', ([group]) => group.map(things)),
  rule('Says', 'Group in have?', ([group]) => [...group.map(things), ...(group.length === 1 ? [AMONG] : [])]),
  rule(
    'Says',
    'rest Noun? 都|均|皆|全部? have|marked|属于 attribute? Noun|number|letter',
    ([, , , , , label]) => typeof label !== 'object' && [{ type: 'rest', label: String(label) }],
  ),
  rule(
    'Says',
    '其余|其余的|剩下的|剩余 Noun',
    ([, label]) =>
      !isGeneral(label) &&
      !/条件|情况|[均都]/.test(label) && [
        { type: 'rest', label: label.replace(/^(?:区域|部分|扇形)(?=..)/, '') },
      ],
    0.2,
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
  rule('Says', '比 Noun 的? 个数|数量|人数? 多|少 amount', ([, other, , , sign, { count }]) =>
    relation('', other, 1, sign === '多' ? count : minus(0, count)),
  ),
  rule(
    'Says',
    'amount Noun 各 have? Group',
    ([amount, noun, , , group]) =>
      Number(amount.count) > 1 &&
      !CHINESE_WORDING.isPeople({ ...amount, noun }) &&
      group.every(({ members }) => !members) && [
        things(counted(amount, noun)),
        { type: 'per', of: noun },
        ...group.map(things),
      ],
  ),
  rule('Says', 'rest 都|均 word', ([, , label]) => [{ type: 'rest', label }]),
  rule(
    'Says',
    'Noun 的? 个数|数量|人数? have Noun 的? 个数|数量|人数? 的 number 倍?',
    ([label, , , , other, , , , factor]) => relation(label, isGeneral(other) ? undefined : other, factor),
  ),
  rule(
    'Says',
    'Noun 的? 个数|数量|人数? have Noun 的? 个数|数量|人数? 的 number 倍? 多|少 amount',
    ([label, , , , other, , , , factor, , sign, { count }]) =>
      relation(label, other, factor, sign === '多' ? count : minus(0, count)),
  ),
  rule(
    'Says',
    'Noun 的? 个数|数量|人数? 比 Noun 的? 个数|数量|人数? 多|少 amount',
    ([label, , , , other, , , sign, { count }]) =>
      relation(label, other, 1, sign === '多' ? count : minus(0, count)),
  ),
  rule(
    'Says',
    'Noun 的? 个数|数量|人数? 比 Noun 的? 个数|数量|人数? 的 number 倍 多|少 amount',
    ([label, , , , other, , , , factor, , sign, { count }]) =>
      relation(label, other, factor, sign === '多' ? count : minus(0, count)),
  ),
  rule('Says', 'Noun 的? 个数|数量|人数? 占 total|word? 的? number', ([label, , , , , , share]) =>
    relation(label, undefined, share),
  ),
  rule(
    'Says',
    'Things? 的? 个数|数量|人数? 之比|比|比例 have number : number :? number?',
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
  rule('Says', 'change Group', ([sign, group]) =>
    group.map((mention) => ({ type: 'change', sign, mention })),
  ),
  rule('Says', 'change Noun amount', ([sign, noun, { count }]) => [
    { type: 'change', sign, mention: { count, noun } },
  ]),
  rule(
    'Says',
    'change container in?',
    ([sign, name]) => sign > 0 && [name ? { type: 'into', name } : { type: 'holder' }],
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

const NAMES = [
  rule(
    'Says',
    'respectively? call|have letter',
    ([, , name]) => /^[a-z]/.test(name) && [{ type: 'name', names: [name] }],
  ),
  rule(
    'Says',
    'attribute? respectively? call|have|用? Names 表示|代表?',
    ([attribute, , , names], { drawsFrom }) =>
      attribute !== '字母' &&
      !drawsFrom &&
      names.every((name) => /^[a-z]$/.test(name)) && [{ type: 'name', names }],
    -0.2,
  ),
  rule(
    'Says',
    'respectively? call|用 attribute? Names 表示|代表?',
    ([, , , names]) => names.every((name) => /^[A-Z]\d?$/.test(name)) && [{ type: 'alias', names }],
    -0.2,
  ),
  rule('Says', '给 person', ([, name], { drawing }) => drawing && [{ type: 'name', names: [name] }]),
  rule('Says', 'call word', ([, role]) => ROLE.test(role) && [{ type: 'name', names: [role] }]),
  rule(
    'Says',
    'call Names',
    ([, names]) => names.every((name) => ROLE.test(name)) && [{ type: 'name', names }],
    -1,
  ),
];

/** What a clause of the set-up can say. */
export const STATEMENT_RULES = [
  ...HOLDERS,
  ...CONTENTS,
  ...NAMES,
  rule('Says', 'says', ([says]) => says),
  rule('Says', 'cue', ([cue]) => [{ type: 'cue', cue }]),
  rule('Says', 'person', ([name]) => [{ type: 'person', name }]),
];
