import type { TrialOutcomes } from '../../../commonsense/chinese-outcomes.ts';
import type { Expression, Model } from '../../../types.ts';
import { and, attribute, isOneOf, negateIf } from '../../build.ts';
import { twoOutcomes } from '../../scene/weighted.ts';
import { countsIn } from './figures.ts';

// A question about two stages: a source is chosen, then an outcome follows at that source's own rate.

export interface Sources {
  names: string[];
  /** The sources that some words name, and the words that are left. */
  find: (words: string) => { named: string[]; rest: string };
}

export interface Tree {
  sources: Sources;
  outcomes: TrialOutcomes;
  shares: Expression[];
  /** Of success, at each source. */
  rates: Expression[];
}

/** The outcomes that some words name, and the words that are left. */
export function findOutcomes(
  words: string,
  { names, success, failure }: TrialOutcomes,
): { named: string[]; rest: string } {
  const mention = new RegExp(`([不未没非][有能是被会呈为]*)?(?:(${failure})|${success})`, 'g');
  const named = Array.from(words.matchAll(mention), ([, denied, failed]) => names[+(!denied !== !failed)]);
  return { named: [...new Set(named)], rest: words.replace(mention, '@') };
}

const OBSCURE = /[不未没非无至都均或再又另仍也比\dA-Z]|第[二三四]|连续/;

interface Mention {
  source?: string;
  outcome?: string;
  /** The words, with @ for the outcome. */
  shape: string;
}

function mentionIn(words: string, { sources, outcomes }: Tree): Mention | undefined {
  const outcome = findOutcomes(words.replaceAll('了', ''), outcomes);
  const source = sources.find(outcome.rest);
  const rest = source.rest.replace(/^\(\d\)|1[个件名位人只]|不放回|不加区别|均匀/g, '');
  if (outcome.named.length > 1 || source.named.length > 1 || OBSCURE.test(rest) || countsIn(rest).length > 0)
    return undefined;
  return { source: source.named[0], outcome: outcome.named[0], shape: outcome.rest };
}

function eventOf(name: string, draw: number, value: string): Expression {
  return { op: 'all', each: isOneOf(attribute(name), [value]), draws: [draw] };
}

function measureOf(tree: Tree, before: string[], words: string): Expression | undefined {
  const [, condition = '', event] = /^(.*(?:条件|情况|前提)下)?(.*)$/.exec(words) ?? [];
  const telling = before.filter((other) => {
    const { named, rest } = findOutcomes(other.replaceAll('了', ''), tree.outcomes);
    return named.length > 0 || tree.sources.find(rest).named.length === 1 || /[取抽选]/.test(other);
  });
  // A draw from all the sources together says nothing of which it was.
  const known = mentionIn(
    [
      ...telling.map((other) =>
        other.replace(/^.*(?:[、和与]|[两三四\d][个台条家批]).*?[中里](?=.*[取抽选])/, ''),
      ),
      condition,
    ].join(),
    tree,
  );
  const other = known?.outcome ? /不(?=是|来自)/.exec(event) : null;
  const asked = mentionIn(other ? event.replace(other[0], '') : event, tree);
  if (!known || !asked || known.source || /如果|若/.test(event)) return undefined;
  const outcome = asked.outcome && eventOf('结果', 1, asked.outcome);
  if (!asked.source) return outcome && !known.outcome ? { op: 'probability', of: outcome } : undefined;
  if (other && asked.outcome) return undefined;
  const of = negateIf(other, eventOf('来源', 0, asked.source));
  if (known.outcome)
    return (asked.outcome ?? known.outcome) === known.outcome
      ? { op: 'probability', of, given: eventOf('结果', 1, known.outcome) }
      : undefined;
  if (!outcome) return undefined;
  if (/且|是[^@]+的@[^,]?$/.test(asked.shape)) return { op: 'probability', of: and(of, outcome) };
  return /[该此这的求则].?@[^,]{0,3}(?:是|来自|出自|由)/.test(asked.shape)
    ? { op: 'probability', of, given: outcome }
    : undefined;
}

/** `before` holds the clauses between the last figure and the words of the question. */
export function treeModel(tree: Tree, before: string[], words: string): Model | undefined {
  const { sources, outcomes, shares, rates } = tree;
  const ask = measureOf(tree, before, words);
  if (ask === undefined) return undefined;
  return {
    pools: [
      {
        name: '来源',
        weighted: true,
        kinds: sources.names.map((name, index) => ({ count: shares[index], attributes: { 来源: name } })),
      },
      ...sources.names.map((name, index) => twoOutcomes(name, '结果', outcomes.names, rates[index])),
    ],
    draws: [
      { pool: '来源', count: 1, replace: 'each', ordered: true },
      {
        pool: { op: 'value', each: attribute('来源'), draws: [0] },
        count: 1,
        replace: 'each',
        ordered: true,
      },
    ],
    ask,
  };
}
