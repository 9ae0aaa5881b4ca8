import type { Expression, Model } from '../../../types.ts';
import { and, attribute, isOneOf, negateIf } from '../../build.ts';
import { countsIn, eachProbability, type FamilyReader, type Question } from './figures.ts';
import { commonEnding } from './labels.ts';

// A class counted by sex and by one property: 男生24人,其中9人戴眼镜. One member is picked.

const SEXES = ['男', '女'];
const PEOPLE = /(\d+)[名位个]?人?/;
const NOUN = /^(?:学生|同学|员工|职工|[男女][生性]|[是为])+/g;

interface Table {
  property: string;
  /** Of each sex: how many there are, and how many have the property. */
  sizes: number[];
  having: number[];
}

function tableOf(clauses: string[]): Table | undefined {
  const items = clauses.flatMap((words) =>
    words.split(/(?<=\d[名位个人][男女]?生?)[、和]|(?<=\d[名位个人])中/),
  );
  const counted = items.filter((words) => /\d/.test(words));
  const sizes: (number | undefined)[] = [];
  const having: number[] = [];
  const properties: string[] = [];
  let [total, sex] = [0, -1];
  for (const words of counted) {
    const [figure, digits] = PEOPLE.exec(words) ?? [];
    const named = SEXES.filter((name) => words.includes(name));
    if (!figure || named.length > 1 || words.match(/\d+/g)?.length !== 1 || /[不未没%/比]/.test(words))
      return undefined;
    const property = words.slice(words.indexOf(figure) + figure.length).replace(NOUN, '');
    const part = /[男女].中/.test(words) || (property !== '' && named.length + sex >= 0);
    // 其中 goes on about the sex last named.
    sex = named.length > 0 ? SEXES.indexOf(named[0]) : part && words.startsWith('其中') ? sex : -1;
    if (sex < 0 && (part || total > 0)) return undefined;
    if (sex < 0) total = Number(digits);
    else if ((part ? having : sizes)[sex] !== undefined) return undefined;
    else (part ? having : sizes)[sex] = Number(digits);
    if (part && property) properties.push(property);
  }
  const whole = SEXES.map((_, at) => sizes[at] ?? total - (sizes[1 - at] ?? total));
  const property = properties.length > 0 ? commonEnding(properties) : '';
  const fits = whole.every((size, at) => having[at] <= size) && [0, whole[0] + whole[1]].includes(total);
  return fits && property.length > 1 && properties.every((other) => other === property)
    ? { property, sizes: whole, having }
    : undefined;
}

function holds(name: string, value: string): Expression {
  return { op: 'all', each: isOneOf(attribute(name), [value]) };
}

/** What some words say of the one picked: a sex, the property or its denial, or both. */
function claimsIn(words: string, property: string): Expression[] | undefined {
  const [mention = '', denial] = new RegExp(`([不没未][有是]?)?${property}`).exec(words) ?? [];
  const rest = words.replace(mention, '').replace(/^\(\d\)|1[名位个人]/g, '');
  const sexes = SEXES.filter((name) => rest.includes(name));
  if (sexes.length > 1 || /[不没未非或至都再\d]|的[男女].[^,]*是/.test(rest) || countsIn(rest).length > 0)
    return undefined;
  return [
    ...sexes.map((sex) => holds('性别', sex)),
    ...(mention ? [negateIf(denial, holds(property, '是'))] : []),
  ];
}

function questionModel({ context, leading, clause }: Question): Model | undefined {
  const told = [...context, ...leading].map(({ text }) => text);
  const picked = told.findIndex((words) => /[选抽取][^,]{0,2}[一1][名位个人]/.test(words));
  const table = picked > 0 ? tableOf(told.slice(0, picked)) : undefined;
  if (!table || !/^[\u4e00-\u9fff]+$/.test(table.property)) return undefined;
  const { property, sizes, having } = table;
  const [, condition = '', event] = /^(.*(?:条件|情况)下)?(.*?)的?概率/.exec(clause.text) ?? [];
  const known = claimsIn([...told.slice(picked), condition].join(), property);
  const asked = claimsIn(event ?? '', property);
  if (!known || !asked || asked.length === 0 || (asked.length > 1 && !/且|是.*的[男女].$/.test(event)))
    return undefined;
  const kinds = SEXES.flatMap((性别, at) => [
    { count: having[at], attributes: { 性别, [property]: '是' } },
    { count: sizes[at] - having[at], attributes: { 性别, [property]: '否' } },
  ]);
  return {
    pools: [{ name: '总体', kinds }],
    draws: [{ pool: '总体', count: 1, replace: 'never', ordered: true }],
    ask: { op: 'probability', of: and(...asked), ...(known.length > 0 ? { given: and(...known) } : {}) },
  };
}

export const readCrossed: FamilyReader = (text, root) =>
  SEXES.every((sex) => text.includes(sex)) ? eachProbability(text, root, questionModel) : undefined;
