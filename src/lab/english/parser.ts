import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describeEnglish, loadEnglishParser } from '../../analyzers/readability/english/parser.ts';
import { createTermReader, type Term } from '../../analyzers/readability/english/terms.ts';
import { mean } from '../../learn/statistics.ts';
import { readDocument } from '../../text/document.ts';
import { loadLexicon } from '../../text/lexicon/english.ts';
import { writeGenerated } from '../data.ts';
import { printTable, type ReportRow } from '../report.ts';
import { trainParser } from '../syntax/train.ts';
import type { Tree } from '../syntax/treebank.ts';
import { type Row, readSource } from './corpus.ts';

// The data has no English treebank, so the parser learns from the trees that spaCy gives the training texts.

const TEACHER = fileURLToPath(new URL('teacher.py', import.meta.url));
const KEPT = { wordClass: 30_000, move: 70_000, relation: 25_000 };
const MOST_TOKENS = 70;
/** One text in so many of each corpus is parsed. */
const STRIDES = { clear: 2, weebit: 6, onestop: 6 };

/** Penn tags that attach alike are one class: fewer classes are quicker to score. */
const CLASS_GROUPS = [
  'NN NNS FW ADD XX SYM LS',
  'NNP NNPS',
  'JJ JJR JJS AFX',
  'RB RBR RBS UH',
  'VBZ VBP',
  'DT PDT',
  'PRP EX',
  'PRP$ WP$ POS',
  'WDT WP',
  'CD $',
  "`` '' -LRB- -RRB- NFP HYPH",
].map((group) => group.split(' '));

interface Taught {
  terms: Term[];
  tree: Omit<Tree, 'tokens'>;
}

async function teach(rows: Row[]): Promise<Taught[]> {
  const python = process.env.WENDU_SPACY_PYTHON;
  if (!python) throw new Error('Set WENDU_SPACY_PYTHON to a Python that has spaCy and en_core_web_md.');
  const reader = createTermReader(await loadLexicon());
  const sentences = [];
  for (const { text } of rows) {
    const { paragraphs } = await readDocument({ text, language: 'en' });
    sentences.push(...paragraphs.flatMap((own) => own.sentences));
  }
  const kept = sentences.filter(({ tokens }) => tokens.length <= MOST_TOKENS);
  const input = JSON.stringify(kept.map(({ tokens }) => tokens.map(({ form }) => form)));
  const output = execFileSync(python, [TEACHER], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return (JSON.parse(output) as Taught['tree'][]).map((tree, at) => ({
    terms: reader.termsOf(kept[at]),
    tree: {
      ...tree,
      wordClasses: tree.wordClasses.map(
        (tag) => CLASS_GROUPS.find((group) => group.includes(tag))?.[0] ?? tag,
      ),
    },
  }));
}

export async function trainEnglishParser(data: string): Promise<void> {
  const rows = (['clear', 'weebit', 'onestop'] as const).flatMap((source) =>
    readSource(data, source, 'train').filter((_, at) => at % STRIDES[source] === 0),
  );
  const sentences = (await teach(rows)).map(({ terms, tree }) => [{ tree, words: describeEnglish(terms) }]);
  writeGenerated('analyzers/readability/english/parser.model.json', trainParser(sentences, KEPT));
}

export async function reportParser(data: string): Promise<void> {
  const parse = await loadEnglishParser();
  const report: ReportRow[] = [];
  for (const corpus of ['clear', 'onestop'] as const) {
    const arcs = (await teach(readSource(data, corpus, 'dev'))).flatMap(({ terms, tree }) => {
      const { heads, relations } = parse(terms);
      return terms.flatMap(({ word }, at) =>
        word ? { head: heads[at] === tree.heads[at], relation: relations[at] === tree.relations[at] } : [],
      );
    });
    report.push({
      corpus,
      words: arcs.length,
      UAS: 100 * mean(arcs.map(({ head }) => Number(head))),
      LAS: 100 * mean(arcs.map(({ head, relation }) => Number(head && relation))),
    });
  }
  printTable("The English parser's agreement with spaCy, dev", report);
}
