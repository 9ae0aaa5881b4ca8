import { isAggregate, nodesOf } from '../../../count/expressions.ts';
import type { Measure, Model } from '../../../types.ts';
import { and, apply, or, over } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { isAny, senseOf } from '../lexicon.ts';
import { askOf, has, probability } from './asking.ts';
import { diagram, separate } from './diagrams.ts';
import { bearing, compares, contentOf, negationsIn } from './phrases.ts';
import { isShare, type Problem } from './problem.ts';
import { type Atom, atomsOf, mentionsOf, piecesOf, propositionOf } from './propositions.ts';
import { pointsBack, type Stated, statedIn } from './stated.ts';

const MOST_OVERLAPPING = 3;
const MOST_STATED = 10;
const COMPOUND = /^(?:and|or|nor|but|both|neither|either|none|all|only)$/;

function isCompound({ words }: Pick<Stated, 'words'>): boolean {
  const first = contentOf(words)[0];
  return (
    /at least 1 of/.test(words.map(({ text }) => text).join(' ')) ||
    words.some(
      ({ text, start }, at) =>
        COMPOUND.test(text) &&
        (text !== 'all' || isAny(words[at + 1], ['num'])) &&
        (text !== 'only' || start > (first?.start ?? 0)),
    )
  );
}

function isConditional(stated: Stated, earlier: Stated[]): boolean {
  const content = contentOf(stated.frame);
  const restricts = (other: Stated): boolean =>
    bearing(contentOf(other.words).at(-1) ?? content[0], content) !== 0;
  return (
    !stated.whole &&
    (pointsBack(stated) ||
      (content.length > 0 && earlier.some((other) => other !== stated && restricts(other))))
  );
}

/** The phrases that name the events: those stated alone, or else those met only in company. */
function phrasesOf(stated: Stated[], event: Token[]): Token[][] {
  const phrases = stated
    .filter((one) => !isCompound(one) && !isConditional(one, stated))
    .map(({ words }) => words);
  const [first = [], second = [], third] = phrases.map(contentOf);
  // "Women who study law" names no third event.
  if (phrases.length === 3 && third.every((word) => bearing(word, [...first, ...second]) > 0))
    return phrases.slice(0, 2);
  if (phrases.length > 1) return phrases;
  const alone = stated.filter(
    ({ words }) =>
      words
        .filter(({ text }) => COMPOUND.test(text))
        .map(({ text }) => text)
        .join() === 'only',
  );
  if (alone.length > 1) return alone.map(({ words }) => words);
  const novelty = (piece: Token[]): number => {
    const content = contentOf(piece).filter((word) => !isAny(word, ['num']));
    return content.filter((word) => bearing(word, contentOf(phrases[0] ?? [])) === 0).length / content.length;
  };
  const other = stated.find(({ words }) => !phrases.includes(words) && contentOf(words).length > 0);
  const pieces = piecesOf(other?.words ?? []).filter((piece) => contentOf(piece).length > 0);
  // "Both tests" and "the first test" leave the second to the question.
  const later = event.findIndex(({ text }) => text === '2th');
  if (later > 0 && phrases[0]?.some(({ text }) => text === '1th'))
    return [phrases[0], event.slice(Math.max(0, later - 2))];
  return phrases.length === 0
    ? pieces.slice(-2)
    : [...phrases, ...pieces.toSorted((a, b) => novelty(b) - novelty(a)).slice(0, 1)];
}

function measureOf(stated: Stated, before: Stated | undefined, atoms: Atom[]): Measure | undefined {
  const { words, frame } = stated;
  const mentions = mentionsOf(words, atoms);
  const partitive =
    stated.partitive &&
    !words.some((token) => isAny(token, ['be', 'have']) && token.start < (mentions[0]?.[1].start ?? 0));
  if (mentions.length > 1 && !isCompound(stated)) {
    const cut = words.indexOf(mentions[1][1]);
    const [given, of] = [words.slice(0, cut), words.slice(cut)].map((part) => propositionOf(part, atoms));
    if (partitive && negationsIn(words) === 0) return of && given ? probability(of, given) : undefined;
    if (partitive) return undefined;
  }
  // A joint statement about one event has a second that was missed.
  if (isCompound(stated) && mentions.length === 1 && words.some(({ text }) => text === 'and'))
    return undefined;
  if (frame.some((token) => isAny(token, ['other', 'rest']))) return undefined;
  const of = propositionOf(words, atoms);
  const condition = stated.whole
    ? undefined
    : pointsBack(stated)
      ? before?.words
      : mentionsOf(frame, atoms).length > 0
        ? frame
        : undefined;
  const given = condition && propositionOf(condition, atoms);
  return !of || (condition && !given) ? undefined : probability(of, given);
}

