import type { ReactNode } from 'react';
import type { Expression, Model, Part, Step } from '../../../analyzers/probability/types.ts';
import { useMessages } from '../../parts/i18n.ts';
import { isMeasure } from '../describe.ts';
import { writeName } from '../notation.ts';
import { ownWordsOf } from '../own-words.ts';
import { Slots } from '../Slots.tsx';
import { isMatch } from '../selection.ts';
import { Tex } from '../Tex.tsx';
import { keyOf } from '../tidy.ts';
import { vocabulary } from '../vocabulary.ts';
import { DistributionTable } from './DistributionTable.tsx';
import { stepMessages } from './messages.ts';
import { Naming, type Quote } from './Naming.tsx';
import { Space } from './Space.tsx';
import './steps.css';

type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

function Cases({ step, model }: { step: StepOf<'cases'>; model: Model }): ReactNode {
  const words = useMessages(stepMessages);
  const { others, list } = useMessages(vocabulary);
  const soMany = isMatch(model) ? words.soManyGames : words.soMany;
  const rows = step.cases.map((each) => {
    if (!each) return <li key="gap">⋮</li>;
    const isRow =
      each.stages.length > 2 &&
      each.stages.every(
        ({ draw, things }) => !model.draws[draw]?.name && things.length === 1 && things[0].count === 1,
      );
    const stages = each.stages.map(({ draw, things }) => {
      if (isRow) return writeName(things[0].name, others);
      const held = things.map(({ name, count }) => soMany(count, writeName(name, others))).join(list);
      const who = each.stages.length > 1 && model.draws[draw]?.name;
      return who ? `${who} ${held}` : held;
    });
    const told = stages.join(isRow ? ' → ' : words.nextStage);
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

interface BodyProps {
  step: Step;
  model: Model;
  marked: boolean;
  quote?: Quote;
}

function StepBody({ step, model, marked, quote }: BodyProps): ReactNode {
  const words = useMessages(stepMessages);
  const { list } = useMessages(vocabulary);
  switch (step.kind) {
    case 'start':
      return (
        <p>{words.start[step.role](step.counts.map(({ name, count }) => `${name} ${count}`).join(list))}</p>
      );
    case 'name':
      return <Naming step={step} model={model} quote={quote} />;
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
      return (
        <>
          <p>{words.distribution}</p>
          <DistributionTable rows={step.rows} />
        </>
      );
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

export interface StepsProps {
  part: Part;
  /** All the parts of its problem, and the problem's text. */
  parts: Part[];
  wording: string;
  /** Only so many have been revealed. */
  shown?: number;
  /** So many at the start are left out, having been given for an earlier part. */
  skipped?: number;
}

/** The working of one part. */
export function Steps({ part, parts, wording, shown, skipped }: StepsProps): ReactNode {
  const { model } = part;
  const steps = part.steps.slice(skipped, shown);
  const counts = (step: Step): boolean => step.kind === 'formula' && step.move !== 'total';
  const words = useMessages(stepMessages);
  if (!model) return null;
  const quoteFor = (step: Step): Quote | undefined => {
    if (step.kind !== 'name' || step.role !== 'event') return undefined;
    const isIt = ({ of }: { of: Expression }): boolean => keyOf(of) === keyOf(step.of);
    const player = part.inquiry?.type === 'fairness' && part.inquiry.events.find(isIt);
    if (player) return () => words.wins(player.name);
    return isMeasure(model.ask) && isIt(model.ask)
      ? (needed) => ownWordsOf(part, parts, wording, needed)
      : undefined;
  };
  return (
    <ol className="steps">
      {steps.map((step, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step is known by its number
        <li key={index}>
          <div>
            <StepBody
              step={step}
              model={model}
              marked={steps.slice(index).some(counts)}
              quote={quoteFor(step)}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}
