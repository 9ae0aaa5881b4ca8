import type { Span } from '../../../../text/types.ts';
import { COLOURS } from '../../commonsense/chinese-situations.ts';
import { hasSense, tokenize } from '../grammar/lexer.ts';
import { hasNumbers } from '../scene/events.ts';
import type { Experiment } from '../scene/experiment.ts';
import { suspicionOf } from './asides.ts';
import { vocabularyOf } from './event/vocabulary.ts';
import { isDraw, type Narrative, setupOf } from './narrative.ts';
import { STEM } from './words.ts';

// Story prose is harmless only while it leaves the things alone. These checks find the prose that does not.

/** Words before the things are first named are seldom more than story. */
const PREAMBLE_LENIENCY = 1.5;
const SHORT_VALUE = new RegExp(`^(?:${COLOURS}|${STEM}|[男女A-Z])$`);

/** The words of one told clause that were passed over, and that speak of the kinds, members or outcomes. */
function meddlingIn(
  narrative: Narrative,
  experiment: Experiment,
  clause: Span,
  vocabulary: ReturnType<typeof vocabularyOf>,
): Span[] {
  const words = narrative.text.slice(clause.start, clause.end);
  const setup = setupOf(narrative, clause);
  const { facts, skipped } = setup;
  const leniency = clause.end <= experiment.start ? PREAMBLE_LENIENCY : 0;
  if (suspicionOf(narrative.text, clause, setup) > leniency) return [clause];
  // In the clause that brings the things in, only what follows a draw can be an outcome.
  const from = clause.start > experiment.start ? clause.start : (facts.find(isDraw)?.span.end ?? clause.end);
  if (from >= clause.end) return [];

  const draws = facts.some(isDraw);
  const isValue = (word: string): boolean =>
    !!vocabulary.get(word)?.some(({ category }) => category === 'value');
  const member = facts.some((fact) => fact.type === 'person' && isValue(fact.name));
  const outcome =
    facts.some((fact) => fact.type === 'name' && fact.place) &&
    /[是出到]/.test(words) &&
    !facts.some((fact) => fact.type === 'name' && fact.names.length > 0);
  if (!draws && (member || (outcome && !/[作当]|放回/.test(words)))) return [clause];
  const scores = hasNumbers(experiment)
    ? skipped.filter(({ start, end }) => /^\d+[点号]$/.test(narrative.text.slice(start, end)))
    : [];
  const values = tokenize(narrative.text, { start: from, end: clause.end }, [], vocabulary).filter(
    (token) =>
      hasSense(token, 'value') &&
      (token.text.length > 1 || SHORT_VALUE.test(token.text)) &&
      skipped.some(({ start, end }) => start <= token.start && token.end <= end),
  );
  return [
    ...scores,
    ...(/[朝向][上下]|记[录下]|海拔|可能|[画表代][^有着]|摸黑|[称叫]/.test(words)
      ? values.filter(({ end }) => narrative.text[end] === '中')
      : values),
  ];
}

/** Words of the set-up that were taken for story, but bear on the experiment. */
export function meddlingWords(narrative: Narrative, experiment: Experiment): Span[] {
  const vocabulary = vocabularyOf(experiment, narrative.text, narrative.commonsense);
  const sentence = narrative.text.lastIndexOf('。', experiment.start);
  return narrative.told
    .filter(({ start }) => start > sentence)
    .flatMap((clause) => meddlingIn(narrative, experiment, clause, vocabulary));
}
