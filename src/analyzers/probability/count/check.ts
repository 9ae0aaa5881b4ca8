import type { Expression, Model } from '../types.ts';
import { lengthFor } from './experiment.ts';
import { attributesIn, isAggregate, isMeasure, isOperation, nodesOf } from './expressions.ts';
import { arityOf } from './operators.ts';
import { refuse } from './refusal.ts';

/** Refuses a model that speaks of what it does not have: a third ball of two, a colour where there is none. */
export function checkModel({ pools, draws, ask, facts = [] }: Model): void {
  const rules = draws.flatMap(({ pool, until }) => [pool, until ?? 0]);
  const expressions = [ask, ...facts, ...rules];
  const attributes = new Set(
    pools.flatMap(({ kinds }) => kinds.flatMap((kind) => Object.keys(kind.attributes))),
  );
  const lengths = draws.map(({ count }) => (typeof count === 'number' ? count : Number.POSITIVE_INFINITY));
  const isSound = (node: Expression): boolean => {
    if (typeof node === 'number') return Number.isFinite(node);
    if (isOperation(node)) return node.args.length >= arityOf(node.op);
    if (isMeasure(node)) return draws.length > 0;
    if (!isAggregate(node)) return true;
    const length = lengthFor(node, lengths);
    return (
      (node.draws ?? []).every((draw) => draw in draws) &&
      (node.places ?? []).every((place) => place !== 0 && Math.abs(place) <= length)
    );
  };
  const sound =
    new Set(pools.map(({ name }) => name)).size === pools.length &&
    draws.every(({ extra = 0 }) => Number.isSafeInteger(extra) && extra >= 0) &&
    expressions.flatMap(attributesIn).every((name) => attributes.has(name)) &&
    expressions.flatMap(nodesOf).every(isSound) &&
    rules.flatMap(nodesOf).every((node) => !isMeasure(node));
  if (!sound) refuse('incomplete-model');
}
