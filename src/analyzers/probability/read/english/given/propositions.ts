import { DONE_BY_ANY } from '../../../commonsense/english-situations.ts';
import type { Expression } from '../../../types.ts';
import { and, apply, not, or, sum } from '../../build.ts';
import type { Token } from '../../grammar/lexer.ts';
import { splitBefore } from '../../grammar/split.ts';
import { isAny, senseOf } from '../lexicon.ts';
import { bearing, contentOf, denies, isNegation, nameOf, negationsIn } from './phrases.ts';

/** Something that is true or false of an outcome, known by the words that the problem uses for it. */
export interface Atom {
  name: string;
  words: Token[];
  /** The words that tell it from the other atoms. */
  keys: Token[];
  holds: Expression;
  /** Other atoms' keys that its own wording uses: "the test shows the disease". */
  borrows?: Token[];
}

const GENERAL =
  /^(?:student|member|customer|resident|adult|population|famil|household|employee|patient|pupil|child|class|school|group|time)/;
const CONNECTIVE = /^(?:and|or|nor|but|,|as well as)$/;

/** Undefined if some phrase has no word of its own. */
export function atomsOf(phrases: Token[][], holds: (name: string) => Expression): Atom[] | undefined {
  const contents = phrases.map(contentOf);
  // Where one phrase is a bare name ("and the second, 0.8"), names tell all apart and the rest is shared.
  const naming = (['letter', 'ord'] as const).find(
    (category) =>
      contents.every((words) => words.some((word) => isAny(word, [category]))) &&
      (category === 'letter' || contents.some(({ length }) => length === 1)),
  );
  const pronoun = phrases.every(
    (words, at) =>
      at === 0 ||
      words.some(({ text, start }) => /^(?:it|he|she|they)$/.test(text) && start < contents[at][0]?.start),
  );
  const atoms = contents.map((words): Atom => {
    const bearings = (word: Token): number[] =>
      contents.flatMap((other) => (other === words ? [] : bearing(word, other)));
    const opposed = words.filter((word) => bearings(word).every((sign) => sign <= 0));
    // Of "Al passes" and "Bo fails", the verbs tell nothing apart.
    const own = opposed.filter(
      (word) =>
        !bearings(word).includes(-1) ||
        !/^(?:pass|fail|win|lose|hit|miss)/.test(word.text) ||
        opposed[0] === word,
    );
    // A subject that the other phrases replace by a pronoun is theirs too.
    const common = pronoun && words === contents[0] ? words.findIndex((word) => !own.includes(word)) : 0;
    const telling = own
      .filter((word) => words.indexOf(word) >= common)
      .filter((word) => (naming ? isAny(word, [naming]) : !GENERAL.test(word.text)));
    const keys = telling.length > 0 ? telling : own;
    const name = nameOf(keys);
    const shared = words.length === 1 ? contents[0].filter((word) => naming && !isAny(word, [naming])) : [];
    return { name, words: [...words, ...shared], keys, holds: holds(name) };
  });
  return atoms.every(({ keys }) => keys.length > 0) ? atoms : undefined;
}

export function piecesOf(tokens: Token[]): Token[][] {
  return splitBefore(tokens, ({ text }) => CONNECTIVE.test(text));
}

/** The atoms that a phrase names, in its order, each with the first word that does. A word names its opposite only if nothing else. */
export function mentionsOf(tokens: Token[], atoms: readonly Atom[]): [Atom, Token][] {
  const found = new Map<Atom, Token>();
  // A number names something only after a noun: machine 2.
  const counts = (token: Token): boolean =>
    isAny(token, ['num']) &&
    (!isAny(tokens[tokens.indexOf(token) - 1], ['word', 'aspect', 'holder']) ||
      isAny(tokens[tokens.indexOf(token) + 1], ['times'])) &&
    tokens.length > 1 &&
    Number(token.text) < 5;
  for (const token of contentOf(tokens).filter((word) => !counts(word))) {
    const atom =
      atoms.find(({ keys }) => bearing(token, keys) > 0) ??
      atoms.find(({ keys }) => bearing(token, keys) < 0);
    if (atom && !found.has(atom)) found.set(atom, token);
  }
  const borrowed = (word: Token): boolean =>
    [...found].some(([{ borrows = [] }, own]) => own.start < word.start && bearing(word, borrows) > 0);
  return [...found].filter(([, word]) => !borrowed(word));
}

/** What a phrase without "and" or "or" says of each atom that it names. A "not" goes with the atom after it, or else the last. */
export function literalsOf(tokens: Token[], atoms: readonly Atom[]): [Atom, boolean][] {
  const mentions = mentionsOf(tokens, atoms);
  return mentions.map(([atom, word], index) => {
    const from = mentions[index - 1]?.[1].start ?? -1;
    const own = tokens.filter(
      ({ start }) => start > from && (index === mentions.length - 1 || start <= word.start),
    );
    const others = atoms.filter((other) => other !== atom).flatMap(({ keys }) => keys);
    const relevant = own.filter(
      (token, at) => isNegation(token, own[at + 1]) || token.text === 'to' || bearing(token, others) <= 0,
    );
    return [atom, !denies(relevant, atom.words)];
  });
}

function literal([{ holds }, affirmed]: [Atom, boolean]): Expression {
  return affirmed ? holds : not(holds);
}

/** "The target is hit": true if it is of any one. */
function isDoneByAny(tokens: Token[], atoms: readonly Atom[]): boolean {
  const verb = tokens.findIndex((token) => isAny(token, ['be']));
  const [deed] = contentOf(tokens.slice(verb));
  const told =
    verb > 0 && deed && negationsIn(tokens) === 0 && atoms.every(({ words }) => bearing(deed, words) > 0);
  return told && DONE_BY_ANY.includes(deed.text);
}

