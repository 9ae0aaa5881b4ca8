import type { Purposed, Question } from '../questions.ts';

const DAYS = /今天|明天|后天|星期[一二三四五六日]/g;
const RELATIVE = ['今天', '明天', '后天'];
const WEEKDAYS = [...'一二三四五六日'].map((day) => `星期${day}`);

/** Where a rule leads from today to tomorrow, it holds for every day, and the days that are named count from the first. */
export function numberingDays(question: Question): Question {
  const { context, leading, clause } = question;
  const clauses = [...context, ...leading, clause];
  const rules = clauses.filter(
    ({ text }, at) => /(?:若|如果).*今天/.test(text) && /明天.*率.*\d/.test(clauses[at + 1]?.text ?? ''),
  );
  if (rules.length < 2 && !clauses.some(({ text }) => text.includes('连续两天'))) return question;
  const isRule = (other: Purposed): boolean =>
    rules.includes(other) || rules.includes(clauses[clauses.indexOf(other) - 1]);
  const weekdays = WEEKDAYS.filter((day) => clauses.some(({ text }) => text.includes(day)));
  const placeOf = (day: string): number =>
    RELATIVE.indexOf(day) + 1 || WEEKDAYS.indexOf(day) - WEEKDAYS.indexOf(weekdays[0]) + 1;
  const numbered = (other: Purposed): Purposed => ({
    ...other,
    text: other.text.replace(DAYS, (day) => (isRule(other) ? '' : `第${placeOf(day)}天`)),
  });
  return {
    ...question,
    context: context.map(numbered),
    leading: leading.map(numbered),
    clause: numbered(clause),
  };
}
