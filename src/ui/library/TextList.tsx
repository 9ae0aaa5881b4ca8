import { Trash2 } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue, useState } from 'react';
import { Button, IconButton } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { useSettings } from '../parts/settings.ts';
import { libraryMessages } from './messages.ts';
import type { LibraryText } from './schema.ts';
import { useCollection } from './store.ts';
import { groupsOf, openText, titleOf } from './texts.ts';
import { discard } from './trash.ts';

const SEARCH_FROM = 8;
const PAGE = 60;

const TextRow = memo(function TextRow({ text, active }: { text: LibraryText; active: boolean }): ReactNode {
  const words = useMessages(libraryMessages);
  const title = titleOf(text);
  return (
    <li className="library-row">
      <button
        type="button"
        className="library-open"
        aria-current={active || undefined}
        title={title}
        onClick={() => openText(text.id)}
      >
        {title}
      </button>
      <IconButton icon={Trash2} label={words.deleteText(title)} onClick={() => discard('texts', [text.id])} />
    </li>
  );
});

function Group({ name, texts }: { name: string | undefined; texts: LibraryText[] }): ReactNode {
  const words = useMessages(libraryMessages);
  const { showMore } = useMessages(partsMessages);
  const activeId = useSettings((settings) => settings.activeId);
  const [shown, setShown] = useState(PAGE);
  return (
    <div>
      {name && (
        <div className="library-row">
          <h3>{name}</h3>
          <IconButton
            icon={Trash2}
            label={words.deleteGroup(name)}
            onClick={() =>
              discard(
                'texts',
                texts.map((text) => text.id),
              )
            }
          />
        </div>
      )}
      <ul>
        {texts.map(
          (text, index) =>
            (index < shown || text.id === activeId) && (
              <TextRow key={text.id} text={text} active={text.id === activeId} />
            ),
        )}
      </ul>
      {texts.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + PAGE)}>
          {showMore(texts.length - shown)}
        </Button>
      )}
    </div>
  );
}

/** The library's texts: first those in no group, then each group. */
export function TextList(): ReactNode {
  const words = useMessages(libraryMessages);
  const texts = useCollection('texts');
  const [query, setQuery] = useState('');
  const sought = useDeferredValue(query).trim().toLowerCase();
  const found = sought
    ? texts.filter((text) => `${titleOf(text)} ${text.group ?? ''}`.toLowerCase().includes(sought))
    : texts;
  const ungrouped = found.filter((text) => !text.group?.trim());

  return (
    <>
      {(texts.length >= SEARCH_FROM || query) && (
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
      )}
      <div className="library-list stack">
        {found.length === 0 && (
          <p className="muted small">{texts.length === 0 ? words.empty : words.noMatch}</p>
        )}
        {ungrouped.length > 0 && <Group name={undefined} texts={ungrouped} />}
        {[...groupsOf(found)].map(([name, members]) => (
          <Group key={name} name={name} texts={members} />
        ))}
      </div>
    </>
  );
}
