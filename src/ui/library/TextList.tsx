import { Trash2 } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode, useDeferredValue, useState } from 'react';
import { IconButton } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { useSettings } from '../parts/settings.ts';
import { usePages } from '../parts/use-pages.tsx';
import { libraryMessages } from './messages.ts';
import type { LibraryText } from './schema.ts';
import { useCollection } from './store.ts';
import { groupsOf, openText, titleOf } from './texts.ts';
import { discard } from './trash.ts';

const SEARCH_FROM = 8;
const PAGE = 60;

const ARROW_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

const rowButtons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('.library-open')];

function moveByArrow(event: KeyboardEvent<HTMLElement>): void {
  const step = ARROW_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const rows = rowButtons();
  rows[rows.indexOf(event.currentTarget) + step]?.focus();
}

/** Deletes texts, and hands the focus to the row after `shownIn`, so that it is not lost with them. */
function discardShown(texts: LibraryText[], shownIn: Element | null): void {
  const others = rowButtons().filter((row) => !shownIn?.contains(row));
  const next = others.find(
    (row) => shownIn?.compareDocumentPosition(row) === Node.DOCUMENT_POSITION_FOLLOWING,
  );
  (next ?? others.at(-1) ?? document.querySelector<HTMLElement>('.library-actions button'))?.focus();
  discard(
    'texts',
    texts.map(({ id }) => id),
  );
}

/** Tab stops at one row only, or a large library would bar the way to the text. Arrows reach the others. */
interface Roving {
  stopId: string | undefined;
  onFocus(id: string): void;
}

interface TextRowProps extends Pick<Roving, 'onFocus'> {
  text: LibraryText;
  active: boolean;
  tabIndex: number;
}

const TextRow = memo(function TextRow({ text, active, tabIndex, onFocus }: TextRowProps): ReactNode {
  const words = useMessages(libraryMessages);
  const title = titleOf(text);
  return (
    <li className="library-row">
      <button
        type="button"
        className="library-open"
        aria-current={active || undefined}
        title={title}
        tabIndex={tabIndex}
        onFocus={() => onFocus(text.id)}
        onKeyDown={moveByArrow}
        onClick={() => openText(text.id)}
      >
        {title}
      </button>
      <IconButton
        icon={Trash2}
        label={words.deleteText(title)}
        tabIndex={tabIndex}
        onClick={({ currentTarget }) => discardShown([text], currentTarget.closest('li'))}
      />
    </li>
  );
});

function Group({
  name,
  texts,
  stopId,
  onFocus,
}: { name?: string; texts: LibraryText[] } & Roving): ReactNode {
  const words = useMessages(libraryMessages);
  const activeId = useSettings((settings) => settings.activeId);
  const { shown, more } = usePages(texts.length, PAGE);
  return (
    <div className="library-group">
      {name && (
        <div className="library-row">
          <h3>{name}</h3>
          <IconButton
            icon={Trash2}
            label={words.deleteGroup(name)}
            onClick={({ currentTarget }) => discardShown(texts, currentTarget.closest('.library-group'))}
          />
        </div>
      )}
      <ul>
        {texts.map(
          (text, index) =>
            (index < shown || text.id === activeId || text.id === stopId) && (
              <TextRow
                key={text.id}
                text={text}
                active={text.id === activeId}
                tabIndex={text.id === stopId ? 0 : -1}
                onFocus={onFocus}
              />
            ),
        )}
      </ul>
      {more}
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
  const activeId = useSettings((settings) => settings.activeId);
  const [focusedId, onFocus] = useState<string>();
  const stop =
    found.find(({ id }) => id === focusedId) ?? found.find(({ id }) => id === activeId) ?? found[0];
  const roving = { stopId: stop?.id, onFocus };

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
        {ungrouped.length > 0 && <Group texts={ungrouped} {...roving} />}
        {[...groupsOf(found)].map(([name, members]) => (
          <Group key={name} name={name} texts={members} {...roving} />
        ))}
      </div>
    </>
  );
}
