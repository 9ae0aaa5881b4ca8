import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { newIdentity, put, remove, useCollection } from '../library/store.ts';
import { Button, Field } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { usePages } from '../parts/use-pages.tsx';
import { adaptMessages } from './messages/adapt.ts';

const PAGE = 20;

/** Stops names and words from being marked, in every text. */
export function exempt(forms: string[]): void {
  put(
    'exemptions',
    forms.map((id) => ({ ...newIdentity(), id })),
  );
}

export function Exemptions(): ReactNode {
  const words = useMessages(adaptMessages);
  const exemptions = useCollection('exemptions');
  const [typed, setTyped] = useState('');
  const { shown, more } = usePages(exemptions.length, PAGE);

  return (
    <div className="stack no-print">
      <form
        className="fields exempt-form"
        onSubmit={(event) => {
          event.preventDefault();
          exempt(typed.match(/[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*/gu) ?? []);
          setTyped('');
        }}
      >
        <Field label={words.exempt}>
          {(id) => (
            <input
              id={id}
              placeholder={words.exemptHint}
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
        </Field>
        <Button type="submit">{words.add}</Button>
      </form>
      {exemptions.length > 0 && (
        <div className="row">
          {exemptions
            .slice(-shown)
            .reverse()
            .map(({ id }) => (
              <button
                type="button"
                className="chip"
                key={id}
                aria-label={words.markAgain(id)}
                onClick={() => remove('exemptions', [id])}
              >
                {id}
                <X aria-hidden />
              </button>
            ))}
          {more}
        </div>
      )}
    </div>
  );
}
