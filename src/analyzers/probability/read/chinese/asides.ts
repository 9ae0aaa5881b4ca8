import type { Span } from '../../../../text/types.ts';
import type { Fact } from '../scene/facts.ts';
import trained from './asides.model.json' with { type: 'json' };
import { featuresOf, isIdle } from './outline.ts';
import { readSetup, type Setup } from './setup/setup.ts';

// The grammar passes over words that it does not know. A logistic regression judges whether they are story
// (把它们搅匀) or bear on the experiment (绿球粘在盒底).

export interface AsideModel {
  intercept: number;
  weights: Record<string, number>;
}

/** The log odds above which a clause is not passed over. One that also tells something is more often harmless than it sounds. */
const LIMITS = { idle: 0, telling: 1.5 };

const TELLING: Fact['type'][] = [
  'replace',
  'change',
  'extra',
  'without',
  'relation',
  'ratio',
  'counts',
  'absent',
  'class',
];

/** How far the log odds that the skipped words bear on the experiment exceed their limit. */
export function suspicionOf(text: string, clause: Span, setup: Setup, model: AsideModel = trained): number {
  if (setup.skipped.length === 0) return Number.NEGATIVE_INFINITY;
  const odds = featuresOf(text, clause, setup).reduce(
    (total, feature) => total + (model.weights[feature] ?? 0),
    model.intercept,
  );
  return odds - (isIdle(setup) ? LIMITS.idle : LIMITS.telling);
}

function clauseBears(clause: string): boolean {
  const whole = { start: 0, end: clause.length };
  const setup = readSetup(clause, whole, true);
  const tells = setup.facts.some(
    (fact) => TELLING.includes(fact.type) || (fact.type === 'things' && fact.mention.role !== 'article'),
  );
  return tells || setup.unread.length > 0 || clause.includes('已') || suspicionOf(clause, whole, setup) > 0;
}

/** Whether a remark, taken by itself, may change the experiment. */
export function bearsOnExperiment(remark: string): boolean {
  return remark.split(/[,;。]/).some(clauseBears);
}
