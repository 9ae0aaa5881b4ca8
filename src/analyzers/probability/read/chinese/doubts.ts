import type { Span } from '../../../../text/types.ts';
import type { Experiment } from '../scene/experiment.ts';
import type { Narrative } from './narrative.ts';

// Where the text is silent, things are not put back, choices are free and nothing changes by being drawn.
// Some words show that it was not silent.

/** Words that may well mean that what is drawn stays open to the next draw. */
const UNCHANGED =
  /独立|互不(?:影响|干扰)|(?<!不|没有?|无|不[能可得允许]{1,2})重复(?!.{0,4}[试实]验)|(?<!不)(?:可以?|允许)[^,。]{0,2}(?:相[等同]|一样|兼)|(?:情况|条件|状态)[都均]?(?:相同|不变|一样)|后[^,。]{0,3}[进入]原?[袋盒箱]|人各(?:自)?(?:持有?|有|拿着)/;
/** A sample's frequencies stand for a population that is too large to be used up. */
const WIDER_SOURCE = /(?<=估计.*)从(?:全|该[校市地区厂]|[这该]批|总体)(?![^,。任随抽选]*[\d样])/;

/** Where it is only taken for granted that things are not put back, the words that say otherwise. */
function doubtsOnReplacing(
  { text, told, facts, outcomes }: Narrative,
  { draws, rounds, start, whole }: Experiment,
): Span[] {
  const usedUp = draws.filter(
    ({ replace, count, pool }, at) =>
      replace === 'never' && (Number(count) > 1 || draws.slice(at + 1).some((later) => later.pool === pool)),
  );
  if (whole || usedUp.length === 0 || facts.some(({ type }) => type === 'replace')) return [];
  // Each of several may take a handful from a pool of his own.
  const apart =
    rounds.length > 1 &&
    usedUp.every((draw) => draws.findLast(({ pool }) => pool === draw.pool) === draw && !draw.ordered);
  return told.filter((clause) => {
    const words = text.slice(clause.start, clause.end);
    const wider = WIDER_SOURCE.exec(text.slice(0, clause.end));
    // A game that is played again starts afresh.
    const replayed =
      clause.start > (outcomes[0]?.condition?.end ?? text.length) && /[两三四2-9]次|各|每/.test(words);
    return (
      clause.end > start &&
      ((!apart && (replayed || UNCHANGED.test(words))) || Number(wider?.index) >= clause.start)
    );
  });
}

/** Words that may well mean that no two go to one place, or that the places are filled evenly. */
const EXCLUSIVE =
  /[每各](?!个?[人位名次])[^,。]{1,7}[\d一两三][人名]$|(?:去|选|在)[^,。]*[互各]不相同$|平均(?!分成|分为|数|分$)/;

/** Where it is only taken for granted that each chooses freely, the words that say otherwise. */
function doubtsOnFreedom({ text, told, facts }: Narrative, { draws, stocks, given }: Experiment): Span[] {
  const free =
    !given &&
    stocks.length === 1 &&
    !stocks[0].pool.assumed &&
    draws[0].replace === 'each' &&
    !facts.some(({ type }) => type === 'replace' || type === 'quota');
  const first = facts.find(({ type }) => type === 'things' || type === 'draw')?.span.start ?? 0;
  return free ? told.filter(({ start, end }) => end > first && EXCLUSIVE.test(text.slice(start, end))) : [];
}

/** A new thing that is used and put back is new no more. */
function doubtsOnState({ text, told }: Narrative, { rounds, stocks }: Experiment): Span[] {
  const wears =
    rounds.length > 1 &&
    stocks.some(({ labels }) => labels.flat().some((label) => /^新|未使?用/.test(label)));
  return wears
    ? told.filter(({ start, end }) => /[用赛练][完过]?之?后.{0,3}放回/.test(text.slice(start, end)))
    : [];
}

export function doubtfulWords(narrative: Narrative, experiment: Experiment): Span[] {
  return [doubtsOnReplacing, doubtsOnFreedom, doubtsOnState].flatMap((find) => find(narrative, experiment));
}
