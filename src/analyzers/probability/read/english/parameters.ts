import type { Label, LabelledSpan } from '../../types.ts';
import type { Token } from '../grammar/lexer.ts';
import type { Inventory } from './collections.ts';
import { isAny, stemOf, type Words } from './lexicon.ts';
import type { Stocked } from './scene.ts';
import type { Fact } from './statements.ts';

function spanOf(label: Label, tokens: Token[]): LabelledSpan[] {
  return tokens.length > 0 ? [{ label, start: tokens[0].start, end: tokens[tokens.length - 1].end }] : [];
}

function only(tokens: Token[], ...categories: (keyof Words)[]): Token[] {
  return tokens.filter((token) => isAny(token, categories));
}

/** The seven parameters, as the set-up's facts give them. They are in order and never overlap. */
export function parametersOf(
  { draws, prose }: Inventory,
  stocked: Stocked[],
  facts: Fact[],
  words: Token[],
): LabelledSpan[] {
  const nouns = new Set(stocked.flatMap((stock) => stock.nouns.map(stemOf)));
  const named = new Set<string>();
  const firstMention = (label: Label, tokens: Token[]): LabelledSpan[] => {
    const key = stemOf(tokens.at(-1)?.text ?? '');
    return named.has(key) || !named.add(key) ? [] : spanOf(label, tokens);
  };
  const spans = facts.flatMap((fact): LabelledSpan[] => {
    const { tokens } = fact;
    const number = only(tokens, 'num', 'share').slice(0, 1);
    const rest = only(
      tokens.filter((token) => token.start > (number[0]?.start ?? -1)),
      'word',
      'thing',
      'letter',
      'num',
    );
    if (fact.type === 'repeat' || draws.some(({ span }) => span === fact.span)) {
      return [
        ...spanOf('Quan', number),
        ...firstMention(
          'Nam',
          rest.filter(({ text }) => nouns.has(stemOf(text))),
        ),
      ];
    }
    switch (fact.type) {
      case 'device':
        return [...spanOf('Num', fact.copies ? number : []), ...firstMention('Nam', only(tokens, 'device'))];
      case 'group':
        return stocked.some(({ whole }) => whole === fact)
          ? [...spanOf('Num', number), ...firstMention('Nam', rest)]
          : [
              ...spanOf('Inf_num', number),
              ...spanOf('Inf', fact.role === 'part' ? rest.slice(-fact.words.length) : rest),
            ];
      case 'rest':
        return spanOf('Inf', rest.slice(-fact.words.length));
      case 'values':
        if (prose.includes(fact)) return [];
        return tokens.length < fact.values.length
          ? spanOf('Inf', tokens)
          : only(tokens, 'num', 'letter', 'word').flatMap((token) => spanOf('Inf', [token]));
      default:
        return [];
    }
  });
  const manners = words.filter(
    (token) => isAny(token, ['replace', 'inTurn']) || token.text.startsWith('simultaneous'),
  );
  const aspects = words
    .filter((token) => isAny(token, ['aspect', 'marked']) && /^(?:colo|suit|number|flavo)/.test(token.text))
    .toSorted((a, b) => a.start - b.start);
  return [
    ...spans,
    ...manners.flatMap((token) => spanOf('Meth', [token])),
    ...spanOf('Inf_nam', aspects.slice(0, 1)),
  ];
}
