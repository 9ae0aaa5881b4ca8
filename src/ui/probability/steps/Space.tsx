import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Model, Outcome, SpaceView, Step } from '../../../analyzers/probability/types.ts';
import { Segmented } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { SIGNS, writeName, writeTuple } from '../notation.ts';
import { vocabularyFor } from '../selection.ts';
import { Tex } from '../Tex.tsx';
import { vocabulary } from '../vocabulary.ts';
import { stepMessages } from './messages.ts';
import { Scroller } from './Scroller.tsx';

/** An outcome with its things named. */
interface Row extends Outcome {
  names: string[];
  /** Tell things apart even where their names are alike. */
  keys: string[];
}

interface ViewProps {
  rows: Row[];
  /** What each thing of an outcome is: the first, or 甲's. */
  stages: string[];
  /** Heads a table of sums or products. */
  sign?: string;
}

function Marked({ row, children }: { row: Row; children: ReactNode }): ReactNode {
  const words = useMessages(stepMessages);
  return (
    <span
      className="outcome"
      data-favourable={row.favourable || undefined}
      data-excluded={!row.possible || undefined}
    >
      {children}
      {row.favourable && <Check role="img" aria-label={words.favourable} />}
      {!row.possible && <span className="unseen">{words.excluded}</span>}
    </span>
  );
}

const small = (tex: string): string => tex.replaceAll('\\dfrac', '\\tfrac');
const tuple = ({ names }: Row): string => writeTuple(names);

/** A row of pairs with more characters than this fits only a wide panel. */
const WIDEST_ROW = 64;

function List({ rows }: ViewProps): ReactNode {
  return (
    <ul className="outcome-list">
      {rows.map((row) => (
        <li key={row.keys.join()}>
          <Marked row={row}>
            {tuple(row)}
            {row.chances && <Tex>{`\\colon ${small(row.chances[0])}`}</Tex>}
          </Marked>
        </li>
      ))}
    </ul>
  );
}

function Table({ rows, stages, sign }: ViewProps): ReactNode {
  const namesAt = (stage: number): Map<string, string> =>
    new Map(rows.map(({ keys, names }) => [keys[stage], names[stage]]));
  const [down, seconds] = [namesAt(0), namesAt(1)];
  // Without replacement the first row lacks its own thing, so the columns take the rows' order.
  const across =
    down.size === seconds.size && [...down.keys()].every((key) => seconds.has(key)) ? down : seconds;
  const cells = new Map(rows.map((row) => [row.keys.join(), row]));
  const isWide = !sign && across.size * tuple(rows[0]).length > WIDEST_ROW;
  return (
    <table className="outcome-table" data-wide={isWide || undefined}>
      <thead>
        <tr>
          <td colSpan={2} />
          <th scope="colgroup" colSpan={across.size} className="stage">
            {stages[1]}
          </th>
        </tr>
        <tr>
          <td />
          <td>{sign}</td>
          {[...across].map(([key, name]) => (
            <th key={key} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...down].map(([first, name], index) => (
          <tr key={first}>
            {index === 0 && (
              <th scope="rowgroup" rowSpan={down.size} className="stage">
                <span>{stages[0]}</span>
              </th>
            )}
            <th scope="row">{name}</th>
            {[...across.keys()].map((second) => {
              const row = cells.get(`${first},${second}`);
              return (
                <td key={second}>
                  {row ? (
                    <Marked row={row}>
                      <span className="pair">{row.value?.replace('-', '−') ?? tuple(row)}</span>
                    </Marked>
                  ) : (
                    '—'
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Branches({ rows, depth }: { rows: Row[]; depth: number }): ReactNode {
  return (
    <ul>
      {[...new Set(rows.map(({ keys }) => keys[depth]))].map((key) => {
        const below = rows.filter(({ keys }) => keys[depth] === key);
        const [row] = below;
        const { names, chances } = row;
        return (
          <li key={key}>
            <span className="branch">{chances && <Tex>{small(chances[depth])}</Tex>}</span>
            <span className="node">{names[depth]}</span>
            {names.length > depth + 1 ? (
              <Branches rows={below} depth={depth + 1} />
            ) : (
              <Marked row={row}>{chances ? <Tex>{small(chances[names.length])}</Tex> : tuple(row)}</Marked>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Tree({ rows, stages }: ViewProps): ReactNode {
  return (
    <>
      <p className="muted small">{stages.join(' → ')}</p>
      <div className="outcome-tree">
        <Branches rows={rows} depth={0} />
      </div>
    </>
  );
}

const VIEWS: Record<SpaceView, (props: ViewProps) => ReactNode> = { list: List, table: Table, tree: Tree };

/** The sample space. Until it is `marked`, the class has yet to find the favourable outcomes. */
export function Space({
  step,
  model,
  marked,
}: {
  step: Extract<Step, { kind: 'space' }>;
  model: Model;
  marked: boolean;
}): ReactNode {
  const words = useMessages(stepMessages);
  const { others, placeNumber } = vocabularyFor(model, useMessages(vocabulary));
  const [chosen, setChosen] = useState<SpaceView>();
  const view = step.views.find((each) => each === chosen) ?? step.views[0];
  const View = VIEWS[view];
  const rows = step.outcomes.map(
    (outcome): Row => ({
      ...outcome,
      ...(marked ? {} : { favourable: false, possible: true }),
      names: outcome.things.map((thing) => writeName(thing, others)),
      keys: outcome.things.map((thing) => JSON.stringify(thing)),
    }),
  );
  const stages = step.draws.map((draw, index) => {
    const alone = step.draws.indexOf(draw) === step.draws.lastIndexOf(draw);
    return (alone && model.draws[draw]?.name) || placeNumber(index + 1);
  });
  const { operation } = step;
  const told =
    operation && view === 'table'
      ? words.tableOf[operation]
      : words.space[step.favourableOnly ? 'favourable' : view];
  return (
    <>
      <div className="row spread">
        <p>
          {step.inTurn && words.inTurn}
          {rows[0].chances ? words[view === 'tree' ? 'chanceTree' : 'chanceList'] : told}
        </p>
        {step.views.length > 1 && (
          <div className="no-print">
            <Segmented
              label={words.view}
              hideLabel
              value={view}
              choices={step.views.map((value) => ({ value, label: words.views[value] }))}
              onChange={setChosen}
            />
          </div>
        )}
      </div>
      <Scroller>
        <View rows={rows} stages={stages} sign={operation && SIGNS[operation === 'sum' ? '+' : '*']} />
      </Scroller>
    </>
  );
}
