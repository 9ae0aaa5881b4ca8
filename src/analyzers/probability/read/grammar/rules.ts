/** A grammar rule: a phrase of category `head` is made of `body`, and means what `mean` makes of its parts. */
export interface Rule<Context> {
  head: string;
  body: { choices: string[]; optional: boolean }[];
  mean(parts: unknown[], context: Context): unknown;
  cost: number;
}

type Choice<Symbols, Text extends string> = Text extends `${infer First}|${infer Others}`
  ? Choice<Symbols, First> | Choice<Symbols, Others>
  : Text extends keyof Symbols
    ? Symbols[Text]
    : string;

type Part<Symbols, Text extends string> = Text extends `${infer Bare}?`
  ? Choice<Symbols, Bare> | undefined
  : Choice<Symbols, Text>;

type Parts<Symbols, Body extends string> = Body extends `${infer First} ${infer Others}`
  ? [Part<Symbols, First>, ...Parts<Symbols, Others>]
  : [Part<Symbols, Body>];

type RuleWriter<Symbols, Context> = <Head extends keyof Symbols & string, Body extends string>(
  head: Head,
  body: Body,
  mean: (parts: Parts<Symbols, Body>, context: Context) => Symbols[Head] | undefined | false,
  cost?: number,
) => Rule<Context>;

/** The category under which a token stands for its own text. */
export function literal(text: string): string {
  return `"${text}`;
}

/**
 * Writes typed rules, such as `rule('Check', 'compare Term', ([op, term]) => ...)`. In a body, `a|b` is a
 * choice and `a?` may be missing. A name in Latin letters is a category; anything else, or a name after `"`,
 * is a token's own text. A rule refuses a phrase by giving undefined or false. Of two readings the cheaper wins.
 */
export function ruleWriter<Symbols, Context>(): RuleWriter<Symbols, Context> {
  return (head, body, mean, cost = 0) => ({
    head,
    body: body.split(' ').map((part) => ({
      choices: part
        .replace(/\?$/, '')
        .split('|')
        .map((name) => (/^[A-Za-z"]/.test(name) ? name : literal(name))),
      optional: part.endsWith('?'),
    })),
    mean: mean as Rule<Context>['mean'],
    cost,
  });
}

/** The words that the rules name by their own text. */
export function literalsOf<Context>(rules: Rule<Context>[]): string[] {
  const choices = rules.flatMap(({ body }) => body.flatMap((part) => part.choices));
  return [...new Set(choices.filter((choice) => choice.startsWith('"')).map((choice) => choice.slice(1)))];
}

/** Rules filed under each category that can begin them, with that category's place in the body. */
export type Grammar<Context> = ReadonlyMap<string, [rule: Rule<Context>, first: number][]>;

export function compileGrammar<Context>(rules: Rule<Context>[]): Grammar<Context> {
  const grammar = new Map<string, [Rule<Context>, number][]>();
  for (const rule of rules) {
    for (const [first, { choices, optional }] of rule.body.entries()) {
      for (const choice of choices) grammar.set(choice, [...(grammar.get(choice) ?? []), [rule, first]]);
      if (!optional) break;
    }
  }
  return grammar;
}
