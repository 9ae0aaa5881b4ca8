import type { Clause } from '../../layout.ts';
import { questionStart } from '../clauses.ts';
import type { Question } from './questions.ts';
import { withTable } from './samples/observed.ts';
import { type Passage, type Setting, settingOf } from './setting.ts';
import { plainClauses, plainly } from './words/customs.ts';
import { withImplied } from './words/implied.ts';

// What a question is read against: the clauses before it, in plain words, and its own phrases.

export function afterOpening(clause: Clause): string {
  const text = clause.text.replace(/的?估计值/, '');
  return text
    .slice((questionStart({ ...clause, text }) ?? clause.start) - clause.start)
    .replace(/^\(\w\)/, '');
}

/** The clauses before the question's own in which its event begins: 求甲先胜一局,最终乙获胜的概率. */
function openingOf({ leading, clause }: Question): Clause[] {
  const opened = leading.findLastIndex(({ text }) => /(?<![要需追请])求.|^问/.test(text));
  const from =
    opened >= 0 ? opened : /^(?:并?且|而|但)/.test(clause.text) ? leading.length - 1 : leading.length;
  return questionStart(clause) === undefined ? leading.slice(from) : [];
}

export function phrasesOf(question: Question): string[] {
  return [...openingOf(question), question.clause].map((clause) => plainly(afterOpening(clause)));
}

export function passageOf(question: Question): Passage {
  const opening = openingOf(question);
  const leading = question.leading.filter((clause) => !opening.includes(clause));
  const asked = [...opening, question.clause].map(({ text }) => plainly(text)).join();
  const { clauses, size } = withTable([...question.context, ...leading], asked, question.decimals);
  return {
    clauses: withImplied(clauses.flatMap(plainClauses)),
    own: leading.flatMap(plainClauses),
    question: asked,
    size,
  };
}

/** A question may use any word that was told before it, though no rule needed it. */
export function withStory(setting: Setting, { context, leading }: Question): Setting {
  const told = [...context, ...leading].filter(({ text }) => !/^求|^问/.test(text));
  return { ...setting, story: [setting.text, ...told.map(({ text }) => text)].join() };
}

/** The setting in which some clauses alone hold, in place of all that led up to a question. */
export function settingFrom(question: Question, ...texts: string[]): Setting | undefined {
  const clauses = texts.map((text, at) => ({ text, start: at, end: at, final: true }));
  const setting = settingOf({ clauses, own: [], question: question.text }, false);
  return setting && 'variables' in setting ? withStory(setting, question) : undefined;
}
