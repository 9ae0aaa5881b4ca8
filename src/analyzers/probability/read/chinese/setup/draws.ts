import { SURVEY } from '../../scene/actions.ts';
import type { Drawing, Statement } from '../../scene/facts.ts';
import { CHINESE_WORDING } from '../nouns.ts';
import { withoutVerb } from './mentions.ts';
import { AMONG, copiesOf, roleIn, situated, things } from './statements.ts';
import { type Amount, rule, type SetupSymbols } from './symbols.ts';

const { coreOf } = CHINESE_WORDING;
const EACH: Statement = { type: 'cue', cue: 'each' };
const RANDOM: Statement = { type: 'cue', cue: 'random' };

function drawn(
  { manner, cues }: SetupSymbols['Verb'],
  amount?: Amount,
  noun?: string,
  times?: number,
): Statement[] | undefined {
  // 摸出若干个 is a draw too, though its count is no number and so it cannot be made.
  if (amount && typeof amount.count !== 'number' && !amount.vague) return undefined;
  const count = amount && Number(amount.count) * (amount.unit === '双' ? 2 : 1);
  const drawing: Drawing = { manner, count, unit: amount?.unit.replace(/^[球数]$/, '个'), noun, times };
  return [...cues, { type: 'draw', ...drawing }];
}

/** A device, brought in under a name if it needs one, and then pointed at. */
function named(device: SetupSymbols['situation'], name?: string): Statement[] {
  return name ? [situated({ ...device, name }), situated({ ...device, name })] : [situated(device)];
}

/** One is drawn for each post. */
function posts(verb: SetupSymbols['Verb'], names: string[], unit: string): Statement[] {
  return [
    ...(drawn(verb, { count: names.length, unit }) ?? []),
    { type: 'cue', cue: 'in-turn' },
    { type: 'name', names },
  ];
}

