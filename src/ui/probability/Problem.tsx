import { Undo2 } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import type { Model, Part, WorksheetProblem } from '../../analyzers/probability/types.ts';
import { useActiveText } from '../library/texts.ts';
import { Button, Segmented } from '../parts/controls.tsx';
import { reveal } from '../parts/desk.ts';
import { useMessages } from '../parts/i18n.ts';
import { Fold } from '../parts/layout.tsx';
import { correct, correctionOf } from './corrections.ts';
import { isMeasure } from './describe.ts';
import { findingMessages, headlineOf } from './findings.ts';
import { BLANK_MODEL, ModelForm } from './form/ModelForm.tsx';
import { probabilityMessages } from './messages.ts';
import { Parameters } from './Parameters.tsx';
import { tidy } from './tidy.ts';
import { Value } from './Value.tsx';
import { Verdict } from './Verdict.tsx';
import { Wording } from './Wording.tsx';
import { Working } from './Working.tsx';

const SimulationChart = lazy(() => import('./SimulationChart.tsx'));

/** One problem: the answer, the model behind it, the working, a simulation and the parameters. */
export function Problem({ problem, wording }: { problem: WorksheetProblem; wording: string }): ReactNode {
  const words = useMessages(probabilityMessages);
  const findings = useMessages(findingMessages);
  const { parts } = problem.solution;
  const [chosen, setChosen] = useState<number>();
  const [shown, setShown] = useState<number | null>(null);
  const first = Math.max(
    0,
    parts.findIndex(({ reason, finding }) => reason !== 'not-a-number' || finding),
  );
  const index = chosen !== undefined && chosen < parts.length ? chosen : first;
  const part = parts.at(index);
  // The form follows the user's typing at once; the answer follows from the worker.
  const own = correctionOf(useActiveText()?.corrections, wording, index);
  const model = own ?? modelToEdit(part);
  const choose = (next: number): void => {
    const { start, end } = parts[next].question;
    setChosen(next);
    setShown(shown && 1);
    reveal({ start: problem.start + start, end: problem.start + end });
  };
  const hidden = shown !== null && shown < (part?.steps.length ?? 0);
  const declined = part?.declined ?? true;

  return (
    <>
      {parts.length > 1 && (
        <div className="parts stack">
          <Segmented
            label={words.part}
            hideLabel
            value={index}
            choices={parts.map((each, value) => ({
              value,
              label: `${each.number} ${shown === null ? brief(each, findings) : ''}`,
            }))}
            onChange={choose}
          />
          {part && (
            <p className="muted">
              <Wording>{wording.slice(part.question.start, part.question.end)}</Wording>
            </p>
          )}
        </div>
      )}
      <Verdict problem={problem} wording={wording} part={part} hidden={hidden} />
      <div className="no-print">
        <Fold
          key={String(declined)}
          title={declined ? words.finish : words.change}
          startOpen={declined || own !== undefined}
        >
          <ModelForm key={index} value={model} onChange={(next) => correct(wording, index, next)} />
          {own && (
            <div className="row spread form-result">
              {part?.answer || part?.finding ? (
                <span className="key-answer">
                  {words.answer} {hidden ? '?' : part.answer ? <Value part={part} /> : brief(part, findings)}
                </span>
              ) : (
                <span className="no-answer">{words.declined}</span>
              )}
              <Button icon={Undo2} onClick={() => correct(wording, index, null)}>
                {words.reset}
              </Button>
            </div>
          )}
        </Fold>
      </div>
      {part?.model && part.steps.length > 0 && (
        <Working part={part} parts={parts} wording={wording} shown={shown} onShow={setShown} />
      )}
      {part?.model && part.simulable && (
        <Fold title={words.simulation.fold}>
          <SimulationChart model={part.model} />
        </Fold>
      )}
      <Parameters wording={wording} solution={problem.solution} />
    </>
  );
}

/** The reader's model, with its event tidied. That of an inquiry stays as it is, since the inquiry is known by it. */
function modelToEdit({ model, inquiry }: Partial<Part> = {}): Model {
  if (!model) return BLANK_MODEL;
  return inquiry || !isMeasure(model.ask)
    ? model
    : { ...model, ask: { ...model.ask, of: tidy(model.ask.of) } };
}

function brief({ answer, finding }: Part, words: (typeof findingMessages)['en']): string {
  const said = answer ?? (finding && headlineOf(finding, words)) ?? '–';
  return said.length > 12 ? '…' : said;
}
