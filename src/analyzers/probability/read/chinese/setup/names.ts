import { CHINESE_WORDING, isPersonName } from '../nouns.ts';
import { continued } from './mentions.ts';
import { rule } from './symbols.ts';

const { isGeneral } = CHINESE_WORDING;

/** 生、旦、净、丑四大行当: the last item has swallowed the count of them all. */
function withoutCount(members: string[]): string[] {
  const count = new RegExp(`(?<=.)${'  两三四五六七八九'[members.length] ?? '十'}.{1,3}$`);
  return members.map((member, at) =>
    at === members.length - 1 && !/^第|[形体]$/.test(member) ? member.replace(count, '') : member,
  );
}

/** Names and nouns, and lists of names, numbers and counts. */
export const NAME_RULES = [
  rule('Name', 'word|name|letter|person', ([name]) => name),
  rule('Name', 'letter word', ([letter, word]) => letter + word, 0.2),
  rule(
    'Name',
    'name|person word',
    ([name, word]) => (isPersonName(name) && word.length > 1 ? undefined : name),
    0.2,
  ),
  rule('Noun', 'word|name|attribute', ([noun]) => noun),
  rule('Noun', 'rest Noun', ([, noun]) => (isGeneral(noun) || noun.startsWith('颜色')) && '其他', 0.3),
  rule(
    'Noun',
    '其他|其它 word',
    ([, noun]) => !isGeneral(noun) && !noun.startsWith('颜色') && `其他${noun}`,
    0.5,
  ),
  rule('Noun', '不|非|未|无|没 有? Noun', ([negation, , noun]) => negation + noun),
  rule('Noun', 'word|name 的 word|name', ([modifier, , noun]) =>
    isGeneral(noun) || noun === '总体' ? modifier : modifier + noun,
  ),
  rule('Noun', 'word 用 word', (words) => words[0].length > 1 && words.join(''), 0.3),
  rule('Noun', 'word 往 word', (words) => words.join('')),
  rule('Noun', 'letter|name word', ([name, noun]) => name + noun),
  rule('Noun', 'marked attribute? Name 的 word', ([, , name]) => name),
  rule('Noun', '不同|不同的|不相同的 Noun', ([, noun]) => noun),

  rule('Names', 'Name 或|或者 Name', ([first, , second]) => [first, second], 0.3),
  rule('Names', 'Name and Name', ([first, , second]) => [first, second]),
  rule('Names', 'Names 或|或者 Name', ([names, , name]) => [...names, name]),
  rule('Names', 'Names and Name', ([names, , name]) => [...names, name]),
  rule('Names', 'card', ([names]) => names.length > 1 && names),
  rule('Names', 'Names and card', ([names, , more]) => [...names, ...more]),
  rule('Names', 'Name and card', ([name, , more]) => [name, ...more]),
  rule('Numbers', 'number|measure', ([number]) => [number]),
  rule('Numbers', 'Numbers and number|measure', ([numbers, , number]) => [...numbers, number]),
  rule('Numbers', 'number 或|或者 number', ([first, , second]) => [first, second], 0.3),
  rule('Numbers', 'times and times', ([first, , second]) => [first, second], 0.3),
  rule('Numbers', 'Numbers and times', ([numbers, , last]) => numbers.length > 1 && [...numbers, last]),
  rule('Numbers', 'Numbers to number|measure', ([numbers, , last]) => continued(numbers, last)),
  rule('Numbers', '从 number to number', ([, first, , last]) => continued([first], last), 0.1),
  rule('Numbers', '{ Numbers }', ([, numbers]) => numbers),
  rule('Counts', 'amount and amount', ([first, , second]) => [first, second]),
  rule('Counts', 'Counts and amount', ([amounts, , amount]) => [...amounts, amount]),
  rule('Counts', 'Numbers and amount', ([numbers, , last]) => [
    ...numbers.map((count) => ({ ...last, count })),
    last,
  ]),

  rule('List', 'Names', ([members]) => ({ members: withoutCount(members) })),
  rule(
    'List',
    'Counts',
    ([angles]) =>
      angles.every(({ unit }) => unit === CHINESE_WORDING.names.degree) && {
        members: angles.map(({ count }) => count),
      },
    0.3,
  ),
  rule('List', 'Numbers', ([members]) => members.length > 1 && { members }),
  rule(
    'List',
    'Numbers and Names|letter',
    ([numbers, , names]) => numbers.length > 1 && { members: numbers.concat(names) },
  ),
  rule('List', 'attribute respectively? have? List', ([attribute, , , list]) => ({
    ...list,
    attribute: /数$|^字母|^汉字/.test(attribute) && attribute !== '点数' ? undefined : attribute,
  })),
  rule('List', 'respectively? marked List', ([, , list]) => list),
  rule('List', 'respectively have List', ([, , list]) => list),
];
