import type { Part } from '../../analyzers/probability/types.ts';
import { isMeasure } from './describe.ts';

const CHINESE =
  /^(?<lead>(?:那[么麼]|[则則]|[试試请請]?(?:求出?|[问問]|[计計]算|估[计計]))*)[\s,，:：]*(?<event>.{2,}?)的(?:概率|[机機]率|可能性)/s;
const ENGLISH = /(?<lead>probability) that (?<event>[^?]{6,}?)[\s.?]*$/i;
/** What stands before a question that is whole: the end of a sentence, or a part's number. */
const OPENING = /(?:[。．.;；:：?？)）①-⑩\n]|\\\\)\s*$/;
/** The condition has a clause of its own, so the question's words are the event's alone. */
const CONDITION_BEFORE = /(?:若|如果|已知|[发發][现現]|[条條]件下)[^。；;？?]*[,，]\s*$/;
/** The words hang on others, ask for several values, or hold a condition. */
const NOT_ONE_EVENT =
  /^(?:而|且|并|並|又|也|和|与|與|及|或)|分[别別]|各是|各[为為]|已知|(?:[条條]件|前提|情[况況形])下|若|如果|事件|[求则則]|概率|[机機]率|\\[a-z]+\b(?![^$]*\$)/;

/**
 * The event as the problem words it, if the question holds all of it. A question that begins within a sentence may hold only
 * the event's last clause, so it is quoted only when `needed`.
 */
export function ownWordsOf(part: Part, parts: Part[], wording: string, needed: boolean): string | undefined {
  const { question, model, corrected, finding } = part;
  if (!model || corrected || finding || !isMeasure(model.ask)) return undefined;
  if (model.ask.op !== 'probability') return undefined;
  if (parts.some((other) => other !== part && other.question.start === question.start)) return undefined;
  const before = wording.slice(0, question.start);
  if (model.ask.given !== undefined && !CONDITION_BEFORE.test(before.slice(-80))) return undefined;
  const text = wording.slice(question.start, question.end);
  const { lead, event } = (CHINESE.exec(text) ?? ENGLISH.exec(text))?.groups ?? {};
  if (!event || NOT_ONE_EVENT.test(event) || !(lead || needed || OPENING.test(before))) return undefined;
  // A question may begin just inside a formula.
  const whole = (lead ? '' : (/\$*$/.exec(before)?.[0] ?? '')) + event;
  return (whole.match(/\$+/g) ?? []).length % 2 === 0 ? whole.trim() : undefined;
}
