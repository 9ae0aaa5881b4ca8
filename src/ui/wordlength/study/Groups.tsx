import { Plus, X } from 'lucide-react';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { update, useCollection } from '../../library/store.ts';
import { groupsOf, openText, titleOf } from '../../library/texts.ts';
import { series } from '../../parts/chart-style.ts';
import { Button, Field, IconButton } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { usePages } from '../../parts/use-pages.tsx';
import { studyMessages } from '../messages/study.ts';
import { AddTexts } from './AddTexts.tsx';
import type { Group, Study } from './studies.ts';

interface StudyProps {
  study: Study;
  onChange(change: Partial<Study>): void;
}

/** As many as there are colours and marks to tell apart. */
const MOST_GROUPS = 6;
const PAGE = 10;

function GroupCard({
  study,
  group,
  color,
  onChange,
}: StudyProps & { group: Group; color: string }): ReactNode {
  const words = useMessages(studyMessages);
  const [isAdding, setIsAdding] = useState(false);
  const { shown, more } = usePages(group.texts.length, PAGE);
  const { name, texts } = group;
  const holdBack = (id: string, isHeld: boolean): void =>
    onChange({ heldBack: isHeld ? [...study.heldBack, id] : study.heldBack.filter((each) => each !== id) });
  return (
    <section className="card study-group" style={{ borderTopColor: color }} aria-label={name}>
      <header>
        <h3>{name}</h3>
        <span className="muted small">{words.textCount(texts.length)}</span>
        <IconButton
          icon={X}
          className="no-print"
          label={words.removeGroup(name)}
          onClick={() => onChange({ groups: study.groups.filter((each) => each !== name) })}
        />
      </header>
      <ul>
        {texts.slice(0, shown).map((text) => (
          <li key={text.id}>
            <button type="button" className="study-text" onClick={() => openText(text.id)}>
              {titleOf(text)}
            </button>
            {study.test === 'held-back' && (
              <label className="checkbox muted small">
                <input
                  type="checkbox"
                  aria-label={words.holdBackText(titleOf(text))}
                  checked={study.heldBack.includes(text.id)}
                  onChange={(event) => holdBack(text.id, event.target.checked)}
                />
                {words.holdBack}
              </label>
            )}
            <IconButton
              icon={X}
              className="no-print"
              label={words.removeText(titleOf(text))}
              onClick={() => update('texts', text.id, { group: undefined })}
            />
          </li>
        ))}
      </ul>
      <div className="row no-print">
        <Button icon={Plus} aria-label={words.addTo(name)} onClick={() => setIsAdding(true)}>
          {words.addTexts}
        </Button>
        {more}
      </div>
      {isAdding && <AddTexts group={group} onClose={() => setIsAdding(false)} />}
    </section>
  );
}

function NewGroup({ study, onChange }: StudyProps): ReactNode {
  const words = useMessages(studyMessages);
  const unused = [...groupsOf(useCollection('texts')).keys()].filter((name) => !study.groups.includes(name));
  const [draft, setDraft] = useState('');
  const list = useId();
  const add = (event: FormEvent): void => {
    event.preventDefault();
    if (draft.trim()) onChange({ groups: [...new Set([...study.groups, draft.trim()])] });
    setDraft('');
  };
  return (
    <form className="fields no-print" onSubmit={add}>
      <Field label={words.groupName}>
        {(id) => (
          <input
            id={id}
            required
            list={list}
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
          />
        )}
      </Field>
      <datalist id={list}>
        {unused.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Button type="submit" variant={study.groups.length < 2 ? 'primary' : 'plain'}>
        {words.addGroup}
      </Button>
    </form>
  );
}

export function Groups({ groups, ...props }: StudyProps & { groups: readonly Group[] }): ReactNode {
  return (
    <>
      <div className="study-groups">
        {groups.map((group, at) => (
          <GroupCard key={group.name} group={group} color={series(at).color} {...props} />
        ))}
      </div>
      {groups.length < MOST_GROUPS && <NewGroup {...props} />}
    </>
  );
}
