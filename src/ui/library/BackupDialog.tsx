import { ArchiveRestore, Download, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../parts/controls.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { useMessages } from '../parts/i18n.ts';
import { Notice } from '../parts/layout.tsx';
import { partsMessages } from '../parts/messages.ts';
import { saveFile } from '../parts/save.ts';
import { missingItems, readBackup, writeBackup } from './backup.ts';
import { libraryMessages } from './messages.ts';
import { eraseEverything } from './storage.ts';
import { COLLECTION_NAMES, newIdentity, put, useLibrary } from './store.ts';
import { MOST_TEXTS } from './texts.ts';

function backUp(): void {
  const today = new Date().toLocaleDateString('sv'); // Year, month, day.
  saveFile(
    `wendu-${today}.json`,
    new Blob([writeBackup(useLibrary.getState())], { type: 'application/json' }),
  );
}

/** Backing up, restoring and erasing. */
export default function BackupDialog({ onClose }: { onClose(): void }): ReactNode {
  const words = useMessages(libraryMessages);
  const common = useMessages(partsMessages);
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ tone: 'info' | 'danger'; message: string }>();
  const [erasing, setErasing] = useState(false);

  async function restore(file: File): Promise<void> {
    const backup = readBackup(await file.text().catch(() => ''));
    if (typeof backup === 'string')
      return setOutcome({ tone: 'danger', message: words.backupProblems[backup] });
    const library = useLibrary.getState();
    const missing = COLLECTION_NAMES.map((name) => ({
      name,
      items: missingItems(library[name], backup[name], () => newIdentity().id),
    }));
    const texts = missing.find(({ name }) => name === 'texts')?.items.length ?? 0;
    if (library.texts.length + texts > MOST_TEXTS)
      return setOutcome({ tone: 'danger', message: common.limits.texts(MOST_TEXTS) });
    for (const { name, items } of missing) put(name, items);
    setOutcome({ tone: 'info', message: words.restored(texts, backup.texts.length - texts) });
  }

  async function erase(): Promise<void> {
    if (!(await eraseEverything())) setOutcome({ tone: 'danger', message: words.notErased });
  }

  return (
    <Dialog title={words.backupOrErase} onClose={onClose}>
      <p className="muted">{words.backupAbout}</p>
      <div className="row">
        <Button variant="primary" icon={Download} onClick={backUp}>
          {words.backUp}
        </Button>
        <Button icon={ArchiveRestore} onClick={() => picker.current?.click()}>
          {words.restore}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) restore(target.files[0]);
            target.value = '';
          }}
        />
      </div>
      <div role="status">{outcome && <Notice tone={outcome.tone}>{outcome.message}</Notice>}</div>
      <div className="section stack">
        <p className="muted">{words.eraseAbout}</p>
        {erasing && <Notice tone="danger">{words.eraseWarning}</Notice>}
        <div className="row">
          <Button
            variant={erasing ? 'plain' : 'danger'}
            icon={erasing ? undefined : Trash2}
            onClick={() => setErasing(!erasing)}
          >
            {erasing ? common.cancel : words.erase}
          </Button>
          {erasing && (
            <Button variant="danger" icon={Trash2} onClick={erase}>
              {words.eraseNow}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
