import { Plus } from 'lucide-react';
import { Children, type ReactNode, useContext } from 'react';
import type { Expression } from '../../../analyzers/probability/types.ts';
import { Button, IconButton, Select } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { isOperation, write } from '../notation.ts';
import { type Relation, vocabulary } from '../vocabulary.ts';
import { clauseOn, labelsOf, newTest, withRelation, withSubject } from './edits.ts';
import { choicesOf, type ExpressionProps, ModelContext, Remove } from './fields.tsx';
import { formMessages } from './messages.ts';

import { isYesOrNo, Quantity } from './Quantity.tsx';

/** Events and facts as sentences with a control for each word. */

function Clause({ level, value, onChange }: ExpressionProps): ReactNode {
  const [words, terms, model] = [
    useMessages(formMessages),
    useMessages(vocabulary),
    useContext(ModelContext),
  ];
  if (!isOperation(value) || !(value.op in terms.relations)) {
    return (
      <Quantity
        level={level}
        value={value}
        isSubject
        onChange={(next) => onChange(isYesOrNo(next) ? next : clauseOn(next, model))}
      />
    );
  }
  const { args } = value;
  const op = value.op as Relation;
  const [subject, ...objects] = args;
  const labels = labelsOf(subject, model);
  const wordsOnly = labels.length > 0 && labels.every((label) => typeof label === 'string');
  const relations = choicesOf(terms.relations).filter(
    (choice) => !wordsOnly || [op, '=', '!=', 'in'].includes(choice.value),
  );
  return (
    <>
      <Quantity
        level={level}
        value={subject}
        isSubject
        onChange={(next) => onChange(isYesOrNo(next) ? next : withSubject(op, args, next, model))}
      />
      <Select
        label={words.relation}
        hideLabel
        value={op}
        choices={relations}
        onChange={(next) => onChange(withRelation(args, next))}
      />
      {Children.toArray(
        objects.flatMap((object, index) => [
          // biome-ignore lint/correctness/useJsxKeyInIterable: Children.toArray keys them by place
          <Quantity
            level={level}
            value={object}
            labels={labels}
            onChange={(next) => onChange({ op, args: args.with(index + 1, next) })}
          />,
        ]),
      )}
      {op === 'in' && (
        <IconButton
          icon={Plus}
          label={words.addValue}
          onClick={() =>
            onChange({ op, args: [...args, labels.find((label) => !objects.includes(label)) ?? 1] })
          }
        />
      )}
      {op === 'in' && objects.length > 1 && (
        <Remove
          what={write(args[args.length - 1])}
          onClick={() => onChange({ op, args: args.slice(0, -1) })}
        />
      )}
    </>
  );
}

function Conditions({ level, value, onChange }: ExpressionProps): ReactNode {
  const [words, terms] = [useMessages(formMessages), useMessages(vocabulary)];
  if (!isOperation(value) || !['and', 'or', 'not'].includes(value.op)) {
    return (
      <div className="phrase">
        <Clause level={level} value={value} onChange={onChange} />
      </div>
    );
  }
  const { op, args } = value;
  const without = (index: number): Expression =>
    args.length > 2 ? { op, args: args.toSpliced(index, 1) } : args[1 - index];
  return (
    <div className="conditions">
      {op === 'not' && (
        <div className="phrase">
          <strong>{words.negated}</strong>
          <Remove what={words.negated} onClick={() => onChange(args[0])} />
        </div>
      )}
      {args.map((arg, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a condition is known by its place, since all in it can be edited
        <div className="condition" key={index}>
          {index > 0 && (
            <Select
              label={words.joiner}
              hideLabel
              value={op}
              choices={choicesOf({ and: terms.and, or: terms.or })}
              onChange={(next) => onChange({ op: next, args })}
            />
          )}
          <Conditions
            level={level}
            value={arg}
            onChange={(next) => onChange({ op, args: args.with(index, next) })}
          />
          {args.length > 1 && (
            <Remove what={words.condition(index + 1)} onClick={() => onChange(without(index))} />
          )}
        </div>
      ))}
    </div>
  );
}

/** Something that holds or fails, with the buttons that add to it. */
export function Test({ level, value, onChange }: ExpressionProps): ReactNode {
  const [words, terms, model] = [
    useMessages(formMessages),
    useMessages(vocabulary),
    useContext(ModelContext),
  ];
  const fresh = (): Expression => newTest(level, model);
  const join = (op: 'and' | 'or'): void =>
    onChange({ op, args: [...(isOperation(value) && value.op === op ? value.args : [value]), fresh()] });
  if (value === 1) {
    return (
      <Button variant={level === 'thing' ? 'quiet' : 'primary'} onClick={() => onChange(fresh())}>
        {level === 'thing' ? terms.anything : words.chooseEvent}
      </Button>
    );
  }
  const opposite: Expression =
    isOperation(value) && value.op === 'not' ? value.args[0] : { op: 'not', args: [value] };
  return (
    <div className={level === 'thing' ? 'phrase' : 'test'}>
      <Conditions level={level} value={value} onChange={onChange} />
      {level === 'thing' ? (
        <IconButton
          icon={Plus}
          label={words.addCondition}
          onClick={() => join(isOperation(value) && value.op === 'or' ? 'or' : 'and')}
        />
      ) : (
        <div className="row">
          <Button variant="quiet" icon={Plus} onClick={() => join('and')}>
            {terms.and}
          </Button>
          {level === 'outcome' && (
            <Button variant="quiet" icon={Plus} onClick={() => join('or')}>
              {terms.or}
            </Button>
          )}
          {level === 'outcome' && (
            <Button variant="quiet" onClick={() => onChange(opposite)}>
              {words.opposite}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
