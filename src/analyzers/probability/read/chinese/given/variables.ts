import { DRAWN_GAME, TRIAL_OUTCOMES, WIN } from '../../../commonsense/chinese-outcomes.ts';
import { groupsOf } from '../../../count/expressions.ts';
import type { Expression } from '../../../types.ts';
import { apply, minus, sum, unknown } from '../../build.ts';
import { worthOf } from './figures.ts';
import { contentOf } from './glossary.ts';
import { PREDICATE, type Term } from './lexicon.ts';
import { has, isPredicate, keysOf, pick, termsIn, termWord, textOf, type Word } from './phrases.ts';
import { type Proposition, termOf } from './propositions.ts';
import { bandName, exclusiveBands, type Stretch, stretchOf } from './scales.ts';
import { isFamiliar, outcomesMeant, subjectsMeant } from './selection.ts';
import type { Statement } from './statements.ts';
import type { Stated } from './teaching.ts';

export interface Outcome {
  name: string;
  stretch?: Stretch;
}

/** Something left to chance, which may be tried many times. */
export interface Variable {
  /** Who tries, which trial it is, and what is tried. */
  terms: Term[];
  /** It happens or not; or it has named outcomes; or they are the sides of a game; or stretches of a measurement. */
  type: 'binary' | 'named' | 'duel' | 'scale';
  outcomes: Outcome[];
  /** The chance of each outcome: one row, or one for each outcome of the `parent`. */
  rows: Expression[][];
  /** The variable that it depends on. If that is itself, each try depends on the one before. */
  parent?: Variable;
  /** Of a scale. */
  unit?: string;
  /** Its rows are counts of things, which are kept out once drawn, or returned. */
  things?: 'kept' | 'returned';
}

/** What the rest of the text says about its figures. */
interface Hints {
  text: string;
  independent: boolean;
  /** Every name in the set-up and the question. */
  names: Term[];
  /** Some statement is of two things together. */
  joint: boolean;
}

export const OTHER = '其他';
/** The side of a match that the text does not name. */
export const RIVAL = '对手';
const REST = /[\d%],(?:其余|其他|剩下)的?[都均]?[是为]?([^,\d]{2,6})(?:,|$)/;
/** Facets whose names are those who try, unless the figures are shares of a whole. */
const SUBJECTS = ['person', 'letter', 'ordinal', 'gender', 'weekday', 'venue', 'year', '号', '班'];

function totalOf(propositions: Proposition[]): number {
  return worthOf(apply('+', ...propositions.map(({ value }) => value)));
}

function termsBut({ terms }: Proposition, ...facets: (string | undefined)[]): Term[] {
  return terms.filter(({ facet }) => !facets.includes(facet));
}

function keyOf(terms: Term[]): string {
  return keysOf(terms).sort().join();
}

/** Whether propositions that differ in one facet are outcomes of one trial, and not trials of their own. */
function areExclusive(alike: Proposition[], facet: string, { text, independent, joint }: Hints): boolean {
  const exclusive = /互斥|互不相容|不(?:会|能|可能)同时/.test(text);
  const total = totalOf(alike);
  const { tail, statement } = alike[alike.length - 1];
  const familiar = tail.some((word) => isPredicate(word) && isFamiliar(word.value.key));
  const after = tail.map(({ text }) => text).join('');
  if (total > 1 || (alike.length === 1 && !statement.part) || alike.some(({ denied }) => denied))
    return false;
  if (facet === PREDICATE && alike.length === 1) return false;
  if (facet === PREDICATE)
    return REST.test(text) || (!independent && !joint && (total === 1 || exclusive || shareWording(alike)));
  if (statement.part && (total === 1 || (!tail.some(isPredicate) && !joint))) return true;
  if (exclusive) return true;
  if (familiar) return false;
  if (facet === 'ordinal' && total < 1) return !independent && !joint && /声|时/.test(statement.phrase);
  if (facet === 'grade' || facet === 'colour') return alike.length > 1;
  if (total === 1) return !independent || (after.length < 4 && !['person', 'ordinal'].includes(facet));
  if (SUBJECTS.includes(facet))
    return exclusive || (facet !== 'gender' && /^[级等型]/.test(after) && !independent);
  return (
    alike.length > 1 && !independent && !joint && contentOf(tail).join('').length < 3 && after.length < 4
  );
}

