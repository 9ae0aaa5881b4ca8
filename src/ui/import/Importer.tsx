import './import.css';
import { FileDown } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { Button } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { importMessages } from './messages.ts';
import { droppedFiles, importFiles } from './picking.ts';
import { useImport } from './store.ts';

const Report = lazy(() => import('./Report.tsx'));

/** Takes files that are dropped anywhere, and says whether some are being dragged over the page. */
function useDrop(): boolean {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let depth = 0; // Each element is entered before the one around it is left.
    const on = (
      type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
      act: (transfer: DataTransfer) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act(event.dataTransfer);
        setOver(depth > 0);
      };
      window.addEventListener(type, listener, { signal: listening.signal, capture: true });
    };
    on('dragenter', () => depth++);
    on('dragleave', () => (depth = Math.max(0, depth - 1)));
    on('dragover', (transfer) => (transfer.dropEffect = 'copy'));
    on('drop', (transfer) => {
      depth = 0;
      droppedFiles(transfer).then(importFiles);
    });
    return () => listening.abort();
  }, []);
  return over;
}

function Reading(): ReactNode {
  const words = useMessages(importMessages);
  const { cancel } = useMessages(partsMessages);
  const reading = useImport((state) => state.reading);
  if (!reading) return null;
  const { name, done, count, share, stop } = reading;
  return (
    <section className="import-progress toast no-print" aria-label={words.addFiles}>
      <label>
        <span className="small">{words.reading(done + 1, count)}</span>
        <span className="import-name small muted">{name}</span>
        <progress max={count} value={done + share} />
      </label>
      <Button onClick={stop}>{cancel}</Button>
    </section>
  );
}

/** The drop target, the progress of a batch, and its report. */
export function Importer(): ReactNode {
  const words = useMessages(importMessages);
  const over = useDrop();
  const reportOpen = useImport((state) => state.reportOpen);
  return (
    <>
      {over && (
        <div className="import-drop" aria-hidden>
          <FileDown />
          <strong>{words.drop}</strong>
          <span>{words.formats}</span>
        </div>
      )}
      <Reading />
      <Suspense>{reportOpen && <Report />}</Suspense>
    </>
  );
}
