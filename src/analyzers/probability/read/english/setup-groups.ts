import { COLOURS } from '../../commonsense/english-situations.ts';
import type { Expression } from '../../types.ts';
import { unknown } from '../build.ts';
import { someCount } from '../scene/pools.ts';
import { PLURAL } from './groups.ts';
import { rule, type Symbols } from './setup-symbols.ts';
import type { Statement } from './statements.ts';

type Group = Extract<Statement, { type: 'group' }>;

function group(count: Expression, words: string[], role?: Group['role']): Group {
  return { type: 'group', count, words, role };
}

function part(subject: Symbols['Subject'], words: string[], not?: string): Group {
  return { ...group(subject.count, words, 'part'), ...subject, denied: not !== undefined };
}

/** "Some red", "x red". */
function uncounted(letter: string, words: string[]): Group {
  return group(letter.length > 1 ? someCount(words[0]) : unknown(letter), words);
}

/** Phrases that count some of the things. */
export const GROUPS = [
  rule('Fact', 'num "total? Noun', ([count, , words]) => group(count, words)),
  rule('Fact', 'num Label side', ([count, words]) => group(count, words)),
  rule('Fact', 'num nums', ([count, value]) => ({ ...group(count, []), value }), 0.3),
  rule('Fact', 'num letter', ([count, letter]) => group(count, [letter]), 0.3),
  rule('Fact', 'num device', ([count, { family }]) => group(count, [family]), 0.3),
  rule('Fact', 'num Among "from Label', ([count, of, , words]) => part({ count, of }, words)),
  rule('Fact', 'have num "with a? Label', ([, count, , , words]) => part({ count }, words)),
  rule('Fact', 'num "from Label', ([count, , words]) => group(count, words), 0.3),
  rule('Fact', 'word "of lone', ([, , count]) => group(count, []), 0.3),
  rule('Fact', '"and|, a Label', ([, , words]) => ({ ...group(1, words), appended: true }), 0.1),
  rule('Fact', 'some Label', ([letter, words]) => COLOURS.has(words[0]) && uncounted(letter, words), -0.3),
  rule(
    'Fact',
    'have|be some Noun',
    ([, letter, words]) => words.length === 1 && !COLOURS.has(words[0]) && uncounted(letter, words),
    -0.3,
  ),
  rule('Fact', 'heads the? num Noun Whose? ,', ([, , count, words]) => group(count, words, 'whole')),
  rule('Fact', 'heads the Noun ,', ([, , words]) => ({ type: 'heading', words })),
  rule('Fact', '"for|"needs|"need num Noun', ([, count, words]) => group(count, words, 'wanted')),
  rule('Fact', 'team "of "size? num Noun?', ([, , , count, words = []]) => group(count, words, 'team')),
  rule('Fact', '"hand have num Noun', ([, , count, words]) => group(count, words, 'team')),
  rule('Fact', 'a num "member|"person Label', ([, count]) => group(count, [], 'team'), -0.1),
  rule('Fact', 'num word|thing? Label? team', ([count]) => group(count, [], 'team')),

  rule('Subject', 'num|share Among|Noun|side?', ([count, of]) => ({
    count,
    of: Array.isArray(of) ? of : undefined,
  })),
  rule(
    'Subject',
    'num "of the? num Noun?',
    ([count, , , among, of]) => count < among && { count, among, of },
  ),
  rule('Subject', 'share "of the num Noun Whose?', ([count, , , among, of]) => ({ count, among, of })),
  rule('Subject', '"of "which|"whom num', ([, , count]) => ({ count, of: [] })),
  rule(
    'Fact',
    'Subject "that|"which|"who|"have|"has? be|have|marked not? a|"from|"in|"on|"by|"for? the|marked? Noun',
    ([subject, , , not, , , words]) => part(subject, words, not),
  ),
  rule('Fact', 'Subject "do|"did not have? a? Label', ([subject, , not, , , words]) =>
    part(subject, words, not),
  ),
  rule(
    'Fact',
    'num|share Among Label?',
    ([count, noun, verb = []]) => {
      // What is said of them begins after the plural: "of the girls | wear glasses".
      const all = [...noun, ...verb];
      const end = noun.length === 0 ? 0 : all.findIndex((word) => PLURAL.test(word)) + 1 || noun.length;
      return (
        (all.length > end || (end > 0 && count !== 1)) &&
        part({ count, of: all.slice(0, end) }, all.slice(end))
      );
    },
    0.05,
  ),
  rule(
    'Fact',
    'Subject Label',
    ([subject, words]) => (!!subject.among || subject.of?.length === 0) && part(subject, words),
    0.05,
  ),
  rule('Fact', 'num Noun "who|"that "do? not? Label', ([count, of, , , not, words]) =>
    part({ count, of }, words, not),
  ),
  rule(
    'Fact',
    'num Among|Noun|side? be? marked the? aspect? a? sole|letter',
    ([count, , , , , , , value]) => ({ ...group(count, []), value }),
    0.4,
  ),
  rule('Fact', 'rest Among|Noun|side? be|have? a? Noun', ([, , , , words]) => ({ type: 'rest', words })),
  rule('Fact', 'rest num Noun? be a? Noun', ([, count, , , , words]) => group(count, words, 'part')),

  rule('Owner', 'name|"he|"she|"you|"i have|"buys|"buy|"bought|"purchases|"owns', ([owner]) => owner),
  rule(
    'Fact',
    'Owner num "of? the? "raffle|"lottery? "tickets|"ticket',
    ([owner, count]) => group(count, [owner], 'part'),
    -0.3,
  ),
  rule('Owner', 'name "family "buys|"bought|have', ([owner]) => owner),
  rule('Fact', 'Owner num "of "them', ([owner, count]) => group(count, [owner], 'part'), -0.3),
];
