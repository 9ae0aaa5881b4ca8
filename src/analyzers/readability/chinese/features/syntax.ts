import { sumOver } from '../../../../learn/statistics.ts';
import type { Parse } from '../../../../text/syntax/parser.ts';
import type { Measure, Measures } from './measure.ts';

/** A sentence's dependency tree, without its punctuation. */
export interface Tree {
  arcs: Arc[];
  /** The words that have a subject or an object. */
  predicates: Predicate[];
}

interface Arc {
  relation: string;
  /** Words from this one to its head; positive if the head comes later. */
  reach: number;
  /** Arcs from this word up to the root. */
  depth: number;
}

/** A predicate's roles, each with the number of words that fill it. */
interface Predicate {
  agent: number;
  patient: number;
  circumstance: number;
}

/** The role that each relation gives a phrase towards its head. */
const ROLES: Partial<Record<string, keyof Predicate>> = {
  nsubj: 'agent',
  csubj: 'agent',
  dobj: 'patient',
  iobj: 'patient',
  ccomp: 'patient',
  nsubjpass: 'patient',
  nmod: 'circumstance',
  'nmod:tmod': 'circumstance',
};

export function treeOf({ heads, relations }: Parse): Tree {
  const isWord = relations.map((relation) => relation !== 'punct');
  let words = 0;
  const places = isWord.map((own) => (own ? words++ : words));
  const sizes = heads.map(() => 0);
  const arcs: Arc[] = [];
  heads.forEach((head, token) => {
    if (!isWord[token]) return;
    let depth = -1;
    for (let above = token; above >= 0; above = heads[above], depth++) sizes[above]++;
    arcs.push({ relation: relations[token], reach: head < 0 ? 0 : places[head] - places[token], depth });
  });
  const frames = new Map<number, Predicate>();
  heads.forEach((head, token) => {
    const role = ROLES[relations[token]];
    if (!role) return;
    const frame = frames.get(head) ?? { agent: 0, patient: 0, circumstance: 0 };
    frame[role] += sizes[token];
    frames.set(head, frame);
  });
  return { arcs, predicates: [...frames.values()].filter(({ agent, patient }) => agent + patient > 0) };
}

const trees = (): number => 1;
const arcs = (tree: Tree): number => tree.arcs.length;
const predicates = (tree: Tree): number => tree.predicates.length;

function perArc(value: (arc: Arc) => number | boolean): Measure<Tree> {
  return ['syntax', (tree) => sumOver(tree.arcs, value), arcs];
}

function related(...relations: string[]): Measure<Tree> {
  return perArc(({ relation }) => relations.includes(relation));
}

function perPredicate(value: (predicate: Predicate) => number | boolean): Measure<Tree> {
  return ['syntax', (tree) => sumOver(tree.predicates, value), predicates];
}

export const SYNTAX: Measures<Tree> = {
  treeHeight: ['syntax', (tree) => Math.max(0, ...tree.arcs.map(({ depth }) => depth)), trees],
  wordDepth: perArc(({ depth }) => depth),
  dependencyDistance: perArc(({ reach }) => Math.log1p(Math.abs(reach))),
  longDependencies: perArc(({ reach }) => Math.abs(reach) > 6),
  headFinal: perArc(({ reach }) => reach > 0),
  relativeClauses: related('acl:relcl'),
  complementClauses: related('ccomp', 'xcomp', 'csubj'),
  chainedClauses: related('acl', 'advcl', 'dep'),
  coordination: related('conj'),
  nounModifiers: related('nmod', 'amod', 'det'),
  copulas: related('cop'),
};

/** Predicate-argument roles, read off the tree. */
export const ROLE_MEASURES: Measures<Tree> = {
  predicates: ['syntax', predicates, arcs],
  agentless: perPredicate(({ agent }) => agent === 0),
  agentAndPatient: perPredicate(({ agent, patient }) => agent > 0 && patient > 0),
  circumstances: perPredicate(({ circumstance }) => circumstance > 0),
  agentLength: perPredicate(({ agent }) => Math.log1p(agent)),
  patientLength: perPredicate(({ patient }) => Math.log1p(patient)),
  passivesAndDisposals: related('auxpass', 'aux:caus'),
};
