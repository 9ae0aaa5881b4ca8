import { choices } from '../count/combinatorics.ts';
// The base of figures: where the vertices of polygons and solids lie.

export type Vector = readonly [x: number, y: number, z: number];

/** A point, a segment, a triangle or a face, by its corners. */
export type Piece = Vector[];

export interface Figure {
  vertices: Vector[];
  /** By the places of their corners among the vertices, in order round each. A polygon is its own one face. */
  faces: number[][];
}

const places = (count: number): number[] => Array.from({ length: count }, (_, place) => place);

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const scaled = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
const centreOf = (piece: Piece): Vector => scaled(piece.reduce(add), 1 / piece.length);

/** With sides of length 1. */
export function polygon(sides: number): Figure {
  const radius = 0.5 / Math.sin(Math.PI / sides);
  const vertices = places(sides).map((place): Vector => {
    const angle = (Math.PI * (2 * place + 1)) / sides;
    return [radius * Math.cos(angle), radius * Math.sin(angle), 0];
  });
  return { vertices, faces: [places(sides)] };
}

export function prism(sides: number): Figure {
  const { vertices } = polygon(sides);
  const walls = places(sides).map((at) => [at, (at + 1) % sides, sides + ((at + 1) % sides), sides + at]);
  return {
    vertices: [...vertices, ...vertices.map((vertex) => add(vertex, [0, 0, 1]))],
    faces: [places(sides), places(sides).map((at) => at + sides), ...walls],
  };
}

/** With edges of length 1, where that can be. */
export function pyramid(sides: number): Figure {
  const { vertices } = polygon(sides);
  const height = sides < 6 ? Math.sqrt(1 - Math.hypot(...vertices[0]) ** 2) : 1;
  return {
    vertices: [...vertices, [0, 0, height]],
    faces: [places(sides), ...places(sides).map((at) => [at, (at + 1) % sides, sides])],
  };
}

export function octahedron(): Figure {
  const { vertices, faces } = pyramid(4);
  const walls = faces.slice(1);
  return {
    vertices: [...vertices, scaled(vertices[4], -1)],
    faces: [...walls, ...walls.map(([a, b]) => [a, b, 5])],
  };
}

/** Stretched along its axes by amounts that make no lengths equal by accident: a square becomes an oblong. */
export function stretched({ vertices, faces }: Figure): Figure {
  return { vertices: vertices.map(([x, y, z]) => [x, y * 1.2345, z * 1.7891]), faces };
}

/** The same, and leaning, so that no angle is right. */
export function sheared(figure: Figure): Figure {
  const { vertices, faces } = stretched(figure);
  return { vertices: vertices.map(([x, y, z]) => [x + 0.2713 * y + 0.1377 * z, y + 0.3119 * z, z]), faces };
}

function segments(figure: Figure, wanted: (edge: boolean, inFace: boolean) => boolean): Piece[] {
  return choices(places(figure.vertices.length), 2)
    .filter(([a, b]) => {
      const shared = figure.faces.filter((face) => face.includes(a) && face.includes(b));
      const edge = shared.some((face) =>
        [1, face.length - 1].includes(Math.abs(face.indexOf(a) - face.indexOf(b))),
      );
      return wanted(edge, shared.length > 0);
    })
    .map((ends) => ends.map((end) => figure.vertices[end]));
}

const edgesOf = (figure: Figure): Piece[] => segments(figure, (edge) => edge);
const facesOf = ({ vertices, faces }: Figure): Piece[] => faces.map((face) => face.map((at) => vertices[at]));

/** The pieces of a figure that can be drawn. */
export const PIECES = {
  vertices: ({ vertices }) => vertices.map((vertex) => [vertex]),
  centre: ({ vertices }) => [[centreOf(vertices)]],
  midpoints: (figure) => edgesOf(figure).map((edge) => [centreOf(edge)]),
  faceCentres: (figure) => facesOf(figure).map((face) => [centreOf(face)]),
  edges: edgesOf,
  diagonals: (figure) => segments(figure, (edge) => !edge),
  faceDiagonals: (figure) => segments(figure, (edge, inFace) => !edge && inFace),
  spaceDiagonals: (figure) => segments(figure, (_, inFace) => !inFace),
  faces: facesOf,
} satisfies Record<string, (figure: Figure) => Piece[]>;
