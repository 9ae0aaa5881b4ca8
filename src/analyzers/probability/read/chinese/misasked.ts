import type { Answerable } from '../reading.ts';

// A question may name a probability or an expectation, and yet ask for something else.

/** It compares or judges the measure, works on with it, or asks how to bring it about. */
const BEYOND_THE_VALUE = [
  /(?:期望|均值|方差|概率)值?(?:[较更最][大小高低](?![时值])|哪|是否|会不会|能否)[^,]*$/,
  /(?:期望|均值|方差)值?(?:比|之[和差比积]|的(?!值|大小|估计|最[大小]值))/,
  /怎样|如何/,
];
/** It is only the first of two that are compared. */
const COMPARED_WITH_NEXT = /^[和与][^,。]*概率(?:中|有[什何]|之间|的关系|哪|谁)/;

/** Whether the chances are stated for named days, and the question names another. */
function asksOfAnotherDay(told: string, asked: string): boolean {
  const days = asked.match(/[今明后]天/g) ?? [];
  return (
    /[今明后]天[^,。]*概率/.test(told) &&
    !/每一?天|天天|[前后次]一天|第二天/.test(told) &&
    days.some((day) => !told.includes(day))
  );
}

/** Declines a part that was read as asking for a value which its words do not ask for. */
export function checkAsked(text: string, answer: Answerable): Answerable {
  const { question, reason, inquiry } = answer;
  const words = text.slice(question.start, question.end);
  const isMisread =
    asksOfAnotherDay(text.slice(0, question.start), words) ||
    BEYOND_THE_VALUE.some((wording) => wording.test(words)) ||
    COMPARED_WITH_NEXT.test(text.slice(question.end));
  return isMisread && !reason && !inquiry
    ? { ...answer, reason: 'not-understood', unread: [question] }
    : answer;
}
