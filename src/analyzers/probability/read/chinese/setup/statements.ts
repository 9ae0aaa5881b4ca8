import type { Mention, Statement } from '../../scene/facts.ts';
import { isPredicate, isProperName } from '../dictionary.ts';
import { CHINESE_WORDING, colourOf, isPersonName } from '../nouns.ts';
import { labelOf } from './labels.ts';
import { counted } from './mentions.ts';
import { type Amount, rule, type SetupSymbols } from './symbols.ts';

const { isGeneral } = CHINESE_WORDING;
const ROLE = /^(?:.{1,3}[长员手人持任席]|.?支书|.等奖|[冠亚季]军|分[子母]|[底指]数)$/;
export const AMONG: Statement = { type: 'cue', cue: 'among' };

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

/** So many of each kind are of a label. */
function partsOfKinds(kinds: Mention[], label: string): Statement[] {
  return kinds.flatMap(({ noun = '', count, unit }) => [
    { type: 'owner', name: noun, counted: true },
    things({ count, unit, noun: label, role: 'part' }),
  ]);
}

const HOLDERS = [
  rule('Says', 'container', ([name]) => [{ type: 'holder', name: name || undefined }]),
  rule('Says', 'Names? these? amount 的? container', ([names, , amount, , name]) => [
    { type: 'holder', name: name || undefined, copies: copiesOf(amount), names },
  ]),
  rule(
    'Says',
    'Names? amount Noun?',
    ([names, amount, noun]) =>
      (noun ? /^[组袋]$/.test(amount.unit) && isGeneral(noun) : /^[袋盒箱罐]$/.test(amount.unit)) &&
      Number(amount.count) <= 3 &&
      !amount.article && [{ type: 'holder', copies: copiesOf(amount), names }],
    -0.2,
  ),
  rule(
    'Says',
    'amount marked word 的 container',
    ([amount]) => [{ type: 'holder', copies: copiesOf(amount) }],
    -0.1,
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
  rule(
    'Says',
    'Names? amount 的? container in? 各有|各|都|均 have? Group',
    ([, amount, , , , , , group]) => [{ type: 'holder', copies: copiesOf(amount) }, ...group.map(things)],
    -0.3,
  ),
  rule('Says', 'have Group 的 amount? container', ([, group, , , name]) => [
    { type: 'holder', name: name || undefined },
    ...group.map(things),
  ]),
  rule(
    'Says',
    'Names? these? amount? word? 的? situation',
    ([names, , amount, word, , situation]) =>
      (!!amount || !(word || names)) &&
      !/^[点面数]/.test(word ?? '') &&
      (amount && /[张份]/.test(amount.unit)
        ? [situated(situation), things({ count: amount.count, unit: amount.unit, role: 'total' })]
        : [
            situated(situation, amount),
            ...(names?.every(colourOf) && names.length === amount?.count
              ? [{ type: 'name', names } as const]
              : []),
          ]),
  ),
];

const CONTENTS = [
  // 含2件次品的10件产品: the part comes before its whole.
  rule(
    'Says',
    '含|含有|混有|包含|有 Group 的 amount Noun',
    ([, group, , amount, noun]) =>
      group.every(({ count, unit }) => unit === amount.unit && Number(count) < Number(amount.count)) && [
        things(counted(amount, noun)),
        AMONG,
        ...group.map(things),
      ],
    -0.2,
  ),
  rule(
    'Says',
    'Names 都|均? 是|为 these word? 的? amount Noun?',
    ([names, , , , , , { count }]) =>
      count === names.length &&
      names.every(isPersonName) && [AMONG, things({ members: names, partial: true })],
    -0.3,
  ),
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
    '含|含有|包括|包含|其中|其中包括 have? Names|person amount? word?',
    ([, , names, amount, noun]) =>
      (!noun || !!amount) &&
      !/^[男女]/.test(noun ?? '') &&
      [names].flat().every(isPersonName) &&
      (!amount || amount.count === [names].flat().length) && [
        AMONG,
        things({ members: [names].flat(), partial: true }),
      ],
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
    '其中 Names|Name 都|均? 在? word',
    ([, names, , place, label]) =>
      (!!place || [names].flat().every((name) => /^[A-H甲乙丙丁]$/.test(name))) && [
        { type: 'class', members: [names].flat(), label },
      ],
  ),
  rule(
    'Says',
    'Names|Name amount? Noun? 都|均? 是|为|属于|来自|呈|显 Noun',
    ([names, , , , , label]) => [{ type: 'class', members: [names].flat(), label }],
    0.1,
  ),
  // A1、A2擅长绘画
  rule(
    'Says',
    'Names Run',
    ([members, run]) =>
      members.every((name) => /^[A-Z]\d$/.test(name)) &&
      run.after === '' &&
      isPredicate(run.text) && [{ type: 'class', members, label: labelOf(run) }],
    -0.1,
  ),
  rule(
    'Says',
    '前|后 amount Noun? 都|均? 是|为|属于? Noun',
    ([end, { count }, , , is, label], { among }) =>
      (!!is || among) &&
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
    'person 是|为|在 其中|其中的 之一|amount? word?',
    ([name, , , one]) =>
      (typeof one !== 'object' || one.count === 1) && [AMONG, things({ members: [name], partial: true })],
    -0.2,
  ),
  rule('Says', 'person 的 have List', ([name, , , list]) => [{ type: 'holder', name }, things(list)], -0.1),
  // 会做其中的6道: the verb is what tells them from the others.
  rule(
    'Says',
    'able word? in? Things? 中? 的|其中的|其中? amount Noun?',
    ([, , , whole, , , amount]) => [
      ...(whole ? [things(whole)] : []),
      AMONG,
      things({ ...counted(amount), noun: '会做', role: 'part' }),
    ],
    -0.2,
  ),
  rule(
    'Says',
    'overlap 的? word? total|have? amount',
    ([of, , , , { count }]) => typeof count === 'number' && [{ type: 'overlap', of, count }],
  ),
  rule(
    'Says',
    'amount word? overlap',
    ([{ count }, , of]) => typeof count === 'number' && [{ type: 'overlap', of, count }],
  ),
  rule('Says', 'rest 的? word? overlap', ([, , , of]) => [
    { type: 'overlap', of: of === 'both' ? 'neither' : 'both', count: 0 },
  ]),
  rule(
    'Says',
    '其中|Every 各|各有 只有|有? Things',
    ([, , , mention]) => mention.count === 1 && !!mention.noun && [{ type: 'each-has', mention }],
    -0.3,
  ),
  rule(
    'Says',
    'Noun? 每 amount 装|装成|为 amount',
    ([noun, , amount, , box]) => box.article && [things({ ...counted(amount, noun), role: 'total' })],
    -0.3,
  ),
  rule(
    'Says',
    'Noun 的? total number',
    ([noun, , , count]) => isGeneral(noun) && [things({ count, noun, role: 'total' })],
  ),
  // 5个灯谜信封中: the holders are the things.
  rule(
    'Says',
    'amount word container in',
    ([amount, noun]) => Number(amount.count) > 3 && [things(counted(amount, noun)), AMONG],
    -0.1,
  ),
  rule(
    'Says',
    'Names|person 所在的 word total|have amount Noun?',
    ([names, , , , amount, noun]) =>
      (!noun || isGeneral(noun)) && [
        things({ ...counted(amount, noun), members: [names].flat(), partial: true }),
      ],
    -0.2,
  ),
  // 艾迪和薇儿各掷一次: names that no list holds.
  rule(
    'Says',
    'Names each',
    ([members], { drawing }) =>
      drawing &&
      members.every(isProperName) && [things({ members, unit: '人' }), { type: 'cue', cue: 'each' }],
    0.9,
  ),
  rule(
    'Says',
    'amount word and amount word',
    ([first, a, , second, said], { among }) => {
      const [, b, label] = /^([男女]生)(..+)$/.exec(said) ?? [];
      return (
        among &&
        /^[男女]生$/.test(a) &&
        !!label &&
        partsOfKinds([counted(first, a), counted(second, b)], label)
      );
    },
    -0.2,
  ),
  // 其中男生有6名、女生有4名是队员: what follows is said of each.
  rule(
    'Says',
    'Group 是? word',
    ([group, , label], { among }) =>
      among &&
      group.length > 1 &&
      group.every(({ reversed, noun = '' }) => reversed && /^[男女]/.test(noun)) &&
      label.length > 1 &&
      partsOfKinds(group, label),
  ),
  // 3家网店各自…: those who each do something are no further kind of the things before them.
  rule(
    'Says',
    'Things 各自|都|均|分别',
    ([mention, each], { random }) =>
      (each === '各自' || (random && !mention.members && Number(mention.count) > 1)) &&
      !mention.reversed && [
        { type: 'prose' },
        things({ ...mention, actors: !CHINESE_WORDING.isPeople(mention) && !mention.members }),
        { type: 'cue', cue: 'each' },
      ],
    0.95,
  ),
  rule('Says', 'Group', ([group]) => group.map(things)),
  rule('Says', 'Group in have?', ([group]) => [
    ...group.map(things),
    ...(group.length === 1 && !(group[0].role === 'article' && group[0].unit === '个') ? [AMONG] : []),
  ]),
  rule(
    'Says',
    'rest Noun? 都|均|皆|全部? have|marked|属于 attribute? Noun|number|letter',
    ([, , , , , label]) => typeof label !== 'object' && [{ type: 'rest', label: String(label) }],
  ),
  rule(
    'Says',
    'others Noun',
    ([, label]) =>
      !isGeneral(label) &&
      !/条件|情况|[均都]/.test(label) && [
        { type: 'rest', label: label.replace(/^(?:区域|部分|扇形)(?=..)/, '') },
      ],
    0.2,
  ),
  rule(
    'Says',
    'amount Noun 各|各有 由? have|draw? Group 组成?',
    ([amount, noun, , , verb, group], { random }) =>
      (verb === undefined || verb === true || (!random && CHINESE_WORDING.isPeople(group[0]))) &&
      Number(amount.count) > 1 &&
      !CHINESE_WORDING.isPeople({ ...amount, noun }) &&
      group.every(({ members, count }) => !members || (count ?? members.length) === members.length) && [
        things(counted(amount, noun)),
        { type: 'per', of: noun },
        ...group.map(things),
      ],
  ),
  rule(
    'Says',
    'others Run',
    ([, run]) =>
      run.pieces > 1 &&
      run.after === '' &&
      !/条件|情况|[是为有]/.test(run.text) && [{ type: 'rest', label: labelOf(run) }],
    0.3,
  ),
  rule('Says', 'rest word? 都|均 Noun', ([, , , label]) => [{ type: 'rest', label }]),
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
      names.every((name) => /^[a-z]\d?$/.test(name)) && [{ type: 'name', names }],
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
