import { sumOver } from '../../../../learn/statistics.ts';
import { hasSense, type Token } from './lexer.ts';
import { type Grammar, literal, type Rule } from './rules.ts';

/** A phrase over the tokens from `from` up to, but not including, `to`. */
interface Phrase<Value = unknown> {
  category: string;
  from: number;
  to: number;
  value: Value;
  cost: number;
}

/** For each token, the phrases that begin there, by category. */
export type Chart = Map<string, Phrase[]>[];

const RULE_COST = 0.01;
/** Readings kept for one category over one stretch: a dearer one may be the only one that a later rule accepts. */
const READINGS = 3;
/** The parser gives up on a clause after this many rules, which bounds the time taken on any input. */
const MOST_STEPS = 20_000;

/** Pure filler is free to pass over; filler that could also mean something is not. */
function skipCost(token: Token): number {
  if (!hasSense(token, 'filler')) return Number.POSITIVE_INFINITY;
  return token.senses.every(({ category }) => category === 'filler') ? 0 : 1;
}

/** Finds every phrase, bottom-up and from right to left. Filler may stand between any two parts of a rule. */
export function parse<Context>(tokens: Token[], grammar: Grammar<Context>, context: Context): Chart {
  const chart: Chart = tokens.map(() => new Map());
  const skips = tokens.map(skipCost);
  let steps = 0;

  for (let from = tokens.length - 1; from >= 0; from--) {
    const agenda: Phrase[] = [];
    const add = (phrase: Phrase): void => {
      const filed = chart[from].get(phrase.category) ?? [];
      if (filed.filter(({ to, cost }) => to === phrase.to && cost <= phrase.cost).length >= READINGS) return;
      chart[from].set(phrase.category, [...filed, phrase]);
      agenda.push(phrase);
    };
    const extend = (rule: Rule<Context>, parts: unknown[], to: number, cost: number): void => {
      if (steps > MOST_STEPS) return;
      const next = rule.body[parts.length];
      if (!next) {
        steps++;
        const value = rule.mean(parts, context);
        if (value === undefined || value === false) return;
        add({ category: rule.head, from, to, value, cost: cost + rule.cost + RULE_COST });
        return;
      }
      for (let at = to, skipped = 0; at < tokens.length && Number.isFinite(skipped); skipped += skips[at++]) {
        for (const choice of next.choices) {
          for (const part of chart[at].get(choice) ?? []) {
            extend(rule, [...parts, part.value], part.to, cost + skipped + part.cost);
          }
        }
      }
      if (next.optional) extend(rule, [...parts, undefined], to, cost);
    };

    const { text, senses } = tokens[from];
    for (const sense of [...senses, { category: literal(text), value: text }]) {
      add({ ...sense, from, to: from + 1, cost: 0 });
    }
    for (const phrase of agenda) {
      for (const [rule, first] of grammar.get(phrase.category) ?? []) {
        extend(rule, [...Array(first).fill(undefined), phrase.value], phrase.to, phrase.cost);
      }
    }
  }
  return steps > MOST_STEPS ? tokens.map(() => new Map()) : chart;
}

/** The cheapest phrase of a category that leaves nothing but filler outside it. */
export function wholePhrase<Value>(
  tokens: Token[],
  chart: Chart,
  category: string,
): Phrase<Value> | undefined {
  const outside = (from: number, to: number): number => sumOver(tokens.slice(from, to), skipCost);
  let best: Phrase | undefined;
  for (const phrase of chart.flatMap((phrases) => phrases.get(category) ?? [])) {
    const cost = phrase.cost + outside(0, phrase.from) + outside(phrase.to, tokens.length);
    if (cost < (best?.cost ?? Number.POSITIVE_INFINITY)) best = { ...phrase, cost };
  }
  return best as Phrase<Value> | undefined;
}

export interface Cover<Value> {
  phrases: Phrase<Value>[];
  /** The tokens outside every phrase. */
  left: Token[];
}

/** The cheapest way to cover the tokens with phrases of a category, where leaving a token out has a price. */
export function bestCover<Value>(
  tokens: Token[],
  chart: Chart,
  category: string,
  priceOf: (token: Token, at: number) => number,
): Cover<Value> {
  const costs: number[] = Array(tokens.length + 1).fill(0);
  const chosen: (Phrase | undefined)[] = [];
  for (let at = tokens.length - 1; at >= 0; at--) {
    costs[at] = priceOf(tokens[at], at) + costs[at + 1];
    for (const phrase of chart[at].get(category) ?? []) {
      // Each phrase costs 1, so that one long phrase beats two short ones.
      const cost = 1 + phrase.cost + costs[phrase.to];
      if (cost < costs[at]) [costs[at], chosen[at]] = [cost, phrase];
    }
  }
  const cover: Cover<Value> = { phrases: [], left: [] };
  for (let at = 0; at < tokens.length; at = chosen[at]?.to ?? at + 1) {
    if (chosen[at]) cover.phrases.push(chosen[at] as Phrase<Value>);
    else cover.left.push(tokens[at]);
  }
  return cover;
}
