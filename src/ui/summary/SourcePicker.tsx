import type { ReactNode } from 'react';
import { useCollection } from '../library/store.ts';
import { groupsOf, hasWords, titleOf } from '../library/texts.ts';
import { Button, Checkbox } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { usePages } from '../parts/use-pages.tsx';
import { choose } from './choices.ts';
import { useJob } from './job.ts';
import { summaryMessages } from './messages/summary.ts';
import { SourceNumber } from './Sentence.tsx';

const PAGE = 50;

/** Ticks for the library's texts, and short cuts for all of them or a group. */
export function SourcePicker(): ReactNode {
  const words = useMessages(summaryMessages);
  const texts = useCollection('texts').filter(hasWords);
  const ids = useJob().sources.map(({ id }) => id);
  const { shown, more } = usePages(texts.length, PAGE);
  const shortCuts = [[words.allTexts, texts] as const, ...groupsOf(texts), [words.noTexts, []] as const];
  if (texts.length < 2) return <p className="muted">{words.addMore}</p>;
  return (
    <>
      <div className="row">
        {shortCuts.map(([name, members]) => (
          <Button key={name} onClick={() => choose({ sourceIds: members.map(({ id }) => id) })}>
            {name}
          </Button>
        ))}
      </div>
      <ul className="source-list" aria-label={words.chooseTexts}>
        {texts.slice(0, shown).map((text) => (
          <li key={text.id}>
            <Checkbox
              checked={ids.includes(text.id)}
              onChange={(checked) =>
                choose({ sourceIds: checked ? [...ids, text.id] : ids.filter((id) => id !== text.id) })
              }
            >
              {titleOf(text)}
            </Checkbox>
            {ids.length > 1 && ids.includes(text.id) && <SourceNumber index={ids.indexOf(text.id)} />}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
