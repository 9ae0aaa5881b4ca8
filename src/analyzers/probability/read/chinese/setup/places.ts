import { sum } from '../../build.ts';
import type { Mention, Statement } from '../../scene/facts.ts';
import { CHINESE_WORDING } from '../nouns.ts';
import { counted, listed } from './mentions.ts';
import { things } from './statements.ts';
import { rule } from './symbols.ts';

const { coreOf, isGeneral, isPeople } = CHINESE_WORDING;
/** Nouns that may be places only if the things go there at random, or in given numbers. */
const STORES = /袋|(?<![信邮])[盒箱]子?$/;

function placing(places: Mention, random: unknown): Statement[] | false {
  const size = Number(places.count ?? places.members?.length);
  const named = places.noun !== undefined || places.members !== undefined || isPeople(places);
  const contents =
    coreOf(places.noun ?? '') !== (places.noun ?? '') || (isGeneral(places.noun ?? '') && !isPeople(places));
  return (
    size > 1 &&
    named &&
    !places.reversed &&
    places.role !== 'part' &&
    !contents &&
    (!!random || !STORES.test(places.noun ?? '')) && [
      { type: 'cue', cue: 'from' },
      things({ ...places, role: undefined, doubtful: false }),
      { type: 'cue', cue: 'each' },
      { type: 'cue', cue: 'placing' },
      { type: 'draw', manner: 'choose', count: 1 },
    ]
  );
}

/** Things sent to places, what each place or owner has, and which of them is drawn from. */
export const PLACE_RULES = [
  rule('Places', 'Things', ([places]) => places),
  rule('Places', 'amount 不同|不同的|marked? word? 的? container', ([amount]) => counted(amount, '盒子')),
  rule('Places', 'List 的? amount 不同|不同的? container', ([list, , amount]) =>
    listed(list, amount, '盒子'),
  ),
  rule('Places', 'List 的? container', ([list]) => listed(list, undefined, '盒子')),
  rule('Places', 'List amount 不同|不同的 Noun', ([list, amount, , noun]) => listed(list, amount, noun)),
  rule(
    'Places',
    'Places in? 的? random? amount',
    ([places, within, , , { count }]) => count === 1 && within && places,
  ),
  rule('Places', 'Places in? 之一', ([places]) => places),
  rule('Says', 'random? 被? placing Places', ([random, , , places]) => placing(places, random), -0.3),
  rule(
    'Says',
    'random 被? change Places',
    ([random, , sign, places]) => sign > 0 && placing(places, random),
    -0.3,
  ),

  rule(
    'Says',
    'random? 平均 placing Places',
    ([, , , { count, members = [] }]) => [
      { type: 'split', groups: Number(count ?? members.length) },
      { type: 'name', names: members.map(String) },
    ],
    -0.4,
  ),
  rule(
    'Says',
    'Every in 都|均? marked amount? Names',
    ([, , , , , members], { alternatives }) => alternatives && [things({ members })],
    -0.2,
  ),
  rule(
    'Says',
    '向|往 Places in? random draw|change|placing Things',
    ([, places, , random, , sent]) => {
      const said = Number(sent.count) > 1 && placing(places, random);
      return said && [things(sent), ...said];
    },
    -0.5,
  ),
  rule('Every', 'every', ([unit]) => unit),
  rule('Every', 'every word', ([, noun]) => noun.replace(/(?:[只都均也]|可以)+$/, '')),
  rule('Every', 'Every in 的 数字|数|attribute', ([of]) => of),
  rule('Every', 'every container', () => '盒'),
  rule(
    'Says',
    'Every in? 都|均? 要|必须? bound 要? have|draw|placing|change|word? amount Noun?',
    ([of, , , , op, , , { count }, noun = '']) =>
      typeof count === 'number' && !/[组队班]长/.test(noun) && [{ type: 'quota', of, op, count }],
    -0.3,
  ),
  rule(
    'Says',
    'Every in? 都|均|必须 要? 有 人|球|同学|学生|word',
    ([of]) => [{ type: 'quota', of, op: '>=', count: 1 }],
    0.2,
  ),
  rule('Says', 'Every 都|均? 不 空', ([of]) => [{ type: 'quota', of, op: '>=', count: 1 }]),
  rule(
    'Says',
    'Every in? 各|都|均|respectively? 可以? have|draw|placing? Group',
    ([of, , , , verb, group], { random }) =>
      (!random || (verb === true && !!group[0].members) || (!verb && !group[0].noun)) &&
      !/^[枚颗]$/.test(of) &&
      verb !== 'take' &&
      verb !== 'toss' &&
      !(verb === 'choose' && (isPeople({ noun: of }) || isPeople({ unit: of }) || !isPeople(group[0]))) && [
        { type: 'per', of },
        ...group.map(things),
      ],
    -0.1,
  ),
  rule(
    'Says',
    'Every 的 amount? Noun in? List',
    ([of, , , noun, , list]) => [{ type: 'per', of }, things(listed(list, undefined, noun))],
    -0.1,
  ),

  rule(
    'Says',
    'Things 各|分别 draw|have Group',
    ([owners, , verb, group], { random }) =>
      !random &&
      verb !== 'toss' &&
      !!owners.members &&
      !isPeople(owners) &&
      group.every(
        (mention) => isPeople(mention) && !mention.members && (group.length === 1 || !!mention.noun),
      ) &&
      (verb !== true || coreOf(group[0].noun ?? '') !== (group[0].noun ?? '')) && [
        things(owners),
        { type: 'per', of: '' },
        ...group.map(things),
      ],
    -0.3,
  ),
  rule(
    'Says',
    'owner draw Things',
    ([name, , first], { random }) => !random && [{ type: 'owner', name }, things(first)],
    -0.5,
  ),
  // 研究员3人(2男1女): the bracket divides those counted before it.
  rule(
    'Says',
    'Noun|owner have? amount ( Things and|,? Things )',
    ([name, , amount, , first, , second]) =>
      isPeople(amount) &&
      !isGeneral(name) &&
      amount.count === sum([first.count ?? 0, second.count ?? 0]) && [
        { type: 'owner', name },
        things(first),
        things(second),
      ],
    -0.5,
  ),
  rule('Says', 'owner', ([name]) => [{ type: 'owner', name }], -1.2),
  rule('Says', '在? Noun amid 有?', ([, name]) => [{ type: 'owner', name, counted: true }], -0.4),
  rule(
    'Says',
    'Noun 有 amount Noun',
    ([name, , amount, noun]) =>
      /^[男女]/.test(name) &&
      amount.unit === '人' && [
        { type: 'owner', name, counted: true },
        things({ ...counted(amount), noun, role: 'part' }),
      ],
    -0.1,
  ),
  rule(
    'Says',
    'Noun 的 word? 中? 有 Group',
    ([name, , noun, , , group]) =>
      (!noun || isGeneral(noun)) &&
      group.length > 1 &&
      isPeople(group[0]) && [{ type: 'owner', name }, ...group.map(things)],
  ),
  rule('Says', '从 rest Noun? in', () => [
    { type: 'cue', cue: 'from' },
    { type: 'source', label: CHINESE_WORDING.names.other },
  ]),
  rule(
    'Says',
    '从 these? Noun|owner|letter in',
    ([, , label]) => [
      { type: 'cue', cue: 'from' },
      { type: 'source', label },
    ],
    0.1,
  ),
];
