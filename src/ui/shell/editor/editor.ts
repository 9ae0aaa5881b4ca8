import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState, type Extension, type Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder, type ViewUpdate } from '@codemirror/view';
import type { Limits, Span } from '../../../text/types.ts';
import { useLibrary } from '../../library/store.ts';
import { activeText, changeActiveText } from '../../library/texts.ts';
import { useDesk, VIEWPORT_STEP } from '../../parts/desk.ts';
import { currentMessages } from '../../parts/i18n.ts';
import { partsMessages } from '../../parts/messages.ts';
import { useSettings } from '../../parts/settings.ts';
import { showToast } from '../../parts/toast.tsx';
import { shellMessages } from '../messages.ts';
import { highlighting, setFlash, setHighlights } from './highlights.ts';
import { followingOriginal } from './original.ts';

const MOST_CHARACTERS: Limits['textCharacters'] = 2_000_000;

const wording = new Compartment();

function currentWording(): Extension {
  const words = currentMessages(shellMessages);
  return [
    placeholder(words.placeholder),
    EditorView.contentAttributes.of({ 'aria-label': words.text, tabindex: '0' }),
  ];
}

function isWithinLimit({ newDoc, startState }: Transaction): boolean {
  if (newDoc.length <= Math.max(MOST_CHARACTERS, startState.doc.length)) return true;
  showToast(currentMessages(partsMessages).limits.textCharacters(MOST_CHARACTERS));
  return false;
}

function publishViewport({ viewport, visibleRanges }: EditorView): void {
  // In one very long paragraph the viewport is all of it, and the longest visible range says more.
  const { from, to } = visibleRanges.toSorted((a, b) => b.to - b.from - (a.to - a.from))[0] ?? viewport;
  const shown = useDesk.getState().viewport;
  if (from >= shown.start && to <= shown.end) return;
  useDesk.setState({ viewport: { start: Math.max(0, from - VIEWPORT_STEP), end: to + VIEWPORT_STEP } });
}

/**
 * Puts the editor in `parent` and keeps it in step with the library and the desk. What the user types
 * is never written back to the editor, so an input method is left alone. Returns how to take it down.
 */
export function mountEditor(parent: HTMLElement): () => void {
  let shown: { id: string | undefined; text: string } = { id: undefined, text: '' };
  let typing = false;
  /** The texts that were open before, for their undo history. */
  const earlier = new Map<string | undefined, EditorState>();

  function onUpdate(update: ViewUpdate): void {
    if (update.docChanged && update.transactions.some((each) => !each.isUserEvent('outside'))) {
      const text = update.state.doc.toString();
      typing = true;
      changeActiveText({ text });
      typing = false;
      shown = { id: activeText()?.id, text };
    }
    if (update.transactions.some((each) => each.isUserEvent('select')))
      useDesk.setState({ caret: update.state.selection.main.head });
    if (update.selectionSet) useDesk.setState({ head: update.state.selection.main.head });
    if (update.viewportChanged) publishViewport(update.view);
  }

  const extensions = [
    history(),
    keymap.of([...standardKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorState.changeFilter.of(isWithinLimit),
    EditorView.updateListener.of(onUpdate),
    // A dropped file goes to the library, not into the text.
    EditorView.domEventHandlers({
      drop: (event) => Boolean(event.dataTransfer?.files.length),
      // The browser would put the caret back where it was before `reveal` moved it.
      focus: (_event, focused) => focused.focus(),
      compositionend: () => void setTimeout(showHighlights, 50),
    }),
    highlighting,
    followingOriginal,
    wording.of(currentWording()),
  ];
  const view = new EditorView({ parent, extensions });

  function showHighlights(): void {
    const { highlights } = useDesk.getState();
    // Marks for an earlier wording are not shown; those already there move with the edits until new ones come.
    if (view.composing || (highlights && highlights.text !== shown.text)) return;
    view.dispatch({ effects: setHighlights.of(highlights?.marks ?? []) });
  }

  function showActiveText(): void {
    const { id, text = '' } = activeText() ?? {};
    if (typing || (id === shown.id && text === shown.text)) return;
    if (id === shown.id) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, userEvent: 'outside' });
    } else {
      if (shown.id) earlier.set(shown.id, view.state);
      const kept = earlier.get(id);
      view.setState(kept?.doc.toString() === text ? kept : EditorState.create({ doc: text, extensions }));
      view.dispatch({
        effects: [wording.reconfigure(currentWording()), setHighlights.of([]), EditorView.scrollIntoView(0)],
      });
      useDesk.setState({ caret: null, head: view.state.selection.main.head });
    }
    shown = { id, text };
    publishViewport(view);
    showHighlights();
  }

  function show(span: Span): void {
    const [start, end] = [span.start, span.end].map((offset) => Math.min(offset, view.state.doc.length));
    // On a phone the editor is above the result, and CodeMirror does not scroll while it is out of sight.
    parent.closest('section')?.scrollIntoView({ block: 'nearest' });
    view.dispatch({
      selection: { anchor: start },
      effects: [setFlash.of({ start, end }), EditorView.scrollIntoView(start, { y: 'center' })],
    });
  }

  showActiveText();
  // A blank sheet is ready for a paste, except where that would bring up a keyboard over the samples.
  if (!shown.id && matchMedia('(pointer: fine)').matches) view.focus();
  const subscriptions = [
    useLibrary.subscribe(showActiveText),
    useSettings.subscribe(({ locale }, before) => {
      if (locale !== before.locale) view.dispatch({ effects: wording.reconfigure(currentWording()) });
      showActiveText();
    }),
    useDesk.subscribe(({ highlights, revealed }, before) => {
      if (highlights !== before.highlights) showHighlights();
      if (revealed && revealed !== before.revealed) show(revealed);
    }),
  ];
  return () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    view.destroy();
  };
}
