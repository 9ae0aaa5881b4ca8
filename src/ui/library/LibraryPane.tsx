import './library.css';
import { Archive, Plus, Undo2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { AddFiles } from '../import/AddFiles.tsx';
import { Button } from '../parts/controls.tsx';
import { focusEditor } from '../parts/desk.ts';
import { useMessages } from '../parts/i18n.ts';
import { libraryMessages } from './messages.ts';
import { useLibrary } from './store.ts';
import { TextList } from './TextList.tsx';
import { openText } from './texts.ts';
import { useTrash } from './trash.ts';

const BackupDialog = lazy(() => import('./BackupDialog.tsx'));

export function LibraryPane({ overviewLink }: { overviewLink: ReactNode }): ReactNode {
  const words = useMessages(libraryMessages);
  const undoDelete = useTrash((trash) => trash.restorers.at(-1));
  const several = useLibrary((library) => library.texts.length > 1);
  const [backupOpen, setBackupOpen] = useState(false);
  const startText = (): void => {
    openText(null);
    focusEditor();
  };

  return (
    <aside id="library" className="library stack no-print" aria-label={words.library}>
      <div className="library-actions">
        <Button icon={Plus} onClick={startText}>
          {words.newText}
        </Button>
        <AddFiles />
      </div>
      <div className="library-heading row spread">
        <h2>{words.library}</h2>
        {several && overviewLink}
      </div>
      <TextList />
      <div className="library-foot">
        {undoDelete && (
          <Button variant="quiet" icon={Undo2} onClick={undoDelete}>
            {words.undoDelete}
          </Button>
        )}
        <Button variant="quiet" icon={Archive} onClick={() => setBackupOpen(true)}>
          {words.backupOrErase}
        </Button>
      </div>
      <Suspense>{backupOpen && <BackupDialog onClose={() => setBackupOpen(false)} />}</Suspense>
    </aside>
  );
}