/** "25% of the women are managers", after a share of women, is conditional on being one. */
function framed(stated: Stated, at: number, all: Stated[]): Stated {
  if (
    /^(?:these|those|them)$/.test(stated.words[1]?.text ?? '') &&
    stated.partitive &&
    stated.words[2]?.text !== 'who' &&
    all.length === 2 &&
    at === 1
  )
    return { ...stated, frame: stated.words.slice(0, 2), words: stated.words.slice(2), partitive: false };
  const who = stated.words.findIndex(({ text }) => text === 'who');
  const [subject, ...predicate] = contentOf(stated.words.slice(who + 1));
  const named =
    all.length === 2 &&
    at === 1 &&
    (stated.partitive || who > 0) &&
    negationsIn(stated.words) === 0 &&
    subject &&
    predicate.length > 0;
  return named && bearing(subject, contentOf(all[0].words).slice(1).slice(-1)) > 0
    ? {
        ...stated,
        frame: [subject],
        words: stated.words.filter(({ start }) => start > subject.start),
        partitive: false,
      }
    : stated;
}

/** Whether the text says that no one is outside the diagram: "Everyone plays at least one." */
function covers({ sentences }: Problem): boolean {
  return sentences.some((sentence) => {
    const words = sentence.map(({ text }) => text).join(' ');
    return (
      /\b(?:each|every\w*|all)\b.*\b(?:at least 1|or)\b/.test(words) &&
      negationsIn(sentence) === 0 &&
      !sentence.some(isShare) &&
      !/either|exactly|only|asked|whether|\b(?:can|may)\b/.test(words) &&
      (words.includes('at least 1') ||
        bearing(sentence[sentence.length - 1], sentences.filter((other) => other !== sentence).flat()) > 0) &&
      sentence.filter((token) => Number(token.text) > 1).length < 2
    );
  });
}

/** The statements, with counts as shares of the greatest. */
function sharesIn(problem: Problem): Stated[] {
  const tokens = problem.sentences.flat();
  const shares = tokens.filter(isShare);
  const total = Math.max(...tokens.flatMap((token) => senseOf(token, 'num') ?? []));
  if (shares.some(({ text }) => !text.includes('/')) || shares.length > 1 || total < 5)
    return statedIn(problem).map(framed);
  // The largest of a list is not the total.
  const at = tokens.findIndex((token) => senseOf(token, 'num') === total);
  if (tokens[at + 2]?.text === 'and' && isAny(tokens[at + 3], ['num'])) return [];
  const drawing = new Set(
    problem.sentences.filter((sentence) => sentence.some(({ text }) => text.includes('random'))).flat(),
  );
  const counts = (token: Token, before?: Token): boolean =>
    isAny(token, ['num']) &&
    Number(token.text) < total &&
    !(token.text === '1' && drawing.has(token)) &&
    !/^(?:all|the|between|grade|year|these|at least)$/.test(before?.text ?? '');
  const sentences = problem.sentences.map((sentence) =>
    sentence.filter((token) => senseOf(token, 'num') !== total),
  );
  return statedIn({ ...problem, sentences }, counts).map((one) =>
    one.whole ? { ...one, value: over(one.value, total), partitive: false } : one,
  );
}

