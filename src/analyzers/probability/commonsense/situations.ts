import type { Expression, Kind } from '../types.ts';

/** Something whose contents everyone knows, so that a problem need not list them. */
export interface Situation {
  /** Situations of one family are one thing described more or less closely: a die, a four-sided die. */
  family: string;
  /** The words that name it, as a regular expression. */
  words: string;
  /** What the problem must say somewhere for the words to mean this: a coin that is never tossed is only a thing. */
  shownBy?: RegExp;
  /** It describes the thing more closely than the family's usual word. */
  specific?: boolean;
  /** How many outcomes it has when the text does not say. */
  size?: number;
  /** Drawing does not use it up. */
  lasting?: boolean;
  /** It is a game that this many people play, unless the text says otherwise. */
  players?: number;
  numberName?: string;
  /** What its outcomes are called, where the text may describe them before naming it: faces. */
  parts?: string[];
  /** Its contents, given the size that the text states. Undefined if the text must list them. */
  kinds(size?: number): Kind[] | undefined;
}

/** One thing for each value. */
export function oneOfEach(name: string, values: readonly Expression[]): Pick<Situation, 'size' | 'kinds'> {
  return {
    size: values.length,
    kinds: (size = values.length) =>
      size === values.length
        ? values.map((value) => ({ count: 1, attributes: { [name]: value } }))
        : undefined,
  };
}

/** One thing for each whole number from `first` to `last`. */
export function numbered(
  numberName: string,
  first: number,
  last: number,
): Pick<Situation, 'size' | 'kinds' | 'numberName'> {
  const numbers = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  return { ...oneOfEach(numberName, numbers), numberName };
}
