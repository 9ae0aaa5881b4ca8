import type { Span } from '../../../../text/types.ts';
import { COLOURS } from '../../commonsense/chinese-situations.ts';
import { isSame } from '../build.ts';
import type { Fact, Mention, Statement } from '../scene/facts.ts';
import { isDraw, type Narrative, setupOf } from './narrative.ts';
import { CHINESE_WORDING, colourOf } from './nouns.ts';
import { COUNT, countValue, PERSON, personsIn } from './words.ts';

/** A toss repeated this often, with no count of it asked, is asked about one toss. */
const OFTEN = 10;

function someOfThem(mention: Mention): Statement[] {
  return [
    { type: 'cue', cue: 'among' },
    { type: 'things', mention },
  ];
}

function named(members: string[]): Statement[] | false {
  return members.length > 0 && someOfThem({ members, partial: true });
}

function eachOf(mention: Mention): Statement[] {
  return [{ type: 'things', mention: { ...mention, actors: true } }, { type: 'everyone' }];
}

/** A colour that is asked about and that no thing has or, where all are of one colour, any other kind. */
function absentKind({ text, facts, equations }: Narrative, span: Span): string | undefined {
  const story = text.slice(0, span.start);
  const labels = facts.flatMap((fact) =>
    fact.type === 'things' && fact.mention.role !== 'article' ? [fact.mention.noun ?? ''] : [],
  );
  const stated = equations.length > 0 || /^的?[概频]率[^,。_多]*\d/.test(text.slice(span.end));
  if (stated || labels.length === 0 || !labels.every(colourOf)) return undefined;
  const colour = new RegExp(`(${COLOURS})[色球]`).exec(text.slice(span.start, span.end))?.[1];
  if (colour && !story.includes(colour)) return `${colour}色`;
  return labels.length === 1 && /只[有装放]|仅[有装放]/.test(story) ? CHINESE_WORDING.names.other : undefined;
}

/**
 * Ways in which a question may complete the set-up: by saying who chooses, how often, or who is among the many.
 * They are tried in turn when the question cannot be read without them.
 */
export function completionsOf(narrative: Narrative, span: Span): Fact[][] {
  const { text, givens, facts } = narrative;
  const asked = text.slice(span.start, span.end);
  const spoken = [span, ...givens].map(({ start, end }) => text.slice(start, end)).join();
  const places = Array.from(
    spoken.matchAll(new RegExp(`(?:[第前]|连续)(${COUNT})[次把个期场局]`, 'g')),
    ([, place]) => countValue(place),
  );
  const [persons, everyone] = [personsIn(asked), personsIn(text)];
  const people = countValue(new RegExp(`(${COUNT})(?:人|[名位个](?:同学|学生))`).exec(asked)?.[1] ?? '0');
  const special = new RegExp(`(指定|特定|最[^,的]{1,2}(?=的[两二2])|某(?![一1]))的?(${COUNT})`).exec(asked);
  const quoted = Array.from(asked.matchAll(/“([^”\d]{1,8})”/g), ([, name]) => name);
  const members = Array.from(
    spoken.matchAll(new RegExp(`([男女](?:生|同学))(${PERSON})`, 'g')),
    ([, label, name]): Statement => ({ type: 'member', name, label }),
  ).filter((member, index, all) => all.findIndex((other) => isSame(other, member)) === index);
  const situations = setupOf(narrative, span).facts.filter(({ type }) => type === 'situation');
  const placed = facts.some((fact) => fact.type === 'cue' && fact.cue === 'placing');
  const crowd = Math.max(
    0,
    ...facts.map((fact) =>
      fact.type === 'things' && CHINESE_WORDING.isPeople(fact.mention) ? Number(fact.mention.count) || 0 : 0,
    ),
  );
  const followers = facts
    .slice(facts.findLastIndex(isDraw) + 1)
    .some((fact) => fact.type === 'things' && Number(fact.mention.count) > 1);
  const paired = /[双对]/.test(text.slice(0, span.start));
  const side = paired ? /[左右]([脚手]?)|[男女]/.exec(asked) : null;
  const sides = side && (side[1] === undefined ? ['男', '女'] : [`左${side[1]}`, `右${side[1]}`]);
  const absent = absentKind(narrative, span);
  const often = facts.some((fact) => 'times' in fact && Number(fact.times) >= OFTEN);

  const completions: (Statement[] | false | null)[] = [
    asked.includes('自己') &&
      !/[每各都]|[人位名]拿/.test(text) &&
      /[抽摸取]出?[一1]/.test(text) &&
      someOfThem({ count: 1, noun: '自己', role: 'part' }),
    /自己|别人|[拿取放穿装]对|[编标]号与.{1,4}号(?:相同|一致)|[配盖拿放穿装]错|(?:搭配|配对).{0,2}(?:正确|错误)|配套/.test(
      asked,
    ) && [{ type: 'match' }],
    placed && /[编序]号.*(?:相同|一致|不同)|对号/.test(asked) && [{ type: 'match' }],
    (placed || /安排|道次|跑道|随机地?(?:依次|先后)|先后是随机/.test(text)) &&
      /相邻|[前后]面|之[前后]|[连挨]|排在|[早晚]于|最[先后]/.test(asked) && [{ type: 'arrange' }],
    /\d号|页码|日期|连续|相邻/.test(asked) && [
      { type: 'numbered', people: false, noun: /\d号(.)/.exec(asked)?.[1] },
    ],
    /(?<!身)[高矮]|最[大小]/.test(asked) &&
      /身高|高矮|个子|年龄/.test(text) && [{ type: 'numbered', people: true }],
    sides && [{ type: 'sides', labels: sides }],
    /三角形/.test(asked) && [{ type: 'kept' }],
    facts.some((fact) => fact.type === 'cue' && fact.cue === 'each') &&
      crowd >= persons.length &&
      named([...persons, ...new Set(asked.match(/[正副]?[班组队]长/g))]),
    situations.length > 0 && situations,
    often && !/[至恰都第次]/.test(asked) && [{ type: 'close' }, { type: 'repeat', times: 1 }],
    /^[^,]{0,4}(?:剩下|余下|剩余)/.test(asked) && [
      { type: 'cue', cue: 'again' },
      { type: 'cue', cue: 'remaining' },
      { type: 'draw', manner: 'take' },
    ],
    /被[抽选]/.test(asked) &&
      named(/某(?=[个一名位])|每个?个体|个体[a-z]|[他她](?=被)/.exec(asked)?.slice(0, 1) ?? []),
    special && someOfThem({ count: countValue(special[2]), noun: special[1] }),
    places.some((place) => place > 1) && [{ type: 'repeat', times: Math.max(...places) }],
    members.length > 0 && members,
    persons.length > (placed && crowd === 0 ? 0 : 1) && eachOf({ members: persons }),
    crowd > 1 && /他们|她们|[两二三四]人|[两三四][名位]/.test(asked) && [{ type: 'everyone' }],
    people > 1 && people === everyone.length && eachOf({ members: everyone }),
    people > 1 && crowd < people && eachOf({ count: people, unit: '人' }),
    followers && [{ type: 'everyone' }],
    named(quoted.filter((name) => !/季|类|色/.test(name))),
    named(persons),
    absent !== undefined && [{ type: 'absent', label: absent }],
  ];
  return completions.flatMap((statements) =>
    statements ? [statements.map((statement) => ({ ...statement, span }))] : [],
  );
}
