import { COLOURS } from '../../commonsense/english-situations.ts';
import { range } from '../build.ts';
import { compileGrammar } from '../grammar/rules.ts';
import { CHANGES } from './setup-changes.ts';
import { GROUPS } from './setup-groups.ts';
import { rule, type Symbols } from './setup-symbols.ts';
import type { Statement } from './statements.ts';

const MOST_VALUES = 1000;
const LONGEST_LABEL = 4;

function run(first: number, last: number): number[] | undefined {
  return last > first && last - first < MOST_VALUES ? range(first, last) : undefined;
}

function drawn(
  count: Symbols['Count'],
  words: string[] = [],
  then?: string,
): Extract<Statement, { type: 'draw' }> {
  return { type: 'draw', ...count, further: count.further || !!then, words };
}

/** Each `Fact` is a phrase of the set-up that states something. */
export const SETUP_GRAMMAR = compileGrammar([
  ...CHANGES,
  ...GROUPS,
  rule('Label', 'word Label?', ([word, more = []]) => more.length < LONGEST_LABEL && [word, ...more]),
  rule('Label', 'aspect letter', ([, letter]) => [letter]),
  rule('Noun', 'Label', ([words]) => words),
  rule('Noun', 'aspect letter Label', ([, letter, noun]) => [letter, ...noun]),
  rule('Noun', 'Label letter Label?', ([words, letter, noun = []]) => [...words, letter, ...noun], 0.3),
  rule('Noun', 'Label? marked? thing|aspect', ([words = [], , noun]) => [...words, noun]),
  rule('Noun', 'Label marked Label?', ([words, , noun = []]) => [...words, ...noun]),
  rule('Noun', 'Noun "of Label', ([noun, , words]) => noun.length === 1 && [...noun, ...words], 0.5),
  rule('Among', '"of the? "them|"which|"whom|"these|"those', () => []),
  rule('Among', '"of the Noun|side', ([, , noun]) => [noun].flat()),

  rule('Whose', '"of|"in|"from a|the Label|team', () => true),

  rule('Numbers', 'num ,? "and|"or num', ([a, , , b]) => [a, b]),
  rule('Numbers', 'num , num', ([a, , b]) => [a, b]),
  rule('Numbers', 'num , Numbers', ([a, , more]) => [a, ...more]),
  rule('Letters', 'letter ,? "and|"or|, letter', ([a, , , b]) => [a, b]),
  rule('Letters', 'letter , Letters', ([a, , more]) => [a, ...more]),
  rule('Names', 'Label "and|"or|, a? Label', ([a, , , b]) => [a.join(' '), b.join(' ')]),
  // Only a list of three or more has a comma before its "and".
  rule('Names', 'Label , a? Label , "and|"or a? Label', ([a, , , b, , , , c]) =>
    [a, b, c].map((words) => words.join(' ')),
  ),
  rule('Names', 'Label , a? Names', ([a, , , more]) => [a.join(' '), ...more]),
  rule('Values', 'Numbers|Letters', ([values]) => values),
  rule('Values', 'num "to|"through num', ([a, , b]) => run(a, b)),
  rule('Values', '"between num "and num', ([, a, , b]) => run(a, b)),
  rule('Values', 'num|Numbers ,? … ,? "and? num', ([head, , , , , last]) => {
    const listed = [head].flat();
    return listed.every((value, index) => value === listed[0] + index) && run(listed[0], last);
  }),
  rule('Values', '"1th num aspect', ([, last]) => run(1, last)),
  rule(
    'Values',
    'letter "to|"through letter',
    ([a, , b]) => run(a.charCodeAt(0), b.charCodeAt(0))?.map((code) => String.fromCharCode(code)),
    -0.3,
  ),
  rule(
    'Values',
    '"positive|"natural aspect compare num',
    ([, , op, last]) => op.startsWith('<') && run(1, op === '<' ? last - 1 : last),
  ),
  rule('Values', 'spelt', ([word]) => word.length > 2 && [...word]),
  rule('Fact', 'Values', ([values]) => ({ type: 'values', values })),
  rule(
    'Fact',
    'Names',
    ([values]) => ({ type: 'values', values, loose: !values.every((name) => COLOURS.has(name)) }),
    0.2,
  ),

  rule(
    'Fact',
    '"from|:|marked Names',
    ([, values]) => ({ type: 'values', values, loose: true, introduced: true }),
    0.2,
  ),

  rule('Fact', 'num marked? side', ([count]) => ({ type: 'sides', count })),
  rule('Device', 'device letter?', ([situation, name]) => ({ type: 'device', situation, name })),
  rule('Device', 'word Device', ([name, device]) => COLOURS.has(name) && { ...device, name }),
  rule('Device', 'marked Device', ([, device]) => device),
  rule('Device', 'num side ,? Device', ([sides, , , device]) => ({ ...device, sides })),
  rule('Device', '"52 "card Device', ([, , device]) => device),
  rule('Fact', 'a? Device', ([article, device]) => ({ ...device, article: article !== undefined })),
  rule('Fact', 'again|other|"2th Device', ([, device]) => ({ ...device, fresh: true })),
  rule('Fact', 'num ,? Device', ([copies, , device]) => ({ ...device, copies })),
  rule('Holder', 'holder letter|num', ([holder, name]) => `${holder} ${name}`, 0.1),
  rule('Holder', 'ord|again|other|"1 holder', ([place, holder]) => `${holder} ${Number(place) || 2}`),
  rule(
    'Fact',
    'the ord thing? have',
    ([, place]) => ({ type: 'holder', name: `bag ${place}`, implied: true }),
    -0.5,
  ),
  rule('Fact', 'Holder', ([name]) => ({ type: 'holder', name })),
  rule('Fact', 'again|other have', () => ({ type: 'holder', name: 'bag 2' }), -0.5),
  rule('Fact', '"from|"into|"to|"in the|a? Holder', ([word, , name]) => ({
    type: 'holder',
    name,
    direction: word === 'from' ? 'from' : 'into',
  })),
  rule('Fact', 'Count Noun? be "transferred|"moved', ([{ count }]) => ({ type: 'transfer', count })),
  rule('Bag', 'a|"1 holder', ([, holder]) => holder),
  rule('Bag', '"1 "of the num? holder', ([, , , , holder]) => holder),
  rule('Fact', 'Bag be take', () => ({ type: 'choice' }), -0.3),
  rule(
    'Fact',
    'device be? toss? "to "decide|"determine|"choose',
    ([{ family }]) => family === 'coin' && { type: 'choice' },
    -1,
  ),
  rule('Fact', 'name have a holder', ([name, , , holder]) => ({ type: 'holder', name: `${holder} ${name}` })),
  rule('Fact', 'take Bag', () => ({ type: 'choice' }), -0.3),
  rule('Fact', 'num holder', ([copies, name]) => copies > 1 && { type: 'holder', name, copies }),
  rule('Fact', '"own holder', () => ({ type: 'each' })),
  rule('Fact', 'link each', ([link]) => /^from|of$/.test(link) && { type: 'each' }),

  rule('Count', 'num', ([count]) => ({ count })),
  rule('Count', 'num "of the? num', ([count, , , among]) => count < among && { count, among }),
  rule('Count', '"only|"exactly|"just num', ([, count]) => ({ count })),
  rule('Count', 'a', () => ({ count: 1 })),
  rule('Count', 'a? again|ord', ([, word]) =>
    typeof word === 'number' ? { count: 1, place: word } : { count: 1, further: true },
  ),
  rule('Count', 'num "more', ([count]) => ({ count, further: true })),
  rule(
    'Fact',
    'next? take replace? Count Noun|Among?',
    ([then, , , count, words]) => drawn(count, words, then),
    -0.3,
  ),
  rule(
    'Fact',
    'Count Noun|Among? Whose? be? "to? be? next? taken',
    ([count, words, , , , , then]) => drawn(count, words, then),
    -0.1,
  ),
  rule(
    'Fact',
    'take a|"1 Noun|holder "and a|"1 Noun|holder',
    ([, , a, , , b]) => ({ type: 'pairing', nouns: [[a].flat(), [b].flat()] }),
    0.3,
  ),
  rule(
    'Fact',
    'num Noun each take a|"1 "number|"integer',
    ([count]) => ({ ...drawn({ count }), free: true }),
    -0.5,
  ),
  rule('Fact', 'num holder be taken', ([count]) => count > 1 && drawn({ count }), -0.3),
  rule('Fact', '"repeated num "more times', ([, count]) => ({ type: 'repeat', count: count + 1 }), -0.5),
  rule('Fact', 'num "drawings|"draws be "made', ([count]) => ({ type: 'repeat', count }), -0.5),
  rule('Fact', 'num Noun each take a|"1 Noun', ([count, , , , , words]) => drawn({ count }, words), -0.4),
  rule('Fact', 'next again Noun?', ([, , words]) => drawn({ count: 1, further: true }, words)),
  rule('Fact', 'toss|take "it? again', () => drawn({ count: 1, further: true })),
  rule('Fact', 'toss "it? a "2th times', () => drawn({ count: 1, place: 2 })),
  rule(
    'Fact',
    '"including "twins|"friends? Names|Letters|name',
    ([, , values]) => ({ type: 'values', values: [values].flat(), partial: true }),
    -0.2,
  ),
  rule(
    'Fact',
    'name be a|"1 "member|Among',
    ([name]) => ({ type: 'values', values: [name], partial: true }),
    -0.2,
  ),
  rule(
    'Fact',
    '"1 Among be name',
    ([, , , name]) => ({ type: 'values', values: [name], partial: true }),
    -0.2,
  ),
  rule('Fact', 'combined', ([measure]) => ({ type: 'score', measure }), -1),
  rule(
    'Fact',
    '"score|"result be the measure "of? the? "2? "numbers|"scores|"results',
    ([, , , measure]) => ({ type: 'score', measure }),
    -1,
  ),
  rule('Fact', 'lineUp', () => ({ type: 'arranged' }), -1),
  rule(
    'Fact',
    'a "positive? property "number|"integer be taken',
    ([, , property]) => property === 'twoDigit' && { type: 'values', values: range(10, 99) },
    -0.6,
  ),
  rule('Fact', 'num "digit "number', ([digits]) => ({ type: 'numeral', digits }), -0.3),
  rule(
    'Device',
    'Device "of lone',
    ([device, , size]) => size === device.situation.size && !device.situation.lasting && device,
  ),
  rule('Fact', 'team have lone|num Noun? be "to? be? taken|"formed', ([, , count]) => drawn({ count })),
  rule('Fact', '"1 "roll|"toss|"throw|"spin|"flip', () => ({ type: 'repeat', count: 1 }), -0.2),
  rule('Fact', 'num Noun each toss a Device', ([copies, , , , , device]) => ({ ...device, copies })),
  rule('Fact', 'have a Names', ([, , names]) => {
    const values = names.map((name) => name.split(' ')[0]);
    return values.every((value) => COLOURS.has(value)) && { type: 'values', values, introduced: true };
  }),
  rule(
    'Fact',
    '"only Names',
    ([, names]) => {
      const labels = names.map((name) => name.split(' ')[0]);
      return { type: 'kinds', labels };
    },
    -0.2,
  ),
  rule(
    'Fact',
    'Names "only',
    ([names]) => ({ type: 'kinds', labels: names.map((name) => name.split(' ')[0]) }),
    -0.2,
  ),
  rule('Fact', 'num times', ([count]) => ({ type: 'repeat', count })),
  rule(
    'Fact',
    'num inTurn|"independent? "tosses|"flips|"rolls|"throws|"spins|"draws|"drawings|"trials',
    ([count]) => ({ type: 'repeat', count }),
    -0.2,
  ),
]);
