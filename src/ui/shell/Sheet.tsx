import './sheet.css';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { CleanupKind, TextReport } from '../../text/types.ts';
import { StorageNotice } from '../library/StorageNotice.tsx';
import { changeActiveText, titleOf, useActiveText, useInput } from '../library/texts.ts';
import { Button, IconButton } from '../parts/controls.tsx';
import { focusEditor } from '../parts/desk.ts';
import { langOf, useMessages } from '../parts/i18n.ts';
import { Notice } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { SHEET_TOOLS_ID } from '../parts/SheetTools.tsx';
import { useCall } from '../parts/use-call.ts';
import { mountEditor } from './editor/editor.ts';
import { useCaretNote } from './editor/highlights.ts';
import { shellMessages } from './messages.ts';
import { TextDetails } from './TextDetails.tsx';

function Facts({ report, onCleanups }: { report: TextReport; onCleanups(): void }): ReactNode {
  const words = useMessages(shellMessages);
  const { amount, languages } = useMessages(partsMessages);
  const { language, script, counts, cleanups } = report;
  const cleaned = Object.keys(cleanups) as CleanupKind[];
  return (
    <>
      <span>{languages[script ?? language]}</span>
      <span>{language === 'zh' ? amount.characters(counts.hanCharacters) : amount.words(counts.words)}</span>
      <span>{amount.sentences(counts.sentences)}</span>
      {cleaned.length > 0 && (
        <Button variant="link" onClick={onCleanups}>
          {words.cleaned(cleaned.map((kind) => words.cleanups[kind]))}
        </Button>
      )}
    </>
  );
}

/** A language that was set for one text may outlive it, when another is pasted in its place. */
function LanguageDoubt({ report: { language, script, looksLike } }: { report: TextReport }): ReactNode {
  const words = useMessages(shellMessages);
  const { languages } = useMessages(partsMessages);
  if (!looksLike) return null;
  const detect = (): void => changeActiveText({ language: undefined, script: undefined });
  return (
    <Notice tone="caution" action={<Button onClick={detect}>{words.switchTo(languages[looksLike])}</Button>}>
      {words.looksLike(languages[script ?? language], languages[looksLike])}
    </Notice>
  );
}

/** The text on the desk: its title, the editor, and what the text layer found. */
export function Sheet(): ReactNode {
  const words = useMessages(shellMessages);
  const active = useActiveText();
  const { result: report } = useCall('text.describe', useInput(active));
  const note = useCaretNote();
  const [detailsOpen, setDetailsOpen] = useState(false);
  const editor = useRef<HTMLDivElement>(null);
  useEffect(() => mountEditor(editor.current as HTMLElement), []);

  return (
    <section className="sheet" aria-label={words.text}>
      <StorageNotice />
      {active && <h2 className="print-only">{titleOf(active)}</h2>}
      <div className="sheet-head no-print">
        <input
          className="sheet-title"
          lang={langOf(report)}
          aria-label={words.title}
          placeholder={words.title}
          value={active?.title ?? ''}
          onChange={(event) => changeActiveText({ title: event.target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            focusEditor();
          }}
        />
        <IconButton
          icon={SlidersHorizontal}
          label={words.details}
          aria-expanded={detailsOpen}
          disabled={!active}
          onClick={() => setDetailsOpen(!detailsOpen)}
        />
      </div>
      {detailsOpen && active && <TextDetails text={active} report={report} />}
      {report && <LanguageDoubt report={report} />}
      <div ref={editor} className="sheet-editor no-print" lang={langOf(report)} />
      <div className="sheet-foot small muted">
        <div className="sheet-note no-print" aria-live="polite">
          {note}
        </div>
        <div id={SHEET_TOOLS_ID} className="sheet-tools no-print" />
        <div className="sheet-facts">
          {report ? (
            <Facts report={report} onCleanups={() => setDetailsOpen(true)} />
          ) : (
            <span>{words.private}</span>
          )}
        </div>
      </div>
    </section>
  );
}
