import type { Expression } from '../../../types.ts';
import { minus, sum } from '../../build.ts';
import { parseFormula } from '../../formula.ts';
import type { Token } from '../../grammar/lexer.ts';
import { isAny, senseOf } from '../lexicon.ts';
import { isShare, type Problem } from './problem.ts';

/** A probability, share or count that the text states, with the words that say what of. */
export interface Stated {
  value: Expression;
  /** It counts things. */
  whole: boolean;
  words: Token[];
  /** The words before a comma or after "given", which may hold a condition. */
  frame: Token[];
  /** It is a share of the first thing that its words name: "5% of men are…". */
  partitive: boolean;
  /** Where its figure stands. */
  at: number;
  /** It is one of a list of figures, which follows the order of a list of names. */
  listed?: boolean;
}

const SEPARATOR = /^(?:[,;]|and|but|while|whereas|where)$/;
const CHANCE = /^(?:probabilit|chance|proportion|percentage|rate|likelihood)/;
const OPENS_FRAME =
  /^(?:if|when|whenever|each|every|for|of|among|in|out of|on|at|during|over|from|further|according|given.*|however|suppose|assume)$/;

/** Runs of figures that only commas and "and" part, as places in the sentence. */
export function figuresIn(tokens: Token[], isFigure: (token: Token, at: number) => boolean): number[][] {
  const runs: number[][] = [];
  for (const [at, token] of tokens.entries()) {
    if (!isFigure(token, at)) continue;
    const run = runs.at(-1);
    const between = run ? tokens.slice(run[run.length - 1] + 1, at) : [];
    const opensClause =
      isAny(tokens[(run?.[0] ?? 0) - 1], ['be']) &&
      run?.length === 1 &&
      /^(?:that|of|for|if)$/.test(tokens[at + 1]?.text ?? '');
    const parted = run?.length === 1 && between.length === 2 && isAny(token, ['share']);
    if (
      run &&
      !opensClause &&
      !parted &&
      between.length > 0 &&
      between.every(({ text }) => /^(?:,|and|or)$/.test(text))
    )
      run.push(at);
    else runs.push([at]);
  }
  return runs;
}

/** Where the clause of one figure ends and that of the next begins. */
function boundary(tokens: Token[], from: number, to: number): number {
  const places = Array.from({ length: to - from - 1 }, (_, index) => from + 1 + index);
  const breaks = places.filter(
    (at) => SEPARATOR.test(tokens[at].text) || (at === from + 1 && tokens[at].text === ':'),
  );
  const strong = breaks.find(
    (at) =>
      /^(?:;|whereas)$/.test(tokens[at].text) || (tokens[at].text === 'while' && tokens[at - 1].text === ','),
  );
  const opener = places.find(
    (at) =>
      at > from + 2 &&
      (CHANCE.test(tokens[at].text) ||
        (OPENS_FRAME.test(tokens[at].text) && SEPARATOR.test(tokens[at - 1].text))),
  );
  const closes = isAny(tokens[from - 1], ['be']) || CHANCE.test(tokens[from - 1]?.text ?? '');
  if (breaks[0] === from + 1 && closes && strong === undefined) return breaks[0];
  return strong ?? breaks.findLast((at) => at < (opener ?? to)) ?? breaks[0] ?? to;
}

/** The list of `size` names in some words: A, B and C. */
function namesIn(tokens: Token[], size: number): Token[] | undefined {
  for (const category of ['letter', 'num', 'word'] as const) {
    const run = figuresIn(tokens, (token) => isAny(token, [category])).find(({ length }) => length === size);
    if (run) return run.map((at) => tokens[at]);
  }
  return undefined;
}

/** Where the words before a figure lack a comma: "if it loses | it wins…", "of the guests | 50% swim". */
function commaOmittedIn(before: Token[], partitive: boolean): number {
  const opening = before[0]?.text ?? '';
  const resumed = before.findIndex(
    ({ text }, at) => at > 2 && /^(?:it|he|she|they)$/.test(text) && !isAny(before[at - 1], ['link', 'mark']),
  );
  const fronted =
    /^(?:of|among)$/.test(opening) && !partitive && !before.some((token) => isAny(token, ['be', 'have']));
  const at = opening === 'if' ? resumed : fronted ? before.length : -1;
  return before.some(({ text }, place) => text === ',' || (place < at && CHANCE.test(text))) ? -1 : at;
}

