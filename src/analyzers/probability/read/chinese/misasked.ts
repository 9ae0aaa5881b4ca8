import type { Answerable } from '../reading.ts';
import { VALUE_ASKED } from './clauses.ts';

// A question may name a probability or an expectation, and yet ask for something else.

const AFTER_LAST_MEASURE = /^(?!.*(?:多少|_)的?概率).*(?:概率|期望|均值|方差)(.*)/;
/** All that may follow the measure: a blank for its value, or the value itself. */
const ACCOUNTED_FOR = new RegExp(
  `^(?:${[
    `(?:收益|[EDP][^是为=]*|\\(.{1,3}\\))?${VALUE_ASKED}.?[元分次]?$`,
    '(?:[不都均约]?[是为=等大小高低超达变][^\\d否]{0,4}|[<>≤≥]|稳定.{0,2})(?:\\d|[a-z(])|(?:相[等同]|一样).*(?:多少|几|_)',
  ].join('|')})`,
);
const OF_TWO = /概率(?:[之的][和差积比]|相差|[是比].*(?:多少|几|_)倍?$)/;
/** It is only the first of two that are compared. */
const COMPARED_WITH_NEXT = /^[和与][^,。]*概率(?:中|有[什何]|之间|的关系|哪|谁)/;

/** Whether the chances are stated for named days, and the question names another. */
function asksOfAnotherDay(told: string, asked: string): boolean {
  const days = asked.match(/[今明后]天/g) ?? [];
  return (
    /[今明后]天[^,。]*概率/.test(told) &&
    !/每一?天|天天|(?:若|如果)今天|[前后次]一天|第二天/.test(told) &&
    days.some((day) => !told.includes(day))
  );
}

/** Declines a part that was read as asking for a value which its words do not ask for. */
export function checkAsked(text: string, answer: Answerable): Answerable {
  const { question, reason, inquiry } = answer;
  const words = text.slice(question.start, question.end);
  const isMisread =
    asksOfAnotherDay(text.slice(0, question.start), words) ||
    !(ACCOUNTED_FOR.test(AFTER_LAST_MEASURE.exec(words)?.[1] ?? '') || OF_TWO.test(words)) ||
    /怎样|如何/.test(words) ||
    COMPARED_WITH_NEXT.test(text.slice(question.end));
  return isMisread && !reason && !inquiry
    ? { ...answer, reason: 'not-understood', unread: [question] }
    : answer;
}
