import { X } from 'lucide-react';
import { type ComponentType, createContext, type ReactNode, useContext, useState } from 'react';
import type { Expression, Model } from '../../../analyzers/probability/types.ts';
import { type Choice, IconButton } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { parse, write } from '../notation.ts';
import type { Level } from './edits.ts';
import { formMessages } from './messages.ts';

export interface Editing<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** The model that the form is editing. */
export const ModelContext = createContext<Model>({ pools: [], draws: [], ask: 0 });

export interface ExpressionProps<Node = Expression> {
  level: Level;
  value: Node;
  onChange(value: Expression): void;
}

/** Tests hold quantities and quantities hold tests; this is how the inner ones reach the outer. */
export const TestEditor = createContext<ComponentType<ExpressionProps>>(() => null);

export function choicesOf<Key extends string>(labels: Record<Key, string>): Choice<Key>[] {
  return (Object.keys(labels) as Key[]).map((value) => ({ value, label: labels[value] }));
}

interface TypedFieldProps<Value> {
  label: string;
  text: string;
  /** Undefined for what makes no sense, or not yet. */
  read(text: string): Value | undefined;
  onChange(value: Value): void;
}

/** Reports what is typed as soon as it makes sense, and leaves alone what is half typed. */
export function TypedField<Value>({ label, text, read, onChange }: TypedFieldProps<Value>): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      className="typed-field"
      aria-label={label}
      aria-invalid={draft !== undefined && read(draft) === undefined}
      autoComplete="off"
      spellCheck={false}
      size={Math.max(3, (draft ?? text).length + 1)}
      value={draft ?? text}
      onChange={({ target, nativeEvent }) => {
        setDraft(target.value);
        // The letters of unfinished pinyin are no unknowns.
        const value = (nativeEvent as InputEvent).isComposing ? undefined : read(target.value);
        if (value !== undefined) onChange(value);
      }}
      onCompositionEnd={({ currentTarget }) => {
        const value = read(currentTarget.value);
        if (value !== undefined) onChange(value);
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}

interface ValueFieldProps extends Editing<Expression> {
  label: string;
  /** Besides numbers: any `label`, or any one `letter` as a new unknown. */
  allows?: 'label' | 'letter';
}

export function ValueField({ label, value, allows, onChange }: ValueFieldProps): ReactNode {
  const { unknowns = [] } = useContext(ModelContext);
  const isUnknown = (word: string): boolean =>
    allows !== 'label' &&
    (unknowns.some(({ name }) => name === word) || (allows === 'letter' && /^[a-z]$/i.test(word)));
  const read = (text: string): Expression | undefined =>
    parse(text, isUnknown) ?? ((allows === 'label' && text.trim()) || undefined);
  return <TypedField label={label} text={write(value)} read={read} onChange={onChange} />;
}

export function Remove({ what, onClick }: { what: string; onClick(): void }): ReactNode {
  return <IconButton icon={X} label={useMessages(formMessages).remove(what)} onClick={onClick} />;
}
