import { COLOURS } from '../../commonsense/english-situations.ts';
import { rule, type Symbols } from './setup-symbols.ts';
import type { Statement } from './statements.ts';

function change({ count, words }: Symbols['Some'], sign: 1 | -1): Statement {
  return { type: 'change', how: 'count', count: sign * count, words };
}

/** "Two balls are removed" is a draw; "two red balls are removed" is not. */
function removed(some: Symbols['Some']): Statement | false {
  return COLOURS.has(some.words[0]) && change(some, -1);
}

function without(labels: string[][]): Statement {
  return { type: 'change', how: 'without', labels: labels.filter(([word]) => !word.startsWith('joker')) };
}

/** Things are added or taken away before the draw. */
export const CHANGES = [
  rule('Some', 'Count "more|"extra|"additional? Noun', ([{ count, further }, more, words]) => ({
    count,
    words,
    more: further || !!more,
  })),
  rule('Some', 'num "of the Noun', ([count, , , words]) => ({ count, words })),
  rule('Fact', 'Some be? next? arrives', ([some]) => change(some, 1), -0.8),
  rule('Fact', '"eats|"ate a Noun', ([, , words]) => change({ count: 1, words }, -1), -0.5),
  rule('Fact', '"adds Some', ([, some]) => change(some, 1), -0.8),
  rule('Fact', '"puts|"places|"drops Some "in|"into', ([, some]) => some.more && change(some, 1), -0.8),
  rule('Fact', 'Some be? next? departs', ([some]) => change(some, -1), -0.8),
  rule('Fact', 'Some be next? "removed|"eaten', ([some]) => removed(some), -0.5),
  rule(
    'Fact',
    '"removes|"removed|"eats|"loses|"gives|"sells "away? Some',
    ([, , some]) => removed(some),
    -0.5,
  ),
  rule(
    'Fact',
    'Some have? be taken ,? "and? be? replace',
    ([some, , , , , , , back]) => !back && removed(some),
    -0.5,
  ),

  rule('Fact', 'take Some "out? "and replace', ([, some, , , back]) => !back && removed(some), -0.5),

  rule('Labels', 'Noun|"jokers', ([words]) => [[words].flat()]),
  rule('Labels', 'Noun|"jokers ,|"and "and? the? Labels', ([words, , , , more]) => [[words].flat(), ...more]),
  rule(
    'Fact',
    'all? "of? the Labels "have? be? "removed|"taken|"discarded',
    ([, , , labels]) => without(labels),
    -0.5,
  ),
  rule('Fact', '"removes|"remove all? "of? the Labels', ([, , , , labels]) => without(labels), -0.5),
  rule(
    'Fact',
    '"with|have|"and|"plus num "jokers|"joker',
    ([, count]) => ({ type: 'change', how: 'jokers', count }),
    -0.5,
  ),
  rule(
    'Fact',
    'a property "number|"integer be taken',
    ([, property]) => ({ type: 'change', how: 'only', property }),
    -0.5,
  ),
];
