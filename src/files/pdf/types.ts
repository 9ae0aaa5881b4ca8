/** Characters drawn in one go. They start at `x`, `y` on their baseline; `y` grows downwards. */
export interface Glyphs {
  text: string;
  x: number;
  y: number;
  length: number;
  size: number;
  /** The direction of writing, in degrees clockwise from rightwards. */
  angle: number;
}

export interface PageContent {
  width: number;
  height: number;
  /** In the order in which they are drawn. */
  glyphs: Glyphs[];
}

/** Text on one baseline, on a page that is turned so that its lines run rightwards. */
export interface Run {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** Its place in the order of drawing. */
  order: number;
  /** A space was drawn before it. */
  spaced?: boolean;
  /** It is a whole row of a table. */
  isRow?: boolean;
}

export interface Page {
  width: number;
  height: number;
  runs: Run[];
}
