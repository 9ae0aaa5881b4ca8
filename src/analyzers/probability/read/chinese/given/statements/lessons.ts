import { groupsOf } from '../../../../count/expressions.ts';
import { apply } from '../../../build.ts';
import type { Clause } from '../../../layout.ts';
import { joined, worthOf } from '../questions.ts';
import { isFamiliar } from '../variables/selection.ts';
import { contrasted, quotedIn } from '../words/contrasts.ts';
import { type Glossary, lessonOf, read, taught, trimmed } from '../words/glossary.ts';
import { PREDICATE, type Quantity } from '../words/lexicon.ts';
import { has, isPredicate, keysOf, pick, termsIn } from '../words/phrases.ts';
import { type Draft, facetsIn } from './drafts.ts';
import type { Statement } from './statements.ts';

// What the statements, taken together, show some of their words to be.

const LARGE = 100;

/** Counts are measurements where the figures are of different values of one: 0人排队, 1人排队; 达到800次, 达到1200次. */
function withMeasures(statements: Statement[], glossary: Glossary): Glossary {
  const counts = statements.flatMap(({ phrase, values }) => {
    const own = pick(read(phrase, glossary), 'count').map(({ value }) => value);
    const unit = own.at(-1)?.unit || (/([次人个件])数/.exec(phrase)?.[1] ?? '');
    return own.slice(-values.length).length === values.length
      ? own.slice(-values.length).map((count) => ({ ...count, unit: count.unit || unit }))
      : [];
  });
  const isScale = (alike: Quantity[]): boolean =>
    new Set(alike.map(({ value, op }) => `${op}${value}`)).size === alike.length &&
    (alike.length > 2 ||
      (alike.length === 2 &&
        alike.every(
          ({ value, op, unit }) => value >= LARGE || /年/.test(unit) || (op && /[月天]/.test(unit)),
        )));
  return {
    ...glossary,
    measures: groupsOf(counts, ({ unit }) => unit)
      .filter(isScale)
      .map(([{ unit }]) => unit),
  };
}

/** A grade or a colour that alone has figures is a predicate. Beside several grades, 次品 is one more. */
function withSoleKinds(statements: Statement[], clauses: Clause[], glossary: Glossary): Glossary {
  const words = statements.flatMap(({ phrase }) => read(phrase, glossary));
  const text = joined(clauses);
  const lessons = ['grade', 'colour'].flatMap((facet) => {
    const keys = keysOf(termsIn(words, facet));
    const head = keys.length === 1 && new RegExp(`${keys[0]}(?:[品奖]|色?球)`).exec(text)?.[0];
    if (head && statements.every(({ other }) => !other)) return [lessonOf(head, PREDICATE)];
    return facet === 'grade' && keys.length > 1 && !/合格|正品/.test(text) && /次品/.test(text)
      ? [lessonOf('次品', facet)]
      : [];
  });
  // With a yellow light, red and green are no longer opposites.
  const lights = text.includes('黄灯')
    ? ['红灯', '黄灯', '绿灯'].map((light) => lessonOf(light, 'colour'))
    : [];
  return taught(glossary, ...lessons, ...lights);
}

/** A familiar word that is no statement's predicate only sets the scene: 开关闭合后出现红灯. */
export function withoutBystanders(drafts: Draft[], glossary: Glossary): Glossary {
  const own = drafts.flatMap(({ core }) => keysOf(termsIn(read(core, glossary), PREDICATE)));
  const leading = drafts.flatMap(({ lead }) => keysOf(termsIn(read(lead, glossary), PREDICATE)));
  return {
    ...glossary,
    lone: [...glossary.lone, ...leading.filter((key) => isFamiliar(key) && !own.includes(key))],
  };
}

/** One measurement that bounds nothing only describes the trial: 试跳2米. */
function withScenery(statements: Statement[], glossary: Glossary): Glossary {
  const amounts = statements.flatMap(({ phrase }) => pick(read(phrase, glossary), 'amount'));
  const scenery = groupsOf(amounts, ({ value }) => value.unit).filter((alike) =>
    alike.every(({ text, value }) => text === alike[0].text && !value.op),
  );
  return { ...glossary, lone: [...glossary.lone, ...scenery.map(([{ text }]) => text)] };
}

/** Shares that make up a whole are of classes. Those that no familiar name tells apart are named by their own words. */
function withClassNames(statements: Statement[], glossary: Glossary): Glossary {
  const parts = statements.filter(({ part, values }) => part && values.length === 1);
  const words = parts.map(({ phrase }) => read(phrase, glossary));
  const [first = []] = words.map((own) => facetsIn(own).map(([{ facet }]) => facet));
  const alike = first.some((facet) =>
    words.every((own) => facetsIn(own).some(([term]) => term.facet === facet)),
  );
  const whole = worthOf(apply('+', 0, ...parts.flatMap(({ values }) => values))) === 1 || parts.length > 2;
  const plain = words.every(
    (own) =>
      !has(own, 'amount', 'all', 'and', 'or') &&
      (parts.length > 2 || (!has(own, 'not') && !own.some(isPredicate))),
  );
  const phrases = parts.map(({ phrase }) => phrase);
  const names =
    parts.length > 1 && whole && plain && !alike
      ? (quotedIn(phrases) ?? contrasted(phrases.map(trimmed)))
      : undefined;
  return names ? taught(glossary, ...names.map((name) => lessonOf(name, 'class'))) : glossary;
}

/** Teaches what must be known before any one statement is read. */
export function withFirstLessons(statements: Statement[], clauses: Clause[], glossary: Glossary): Glossary {
  return [withMeasures, withScenery, withClassNames].reduce(
    (known, teach) => teach(statements, known),
    withSoleKinds(statements, clauses, glossary),
  );
}
