import { type FormEvent, type ReactNode, useState } from 'react';
import { AddFilesButton } from '../../import/AddFiles.tsx';
import { update, useCollection } from '../../library/store.ts';
import { addTexts, hasWords, titleOf } from '../../library/texts.ts';
import { Button, Select, TextArea } from '../../parts/controls.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { studyMessages } from '../messages/study.ts';
import type { Group } from './studies.ts';

/** Stays open, so that she can paste one text after another. */
export function AddTexts({ group, onClose }: { group: Group; onClose(): void }): ReactNode {
  const words = useMessages(studyMessages);
  const loose = useCollection('texts').filter((text) => !text.group?.trim());
  const [draft, setDraft] = useState('');
  const [chosenId, setChosenId] = useState<string>();
  const chosen = loose.find(({ id }) => id === chosenId) ?? loose.at(0);
  const keepDraft = (): void => {
    if (hasWords({ text: draft }) && addTexts([{ title: '', text: draft, group: group.name }]).length > 0)
      setDraft('');
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    keepDraft();
  };
  // A text that is pasted but not yet added is not thrown away.
  const close = (): void => {
    keepDraft();
    onClose();
  };
  return (
    <Dialog title={words.addTo(group.name)} onClose={close}>
      <form className="stack" onSubmit={submit}>
        <TextArea label={words.pasted} rows={7} required value={draft} onChange={setDraft} />
        <div className="row">
          <Button type="submit" variant="primary">
            {words.addPasted}
          </Button>
          <AddFilesButton group={group.name} />
        </div>
      </form>
      {chosen && (
        <div className="fields">
          <Select
            label={words.fromLibrary}
            value={chosen.id}
            choices={loose.map((text) => ({ value: text.id, label: titleOf(text) }))}
            onChange={setChosenId}
          />
          <Button onClick={() => update('texts', chosen.id, { group: group.name })}>{words.addChosen}</Button>
        </div>
      )}
      <div className="row spread">
        <span className="muted" role="status">
          {words.textCount(group.texts.length)}
        </span>
        <Button onClick={close}>{words.done}</Button>
      </div>
    </Dialog>
  );
}
