import { dimensionOf } from '../../../commonsense/figure-qualities.ts';
import { PIECES, type Piece, scaled } from '../../../commonsense/figures.ts';
import { choices, combinations } from '../../../count/combinatorics.ts';
import { hasSense, type Token } from '../../grammar/lexer.ts';
import type { FigureSymbols } from './lexicon.ts';

/** The equally likely ways to draw pieces of a figure. */
export interface Drawing {
  figure?: FigureSymbols['figure'];
  /** The length of an edge, if the text gives it. */
  side?: number;
  outcomes: Piece[][];
}

const MOST_OUTCOMES = 5000;

function meanings<Category extends keyof FigureSymbols>(
  tokens: Token[],
  category: Category,
): FigureSymbols[Category][] {
  return tokens.flatMap(({ senses }) =>
    senses
      .filter((sense) => sense.category === category)
      .map(({ value }) => value as FigureSymbols[Category]),
  );
}

function subsets(pieces: Piece[], count: number): Piece[][] | undefined {
  return count > 0 && count <= pieces.length && combinations(BigInt(pieces.length), count) <= MOST_OUTCOMES
    ? choices(pieces, count)
    : undefined;
}

/** The lines or triangles that points make. Undefined if some of the points are in line, and the count is moot. */
function joined(points: Piece[], corners: number): Piece[] | undefined {
  const inLine = subsets(points, 3)?.some((three) => dimensionOf(three.flat()) < 2) ?? true;
  return inLine || corners > 3 || points[0].length > 1 ? undefined : choices(points.flat(), corners);
}

/** What the words of a set-up say is drawn. Undefined unless every one of them fits. */
export function drawingOf(tokens: Token[]): Drawing | undefined {
  const [[named, ...others], [side], points, draws, [corners]] = [
    meanings(tokens, 'figure'),
    meanings(tokens, 'side'),
    [...meanings(tokens, 'point'), ...meanings(tokens, 'grid').flat()],
    meanings(tokens, 'draw'),
    meanings(tokens, 'every'),
  ];
  if (tokens.some((token) => hasSense(token, 'word')) || !named === (points.length === 0)) return undefined;
  if (others.some(({ vertices }) => vertices.length !== named.vertices.length)) return undefined;
  const figure = named && { ...named, vertices: named.vertices.map((vertex) => scaled(vertex, side ?? 1)) };

  // The pieces named before the draw are what is drawn from; those named in it say which, if nothing else does.
  const drawAt = tokens.findIndex((token) => hasSense(token, 'draw'));
  const [before, all] = [tokens.slice(0, drawAt), tokens].map((some) => [
    ...new Set(meanings(some, 'piece')),
  ]);
  const kinds = before.length > 0 ? before : all.length > 0 ? all : (['vertices'] as const);
  const implied =
    kinds.join() === 'centre' || /等分/.test(tokens.map(({ text }) => text).join(''))
      ? (['vertices'] as const)
      : [];
  const groups = figure
    ? [...new Set([...kinds, ...implied])].map((kind) => PIECES[kind](figure))
    : [points.map((point) => [point])];
  const listed = groups.flat();
  const pieces = corners ? joined(listed, corners) : listed;
  const sizes = [...groups, listed, pieces ?? []].map(({ length }) => length);
  const people = new Set(meanings(tokens, 'person')).size;
  const [count] = draws;
  if (!pieces || meanings(tokens, 'count').some((stated) => !sizes.includes(stated))) return undefined;
  if (draws.length > Math.max(1, people) || draws.some((other) => other !== count) || people === 1)
    return undefined;

  const ways = subsets(pieces, count);
  const moot = meanings(tokens, 'join').length > 0 && ways?.some((way) => dimensionOf(way.flat()) < 2);
  if (!ways || moot || (people > 0 && ways.length ** 2 > MOST_OUTCOMES)) return undefined;
  // Each of two people joins the points that he draws.
  const outcomes =
    people > 0 ? ways.flatMap((first) => ways.map((second) => [first.flat(), second.flat()])) : ways;
  return { figure, side, outcomes };
}