/** 乘火车 and 乘飞机 begin alike, and 晴天 and 阴天 end alike. */
function shareWording(alike: Proposition[]): boolean {
  const keys = alike.map((proposition) => termOf(proposition, PREDICATE)?.key ?? '');
  const last = keys[keys.length - 1];
  return keys.every((key) => key.includes(last[0])) || keys.every((key) => key.endsWith(last.slice(-1)));
}

/** For each proposition that is one of several exclusive outcomes, the facet that names them. */
function outcomeFacets(propositions: Proposition[], hints: Hints): Map<Proposition, string> {
  const found = new Map<Proposition, string>();
  const facets = [...new Set(propositions.flatMap(({ terms }) => terms.map(({ facet }) => facet)))];
  const rank = (facet: string): number => (facet === PREDICATE ? 2 : Number(SUBJECTS.includes(facet)));
  // 甲组中女工人占2/5: where only one sex has figures, they are its shares in each class.
  const sexed = propositions.filter((each) => termOf(each, 'gender'));
  const shares =
    sexed.every(({ tail, terms }) => tail.length < 2 && textOf(tail).length < 3 && terms.length > 1) &&
    keysOf(sexed.flatMap((each) => termOf(each, 'gender') ?? [])).length === 1;
  for (const each of shares && sexed.length > 1 ? sexed : []) found.set(each, 'gender');
  for (const facet of facets.sort((a, b) => rank(a) - rank(b))) {
    const open = propositions.filter((each) => termOf(each, facet) && !found.has(each));
    const partsFirst = open.toSorted((a, b) => Number(b.statement.part) - Number(a.statement.part));
    const [first] = groupsOf(partsFirst, (each) =>
      [
        keyOf(termsBut(each, facet, each.statement.part ? PREDICATE : undefined)),
        keyOf(termsIn(each.condition)),
        each.statement.part,
      ].join('|'),
    ).filter(
      (alike) =>
        keysOf(alike.flatMap((each) => termOf(each, facet) ?? [])).length === alike.length &&
        areExclusive(alike, facet, hints),
    );
    if (!first) continue;
    const predicates = first.map((each) => termOf(each, PREDICATE)?.key);
    for (const each of open) {
      const same =
        facet === PREDICATE
          ? predicates.includes(termOf(each, facet)?.key)
          : predicates.includes(termOf(each, PREDICATE)?.key) ||
            !termOf(each, PREDICATE) ||
            each.tail.length === 0;
      if (same) found.set(each, facet);
    }
  }
  return found;
}

/** A variable before its chances are known: the propositions about it, and the outcome of each. */
interface Sketch {
  variable: Variable;
  stated: { proposition: Proposition; outcome: number; condition: Word[] }[];
}

function binaryNames(predicate: Term | undefined): string[] {
  const key = predicate?.key ?? '发生';
  return TRIAL_OUTCOMES.find(({ names }) => names[0] === key)?.names ?? [key, `不${key}`];
}

function namedOutcomes(alike: Proposition[], facet: string, all: Proposition[], hints: Hints): string[] {
  const stated = keysOf(alike.flatMap((each) => termOf(each, facet) ?? []));
  const whole = groupsOf(alike, ({ condition }) => keyOf(termsIn(condition))).some(
    (row) => totalOf(row) === 1,
  );
  const mentioned = [
    ...hints.names,
    ...all.flatMap(({ terms, condition }) => [...terms, ...termsIn(condition)]),
  ];
  const others = keysOf(mentioned.filter((term) => term.facet === facet && facet !== PREDICATE)).filter(
    (key) => !stated.includes(key),
  );
  if (facet === 'gender') return ['男', '女'];
  if (whole) return stated;
  return [
    ...stated,
    ...(others.length === 1 || (others.length > 1 && hints.joint)
      ? others
      : [REST.exec(hints.text)?.[1] ?? OTHER]),
  ];
}

function sketchOf(
  alike: Proposition[],
  terms: Term[],
  type: Variable['type'],
  names: string[],
  nameOf: (proposition: Proposition) => string | undefined,
): Sketch {
  return {
    variable: { terms, type, outcomes: names.map((name) => ({ name })), rows: [] },
    stated: alike.map((proposition) => ({
      proposition,
      outcome: names.indexOf(nameOf(proposition) ?? ''),
      condition: proposition.condition,
    })),
  };
}

