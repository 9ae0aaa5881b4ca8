import { groupsOf } from '../../../../count/expressions.ts';
import type { Expression } from '../../../../types.ts';
import { and, apply, or } from '../../../build.ts';
import { outcomesMeant, subjectsMeant, termsMeant } from '../variables/selection.ts';
import { labelsOf, type Variable } from '../variables/variable.ts';
import { keysOf, pick, termWord, type Word } from '../words/phrases.ts';
import { TURNS } from '../world/sizes.ts';
import { aggregate, type Cell, mayBeCut, type Scope, summed, testOf, variablesIn } from '../world/world.ts';
import type { Event } from './forms.ts';

// Which trials some words are about, and the test that they make of each.

/** The cells that the names and ordinals among some words pick out. */
export function narrowed(words: Word[], { world, cells }: Scope): Scope | undefined {
  const variables = variablesIn(cells);
  const meant = subjectsMeant(words, variables);
  const chosen = cells.filter(({ variable }) => meant?.includes(variable));
  const named = termsMeant(words, variables).some(({ facet }) => facet === 'ordinal');
  const ordinals = named ? [] : pick(words, 'ordinal').map(({ value }) => value);
  if (!meant) return undefined;
  if (ordinals.length === 0) return { world, cells: chosen };
  // Where each variable is tried once, an ordinal counts the variables.
  const once =
    chosen.every(({ turn }) => turn === 1) &&
    (world.units.get('') !== 'person' || !TURNS.includes(ordinals[0].unit));
  const played = world.rules.standing.games;
  const placeOf = (cell: Cell): number => (once ? chosen.indexOf(cell) + 1 : cell.turn) + played;
  const last = Math.max(...chosen.map(placeOf));
  const places = ordinals.flatMap((ordinal) => ordinal.places);
  const wanted = places.map((place) => (place < 0 ? last + 1 + place : place));
  const open = mayBeCut(world) && places.some((place) => place < 0);
  const picked = chosen.filter((cell) => wanted.includes(placeOf(cell)));
  return open || picked.length === 0 || wanted.some((place) => place <= played || place > last)
    ? undefined
    : { world, cells: picked };
}

/** Some cells, and the test that is made of each. */
export interface Tested extends Scope {
  testFor(cell: Cell): Expression;
}

export function tested(words: Word[], whole: Scope): Tested | undefined {
  const scope = narrowed(words, whole);
  const meant = new Map(
    variablesIn(scope?.cells ?? []).map((variable) => [variable, outcomesMeant(words, variable)]),
  );
  if (!scope || [...meant.values()].includes(undefined)) return undefined;
  return { ...scope, testFor: (cell) => testOf(cell, meant.get(cell.variable) ?? []) };
}

/** Every cell passes its test, or some cell does. A trial that is never made passes none. */
export function overCells(op: 'all' | 'any', words: Word[], whole: Scope): Event {
  const scope = tested(words, whole);
  if (!scope) return undefined;
  const { cells, world, testFor } = scope;
  if (op === 'all' && mayBeCut(world) && cells.length > 1)
    return apply('=', summed('count', testFor, scope), cells.length);
  const groups = groupsOf(cells, (cell) => JSON.stringify(testFor(cell)));
  return (op === 'all' ? and : or)(
    ...groups.map((alike) => aggregate(mayBeCut(world) ? 'any' : op, testFor(alike[0]), alike, world.cells)),
  );
}

/** The cells of each name of the facet that a measure word counts. The empty word stands for the main facet. */
export function groupedBy(unit: string, { world, cells }: Scope, facet = world.units.get(unit)): Scope[] {
  const groups = groupsOf(cells, ({ variable }) =>
    keysOf(variable.terms.filter((term) => term.facet === facet)).join(),
  );
  return groups.map((own) => ({ world, cells: own }));
}

/** The sides of a game, or those who try in turn. */
export function playersIn({ cells }: Scope): Word[] {
  const [{ variable }] = cells;
  const sides =
    variable.type === 'duel'
      ? variable.outcomes.slice(0, 2).map(({ name }) => ({ key: name, facet: 'person' }))
      : [];
  const persons = labelsOf(variablesIn(cells)).filter(({ facet }) => facet === 'person');
  return groupsOf([...sides, ...persons], ({ key }) => key).map(([term]) => termWord(term));
}

export function typeOf({ cells }: Scope): Variable['type'] {
  return cells[0].variable.type;
}
