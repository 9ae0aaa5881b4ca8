import { TRIAL_OUTCOMES } from '../../../../commonsense/chinese-outcomes.ts';
import { groupsOf } from '../../../../count/expressions.ts';
import { minus, sum } from '../../../build.ts';
import { worthOf } from '../questions.ts';
import { type Proposition, termOf, termsBut, totalOf } from '../statements/propositions.ts';
import type { Statement } from '../statements/statements.ts';
import { PREDICATE, type Term } from '../words/lexicon.ts';
import { has, keyOf, termWord } from '../words/phrases.ts';
import { fillChances, isCondition } from './chances.ts';
import { duelsOf } from './duels.ts';
import { namedOutcomes, outcomeFacets } from './exclusion.ts';
import { bandName, exclusiveBands, stretchOf } from './scales.ts';
import { type Hints, type Sketch, sketchOf, type Variable } from './variable.ts';

function scaleOf(alike: Proposition[], { text }: Hints): Variable {
  const reached = /活[到过]|用到|达到|寿命|能使用/.test(text);
  const { unit } = alike[0].bounds[0];
  const stated = alike.map(({ bounds, value, denied }) => ({
    stretch: stretchOf(bounds, reached),
    chance: denied ? minus(1, value) : value,
  }));
  const { bands, rest } = exclusiveBands(stated, alike.length > 2 && totalOf(alike) === 1);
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

function binaryNames(key = '发生'): string[] {
  return (
    TRIAL_OUTCOMES.find(({ names }) => names[0] === key)?.names ?? [
      key,
      (/.{4}|[品色]$|[红白黑黄蓝绿]球$/.test(key) ? '非' : '不') + key,
    ]
  );
}

/** Variables with named outcomes, or with two. The name of another variable's outcome is a condition: 甲厂 in 甲厂的次品率. */
function sketchesOf(propositions: Proposition[], hints: Hints): Sketch[] {
  const facets = outcomeFacets(propositions, hints);
  const classes = [...facets.values()].filter((facet) => facet !== PREDICATE);
  const subjectsOf = (each: Proposition): Term[] =>
    termsBut(each, ...classes, facets.has(each) ? PREDICATE : undefined);
  return groupsOf(propositions, (each) => `${facets.get(each)}|${keyOf(subjectsOf(each))}`).map((own) => {
    const [facet, terms] = [facets.get(own[0]), subjectsOf(own[0])];
    const alike = own.map((each) => {
      const supposed = each.terms.filter((term) => classes.includes(term.facet) && term.facet !== facet);
      return { ...each, condition: [...each.condition, ...supposed.map(termWord)] };
    });
    if (facet)
      return sketchOf(
        alike,
        { terms, type: 'named' },
        namedOutcomes(own, facet, {
          ...hints,
          names: [...hints.names, ...propositions.flatMap(({ terms }) => terms)],
        }),
        (each) => termOf(each, facet)?.key,
      );
    const names = binaryNames(termOf(own[0], PREDICATE)?.key);
    return sketchOf(alike, { terms, type: 'binary' }, names, ({ denied }) => names[Number(denied)]);
  });
}

function depthOf(variable: Variable, seen: Variable[] = []): number {
  return variable.parent && !seen.includes(variable) ? 1 + depthOf(variable.parent, [...seen, variable]) : 0;
}

/**
 * Gathers propositions into random variables, each after the one that it depends on. The overall chance of one that
 * depends on another is an equation, and comes back among the `facts`. Undefined if they do not fit together.
 */
export function variablesOf(
  propositions: Proposition[],
  hints: Hints,
): { variables: Variable[]; facts: Statement[] } | undefined {
  const measured = propositions.filter(({ bounds }) => bounds.length > 0);
  const others = propositions.filter((each) => !measured.includes(each));
  if (measured.some(({ condition }) => has(condition, 'term'))) return undefined;
  const scales = groupsOf(measured, (each) => keyOf(termsBut(each, PREDICATE))).map((alike) =>
    scaleOf(alike, hints),
  );
  const all = duelsOf(others, hints) ?? sketchesOf(others, hints);
  const overall = all.flatMap(({ stated }) =>
    stated.some(({ condition }) => isCondition(condition))
      ? stated.filter(({ condition }) => !isCondition(condition))
      : [],
  );
  const sketches = all.map(({ variable, stated }) => ({
    variable,
    stated: stated.filter((each) => !overall.includes(each)),
  }));
  const variables = [...scales, ...sketches.map(({ variable }) => variable)];
  if (variables.length === 0 || !fillChances(sketches, variables, hints.text)) return undefined;
  return {
    variables: variables.toSorted((a, b) => depthOf(a) - depthOf(b)),
    facts: overall.map(({ proposition }) => proposition.statement),
  };
}