/** The games between two sides, if the figures are of their wins. */
function duelsOf(propositions: Proposition[], hints: Hints): Sketch[] | undefined {
  const facet = hints.names.some((name) => name.facet === 'person') ? 'person' : 'letter';
  const sides = keysOf(hints.names.filter((name) => name.facet === facet));
  const named =
    sides.length < 2 && /[局盘场]|比赛|棋|对手/.test(hints.text) ? [sides[0] ?? '己方', RIVAL] : sides;
  const predicates = propositions.map((each) => termOf(each, PREDICATE)?.key);
  if (named.length !== 2 || predicates.some((key) => key !== WIN && key !== DRAWN_GAME)) return undefined;
  const winnerOf = (each: Proposition): string | undefined => {
    const side = named.indexOf(termOf(each, facet)?.key ?? '');
    return termOf(each, PREDICATE)?.key === DRAWN_GAME
      ? DRAWN_GAME
      : side < 0
        ? named[1] === RIVAL
          ? named[
              Number(each.denied !== /对[手方]/.test(each.statement.phrase.replace(/[胜赢]对[手方]/, '')))
            ]
          : worthOf(each.value) === 1 / 2
            ? named[0]
            : undefined
        : named[each.denied ? 1 - side : side];
  };
  return groupsOf(propositions, (each) => keyOf(termsBut(each, facet, PREDICATE))).map((alike) => {
    const drawn =
      /不[输败][^,]*概率[是为]\d/.test(hints.text) ||
      predicates.includes(DRAWN_GAME) ||
      (new Set(alike.map(winnerOf)).size === 2 && totalOf(alike) < 1) ||
      hints.names.some(({ key }) => key === DRAWN_GAME);
    const terms = [...termsBut(alike[0], facet, PREDICATE), { key: WIN, facet: PREDICATE }];
    return sketchOf(alike, terms, 'duel', drawn ? [...named, DRAWN_GAME] : named, winnerOf);
  });
}

function scaleOf(alike: Proposition[], { text }: Hints): Variable {
  const reached = /活[到过]|用到|达到|寿命/.test(text);
  const { unit } = alike[0].bounds[0];
  const { bands, rest } = exclusiveBands(
    alike.map(({ bounds, value, denied }) => ({
      stretch: stretchOf(bounds, reached),
      chance: denied ? minus(1, value) : value,
    })),
    alike.length > 2 && totalOf(alike) === 1,
  );
  const left = minus(1, sum(bands.map(({ chance }) => chance)));
  const all = worthOf(left) === 0 ? bands : [...bands, { stretch: rest, chance: left }];
  return {
    terms: termsBut(alike[0], PREDICATE),
    type: 'scale',
    unit,
    outcomes: all.map(({ stretch }) => ({ name: bandName(stretch, unit), stretch })),
    rows: [all.map(({ chance }) => chance)],
  };
}

/** Fills in each row of chances. The last that is not stated is what is left; any others are unknowns. */
function filled(
  { variable, stated }: Sketch,
  variables: Variable[],
  fresh: () => Expression,
  gated: boolean,
): boolean {
  const cases = stated.map(({ condition }) => {
    const parents = subjectsMeant(condition, variables) ?? [];
    const [parent, ...more] =
      parents.length > 1
        ? parents.filter(
            (other) =>
              (other === variable) ===
              (variable.terms.every(({ facet }) => facet !== 'ordinal') && parents.includes(variable)),
          )
        : parents;
    return !has(condition, 'term', 'amount')
      ? null
      : {
          parent,
          rows:
            more.length === 0 && pick(condition, 'count').every(({ value }) => value.value === 1 && !value.op)
              ? parent && outcomesMeant(condition, parent)
              : undefined,
        };
  });
  const parents = new Set(cases.map((each) => each?.parent));
  if (
    parents.size > 1 ||
    cases.some((each) => each && !each.rows) ||
    stated.some(({ outcome }) => outcome < 0)
  )
    return false;
  [variable.parent] = parents;
  variable.rows = (variable.parent?.outcomes ?? [0]).map((_, row) => {
    const own = stated.filter((_, at) => cases[at]?.rows?.includes(row) ?? true);
    const chances = variable.outcomes.map(
      (_, at) => own.find(({ outcome }) => outcome === at)?.proposition.value,
    );
    // One who tries only if another has failed does not succeed otherwise.
    if (own.length === 0 && gated) return stated[0].outcome === 0 ? [0, 1] : [1, 0];
    const last = chances.lastIndexOf(undefined);
    const known = chances.map((chance, at) => chance ?? (at === last ? 0 : fresh()));
    return last < 0 ? known : known.with(last, minus(1, sum(known.toSpliced(last, 1))));
  });
  return true;
}

