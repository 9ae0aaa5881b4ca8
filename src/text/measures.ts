import { oncePer } from './memo.ts';
import type { Lexeme, Sentence, Wording } from './types.ts';

export interface Measures<Name extends string> {
  /** One measure of each of a sentence's tokens. */
  each(sentence: Sentence, name: Name): number[];
  /** Each measure, summed over all the tokens of some sentences. */
  sums(sentences: readonly Sentence[]): Record<Name, number>;
}

/**
 * The quick way through a book: each distinct lexeme is measured once, into one flat array, and no
 * tokens are made. A measure that is not given is 0.
 */
export function measureLexemes<Name extends string>(
  names: readonly Name[],
  measure: (lexeme: Lexeme) => Partial<Record<Name, number>>,
): Measures<Name> {
  const width = names.length;
  const tableOf = oncePer((_: Wording['lexemes']) => ({ values: new Float64Array(0) }));
  /** A row for each lexeme, filled at least for those of the wording. NaN marks an empty one. */
  const valuesOf = ({ lexemes, numbers }: Wording): Float64Array => {
    const table = tableOf(lexemes);
    if (table.values.length < lexemes.length * width) {
      const known = table.values;
      table.values = new Float64Array(2 * lexemes.length * width).fill(Number.NaN);
      table.values.set(known);
    }
    const { values } = table;
    for (let at = 0; at < numbers.length; at++) {
      const number = numbers[at];
      if (!Number.isNaN(values[number * width])) continue;
      const measured = measure(lexemes[number]);
      for (let column = 0; column < width; column++)
        values[number * width + column] = measured[names[column]] ?? 0;
    }
    return values;
  };
  const sums = new Float64Array(width);
  return {
    each({ wording }, name) {
      const [values, column] = [valuesOf(wording), names.indexOf(name)];
      return wording.numbers.map((number) => values[number * width + column]);
    },
    sums(sentences) {
      sums.fill(0);
      for (const { wording } of sentences) {
        const { numbers } = wording;
        const values = valuesOf(wording);
        for (let column = 0; column < width; column++) {
          let sum = sums[column];
          for (let at = 0; at < numbers.length; at++) sum += values[numbers[at] * width + column];
          sums[column] = sum;
        }
      }
      const totals = {} as Record<Name, number>;
      for (let column = 0; column < width; column++) totals[names[column]] = sums[column];
      return totals;
    },
  };
}