/** Reads events that may overlap, as in a Venn diagram, or are independent, or exclude each other. */
export function readOverlaps(problem: Problem): Model | undefined {
  const stated = sharesIn(problem);
  // Counts make a diagram only if there are three or more, and none is of things drawn or of further ones.
  const counts = stated.filter(({ whole }) => whole);
  if (
    counts.length > 0 &&
    (stated.length < (covers(problem) ? 2 : 3) ||
      counts.some(({ words }) => words.some((token) => isAny(token, ['taken', 'again']))))
  )
    return undefined;
  const phrases = stated.length > 1 && stated.length <= MOST_STATED ? phrasesOf(stated, problem.event) : [];
  const atoms = phrases.length > 1 ? atomsOf(phrases, (name) => has(name, 'yes')) : undefined;
  if (
    !atoms ||
    (/\bdependent|not independent/.test(problem.text) && stated.length === 2) ||
    stated.filter(({ words }) => words[1]?.text === 'those').length > 1
  )
    return undefined;
  // The subject that one statement happens to spell out tells nothing apart.
  const subject = stated.flatMap(({ words, partitive, whole }) =>
    partitive || whole ? contentOf(words).slice(0, 1) : [],
  );
  const asked = contentOf([...problem.given, ...problem.event]).slice(0, 1);
  const scene = contentOf(
    problem.sentences.flat().filter((token) => !stated.some(({ words }) => words.includes(token))),
  );
  for (const atom of atoms) {
    const keys = atom.keys.filter(
      (key) =>
        !(
          subject.includes(key) &&
          (bearing(key, asked) > 0 || bearing(key, scene) > 0 || stated[0].partitive)
        ),
    );
    if (keys.length > 0) atom.keys = keys;
  }
  // Nor does a verb that the other statements leave out: "12 study French and 9 German", "studies German".
  const pieces = [...stated.map(({ words }) => words), problem.event, problem.given]
    .flatMap(piecesOf)
    .map(contentOf);
  const heads = atoms.map(({ keys }) => keys.slice(-1));
  const names = (piece: Token[], words: Token[]): boolean => piece.some((word) => bearing(word, words) > 0);
  for (const [index, atom] of atoms.entries()) {
    const foreign = pieces.filter((piece) => !names(piece, heads[index]) && names(piece, heads.flat()));
    const joint = stated.filter((one) => isCompound(one) && names(one.words, heads[index]));
    atom.keys = atom.keys.filter(
      (key) =>
        isAny(key, ['letter']) ||
        !(
          foreign.some((piece) => names(piece, [key])) ||
          joint.some(({ words }) => !names(words, [key]) && atom.keys.indexOf(key) < atom.keys.length - 2)
        ),
    );
  }
  const ask = askOf(problem, atoms, new Set(stated.flatMap(({ words }) => words)));
  // To ask for what was stated is more likely to be a question misread, unless the text plainly sets out a diagram or a list.
  const plain =
    stated.some(
      ({ words }) =>
        isCompound({ words }) &&
        (mentionsOf(words, atoms).length > 1 || words.some(({ text }) => text === 'both')),
    ) && !stated.some((one) => isConditional(one, stated));
  const echoes = ask?.given === undefined && nodesOf(ask?.of ?? 0).filter(isAggregate).length === 1;
  if (
    !ask ||
    (echoes &&
      !plain &&
      !/\bevents\b/.test(problem.text) &&
      !(
        atoms.length > 2 &&
        compares(
          '=',
          stated.map(({ value }) => value),
          1,
        )
      ))
  )
    return undefined;
  if (
    !covers(problem) &&
    phrases.length === stated.length &&
    stated.every(({ words }) => phrases.includes(words)) &&
    !stated.some((one) => isConditional(one, stated))
  )
    return separate(problem, atoms, stated, ask);
  const measures = stated.map((one, index) => measureOf(one, stated[index - 1], atoms));
  if (atoms.length > MOST_OVERLAPPING || measures.includes(undefined)) return undefined;
  const facts = measures.map((measure, index) => apply('=', measure as Measure, stated[index].value));
  const [a, b] = atoms.map(({ holds }) => holds);
  if (covers(problem)) facts.push(apply('=', probability(or(...atoms.map(({ holds }) => holds))), 1));
  if (/exclusive/.test(problem.text) && atoms.length === 2) facts.push(apply('=', probability(and(a, b)), 0));
  if (/are independent/.test(problem.text) && atoms.length === 2)
    facts.push(apply('=', probability(b, a), probability(b)));
  return diagram(atoms, facts, ask);
}
