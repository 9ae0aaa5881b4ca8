export interface PickedFile {
  file: File;
  group?: string;
}

/** Hidden files, Office's lock files, and the pictures and scripts saved beside a web page. */
const CLUTTER = /^(?:\.|~\$|__MACOSX$|(?:thumbs\.db|desktop\.ini)$)|^~.*\.tmp$|_files$/i;

/** Files in the order of their paths. A subfolder's name is the group; so is a folder's, when there are several. */
export function arrange(found: { file: File; path: string }[]): PickedFile[] {
  const files = found
    .map(({ file, path }) => ({ file, path, folders: path.split('/').filter(Boolean).slice(0, -1) }))
    .filter(({ file, folders }) => ![...folders.slice(1), file.name].some((name) => CLUTTER.test(name)))
    .sort((a, b) => a.path.localeCompare(b.path, undefined, { numeric: true }));
  const isOneFolder = files.every(({ folders }) => folders[0] === files[0].folders[0]);
  return files.map(({ file, folders }) => ({
    file,
    group: folders.slice(isOneFolder ? 1 : 0).join(' / ') || undefined,
  }));
}

async function filesIn(entry: FileSystemEntry): Promise<{ file: File; path: string }[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, path: entry.fullPath }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found = [];
  // Each call gives only some of the entries.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return found;
    for (const each of some.filter(({ name }) => !CLUTTER.test(name))) found.push(...(await filesIn(each)));
  }
}

/** To be called during the drop event, after which the browser empties the transfer. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const itself = file ? [{ file, path: file.name }] : [];
    // A folder that the browser will not open stays in the batch, and gets its message there.
    return entry?.isDirectory ? filesIn(entry).catch(() => itself) : itself;
  });
  return arrange((await Promise.all(found)).flat());
}

/** `stay` keeps her where she is, for a dialog that adds texts to its own list. */
export async function importFiles(files: PickedFile[], stay = false): Promise<void> {
  await (await import('./batch.ts')).runBatch(files, stay);
}
