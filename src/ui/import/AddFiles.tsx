import { FilePlus2, FolderPlus, ListChecks } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { importMessages } from './messages.ts';
import { arrange, importFiles } from './picking.ts';
import { useImport } from './store.ts';

/** With a `group`, every text goes into it, and the page stays where it is. */
export function AddFilesButton({ folder, group }: { folder?: boolean; group?: string }): ReactNode {
  const words = useMessages(importMessages);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={folder ? FolderPlus : FilePlus2} onClick={() => picker.current?.click()}>
        {folder ? words.addFolder : words.addFiles}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const files = arrange(
            [...(target.files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name })),
          );
          importFiles(group ? files.map(({ file }) => ({ file, group })) : files, !!group);
          target.value = '';
        }}
      />
    </>
  );
}

export function AddFiles(): ReactNode {
  const words = useMessages(importMessages);
  const hasReport = useImport(({ outcomes }) => outcomes.length > 0);
  return (
    <>
      <AddFilesButton />
      <AddFilesButton folder />
      {hasReport && (
        <Button variant="quiet" icon={ListChecks} onClick={() => useImport.setState({ reportOpen: true })}>
          {words.report}
        </Button>
      )}
    </>
  );
}
