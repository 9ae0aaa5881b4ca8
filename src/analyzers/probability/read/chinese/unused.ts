import type { Span } from '../../../../text/types.ts';
import { type Narrative, setupOf } from './narrative.ts';

// What the set-up says in words that the grammar reads, and that has yet left no trace in the experiment.

/** Among the rules of a game, one more prize or win that was not read as a rule. */
function strayRules({ text, told, outcomes }: Narrative): Span[] {
  const first = outcomes[0]?.condition?.end ?? text.length;
  return told.filter(
    ({ start, end }) =>
      start >= first && /(?<![不没未无能])(?:[获中得]得?.等奖|获胜|[胜赢])$/.test(text.slice(start, end)),
  );
}

/** 掷骰子,点数为1的人参加甲组: a rule that brings in a device which the experiment lacks. */
function foreignRules(narrative: Narrative): Span[] {
  const known = narrative.facts.flatMap((fact) => (fact.type === 'situation' ? fact.situation.family : []));
  return narrative.outcomes
    .flatMap(({ condition }) => condition ?? [])
    .filter((condition) =>
      setupOf(narrative, condition).facts.some(
        (fact) =>
          fact.type === 'situation' && /骰子|硬币/.test(fact.noun) && !known.includes(fact.situation.family),
      ),
    );
}

/** 其中D口封闭: something said of some members alone, which nothing goes on to use. */
function idleClasses({ text, facts }: Narrative): Span[] {
  const [only, another] = facts.filter((fact) => fact.type === 'class');
  if (!only || another || facts.some(({ type }) => type === 'rest')) return [];
  const { label, span } = only;
  const isUsed = [...label].some((_, at) => at > 0 && text.includes(label.slice(at - 1, at + 1), span.end));
  return text.startsWith('其中', span.start) && label.length > 2 && !isUsed ? [span] : [];
}

const WORKED_OUT =
  /(?:相反数|绝对值|平方|倒数|[之的][和差积商]|倍|[较最][大小]|[大小]的)[^,。]{0,6}(?:[记作设]为[a-z]|(?:放在|[作当为])[十个百]位)/;

/** 把它的相反数记为a: a name that went to the number drawn, and was meant for one worked out from it. */
function misplacedNames({ text, told, facts }: Narrative): Span[] {
  return facts.some(({ type }) => type === 'sorted')
    ? []
    : told.filter(({ start, end }) => WORKED_OUT.test(text.slice(start, end)));
}

/** 若是红球,则再放入同色球: things that are added only sometimes. */
function conditionalExtras({ text, facts }: Narrative): Span[] {
  return facts
    .filter(
      ({ type, span }) =>
        type === 'extra' && /(?:若|如果|当)[^。;]*[是到为][^。;]*$/.test(text.slice(0, span.start)),
    )
    .map(({ span }) => span);
}

export function unusedWords(narrative: Narrative): Span[] {
  return [strayRules, foreignRules, idleClasses, misplacedNames, conditionalExtras].flatMap((find) =>
    find(narrative),
  );
}
