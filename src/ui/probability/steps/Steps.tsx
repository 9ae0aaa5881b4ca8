import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Model, Step } from '../../../analyzers/probability/types.ts';
import { useMessages } from '../../parts/i18n.ts';
import { inWords } from '../describe.ts';
import { writeName } from '../notation.ts';
import { Slots } from '../Slots.tsx';
import { Tex } from '../Tex.tsx';
import { vocabulary } from '../vocabulary.ts';
import { stepMessages } from './messages.ts';
import { Scroller } from './Scroller.tsx';
import { Space } from './Space.tsx';
import './steps.css';

type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

function Cases({ step, model }: { step: StepOf<'cases'>; model: Model }): ReactNode {
  const words = useMessages(stepMessages);
  const { others, list } = useMessages(vocabulary);
  const rows = step.cases.map((each) => {
    if (!each) return <li key="gap">⋮</li>;
    const told = each.stages
      .map(({ draw, things }) => {
        const held = things.map(({ name, count }) => words.soMany(count, writeName(name, others))).join(list);
        const who = each.stages.length > 1 && model.draws[draw]?.name;
        return who ? `${who} ${held}` : held;
      })
      .join(words.nextStage);
    return (
      <li key={told}>
        <span>{told}</span>
        <Tex>{each.tex}</Tex>
      </li>
    );
  });
  return (
    <>
      <p>{step.complement ? words.failingCases : words.cases}</p>
      <ul className="cases">{rows}</ul>
    </>
  );
}

function Distribution({ step: { rows } }: { step: StepOf<'distribution'> }): ReactNode {
  const words = useMessages(stepMessages);
  return (
    <>
      <p>{words.distribution}</p>
      <Scroller>
        <table className="outcome-table">
          <tbody>
            <tr>
              <th scope="row">
                <i>X</i>
              </th>
              {rows.map(({ value }) => (
                <td key={value}>
                  <Tex>{value}</Tex>
                </td>
              ))}
            </tr>
            <tr>
              <th scope="row">
                <i>P</i>
              </th>
              {rows.map(({ value, chance, favourable }) => (
                <td key={value}>
                  <span className="outcome" data-favourable={favourable || undefined}>
                    <Tex>{chance}</Tex>
                    {favourable && <Check role="img" aria-label={words.favourable} />}
                  </span>
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      </Scroller>
    </>
  );
}

function StepBody({ step, model, marked }: { step: Step; model: Model; marked: boolean }): ReactNode {
  const words = useMessages(stepMessages);
  const terms = useMessages(vocabulary);
  switch (step.kind) {
    case 'name':
      return (
        <p>
          <Slots
            template={words.naming[step.role]}
            letter={<Tex>{step.letter}</Tex>}
            text={<strong>{step.of === 1 ? terms.anything : inWords(step.of, model, terms)}</strong>}
          />
        </p>
      );
    case 'unknown':
      return (
        <p>
          <Slots
            template={words.unknowns[step.role]}
            letter={<Tex>{step.letter}</Tex>}
            name={writeName(step.name, '')}
          />
        </p>
      );
    case 'space':
      return <Space step={step} model={model} marked={marked} />;
    case 'cases':
      return <Cases step={step} model={model} />;
    case 'distribution':
      return <Distribution step={step} />;
    case 'formula':
      return (
        <>
          <p>{words.moves[step.move]}</p>
          <div className="formula">
            <Tex>{step.tex}</Tex>
          </div>
        </>
      );
  }
}

/** The working, or as much of it as has been revealed. */
export function Steps({ steps, model }: { steps: Step[]; model: Model }): ReactNode {
  const counts = (step: Step): boolean => step.kind === 'formula' && step.move !== 'total';
  return (
    <ol className="steps">
      {steps.map((step, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step is known by its number
        <li key={index}>
          <div>
            <StepBody step={step} model={model} marked={steps.slice(index).some(counts)} />
          </div>
        </li>
      ))}
    </ol>
  );
}
