import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId, useState } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  /** At most one `primary` in sight; `link` sits in running text. */
  variant?: 'plain' | 'primary' | 'quiet' | 'danger' | 'link';
  icon?: LucideIcon;
}

export function Button({
  variant = 'plain',
  icon: Icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button button-${variant} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className = '',
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button
      variant="quiet"
      className={`button-icon ${className}`}
      aria-label={label}
      title={label}
      {...rest}
    />
  );
}

export interface Choice<Value> {
  value: Value;
  label: string;
}

interface ChoiceProps<Value> {
  label: string;
  /** The label is then for screen readers alone. */
  hideLabel?: boolean;
  value: Value;
  choices: readonly Choice<Value>[];
  onChange(value: Value): void;
}

/** One of a few choices, all in sight. */
export function Segmented<Value>({
  label,
  hideLabel,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="field" role="radiogroup" aria-labelledby={name}>
      <span id={name} className={hideLabel ? 'unseen' : 'field-label'}>
        {label}
      </span>
      <div className="segmented">
        {choices.map((choice) => (
          <label key={choice.label}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.label}
          </label>
        ))}
      </div>
    </div>
  );
}

/** A label above the control that `children` makes with the given id. */
export function Field({
  label,
  hideLabel,
  children,
}: {
  label: string;
  hideLabel?: boolean;
  children(id: string): ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'unseen' : 'field-label'}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

export function Select<Value>({ value, choices, onChange, ...field }: ChoiceProps<Value>): ReactNode {
  const chosen = choices.findIndex((choice) => choice.value === value);
  return (
    <Field {...field}>
      {(id) => (
        <select
          id={id}
          value={chosen}
          onChange={(event) => onChange(choices[Number(event.target.value)].value)}
        >
          {choices.map((choice, index) => (
            <option key={`${choice.value} ${choice.label}`} value={index}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  label: string;
  onChange(value: string): void;
}

export function TextArea({ label, onChange, ...rest }: TextAreaProps): ReactNode {
  return (
    <Field label={label}>
      {(id) => <textarea id={id} rows={5} {...rest} onChange={({ target }) => onChange(target.value)} />}
    </Field>
  );
}

interface NumberFieldProps extends Omit<ChoiceProps<number>, 'choices'> {
  min?: number;
  max?: number;
  step?: number;
}

/** Reports only valid numbers, and leaves alone what is half typed. */
export function NumberField({ label, hideLabel, value, onChange, ...range }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <Field label={label} hideLabel={hideLabel}>
      {(id) => (
        <input
          id={id}
          type="number"
          className="number-field"
          required
          {...range}
          value={draft ?? value}
          onChange={({ target }) => {
            setDraft(target.value);
            if (target.validity.valid) onChange(target.valueAsNumber);
          }}
          onBlur={() => setDraft(undefined)}
        />
      )}
    </Field>
  );
}

export function Checkbox({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}