/** Gathers propositions into random variables. Undefined if they do not fit together. */
export function variablesOf(
  { propositions, facts }: Stated,
  told: Omit<Hints, 'joint'>,
): { variables: Variable[]; facts: Statement[] } | undefined {
  const hints = { ...told, joint: facts.length > 0 };
  const measured = propositions.filter(({ bounds }) => bounds.length > 0);
  const scales = groupsOf(measured, (each) => keyOf(termsBut(each, PREDICATE))).map((alike) =>
    scaleOf(alike, hints),
  );
  const others = propositions.filter((each) => !measured.includes(each));
  if (measured.some(({ condition }) => termsIn(condition).length > 0)) return undefined;
  const facets = outcomeFacets(others, hints);
  const sources = [...facets.values()].filter((facet) => facet !== PREDICATE);
  const subjectsOf = (each: Proposition): Term[] =>
    termsBut(each, ...sources, facets.has(each) ? PREDICATE : undefined);
  const sketches =
    (others.length > 0 ? duelsOf(others, hints) : undefined) ??
    groupsOf(others, (each) => `${facets.get(each)}|${keyOf(subjectsOf(each))}`).map((alike) => {
      const [facet, terms] = [facets.get(alike[0]), subjectsOf(alike[0])];
      if (facet)
        return sketchOf(
          alike,
          terms,
          'named',
          namedOutcomes(alike, facet, propositions, hints),
          (each) => termOf(each, facet)?.key,
        );
      const names = binaryNames(termOf(alike[0], PREDICATE));
      return sketchOf(alike, terms, 'binary', names, ({ denied }) => names[Number(denied)]);
    });
  const variables = [...scales, ...sketches.map(({ variable }) => variable)];
  // The name of another variable's outcome is a condition: 甲厂 in 甲厂的次品率.
  for (const each of sketches.flatMap(({ variable, stated }) => (variable.type === 'duel' ? [] : stated))) {
    const classes = each.proposition.terms.filter(
      ({ facet }) => sources.includes(facet) && facet !== facets.get(each.proposition),
    );
    each.condition = [...each.condition, ...classes.map(termWord)];
  }
  // The overall chance of something that depends on another is an equation.
  const overall = sketches.flatMap((sketch) => {
    const plain = sketch.stated.filter(({ condition }) => !has(condition, 'term', 'amount'));
    if (plain.length === sketch.stated.length) return [];
    sketch.stated = sketch.stated.filter((each) => !plain.includes(each));
    return plain.map(({ proposition }) => proposition.statement);
  });
  let unknowns = 0;
  const fresh = (): Expression => unknown('stuvwzjk'[unknowns++ % 8]);
  if (
    !sketches.every((sketch) =>
      filled(
        sketch,
        variables,
        fresh,
        (sketch.stated.some(
          ({ proposition }) =>
            /[等级]/.test(termOf(proposition, PREDICATE)?.key ?? '') &&
            proposition.condition.some(isPredicate),
        ) &&
          sketch.variable.outcomes.length === 2) ||
          (sketch.variable.type === 'binary' &&
            /[则就再才]由|[则就]再|才[能可]|后[^,]*概率/.test(hints.text)),
      ),
    ) ||
    unknowns > 8
  )
    return undefined;
  return { variables: variables.toSorted((a, b) => depthOf(a) - depthOf(b)), facts: overall };
}

function depthOf(variable: Variable, seen: Variable[] = []): number {
  return variable.parent && !seen.includes(variable) ? 1 + depthOf(variable.parent, [...seen, variable]) : 0;
}
