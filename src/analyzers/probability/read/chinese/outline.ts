import type { Span } from '../../../../text/types.ts';
import type { Fact } from '../scene/facts.ts';
import type { Setup } from './setup/setup.ts';

// What the judge of asides sees of a clause.

const SYMBOLS: Partial<Record<Fact['type'], string>> = {
  person: 'P',
  things: 'T',
  draw: 'D',
  cue: 'C',
  holder: 'H',
  situation: 'S',
};
const [OTHER_FACT, FILLER] = ['X', 'F'];

/** Whether the grammar took nothing from a clause that could enter a model. */
export function isIdle({ facts }: Setup): boolean {
  return facts.every(
    (fact) =>
      ['prose', 'person', 'cue'].includes(fact.type) ||
      (fact.type === 'things' && fact.mention.role === 'article'),
  );
}

function withoutFigures(words: string): string {
  return words.replace(/[A-Za-z]+/g, 'a').replace(/\d+/g, '0');
}

/** The skipped words, with a letter for each phrase that was read: P凭手感D for 小丽凭手感摸出一个. */
function outlineOf(text: string, { start, end }: Span, { facts, skipped }: Setup): string {
  const symbols = new Array<string>(end - start).fill(FILLER);
  for (const { type, span } of facts)
    if (type !== 'prose') symbols.fill(SYMBOLS[type] ?? OTHER_FACT, span.start - start, span.end - start);
  for (const span of skipped)
    for (let at = span.start; at < span.end; at++) symbols[at - start] = withoutFigures(text[at]);
  return symbols
    .join('')
    .replace(/(\w)\1+/g, '$1')
    .replace(/^F|F$/g, '');
}

function gramsOf(words: string): string[] {
  const marked = `^${words}$`;
  return [...words, ...Array.from(marked.slice(1), (_, at) => marked.slice(at, at + 2))];
}

export function featuresOf(text: string, clause: Span, setup: Setup): string[] {
  const words = text.slice(clause.start, clause.end);
  const skipped = setup.skipped.reduce((total, { start, end }) => total + end - start, 0);
  const features = [
    ...gramsOf(outlineOf(text, clause, setup)).map((gram) => `~${gram}`),
    ...gramsOf(withoutFigures(words).replace(/[()]/g, '')),
    ...setup.facts.map(({ type }) => `fact:${type}`),
    `length:${Math.min(6, Math.floor(skipped / 3))}`,
    `share:${Math.floor((4 * skipped) / words.length)}`,
  ];
  return [...new Set(features)];
}
