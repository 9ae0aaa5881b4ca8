import { CONTRASTS } from '../../../commonsense/english-situations.ts';
import { isMeasure } from '../../../count/expressions.ts';
import type { Model } from '../../../types.ts';
import type { Token } from '../../grammar/lexer.ts';
import { splitBetween } from '../../grammar/split.ts';
import { PLAIN } from '../event-senses.ts';
import { isAny } from '../lexicon.ts';
import { bearing, contentOf, keyOf } from './phrases.ts';
import { isShare, type Problem } from './problem.ts';

/** How something is chosen, or that trials do not bear on each other: what the readers expect to be told. */
const EXPECTED = /random|independen|exclusive|guess|^assum/;
/** Words that only report. */
const REPORTING =
  /^(?:information|data|basis|accord|note|learn|state|further|addition|result|claim|assert|correct$|true$)/;
/** Words that tie one trial or event to another, change a chance, or make a choice unfair. */
const TYING =
  /^(?:after(?:wards)?|whatever|otherwise|soon|halved|doubled|(?:in|de)crease[ds]?|improves?|less|always|often|usually|some(?:times)?|depends?|copies|decides|prefers)$/;

function clausesOf(sentence: Token[]): Token[][] {
  return splitBetween(sentence, ({ text }) => /^(?:[,;]|and|but|so)$/.test(text)).filter(
    ({ length }) => length > 0,
  );
}

function isFigure(token: Token): boolean {
  return isAny(token, ['share', 'num']);
}

function isExpected(tokens: Token[]): boolean {
  return tokens.some((token) => EXPECTED.test(token.text) || isAny(token, ['take', 'toss']));
}

/** Whether the model multiplies chances that the text gives one by one. */
function assumesIndependence({ draws }: Model): boolean {
  return draws.every(({ pool }) => typeof pool === 'string') && (draws.length > 1 || draws[0]?.count !== 1);
}

/** Sentences that tell, in the past tense, what the question asks about: "It was late on Monday." */
function reportsIn({ sentences, event }: Problem, first: Token): Token[][] {
  const stating = contentOf(sentences.find((sentence) => sentence.includes(first)) ?? []);
  const outcome = contentOf(event).filter(
    (token) =>
      isAny(token, ['word']) &&
      bearing(token, stating) !== 0 &&
      !isAny(event[event.indexOf(token) - 1], ['num', 'the', 'a', 'ord']),
  );
  return sentences.filter(
    (sentence) =>
      sentence[0]?.start > first.start &&
      !sentence.some(isShare) &&
      !isExpected(sentence) &&
      sentence.some(
        (token, at) =>
          bearing(token, outcome) !== 0 &&
          (/ed$|^(?:won|lost|hit)$/.test(token.text) || /^(?:was|were)$/.test(sentence[at - 1]?.text ?? '')),
      ),
  );
}

/** Words of the question that reverse the word after them, as the set-up used it: "lives on campus" for "off campus". */
function reversalsIn({ sentences, event, given }: Problem): Token[] {
  const told = sentences.filter((sentence) => sentence.some(isShare)).flat();
  const asked = [...event, ...given, ...sentences.filter((sentence) => !sentence.some(isShare)).flat()];
  return asked.filter(({ text }, at) => {
    const others = CONTRASTS.find((words) => words.includes(text));
    const befores = told.filter(
      (_, place) => isAny(asked[at + 1], ['word']) && told[place + 1]?.text === asked[at + 1].text,
    );
    return (
      !!others &&
      befores.length > 0 &&
      befores.every((word) => word.text !== text && others.includes(word.text))
    );
  });
}

/**
 * What the set-up says after its first figure that the model does not hold. The readers match clauses by their
 * words and pass over the rest, which may tie the events together: "They often travel in the same car."
 */
export function asidesIn(problem: Problem, model: Model): Token[] {
  const { sentences, event, given } = problem;
  const first = sentences.flat().find(isShare) ?? sentences.flat().find(isFigure);
  if (!first) return [];
  const isAside = (clause: Token[]): boolean => clause[0].start > first.start && !clause.some(isFigure);
  const clausesBySentence = [...sentences, given].map(clausesOf);
  const known = [
    ...clausesBySentence
      .flat()
      .filter((clause) => !isAside(clause))
      .flat(),
    ...event,
  ];
  const branches = model.draws.some(({ pool }) => typeof pool !== 'string');
  const isNew = (token: Token): boolean => bearing(token, known) === 0;
  const ties = (token: Token, at: number, words: Token[]): boolean =>
    (TYING.test(token.text) && isNew(token) && (!branches || token.text !== 'otherwise')) ||
    (token.text === 'only' && words[at + 1]?.text === 'if');
  const isNews = (token: Token): boolean =>
    isAny(token, ['same', 'beside']) ||
    (isAny(token, ['word']) && isNew(token) && !PLAIN.has(keyOf(token)) && !REPORTING.test(token.text));
  const multiplies = assumesIndependence(model);
  const saysMore = (clauses: Token[][]): boolean =>
    multiplies && contentOf(clauses.filter((clause) => !isExpected(clause)).flat()).filter(isNews).length > 1;
  const asides = clausesBySentence
    .map((clauses) => clauses.filter(isAside))
    .flatMap((clauses) => (clauses.flat().some(ties) || saysMore(clauses) ? clauses : []));
  const unconditional = !isMeasure(model.ask) || model.ask.given === undefined;
  return [
    ...asides,
    reversalsIn(problem),
    ...(multiplies && unconditional ? reportsIn(problem, first) : []),
  ].flat();
}
