import { Sigma } from 'lucide-react';
import { Children, type ReactNode, useContext } from 'react';
import type {
  Aggregate,
  Aggregator,
  Expression,
  Measure,
  Operation,
  Operator,
} from '../../../analyzers/probability/types.ts';
import { Checkbox, type Choice, IconButton, Select } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { inWords, isAggregate, isMeasure, OF_TESTS, YES_OR_NO } from '../describe.ts';
import { isOperation, isWritable, SIGNS, write } from '../notation.ts';
import { Slots } from '../Slots.tsx';
import { asChain, scoresIn } from '../scores.ts';
import { sizeOf } from '../selection.ts';
import { vocabulary } from '../vocabulary.ts';
import { attributesOf, newQuantity, newTest, withAggregator, withSelection } from './edits.ts';
import {
  choicesOf,
  type Editing,
  type ExpressionProps,
  ModelContext,
  Remove,
  TestEditor,
  ValueField,
} from './fields.tsx';
import { formMessages } from './messages.ts';
import { ScoreTable } from './ScoreTable.tsx';
import { ThingsSelect } from './ThingsSelect.tsx';

/** Quantities as phrases with a control for each word. */

export const isYesOrNo = (node: Expression): boolean => isAggregate(node) && YES_OR_NO.includes(node.op);
const inArithmetic = (node: Expression): Expression => ({ op: '+', args: [node, 0] });

function AggregatePhrase({
  value,
  onChange,
  asTest,
}: Omit<ExpressionProps<Aggregate>, 'level'> & { asTest: boolean }): ReactNode {
  const [words, terms, model] = [
    useMessages(formMessages),
    useMessages(vocabulary),
    useContext(ModelContext),
  ];
  const Test = useContext(TestEditor);
  const Each = OF_TESTS.includes(value.op) ? Test : Quantity;
  const each = (
    <Each level="thing" value={value.each} onChange={(next) => onChange({ ...value, each: next })} />
  );
  if (
    sizeOf({}, model) === 1 &&
    ['all', 'any', 'value'].includes(value.op) &&
    !value.places?.some((place) => place > 1)
  )
    return each;
  const aggregators = choicesOf({ ...terms.aggregators, value: words.oneValue }).filter(
    (choice) => asTest || choice.value === value.op || !YES_OR_NO.includes(choice.value),
  );
  const op = (
    <Select<Aggregator | 'arithmetic' | 'fixed'>
      label={words.whatOf}
      hideLabel
      value={value.op}
      choices={[
        ...aggregators,
        ...(isYesOrNo(value) ? [] : choicesOf({ arithmetic: words.arithmetic, fixed: words.fixed })),
      ]}
      onChange={(next) =>
        onChange(
          next === 'fixed'
            ? 1
            : next === 'arithmetic'
              ? inArithmetic(value)
              : withAggregator(value, next, model),
        )
      }
    />
  );
  const things = (
    <ThingsSelect value={value} onChange={(selection) => onChange(withSelection(value, selection, model))} />
  );
  if (value.op === 'value')
    return (
      <>
        <Slots template={terms.valueOfOne} things={things} each={each} />
        {op}
      </>
    );
  if (sizeOf(value, model) === 1 && (value.op === 'all' || value.op === 'any'))
    return <Slots template={withoutCommas(terms.testOfOne)} things={things} each={each} />;
  return (
    <Slots
      template={withoutCommas(terms.among)}
      things={things}
      rest={<Slots template={terms.aggregate} op={op} each={<span className="phrase inner">{each}</span>} />}
    />
  );
}

/** Between controls a comma would stand alone. */
function withoutCommas(template: string): string {
  return template.replace(/[,，]/g, '');
}

function Arithmetic({ level, value: { op, args }, onChange }: ExpressionProps<Operation>): ReactNode {
  const [words, terms] = [useMessages(formMessages), useMessages(vocabulary)];
  const signs: Partial<Record<Operator | 'distance' | 'none', string>> = {
    ...SIGNS,
    '/': '÷',
    distance: words.distance,
    none: words.noArithmetic,
  };
  const change = (next: keyof typeof signs): void => {
    if (next === 'none') onChange(args[0]);
    else if (next === 'distance') onChange({ op: 'abs', args: [{ op: '-', args }] });
    else onChange({ op: next, args });
  };
  const operands = args.map((arg, index) => (
    // biome-ignore lint/correctness/useJsxKeyInIterable: Children.toArray keys them by place
    <Quantity level={level} value={arg} onChange={(next) => onChange({ op, args: args.with(index, next) })} />
  ));
  const sign = op in SIGNS && args.length === 2 && (
    <Select
      label={words.operation}
      hideLabel
      value={op}
      choices={choicesOf(signs as Record<keyof typeof signs, string>)}
      onChange={change}
    />
  );
  const name = SIGNS[op] ?? terms.functions[op as keyof typeof terms.functions];
  if (sign) return <span className="phrase inner">{Children.toArray([operands[0], sign, operands[1]])}</span>;
  const between = op in SIGNS && args.length > 1;
  return (
    <span className="phrase inner">
      {!between && name}
      <Remove what={name} onClick={() => onChange(args[0])} />
      {Children.toArray(
        operands.flatMap((operand, index) => [index > 0 && (between ? name : terms.list), operand]),
      )}
    </span>
  );
}

