import { type ReactNode, useContext } from 'react';
import type { Draw } from '../../../analyzers/probability/types.ts';
import { Checkbox, NumberField, Segmented, Select } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { inWords } from '../describe.ts';
import { Slots } from '../Slots.tsx';
import { drawName } from '../selection.ts';
import { vocabulary } from '../vocabulary.ts';
import { newTest } from './edits.ts';
import { type Editing, ModelContext, Remove, ValueField } from './fields.tsx';
import { formMessages } from './messages.ts';
import { Test } from './Test.tsx';

const METHODS = {
  replacing: { replace: 'each', ordered: true },
  inTurn: { replace: 'never', ordered: true },
  atOnce: { replace: 'never', ordered: false },
} as const;

type Method = keyof typeof METHODS;

function methodOf({ replace, ordered, count }: Draw): Method {
  if (replace === 'each' || (replace === 'after' && count === 1)) return 'replacing';
  return ordered || count === 1 ? 'inTurn' : 'atOnce';
}

/** One draw: from where, how many, and whether they go back. Choices that would change nothing are left out. */
export function DrawRow({
  index,
  value: draw,
  onChange,
  onRemove,
}: Editing<Draw> & { index: number; onRemove?(): void }): ReactNode {
  const words = useMessages(formMessages);
  const terms = useMessages(vocabulary);
  const model = useContext(ModelContext);
  const change = (some: Partial<Draw>): void => onChange({ ...draw, ...some });
  const name = drawName(index, model, terms);
  const method = methodOf(draw);
  const several = draw.count !== 1;
  const drawnAgain = model.draws
    .slice(index + 1)
    .some(({ pool }) => typeof pool !== 'string' || pool === draw.pool);
  const weighted = model.pools.find((pool) => pool.name === draw.pool)?.weighted;
  const methods = (Object.keys(METHODS) as Method[]).filter((each) => several || each !== 'atOnce');
  const pools = model.pools.map((pool) => ({ value: pool.name, label: pool.name }));
  const steered =
    typeof draw.pool === 'string'
      ? []
      : [{ value: draw.pool, label: words.decidedBy(inWords(draw.pool, model, terms)) }];
  const movable = model.pools
    .filter((pool) => !pool.weighted && pool.name !== draw.pool)
    .map((pool) => ({ value: pool.name, label: words.into(pool.name) }));

  return (
    <fieldset className="draw" aria-label={name}>
      <div className="phrase">
        {model.draws.length > 1 && <strong>{draw.name ?? name}</strong>}
        <Slots
          template={weighted || draw.replace === 'each' ? words.repeat : words.take}
          pool={
            <Select
              label={words.pool}
              hideLabel
              value={draw.pool}
              choices={[...steered, ...pools]}
              onChange={(pool) => change({ pool })}
            />
          }
          count={
            <ValueField
              label={words.howManyDrawn}
              allows="letter"
              value={draw.count}
              onChange={(count) => change({ count })}
            />
          }
        />
        {onRemove && <Remove what={name} onClick={onRemove} />}
      </div>
      {!weighted && (several || drawnAgain) && (
        <Segmented
          label={words.method}
          hideLabel
          value={method}
          choices={methods.map((value) => ({ value, label: words.methods[value] }))}
          onChange={(next) => change(METHODS[next])}
        />
      )}
      {!weighted && several && drawnAgain && method !== 'replacing' && (
        <Checkbox
          checked={draw.replace === 'after'}
          onChange={(back) => change({ replace: back ? 'after' : 'never' })}
        >
          {words.backAfter}
        </Checkbox>
      )}
      {draw.replace === 'never' && movable.length > 0 && index < model.draws.length - 1 && (
        <Select
          label={words.afterwards}
          hideLabel
          value={draw.into}
          choices={[{ value: undefined, label: words.setAside }, ...movable]}
          onChange={(into) => change({ into })}
        />
      )}
      {draw.extra !== undefined && method === 'replacing' && (
        <NumberField label={words.extra} min={0} value={draw.extra} onChange={(extra) => change({ extra })} />
      )}
      {several && method !== 'atOnce' && (
        <Checkbox
          checked={draw.until !== undefined}
          onChange={(stops) => change({ until: stops ? newTest('outcome', model) : undefined })}
        >
          {words.until}
        </Checkbox>
      )}
      {draw.until !== undefined && (
        <Test level="outcome" value={draw.until} onChange={(until) => change({ until })} />
      )}
    </fieldset>
  );
}
