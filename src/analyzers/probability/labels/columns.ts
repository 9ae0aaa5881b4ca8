/** For each name, one value a unit. */
export type Columns = Record<string, string[]>;

/** One row of the columns. */
export type Facts = Record<string, string | number | boolean>;

/** Every row must have the same names. */
export function columnsOf(rows: readonly Facts[], suffix = ''): Columns {
  const names = Object.keys(rows[0] ?? {});
  return Object.fromEntries(names.map((name) => [name + suffix, rows.map((row) => String(row[name]))]));
}