function statedOf(clause: Token[], figure: Token, partitive: boolean): Stated {
  // "Records show that, of those who…" begins after its report.
  const report = clause.findIndex(
    ({ text, start }, at) =>
      text === 'that' &&
      start < figure.start &&
      OPENS_FRAME.test(clause[clause[at + 1]?.text === ',' ? at + 2 : at + 1]?.text ?? '') &&
      !clause.slice(0, at).some((token) => CHANCE.test(token.text) || isAny(token, ['given'])),
  );
  const start = clause.findIndex(({ text }, at) => at > report && !SEPARATOR.test(text) && text !== ':');
  const rest = clause.findIndex(
    (token, at) =>
      isAny(token, ['rest']) && token.start > figure.start && SEPARATOR.test(clause[at - 2]?.text ?? ''),
  );
  const at = clause.indexOf(figure);
  const end =
    at +
    (clause
      .slice(at + 1, at + 4)
      .map(({ text }) => text)
      .join(' ') === 'of the time'
      ? 4
      : 1);
  const closes =
    (end > at + 1 || isAny(clause[at - 1], ['be'])) &&
    SEPARATOR.test(clause[end]?.text ?? '') &&
    !clause
      .slice(end)
      .some((token) => isAny(token, ['given']) || /^(?:if|when|respectively)$/.test(token.text));
  const tokens = clause.slice(
    start,
    closes ? end : rest > 0 ? rest - 2 : clause.findLastIndex(({ text }) => !SEPARATOR.test(text)) + 1,
  );
  const place = tokens.indexOf(figure);
  const omitted = commaOmittedIn(tokens.slice(0, place), partitive);
  if (omitted > 0)
    return statedOf(
      tokens.toSpliced(omitted, 0, { ...tokens[omitted], text: ',', senses: [] }),
      figure,
      partitive,
    );
  const comma = tokens.findLastIndex(({ text }, at) => at < place && /^(?:,|:|then)$/.test(text));
  const framed =
    comma > 0 &&
    (OPENS_FRAME.test(tokens[0].text) || tokens[comma].text === ':') &&
    !tokens.slice(0, comma).some(({ text }) => CHANCE.test(text));
  const main = tokens.filter(
    (token, at) =>
      at > (framed ? comma : -1) && token !== figure && !(at === place - 1 && isAny(token, ['compare'])),
  );
  const cut = main.findIndex((token, at) =>
    isAny(token, ['given']) || /^(?:if|when)$/.test(token.text)
      ? at > 0 || (place === 0 && !partitive)
      : false,
  );
  const before = main.findIndex((token) => token.start > figure.start);
  const reports = partitive
    ? main[before - 1]?.text === 'that'
    : /^(?:for|a|an)$/.test(main[before - 1]?.text ?? '') &&
      !main.slice(0, before).some((token) => isAny(token, ['have', 'num'])) &&
      main[before].text === 'chance' &&
      !main.slice(0, before).some(({ text }) => /^(?:if|when)$/.test(text));
  const reported = before > 0 && reports ? before : 0;
  return {
    value: senseOf(figure, 'share') ?? parseFormula(figure.text) ?? 0,
    whole: !isShare(figure),
    words: main.slice(reported, cut < reported ? undefined : cut),
    frame: [...(framed ? tokens.slice(0, comma) : []), ...(cut < reported ? [] : main.slice(cut))],
    partitive,
    at: figure.start,
  };
}

/** What each figure of the set-up is said of. With `counts`, whole numbers are figures too. */
export function statedIn(
  { sentences }: Problem,
  counts: (token: Token, before?: Token, after?: Token) => boolean = () => false,
): Stated[] {
  const all = sentences.flat();
  return sentences.flatMap((tokens) => {
    const runs = figuresIn(
      tokens,
      (token, at) =>
        (senseOf(tokens[at - 1], 'compare') ?? '=') === '=' &&
        (isShare(token) || counts(token, tokens[at - 1], tokens[at + 1])),
    );
    const cuts = runs
      .slice(1)
      .map((run, index) => boundary(tokens, runs[index][runs[index].length - 1], run[0]));
    return runs.flatMap((run, index) => {
      const [first, last] = [run[0], run[run.length - 1]];
      const clause = [
        ...tokens.slice(cuts[index - 1] ?? 0, first + 1),
        ...tokens.slice(last + 1, cuts[index]),
      ];
      const partitive = /^of (?!the time)/.test(
        tokens
          .slice(last + 1, last + 4)
          .map(({ text }) => text)
          .join(' '),
      );
      const stated = statedOf(clause, tokens[first], partitive);
      if (run.length === 1) return [stated];
      const names =
        namesIn(clause, run.length) ??
        namesIn(
          all.filter((token) => !isAny(token, ['word'])),
          run.length,
        ) ??
        namesIn(all, run.length);
      const shared = stated.words.filter(
        (token) =>
          !names?.includes(token) &&
          !SEPARATOR.test(token.text) &&
          !isAny(token, ['num']) &&
          token.text !== 'or',
      );
      return run.map((at, place): Stated => {
        const name = names?.[place] ?? {
          ...tokens[at],
          text: String(place + 1),
          senses: [{ category: 'word', value: '' }],
        };
        return {
          ...stated,
          value: statedOf([tokens[at]], tokens[at], false).value,
          words: [name, ...shared],
          frame: [],
          listed: true,
        };
      });
    });
  });
}

/** Makes a share of "the rest", where it follows other shares in its sentence, and of "none of". */
export function withRest(sentence: Token[]): Token[] {
  return sentence.map((token, at) => {
    const shares = sentence.slice(0, at).flatMap((earlier) => senseOf(earlier, 'share') ?? []);
    const stands = isAny(token, ['rest']) && shares.length > 0 && !isAny(sentence[at + 1], ['share']);
    if (token.text === 'none' && sentence[at + 1]?.text === 'of')
      return { ...token, senses: [{ category: 'share', value: 0 }] };
    return stands
      ? { ...token, text: '', senses: [{ category: 'share', value: minus(1, sum(shares)) }] }
      : token;
  });
}

/** "Of these, …" */
export function pointsBack({ frame }: Stated): boolean {
  return /^(?:of|among|for) (?:those|these|them|such)(?: \w+)?$/.test(
    frame.map(({ text }) => text).join(' '),
  );
}
