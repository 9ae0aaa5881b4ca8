import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Kind, Pool } from '../../../analyzers/probability/types.ts';
import { Button } from '../../parts/controls.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { parseList, writeList, writeName } from '../notation.ts';
import { attributesOf } from './edits.ts';
import { type Editing, Remove, TypedField, ValueField } from './fields.tsx';
import { formMessages } from './messages.ts';
import { oneEach } from './presets.ts';

const ROWS_AT_FIRST = 6;
const MORE_ROWS = 60;

function nameOf({ attributes }: Kind): string {
  return writeName({ kinds: [Object.values(attributes)] }, '');
}

/** Carries on a numbering; a label is left for the user to type. */
function nextKind({ kinds, weighted }: Pool): Kind {
  const last = Object.entries(kinds.at(-1)?.attributes ?? {});
  const attributes = Object.fromEntries(
    last.map(([name, value]) => [name, typeof value === 'number' ? value + 1 : '']),
  );
  return { count: weighted ? 0 : 1, attributes };
}

/** A row for each kind of thing. */
function KindTable({ value: pool, onChange }: Editing<Pool>): ReactNode {
  const words = useMessages(formMessages);
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  const { kinds } = pool;
  const columns = attributesOf([pool]);
  const amount = pool.weighted ? words.probability : words.howMany;
  const setKinds = (next: Kind[]): void => onChange({ ...pool, kinds: next });
  const hidden = kinds.length - shown;

  return (
    <>
      <table aria-label={pool.name}>
        <thead>
          <tr>
            {[...columns, amount].map((header) => (
              <th key={header} scope="col">
                {header}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {kinds.slice(0, shown).map((kind, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place, since all in it can be edited
            <tr key={row}>
              {columns.map((name) => (
                <td key={name}>
                  <ValueField
                    label={`${name} ${row + 1}`}
                    allows="label"
                    value={kind.attributes[name] ?? ''}
                    onChange={(value) =>
                      setKinds(
                        kinds.with(row, { ...kind, attributes: { ...kind.attributes, [name]: value } }),
                      )
                    }
                  />
                </td>
              ))}
              <td>
                <ValueField
                  label={`${amount}: ${nameOf(kind)}`}
                  allows="letter"
                  value={kind.count}
                  onChange={(count) => setKinds(kinds.with(row, { ...kind, count }))}
                />
              </td>
              <td>
                {kinds.length > 1 && (
                  <Remove what={nameOf(kind)} onClick={() => setKinds(kinds.toSpliced(row, 1))} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {hidden > 0 ? (
        <Button variant="quiet" onClick={() => setShown(shown + MORE_ROWS)}>
          {words.moreKinds(hidden)}
        </Button>
      ) : (
        <Button
          variant="quiet"
          icon={Plus}
          onClick={() => {
            setShown(shown + 1);
            setKinds([...kinds, nextKind(pool)]);
          }}
        >
          {words.addKind}
        </Button>
      )}
    </>
  );
}

/** One pool. Things that are one of a kind, such as numbered cards, are just a list. */
export function PoolCard({
  value: pool,
  onChange,
  onRemove,
}: Editing<Pool> & { onRemove?(): void }): ReactNode {
  const words = useMessages(formMessages);
  const [attribute, another] = attributesOf([pool]);
  const listable =
    attribute !== undefined &&
    another === undefined &&
    !pool.weighted &&
    pool.kinds.every(({ count }) => count === 1);
  const [asList, setAsList] = useState(listable && pool.kinds.length > 2);
  const change = (next: Pool): void => onChange({ ...next, assumed: false });
  return (
    <div className="pool">
      <div className="row spread">
        <span className="row">
          <strong>{pool.name}</strong>
          {pool.assumed && <span className="chip assumed">{words.assumed}</span>}
        </span>
        {onRemove && <Remove what={pool.name} onClick={onRemove} />}
      </div>
      {asList && listable ? (
        <>
          <span className="muted" aria-hidden>
            {words.oneEach(attribute)}
          </span>
          <TypedField
            label={words.oneEach(attribute)}
            text={writeList(pool.kinds.map(({ attributes }) => attributes[attribute] ?? ''))}
            read={parseList}
            onChange={(values) => change({ ...pool, kinds: oneEach(attribute, values) })}
          />
          <Button onClick={() => setAsList(false)}>{words.setCounts}</Button>
        </>
      ) : (
        <KindTable value={pool} onChange={change} />
      )}
    </div>
  );
}