/** Verbs of drawing, with how many are drawn and how often. */
export const DRAW_RULES = [
  rule('Says', 'each|every', () => [EACH]),
  rule('Verb', 'draw', ([manner]) => ({ manner, cues: [] })),
  rule('Verb', 'random 搭配', () => ({ manner: 'choose', cues: [RANDOM, EACH] })),
  rule(
    'Verb',
    'random change',
    ([, sign]) => sign < 0 && { manner: 'take', cues: [RANDOM, { type: 'cue', cue: 'discarding' }] },
    0.1,
  ),
  rule(
    'Verb',
    'random cue word',
    ([, cue, word]) =>
      cue === 'in-turn' && word.length <= 2 && { manner: 'choose', cues: [RANDOM, { type: 'cue', cue }] },
    0.2,
  ),
  rule('Verb', 'random draw', ([, manner]) => ({ manner, cues: [RANDOM] })),
  rule(
    'Verb',
    'random 被? word|参加|marked|have|在|给|placing? draw?',
    ([, , word]) => String(word ?? '').length <= 4 && { manner: 'choose', cues: [RANDOM] },
    0.2,
  ),
  rule(
    'Verb',
    'each|every 被? word|参加',
    ([, , word]) => word.length <= 3 && { manner: 'choose', cues: [EACH] },
    0.3,
  ),
  rule(
    'Says',
    'Verb 其中|these? 的? random? amount 不同|不同的? Noun?',
    ([verb, , , , amount, distinct, noun], { random }) => {
      if (noun === '组' || noun === '小组' || amount.unit === '组') {
        if (verb.manner === 'choose' && Number(amount.count) > 1) return undefined;
      }
      if (noun?.startsWith('非')) return undefined;
      // 摸出一个红球 tells what came out, unless it is the event of a random draw.
      if (noun && coreOf(noun) !== noun && /[球子]$/.test(noun) && !random)
        return [{ type: 'change', sign: -1, mention: { count: amount.count, noun } }];
      const said = drawn(verb, amount, noun);
      return said && distinct ? [...said, { type: 'cue', cue: 'distinct' }] : said;
    },
    -0.1,
  ),
  rule(
    'Says',
    'Verb amount Noun and word? amount Noun',
    ([verb, first, a, , again = '', second, b], { random }) =>
      random &&
      again.length < 2 &&
      ([first, second].every(({ count }) => count === 1) && [a, b].every(roleIn)
        ? posts(verb, [a, b], first.unit)
        : [
            ...(drawn(verb, first, a) ?? []),
            { type: 'cue', cue: 'again' },
            ...(drawn(verb, second, b) ?? []),
          ]),
    -0.2,
  ),
  rule(
    'Says',
    'Verb 其中|these? amount container?',
    ([, , { count, unit }, holder]) =>
      count === 1 && (holder === '' || /^[袋盒箱]$/.test(unit)) && [{ type: 'pick' }],
    -0.15,
  ),
  rule(
    'Says',
    'Verb amount measure|situation and amount measure? 的? situation',
    ([verb, first, a, , second, , , b]) => {
      const one = typeof a === 'object' && 'situation' in a ? a : b;
      if (one.situation === b.situation)
        return (
          first.count === 1 &&
          second.count === 1 && [situated(b), ...(drawn(verb, { ...first, count: 2 }) ?? [])]
        );
      const [aName, bName] = one.situation.family === b.situation.family ? ['第一', '第二'] : [];
      return [
        ...named(one, aName),
        ...(drawn(verb, first, one.noun) ?? []),
        ...named(b, bName),
        { type: 'cue', cue: 'again' },
        ...(drawn(verb, second, b.noun) ?? []),
      ];
    },
    -0.4,
  ),
  rule('Says', 'Verb 相异|相异的|不同的 amount Noun?', ([verb, , amount, noun]) => drawn(verb, amount, noun)),
  // 抽测的500枚芯片里有15枚失效: the sample is what is divided.
  rule(
    'Says',
    'Verb 的? amount Noun? in have',
    ([verb, , amount, noun]) => {
      const said = Number(amount.count) >= SURVEY && drawn(verb, amount, noun);
      return said && [...said, AMONG];
    },
    -0.2,
  ),
  rule('Says', 'Verb amount 套餐', () => [], -0.3),
  rule('Says', 'Verb these? word? times', ([verb, , noun, times]) => drawn(verb, undefined, noun, times)),
  rule('Says', 'Verb times amount? word?', ([verb, times, amount, noun]) => drawn(verb, amount, noun, times)),
  rule(
    'Says',
    'Verb times? Names? these? amount? word? 的? situation 各? times?',
    ([verb, before, names, , amount, , , situation, each, after]) => {
      const tossed = situation.situation.lasting;
      const said = drawn(verb, tossed ? amount : undefined, undefined, before ?? after);
      const spinners = each || (copiesOf(amount) && !situation.situation.kinds());
      if (spinners && !situation.situation.kinds())
        return [
          situated(situation, amount),
          EACH,
          ...(drawn(verb, undefined, undefined, before ?? after) ?? []),
        ];
      return (
        tossed &&
        said && [
          situated(situation),
          ...said,
          ...(names && (before ?? after ?? 1) === 1 ? [{ type: 'name', names } as const] : []),
        ]
      );
    },
    -0.2,
  ),
  rule(
    'Says',
    'Verb amount Things 的 situation word? 各? times?',
    ([verb, amount, faces, , situation, , , times]) =>
      !faces.members
        ? undefined
        : [situated(situation), things(faces), ...(drawn(verb, amount, undefined, times) ?? [])],
  ),
  rule('Says', 'Verb Things in 的? random? amount Noun?', ([verb, options, , , , amount, noun]) => {
    const said = drawn(verb, amount, noun);
    return said && [{ type: 'cue', cue: 'from' }, things(options), ...said];
  }),
  // 随机涂红色或黄色: the alternatives after the verb are what it chooses from.
  rule(
    'Says',
    'Verb 为|成|marked|call? List in? 的? amount? Noun?',
    ([verb, , list, within, , one], { alternatives }) =>
      verb.cues.includes(RANDOM) &&
      verb.manner !== 'toss' &&
      (one ? one.count === 1 && !!within : alternatives) && [
        { type: 'cue', cue: 'from' },
        things(withoutVerb(list)),
        ...(drawn(one ? verb : { ...verb, manner: 'choose' }, { count: 1, unit: one?.unit ?? '个' }) ?? []),
      ],
    -0.05,
  ),
  rule(
    'Says',
    'Verb',
    ([verb]) => (verb.cues.includes(RANDOM) || verb.manner === 'toss') && drawn(verb),
    0.4,
  ),
  rule('Says', '每次|每一次 amount', ([, amount]) =>
    drawn({ manner: 'take', cues: [{ type: 'cue', cue: 'per-time' }] }, amount),
  ),
  rule(
    'Says',
    'amount word and amount word',
    ([first, a, , second, b]) =>
      [first, second].every(({ count, unit }) => count === 1 && unit === '人') && [
        { type: 'name', names: [a, b] },
      ],
    -0.2,
  ),
  rule(
    'Says',
    'random 装入|装进 amount',
    ([, , amount]) => drawn({ manner: 'take', cues: [RANDOM] }, amount),
    0.2,
  ),
  rule(
    'Says',
    'random 加入 amount Noun?',
    ([, , amount, noun]) => amount.count === 1 && drawn({ manner: 'choose', cues: [RANDOM] }, amount, noun),
  ),
  rule(
    'Says',
    'Verb Names 各 amount',
    ([verb, names, , { count, unit }]) =>
      count === 1 && names.every((name) => /(?:长|支书|委员)$/.test(name)) && posts(verb, names, unit),
    -1,
  ),
  rule('Role', 'call|任|任命|当选? word', ([, role]) => roleIn(role)),
  rule('Role', '在 word', ([, time]) => /^[上下]午|^.学期|^星期./.exec(time)?.[0]),
  rule('Roles', 'Role and Role', ([first, , second]) => [first, second]),
  rule('Roles', 'Roles and Role', ([roles, , role]) => [...roles, role]),
  rule(
    'Says',
    'Verb Roles 各 amount',
    ([verb, names, , { count, unit }]) => count === 1 && posts(verb, names, unit),
    -1,
  ),
  rule(
    'Says',
    'Verb amount Role and|,? rest|另|再? Verb? amount Role',
    ([verb, first, a, , , , second, b]) =>
      first.count === 1 && second.count === 1 && posts(verb, [a, b], first.unit),
    -0.5,
  ),
  rule('Says', 'times', ([times]) => [{ type: 'repeat', times }]),
  rule(
    'Says',
    'ordinal',
    ([place]) =>
      place > 1
        ? [
            { type: 'cue', cue: 'again' },
            { type: 'name', names: [], place },
          ]
        : [{ type: 'name', names: [], place }],
    0.3,
  ),
  rule(
    'Says',
    'random? 分成|分为|平均分成|平均分为|均分成|均分为|平分成|平分为|被分成|被分为 Names? amount Noun?',
    ([, , names = [], amount, noun]) =>
      (/^[组队场对]$/.test(amount.unit) || noun === '组' || noun === '小组') &&
      Number(amount.count) > 1 && [
        { type: 'split', groups: Number(amount.count) },
        { type: 'name', names },
      ],
    -0.8,
  ),
];
