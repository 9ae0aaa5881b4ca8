import { type ReactNode, useContext } from 'react';
import type { Model } from '../../../analyzers/probability/types.ts';
import { Select } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { describeSelection, type Selection, sizeOf } from '../selection.ts';
import { vocabulary } from '../vocabulary.ts';
import { type Editing, ModelContext } from './fields.tsx';
import { formMessages } from './messages.ts';

const MOST_PLACES = 8;

function placesOf(selection: Selection, model: Model): Selection[] {
  const size = sizeOf(selection, model);
  const places = Array.from({ length: Math.min(size, MOST_PLACES) }, (_, index) => index + 1);
  return size === 1
    ? []
    : [...places, ...(size > 2 ? [-1] : [])].map((place) => ({ ...selection, places: [place] }));
}

/** Which of the things drawn are meant: all, one draw's, or the one at some place. */
export function ThingsSelect({ value, onChange }: Editing<Selection>): ReactNode {
  const terms = useMessages(vocabulary);
  const model = useContext(ModelContext);
  const draws: Selection[] =
    model.draws.length > 1 ? model.draws.map((_, draw) => ({ draws: [draw] })) : [{}];
  const labelOf = (selection: Selection): string =>
    describeSelection(selection, model, terms) || terms.allThings;
  const offered = [{}, ...draws.flatMap((draw) => [draw, ...placesOf(draw, model)]), value];
  const choices = [...new Map(offered.map((selection) => [labelOf(selection), selection]))];
  return (
    <Select
      label={useMessages(formMessages).whichThings}
      hideLabel
      value={value}
      choices={choices.map(([label, selection]) => ({ label, value: selection }))}
      onChange={onChange}
    />
  );
}
