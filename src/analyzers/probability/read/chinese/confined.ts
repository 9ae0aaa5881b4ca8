import type { Span } from '../../../../text/types.ts';
import type { Kind } from '../../types.ts';
import { attribute } from '../build.ts';
import { hasSense, type Token, tokenize } from '../grammar/lexer.ts';
import { type Check, isEven, passes, type Test } from '../scene/events.ts';
import type { Experiment } from '../scene/experiment.ts';
import { eventLexicon } from './event/grammar.ts';
import { vocabularyOf } from './event/vocabulary.ts';
import { type Narrative, setupOf } from './narrative.ts';
import { COUNT, UNIT } from './words.ts';

// A draw may be confined to some of the things, by the words for what is drawn or for where it comes from.

const DRAWN = [
  `${COUNT}${UNIT}([^,。作当为记与和]{0,12}?(?:数|牌|字母|线段|球|卡片|鞋|手套))`,
  `[取选抽]出?([^,。的从中]{2,12})的${COUNT}${UNIT}`,
].map((form) => new RegExp(form, 'd'));
/** A count may stand just after the words that were read as the draw. */
const COUNT_LENGTH = 2;
/** Words that narrow what is drawn, though no test of the event grammar says so. */
const SORTS = /^(?:[元辅]音|非零|[左右][手脚])/;
const UNLIKE = /不同的?(?:颜?色|性别|花色)|(?:颜色|性别|花色)不同/;
const NARROWING = ['compare', 'formation', 'not'];

/** What a clause calls the things that it draws, before their count or after it. */
function wordsForDrawn(narrative: Narrative, clause: Span): Span[] {
  const draw = setupOf(narrative, clause).facts.findLast(({ type }) => type === 'draw')?.span;
  if (!draw) return [];
  return DRAWN.flatMap((form) => {
    const [from, to] = form.exec(narrative.text.slice(draw.start, clause.end))?.indices?.[1] ?? [];
    return from && to && draw.start + from <= draw.end + COUNT_LENGTH
      ? { start: draw.start + from, end: draw.start + to }
      : [];
  });
}

/** 任取一个奇数: a draw of one sort of thing, where no pool holds that sort alone. */
function confinedDraws(narrative: Narrative, experiment: Experiment): Span[] {
  const { text, commonsense, told } = narrative;
  const { stocks, numberName } = experiment;
  const isPure = (test: Test): boolean =>
    stocks.some(({ pool }) =>
      pool.kinds.every(({ count, attributes }) => count === 0 || passes(test, attributes)),
    );
  const narrows = (token: Token): boolean =>
    !hasSense(token, 'filler') &&
    token.senses.some(({ category, value }) => {
      if (category === 'property') return !isPure({ holds: (value as Check)(attribute(numberName)) });
      return category === 'value' ? !isPure(value as Test) : NARROWING.includes(category);
    });
  const phrases = told
    .flatMap((clause) => wordsForDrawn(narrative, clause))
    .filter(({ start, end }) => end - start > 1);
  if (phrases.length === 0) return [];
  const vocabulary = vocabularyOf(experiment, text, commonsense);
  return phrases.filter(
    (phrase) =>
      SORTS.test(text.slice(phrase.start)) ||
      (UNLIKE.test(text.slice(phrase.start, phrase.end)) && !isEven(experiment)) ||
      tokenize(text, phrase, eventLexicon(commonsense), vocabulary).some(narrows),
  );
}

const SOURCE = /从([^,。\d]{2,20}?)[中里]/d;
const DESCRIBED = new RegExp(`${COUNT}${UNIT}|等|其[余他]|[剩余]下`);

/** 从高一和高二学生中: the source names some of a pool's kinds, and the draw is from them all. */
function narrowedSources({ text, told, commonsense }: Narrative, experiment: Experiment): Span[] {
  const [{ pool }, ...others] = experiment.stocks;
  const phrases = told.flatMap(({ start, end }) => {
    const [from, to] = SOURCE.exec(text.slice(start, end))?.indices?.[1] ?? [];
    const phrase = from && to && start > experiment.start && { start: start + from, end: start + to };
    return phrase && !DESCRIBED.test(text.slice(phrase.start, phrase.end)) ? phrase : [];
  });
  if (phrases.length === 0 || others.length > 0) return [];
  const vocabulary = vocabularyOf(experiment, text, commonsense);
  return phrases.filter((phrase) => {
    const names = tokenize(text, phrase, [], vocabulary).filter(
      (token) => hasSense(token, 'value') && !hasSense(token, 'filler'),
    );
    const tests = names.flatMap(({ senses }) => senses.filter(({ category }) => category === 'value'));
    const isNamed = ({ attributes }: Kind): boolean =>
      tests.some(({ value }) => passes(value as Test, attributes));
    return names.some((name) => name.text.length > 1) && !pool.kinds.every(isNamed);
  });
}

/** The words that confine a draw which the experiment makes from all the things. */
export function confiningWords(narrative: Narrative, experiment: Experiment): Span[] {
  return [...confinedDraws(narrative, experiment), ...narrowedSources(narrative, experiment)];
}
