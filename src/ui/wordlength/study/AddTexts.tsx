import { type FormEvent, type ReactNode, useState } from 'react';
import { AddFilesButton } from '../../import/AddFiles.tsx';
import { update, useCollection } from '../../library/store.ts';
import { addTexts, titleOf } from '../../library/texts.ts';
import { Button, Field, Select } from '../../parts/controls.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { studyMessages } from '../messages/study.ts';
import type { Group } from './studies.ts';

/** Stays open, so that she can paste one text after another. */
export function AddTexts({ group, onClose }: { group: Group; onClose(): void }): ReactNode {
  const words = useMessages(studyMessages);
  const loose = useCollection('texts').filter((text) => !text.group?.trim());
  const [draft, setDraft] = useState('');
  const keepDraft = (): void => {
    if (/\S/.test(draft) && addTexts([{ title: '', text: draft, group: group.name }]).length > 0)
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
        <Field label={words.pasted}>
          {(id) => (
            <textarea
              id={id}
              rows={7}
              required
              value={draft}
              onChange={(event) => setDraft(event.target.value)}
            />
          )}
        </Field>
        <div className="row">
          <Button type="submit" variant="primary">
            {words.addPasted}
          </Button>
          <AddFilesButton group={group.name} />
        </div>
      </form>
      {loose.length > 0 && (
        <Select<string | undefined>
          label={words.fromLibrary}
          value={undefined}
          choices={[
            { value: undefined, label: words.chooseText },
            ...loose.map((text) => ({ value: text.id, label: titleOf(text) })),
          ]}
          onChange={(id) => id && update('texts', id, { group: group.name })}
        />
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
