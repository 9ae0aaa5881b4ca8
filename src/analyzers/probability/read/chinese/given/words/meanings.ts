import { TRIAL_OUTCOMES, WIN } from '../../../../commonsense/chinese-outcomes.ts';
import type { Rules } from '../rules/rule.ts';
import { bears, isFamiliar, isOutcome } from '../variables/selection.ts';
import { RIVAL, type Variable } from '../variables/variable.ts';
import { type Glossary, read } from './glossary.ts';
import { PREDICATE, type Term } from './lexicon.ts';
import {
  has,
  isPredicate,
  isSelector,
  keysOf,
  pick,
  plainWord,
  termsIn,
  termWord,
  type Word,
} from './phrases.ts';

// What a phrase means once the variables are known.

export interface Context {
  glossary: Glossary;
  variables: Variable[];
  rules: Rules;
}

function isAchievement(key: string): boolean {
  return TRIAL_OUTCOMES.some(({ names, achievement }) => achievement && names[0] === key);
}

/** A familiar predicate that the problem does not have stands for its kin (答对 for 通过), or only describes someone (患者). */
function withKin(words: Word[], { variables, rules }: Context): Word[] {
  const tried = keysOf(variables.flatMap(({ terms }) => terms.filter(({ facet }) => facet === PREDICATE)));
  const named = keysOf(rules.definitions.map(({ term }) => term));
  const sole = tried.length === 1 && !isFamiliar(tried[0]) ? tried : [];
  const kin = [named, tried].map((keys) => keys.filter(isAchievement)).find(({ length }) => length > 0) ?? [];
  const isOwn = (word: Word): boolean => isPredicate(word) && [...tried, ...named].includes(word.value.key);
  return words.map((word, at): Word => {
    if (!isPredicate(word) || isOwn(word)) return word;
    const { key, denied } = word.value;
    // A word that only framed named outcomes (抽到, 乘) tells nothing apart.
    if (!isFamiliar(key) && variables.every((variable) => !bears(variable, word.value)))
      return plainWord(word.text);
    if (words.some(isOwn) && ((key === '成功' && !denied) || words[at + 1]?.text[0] === '者'))
      return plainWord(word.text);
    if (key === '成功' && kin.length === 0 && sole.length === 1 && /[出成到过得功]/.test(sole[0]))
      return { ...word, value: { ...word.value, key: sole[0] } };
    return isAchievement(key) && kin.length === 1 ? { ...word, value: { ...word.value, key: kin[0] } } : word;
  });
}

/** In a match of which one side alone is named, that side is meant unless its rival is. */
function withSide(words: Word[], { outcomes }: Variable): Word[] {
  const [own, rival] = outcomes.map(({ name }) => termWord({ key: name, facet: 'person' }));
  const sided = words.map((word) => (word.type === 'others' && !has(words, 'than') ? rival : word));
  const wins = termsIn(words).some(({ key }) => key === WIN) || has(words, 'score');
  return wins && !sided.includes(rival) && !has(words, 'some') ? [own, ...sided] : sided;
}

/** The words of a phrase, in the terms of the variables. */
export function wordsIn(phrase: string, context: Context): Word[] {
  const { glossary, variables } = context;
  const scale = variables.find(({ type }) => type === 'scale');
  const all = withKin(read(phrase, glossary), context);
  const isStranger = ({ key, facet }: Term): boolean =>
    facet === 'person' &&
    keysOf(termsIn(all, facet)).length === 1 &&
    !/^[甲乙丙丁]$/.test(key) &&
    variables.every(({ terms, type }) => type !== 'duel' && terms.every((term) => term.facet !== facet));
  const sure = termsIn(all, PREDICATE).some(({ weak }) => !weak);
  const words = all.map((word): Word => {
    if (word.type === 'amount' && glossary.lone.includes(word.text)) return plainWord(word.text);
    // 人数不超过2, 环数不足8环: the measurement of one trial needs no name.
    const naming =
      (word.type === 'tally' || word.type === 'gain') &&
      word.text[0] === scale?.unit &&
      has(all, 'amount') &&
      !/[共和总]/.test(phrase);
    // 上班不迟到 only echoes the outcome 上班乘地铁.
    const echoing =
      word.type === 'term' &&
      word.value.weak &&
      sure &&
      variables.some((variable) => isOutcome(variable, word.value));
    if (naming || echoing) return plainWord(word.text);
    return word.type === 'term' && isStranger(word.value) ? plainWord(word.text) : word;
  });
  const prizes = variables[0].outcomes
    .filter(({ name }) => /^.等$/.test(name))
    .map(({ name }) => termWord({ key: name, facet: 'grade' }));
  // To win a prize is to win one of those that have figures.
  if (prizes.length > 0 && !words.some(isSelector))
    return words.flatMap((word) => (isPredicate(word) && word.value.key === '中奖' ? prizes : word));
  return variables[0].outcomes[1]?.name === RIVAL
    ? withSide(
        words.filter((word) => !isSelector(word) || word.text !== variables[0].outcomes[0].name),
        variables[0],
      )
    : words;
}

/** Whether some words say what came of a trial. */
export function tellsOutcome(words: Word[], variables: Variable[]): boolean {
  const isTold = (term: Term, variable: Variable): boolean =>
    term.facet === PREDICATE ? bears(variable, term) : variable.type === 'named' && isOutcome(variable, term);
  return (
    termsIn(words).some((term) => !term.weak && variables.some((variable) => isTold(term, variable))) ||
    pick(words, 'amount').some(({ value }) => variables.some(({ unit }) => unit === value.unit))
  );
}
