import { loadParser, type Parser } from '../../text/syntax/parser.ts';
import type { Token } from '../../text/types.ts';
import type { LabOptions } from '../data.ts';
import { printTable } from '../report.ts';
import { projectTree, readTreebank, type Tree } from './treebank.ts';

const keyOf = (token: Token | undefined): string => (token ? `${token.start}-${token.end}` : 'root');

function arcsOf({ tokens, heads, relations }: Omit<Tree, 'wordClasses'>, isLabelled: boolean): string[] {
  return tokens.flatMap((token, index) =>
    token.kind === 'punctuation'
      ? []
      : `${keyOf(token)} ${keyOf(tokens[heads[index]])} ${isLabelled && relations[index]}`,
  );
}

/** F1 over arcs, punctuation aside. An arc is right only if both its words are cut as in `gold`. */
function attachmentScores(parse: Parser, inputs: Tree[], gold: Tree[]): { UAS: number; LAS: number } {
  const parsed = inputs.map((input) => ({ tokens: input.tokens, ...parse(input) }));
  const [UAS, LAS] = [false, true].map((isLabelled) => {
    let right = 0;
    let total = 0;
    parsed.forEach((tree, index) => {
      const [found, wanted] = [arcsOf(tree, isLabelled), new Set(arcsOf(gold[index], isLabelled))];
      right += found.filter((arc) => wanted.has(arc)).length;
      total += found.length + wanted.size;
    });
    return (200 * right) / total;
  });
  return { UAS, LAS };
}

export async function run({ data }: LabOptions): Promise<void> {
  const parse = await loadParser();
  const rows = (['dev', 'test'] as const).flatMap((part) => {
    const gold = readTreebank(data, part);
    const projected = gold.map(projectTree);
    return [
      { part, words: 'gold', against: 'gold trees', ...attachmentScores(parse, gold, gold) },
      {
        part,
        words: 'ours',
        against: 'gold trees projected onto our words',
        ...attachmentScores(parse, projected, projected),
      },
      {
        part,
        words: 'ours',
        against: 'gold trees and gold words',
        ...attachmentScores(parse, projected, gold),
      },
    ];
  });
  printTable('Dependency parser on UD Chinese GSD, with our own tags', rows);
}