function MeasureBlock({ value, onChange }: Editing<Measure>): ReactNode {
  const [words, terms, model] = [
    useMessages(formMessages),
    useMessages(vocabulary),
    useContext(ModelContext),
  ];
  const Test = useContext(TestEditor);
  const isMean = (op: Measure['op']): boolean => op === 'expectation' || op === 'variance';
  const changeTo = (op: Measure['op']): void =>
    onChange({
      ...value,
      op,
      of: isMean(op) === isMean(value.op) ? value.of : (isMean(op) ? newQuantity : newTest)('outcome', model),
    });
  const of = {
    level: 'outcome',
    value: value.of,
    onChange: (next: Expression) => onChange({ ...value, of: next }),
  } as const;
  return (
    <div className="measure">
      <Select
        label={words.measure}
        hideLabel
        value={value.op}
        choices={choicesOf(terms.measures)}
        onChange={changeTo}
      />
      {isMean(value.op) ? (
        <div className="phrase">
          <Quantity {...of} />
        </div>
      ) : (
        <Test {...of} />
      )}
      <Checkbox
        checked={value.given !== undefined}
        onChange={(has) => onChange({ ...value, given: has ? newTest('outcome', model) : undefined })}
      >
        {words.given}
      </Checkbox>
      {value.given !== undefined && (
        <Test level="outcome" value={value.given} onChange={(given) => onChange({ ...value, given })} />
      )}
    </div>
  );
}

/** A number or a label. `labels` are the ones to choose from; the subject of a clause may turn into a test. */
export function Quantity({
  level,
  value,
  onChange,
  labels = [],
  isSubject = false,
}: ExpressionProps & { labels?: Expression[]; isSubject?: boolean }): ReactNode {
  const [words, terms, model] = [
    useMessages(formMessages),
    useMessages(vocabulary),
    useContext(ModelContext),
  ];
  if (isWritable(value)) {
    const choices = [...new Set([...labels, value])].map((label) => ({ value: label, label: write(label) }));
    return (
      <span className="phrase whole">
        {labels.length > 0 ? (
          <Select label={words.value} hideLabel value={value} choices={choices} onChange={onChange} />
        ) : (
          <ValueField
            label={words.value}
            allows={typeof value === 'string' ? 'label' : undefined}
            value={value}
            onChange={onChange}
          />
        )}
        {level !== 'thing' && model.draws.length > 0 && (
          <IconButton
            icon={Sigma}
            label={words.notFixed}
            onClick={() => onChange(newQuantity(level, model))}
          />
        )}
      </span>
    );
  }
  if (isMeasure(value)) return <MeasureBlock value={value} onChange={onChange} />;
  if (isAggregate(value)) return <AggregatePhrase value={value} onChange={onChange} asTest={isSubject} />;
  const scores = scoresIn(value);
  if (scores) return <ScoreTable value={scores} onChange={(next) => onChange(asChain(next))} />;
  if (isOperation(value)) {
    const isArithmetic = value.op in SIGNS || (value.op in terms.functions && value.op !== 'if');
    if (isArithmetic) return <Arithmetic level={level} value={value} onChange={onChange} />;
    const told = inWords(value, model, terms);
    return (
      <span className="phrase inner">
        {told}
        <Remove what={told} onClick={() => onChange(newQuantity(level, model))} />
      </span>
    );
  }
  const offered: Choice<Expression>[] = [
    ...attributesOf(model.pools).map((name) => ({ label: name, value: { op: 'attribute', name } as const })),
    { label: terms.place, value: { op: 'place' } },
    { label: words.arithmetic, value: inArithmetic(value) },
  ];
  const choices = [
    ...new Map(
      [...offered, { label: inWords(value, model, terms), value }].map((choice) => [choice.label, choice]),
    ).values(),
  ];
  return <Select label={words.attribute} hideLabel value={value} choices={choices} onChange={onChange} />;
}