/** "Both", "neither", "at least one": said of all the atoms. */
function quantified(tokens: Token[], atoms: readonly Atom[]): Expression | undefined {
  const at = tokens.findIndex(
    (token, place) =>
      isAny(token, ['both', 'all', 'neither', 'none', 'compare']) ||
      /^(?:either|any)$/.test(token.text) ||
      (isAny(token, ['num']) && !isAny(tokens[place - 1], ['the'])),
  );
  const word = tokens[at];
  if (!word && isDoneByAny(tokens, atoms)) return or(...atoms.map(({ holds }) => holds));
  if (!word || (word.text === 'only' && !isAny(word, ['compare']))) return undefined;
  const [before, rest] = [tokens.slice(0, at), tokens.slice(at + 1)];
  if (
    before.some((token) => isAny(token, ['neither'])) ||
    rest.some(
      (token, place) =>
        isAny(token, ['bound']) ||
        (isAny(token, ['num']) &&
          place > 0 &&
          Number(token.text) !== atoms.length &&
          token.text !== '1' &&
          bearing(token, atoms[0].words) === 0),
    )
  )
    return undefined;
  const outer = negationsIn(before) > 0;
  const said = [...before.filter((token) => !isNegation(token)), ...rest];
  const each = atoms.map((atom) => literal([atom, !denies(said, atom.words)]));
  if (/^(?:either|any)$/.test(word.text)) return outer ? not(or(...each)) : or(...each);
  if (outer)
    return isAny(word, ['both', 'all']) && before.at(-1)?.text === 'not' && negationsIn(rest) === 0
      ? not(and(...each))
      : undefined;
  if (isAny(word, ['both', 'all']))
    return word.text === 'both' && atoms.length > 2 ? undefined : and(...each);
  if (isAny(word, ['neither', 'none'])) return not(or(...each));
  const count = senseOf(word, 'num') ?? senseOf(rest[0], 'num');
  const op = senseOf(word, 'compare') ?? '=';
  if (count === undefined || count > atoms.length) return undefined;
  return op === '>=' && count === 1 ? or(...each) : apply(op, sum(each), count);
}

/** What a phrase says of the atoms. Undefined if it names none, or its logic is in doubt. */
export function propositionOf(all: Token[], atoms: readonly Atom[]): Expression | undefined {
  const both = all.findLastIndex((token) => isAny(token, ['both']));
  const tail = all
    .slice(Math.max(0, both - 2), both)
    .map(({ text }) => text)
    .join(' ');
  const closes =
    both > 0 && mentionsOf(all.slice(both), atoms).length === 0 && mentionsOf(all, atoms).length > 0;
  const exclusive = closes && tail === 'but not';
  const tokens = exclusive ? all.slice(0, both - 2) : all;
  const pieces = piecesOf(tokens).map((piece) => ({ piece, literals: literalsOf(piece, atoms) }));
  const named = pieces.filter(({ literals }) => literals.length > 0);
  const own = atoms.flatMap(({ words }) => words);
  const counting = tokens.some(
    (token, at) =>
      isAny(token, ['compare']) &&
      isAny(tokens[at + 1], ['num']) &&
      Number(tokens[at + 1].text) <= atoms.length &&
      bearing(tokens[at + 1], own) === 0,
  );
  const whole =
    new Set(named.flatMap(({ literals }) => literals.map(([atom]) => atom))).size === atoms.length;
  if (
    named.length === 0 ||
    (counting && whole && tokens.filter((token) => isAny(token, ['compare'])).length === 1)
  )
    return quantified(tokens, atoms);
  const lost = pieces.some(
    ({ piece, literals }) =>
      literals.length === 0 && /^n?or$/.test(piece[0]?.text ?? '') && contentOf(piece).length > 0 && !closes,
  );
  if (counting || lost) return undefined;
  if (
    pieces.some(
      ({ piece, literals }) =>
        literals.length === 0 && (negationsIn(piece) > 0 || piece.some((token) => isAny(token, ['other']))),
    )
  )
    return undefined;

  // "Not a red car" denies the two together.
  if (
    named.some(
      ({ piece, literals }) =>
        literals.length > 1 &&
        !literals[0][1] &&
        piece.some((token, at) => token.text === 'not' && isAny(piece[at + 1], ['a'])),
    )
  )
    return undefined;
  const said = named.flatMap(({ literals }) => literals);
  const joins = pieces
    .slice(pieces.indexOf(named[0]) + 1)
    .flatMap(({ piece, literals }) => (literals.length > 0 || closes ? piece[0].text : []));
  const parts = named.map(({ literals }) => and(...literals.map(literal)));
  const distinct = new Set(said.map(([atom]) => atom));
  if (distinct.size === 1 && (closes || tokens.some((token) => isAny(token, ['neither', 'both']))))
    return undefined;
  if (tokens.some((token) => isAny(token, ['neither']) || token.text === 'nor'))
    return not(or(...said.map(([{ holds }]) => holds)));

  if (joins.includes('or')) {
    if (joins.includes('and') || joins.includes('but')) return undefined;
    if (exclusive) return apply('=', sum(parts), 1);
    // "Does not sing or dance".
    const spreads =
      negationsIn(named[0].piece) > 0 && named.slice(1).every(({ piece }) => negationsIn(piece) === 0);
    return spreads ? not(or(...said.map(([{ holds }]) => holds))) : or(...parts);
  }
  const only = tokens.some(
    ({ text }, at) =>
      /^(?:only|just|alone)$/.test(text) && !(text === 'just' && /ed$/.test(tokens[at + 1]?.text ?? '')),
  );
  return and(
    ...parts,
    ...(only ? atoms.filter((atom) => !distinct.has(atom)).map(({ holds }) => not(holds)) : []),
  );
}
