import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Expression, Model } from '../../../analyzers/probability/types.ts';
import { Button, Checkbox, Segmented } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { isMeasure } from '../describe.ts';
import { isOperation } from '../notation.ts';
import { DrawRow } from './DrawRow.tsx';
import { withoutDraw, withoutPool, withUnknownsSettled } from './edits.ts';
import { type Editing, ModelContext, TestEditor } from './fields.tsx';
import { Quantity } from './Quantity.tsx';
import { Test } from './Test.tsx';
import './form.css';
import { formMessages } from './messages.ts';
import { PoolCard } from './PoolCard.tsx';
import { type Preset, withDrawFrom, withPreset } from './presets.ts';

function Presets({ value, onChange }: Editing<Model>): ReactNode {
  const words = useMessages(formMessages);
  return (
    <div className="row presets">
      {(Object.keys(words.presets) as Preset[]).map((preset) => (
        <Button
          key={preset}
          variant={value.pools.length > 0 ? 'quiet' : 'plain'}
          icon={Plus}
          onClick={() => onChange(withPreset(value, preset, words))}
        >
          {words.presets[preset]}
        </Button>
      ))}
    </div>
  );
}

/** The model as three questions: what is there, how is it drawn, and what is asked. */
export function ModelForm({ value: model, onChange }: Editing<Model>): ReactNode {
  const words = useMessages(formMessages);
  const { pools, draws, facts = [], unknowns = [] } = model;
  const change = (some: Partial<Model>): void => onChange(withUnknownsSettled(model, { ...model, ...some }));
  const changeFacts = (all: Expression): void =>
    change({ facts: isOperation(all) && all.op === 'and' ? all.args : [all] });

  return (
    <ModelContext value={model}>
      <TestEditor value={Test}>
        <div className="model-form">
          <fieldset>
            <legend>{words.pools}</legend>
            <div className="pools">
              {pools.map((pool, index) => (
                <PoolCard
                  key={pool.name}
                  value={pool}
                  onChange={(next) => change({ pools: pools.with(index, next) })}
                  onRemove={pools.length > 1 ? () => change(withoutPool(model, pool.name)) : undefined}
                />
              ))}
            </div>
            <Presets value={model} onChange={change} />
            {pools.length > 0 && <p className="muted small">{words.hint}</p>}
          </fieldset>
          {pools.length > 0 && (
            <fieldset>
              <legend>{words.draws}</legend>
              {draws.map((draw, index) => (
                <DrawRow
                  // biome-ignore lint/suspicious/noArrayIndexKey: events speak of draws by their places
                  key={index}
                  index={index}
                  value={draw}
                  onChange={(next) => change({ draws: draws.with(index, next) })}
                  onRemove={draws.length > 1 ? () => change(withoutDraw(model, index)) : undefined}
                />
              ))}
              <Button
                variant="quiet"
                icon={Plus}
                onClick={() => change(withDrawFrom(model, pools[0], draws[0]?.replace === 'each'))}
              >
                {words.addDraw}
              </Button>
            </fieldset>
          )}
          {facts.length > 0 && (
            <fieldset>
              <legend>{words.facts}</legend>
              <Test
                level="model"
                value={facts.length === 1 ? facts[0] : { op: 'and', args: facts }}
                onChange={changeFacts}
              />
              {unknowns.length === 1 &&
                unknowns[0].type === 'count' &&
                facts.some((fact) => isOperation(fact) && fact.op !== '=') && (
                  <Segmented
                    label={words.choose(unknowns[0].name)}
                    value={unknowns[0].choose}
                    choices={([undefined, 'least', 'greatest'] as const).map((value) => ({
                      value,
                      label: words.choices[value ?? 'only'],
                    }))}
                    onChange={(choose) => change({ unknowns: [{ ...unknowns[0], choose }] })}
                  />
                )}
              <Checkbox checked={model.estimate ?? false} onChange={(estimate) => change({ estimate })}>
                {words.estimate}
              </Checkbox>
            </fieldset>
          )}
          {(draws.length > 0 || !isMeasure(model.ask)) && (
            <fieldset>
              <legend>{words.ask}</legend>
              <div className="phrase">
                <Quantity level="model" value={model.ask} onChange={(ask) => change({ ask })} />
              </div>
            </fieldset>
          )}
        </div>
      </TestEditor>
    </ModelContext>
  );
}

/** Where the form starts when nothing was understood. */
export const BLANK_MODEL: Model = { pools: [], draws: [], ask: { op: 'probability', of: 1 } };
