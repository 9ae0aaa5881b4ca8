import { ratio } from '../../../learn/statistics.ts';
import { oncePer } from '../../../text/memo.ts';
import type { Parse } from '../../../text/syntax/parser.ts';
import type { EnglishParser } from './parser.ts';
import { framesOf } from './roles.ts';
import type { Passage, Term } from './terms.ts';
import type { Feature } from './traits.ts';

/** Sums over parsed sentences: of each relation and role by its name, and of the measures that `measureTree` and `measureFrames` name. */
export type Structure = Map<string, number>;

export type StructureReader = (passage: Passage) => Structure;

/** Only so much of a sentence is parsed: a longer one is a list, or lacks its punctuation. */
const MOST_TOKENS = 120;
const LONG_ARC = 6;

interface Measure extends Feature {
  of(total: (name: string) => number): number;
}

/** The mean of one sum over another; a `root` evens out a share that is mostly small. */
const measure =
  (family: Feature['family'], root: boolean) =>
  (name: string, part: string, whole = 'words'): Measure => ({
    name,
    aspect: 'syntax',
    family,
    of(total) {
      const value = ratio(total(part), total(whole));
      return root ? Math.sqrt(value) : value;
    },
  });
const [tree, relation] = [measure('syntax', false), measure('syntax', true)];
const [frame, role] = [measure('semantic', false), measure('semantic', true)];

export const STRUCTURE_FEATURES: Measure[] = [
  tree('treeDepth', 'logDepth'),
  tree('arcLength', 'logLength'),
  tree('longArcs', 'longArcs'),
  tree('subjectDistance', 'subjectDistance', 'subjects'),
  relation('relativeClauses', 'relcl'),
  relation('adverbialClauses', 'advcl'),
  relation('nounClauses', 'acl'),
  relation('conjuncts', 'conj'),
  relation('appositions', 'appos'),
  relation('prepositionalPhrases', 'prep'),
  relation('adjectiveModifiers', 'amod'),
  relation('compounds', 'compound'),
  relation('possessives', 'poss'),
  relation('auxiliaries', 'aux'),
  relation('particles', 'prt'),
  frame('predicates', 'predicates'),
  frame('agents', 'agent', 'predicates'),
  frame('patients', 'patient', 'predicates'),
  frame('circumstances', 'circumstance', 'predicates'),
  role('recipients', 'recipient', 'predicates'),
  role('propositions', 'proposition', 'predicates'),
  role('attributes', 'attribute', 'predicates'),
  role('unnamedAgents', 'unnamedAgents', 'predicates'),
  frame('pronounArguments', 'pronounArguments', 'participants'),
  frame('namedArguments', 'namedArguments', 'participants'),
  frame('abstractArguments', 'abstractArguments', 'participants'),
];

function add(structure: Structure, name: string, amount: number | boolean = 1): void {
  structure.set(name, (structure.get(name) ?? 0) + Number(amount));
}

function measureTree(terms: readonly Term[], { heads, relations }: Parse, structure: Structure): void {
  heads.forEach((head, at) => {
    if (!terms[at].word) return;
    let depth = 0;
    for (let above = head; above >= 0; above = heads[above]) depth++;
    const length = head < 0 ? 0 : Math.abs(head - at);
    add(structure, 'words');
    add(structure, 'logDepth', Math.log1p(depth));
    add(structure, 'logLength', Math.log1p(length));
    add(structure, 'longArcs', length > LONG_ARC);
    add(structure, relations[at] === 'agent' ? 'prep' : relations[at]);
    if (!relations[at].startsWith('nsubj')) return;
    add(structure, 'subjects');
    add(structure, 'subjectDistance', Math.log1p(length));
  });
}

function measureFrames(terms: readonly Term[], parse: Parse, structure: Structure): void {
  for (const { roles } of framesOf(parse)) {
    const isPassive = roles.some(({ at }) => parse.relations[at] === 'nsubjpass');
    add(structure, 'predicates');
    add(structure, 'unnamedAgents', isPassive && !roles.some(({ role }) => role === 'agent'));
    for (const { role, at } of roles) {
      add(structure, role);
      const { word, isName, isContent } = terms[at];
      if (!word || (role !== 'agent' && role !== 'patient' && role !== 'theme')) continue;
      add(structure, 'participants');
      add(structure, 'pronounArguments', word.tag === 'PRON');
      add(structure, 'namedArguments', isName);
      add(structure, 'abstractArguments', isContent && !isName && word.abstractness > 0);
    }
  }
}

export function sumOfStructures(structures: Structure[]): Structure {
  const total: Structure = new Map();
  for (const structure of structures) for (const [name, amount] of structure) add(total, name, amount);
  return total;
}

/** A sentence is parsed once, however often it is asked for. */
export function createStructureReader(parser: EnglishParser): StructureReader {
  const structureOf = oncePer((sentence: readonly Term[]): Structure => {
    const terms = sentence.slice(0, MOST_TOKENS);
    const [parse, structure] = [parser(terms), new Map()];
    measureTree(terms, parse, structure);
    measureFrames(terms, parse, structure);
    return structure;
  });
  return (passage) => sumOfStructures(passage.map((terms) => structureOf(terms)));
}

export function structureFeaturesOf(structure: Structure): number[] {
  return STRUCTURE_FEATURES.map(({ of }) => of((name) => structure.get(name) ?? 0));
}
