import { COLOURS } from '../../commonsense/english-situations.ts';
import { NUMBER_PROPERTIES } from '../../commonsense/mathematics.ts';
import { evaluate } from '../../count/expressions.ts';
import { holds } from '../../count/values.ts';
import type { Kind } from '../../types.ts';
import { sum } from '../build.ts';
import { described } from './labels.ts';
import type { Change } from './statements.ts';

function recounted(kinds: Kind[], count: number, words: string[]): Kind[] | undefined {
  const named = described(words, kinds);
  if (named?.length === 1)
    return kinds.map((kind) => (kind === named[0] ? { ...kind, count: sum([kind.count, count]) } : kind));
  const isNewColour = count > 0 && named?.length === 0 && COLOURS.has(words[0]);
  return isNewColour ? [...kinds, { count, attributes: { colour: words[0] } }] : undefined;
}

function changed(kinds: Kind[], change: Change): Kind[] | undefined {
  switch (change.how) {
    case 'count':
      return recounted(kinds, change.count, change.words);
    case 'jokers':
      return 'suit' in kinds[0].attributes
        ? [...kinds, { count: change.count, attributes: { rank: 'joker' } }]
        : undefined;
    case 'without': {
      const gone = change.labels.map((words) => described(words, kinds));
      return gone.includes(undefined) ? undefined : kinds.filter((kind) => !gone.flat().includes(kind));
    }
    case 'only': {
      const check = NUMBER_PROPERTIES[change.property];
      return kinds.every(({ attributes }) => typeof attributes.number === 'number')
        ? kinds.filter(({ attributes }) => holds(evaluate(check(attributes.number), {})))
        : undefined;
    }
  }
}

/** What is there after things are added or taken away. Undefined if a change does not fit them. */
export function afterChanges(kinds: Kind[], changes: Change[] = []): Kind[] | undefined {
  let now: Kind[] | undefined = kinds;
  for (const change of changes) now = now?.length ? changed(now, change) : undefined;
  return now?.length ? now : undefined;
}
