import { type ChangeDesc, type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { create } from 'zustand';
import type { Span } from '../../../text/types.ts';
import type { Highlight } from '../../parts/desk.ts';

export const setHighlights = StateEffect.define<readonly Highlight[]>();
export const setFlash = StateEffect.define<Span>();

/** The marks as they came, and the edits since. Only those in sight are ever mapped or drawn. */
const marksField = StateField.define<{ marks: readonly Highlight[]; edits: ChangeDesc | null }>({
  create: () => ({ marks: [], edits: null }),
  update(value, { effects, changes }) {
    const fresh = effects.findLast((effect) => effect.is(setHighlights));
    if (fresh) return { marks: fresh.value, edits: null };
    if (changes.empty) return value;
    return { marks: value.marks, edits: value.edits?.composeDesc(changes.desc) ?? changes.desc };
  },
});

/** The marks that touch a stretch of the present text, at their present offsets. */
function marksBetween({ state }: EditorView, from: number, to: number): Highlight[] {
  const { marks, edits } = state.field(marksField);
  const back = edits?.invertedDesc;
  const [first, last] = back ? [back.mapPos(from, -1), back.mapPos(to, 1)] : [from, to];
  const near = marks.filter(
    ({ start, end }) => end >= first && start <= last && end <= (edits?.length ?? state.doc.length),
  );
  const moved = edits
    ? near.map((mark) => ({ ...mark, start: edits.mapPos(mark.start, 1), end: edits.mapPos(mark.end, -1) }))
    : near;
  return moved.filter(({ start, end }) => start < end);
}

function decorate({ start, end, tone, note, strength }: Highlight): Range<Decoration> {
  const attributes = {
    ...(note && { title: note }),
    ...(strength !== undefined && { style: `--strength: ${strength.toFixed(2)}` }),
  };
  return Decoration.mark({ class: `tone-${tone}`, attributes }).range(start, end);
}

function visibleDecorations(view: EditorView): DecorationSet {
  const ranges = view.visibleRanges;
  const marks = ranges.flatMap(({ from, to }, index) =>
    // A mark that reaches back into the range before has been taken there.
    marksBetween(view, from, to).filter(({ start }) => index === 0 || start > ranges[index - 1].to),
  );
  return Decoration.set(marks.map(decorate), true);
}

const useNote = create<{ note: string }>(() => ({ note: '' }));

/** Why the text at the caret is marked: the way to a mark's reason by keyboard and by touch. */
export function useCaretNote(): string {
  return useNote((state) => state.note);
}

function noteAtCaret(view: EditorView): string {
  if (!view.hasFocus && view.state.field(flashField).size === 0) return '';
  const { head } = view.state.selection.main;
  const notes = marksBetween(view, head, head)
    .filter(({ end }) => end > head)
    .sort((a, b) => a.end - a.start - (b.end - b.start))
    .flatMap(({ note }) => note ?? []);
  return [...new Set(notes)].join(' · ');
}

const drawing = ViewPlugin.define(
  (view) => ({
    decorations: visibleDecorations(view),
    update(update: ViewUpdate): void {
      const changed = update.state.field(marksField) !== update.startState.field(marksField);
      // Redrawing the text under an input method would break its composition.
      if (view.composing) this.decorations = this.decorations.map(update.changes);
      else if (changed || update.viewportChanged) this.decorations = visibleDecorations(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

const flashField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(flash, { effects, docChanged, selection }) {
    const span = effects.findLast((effect) => effect.is(setFlash))?.value;
    if (span && span.start < span.end)
      return Decoration.set(Decoration.mark({ class: 'flash' }).range(span.start, span.end));
    return docChanged || selection ? Decoration.none : flash;
  },
  provide: (field) => EditorView.outerDecorations.from(field),
});

export const highlighting = [
  marksField,
  flashField,
  drawing,
  EditorView.updateListener.of(({ view }) => useNote.setState({ note: noteAtCaret(view) })),
];
