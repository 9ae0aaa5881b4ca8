import type { Correction, Model } from '../../analyzers/probability/types.ts';
import { activeText, changeActiveText } from '../library/texts.ts';

/** Keeps the user's model for one part with the text, or with null drops it. Those of reworded problems go too. */
export function correct(problem: string, part: number, model: Model | null): void {
  const { text = '', corrections = [] } = activeText() ?? {};
  const others = corrections.filter(
    (old) => text.includes(old.problem) && (old.problem !== problem || old.part !== part),
  );
  changeActiveText({ corrections: model ? [...others, { problem, part, model }] : others });
}

export function correctionOf(
  corrections: Correction[] | undefined,
  problem: string,
  part: number,
): Model | undefined {
  return corrections?.find((each) => each.problem === problem && each.part === part)?.model;
}
