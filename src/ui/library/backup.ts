import * as v from 'valibot';
import { type CollectionName, type Collections, type Item, SCHEMA_VERSION, SCHEMAS } from './schema.ts';

type BackupProblem = 'not-a-backup' | 'newer' | 'damaged';

const FORMAT = 'wendu-backup';
const header = v.object({ format: v.literal(FORMAT), version: v.number() });
const contents = v.object({
  texts: v.array(SCHEMAS.texts),
  exemptions: v.array(SCHEMAS.exemptions),
  scales: v.array(SCHEMAS.scales),
  studies: v.array(SCHEMAS.studies),
});

export function writeBackup(library: Collections): string {
  return JSON.stringify({ format: FORMAT, version: SCHEMA_VERSION, ...library }, null, 1);
}

export function readBackup(json: string): Collections | BackupProblem {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  if (!parsed.success) return json.slice(0, 100).includes(FORMAT) ? 'damaged' : 'not-a-backup';
  if (!v.is(header, parsed.output)) return 'not-a-backup';
  if (parsed.output.version > SCHEMA_VERSION) return 'newer';
  const library = v.safeParse(contents, parsed.output);
  return library.success ? library.output : 'damaged';
}

/** What an item holds, whatever its id and the order of its fields. */
function contentOf({ id: _id, created: _created, ...fields }: Item<CollectionName>): string {
  return JSON.stringify(fields, (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/**
 * The items of a backup that the library lacks. Restoring replaces nothing: an item that has
 * changed since the backup comes back beside the present one, under a new id.
 */
export function missingItems<Each extends Item<CollectionName>>(
  present: readonly Each[],
  backedUp: readonly Each[],
  newId: () => string,
): Each[] {
  const ids = new Set(present.map((item) => item.id));
  const held = new Set(present.map(contentOf));
  return backedUp.flatMap((item) => {
    if (!ids.has(item.id)) return item;
    return held.has(contentOf(item)) ? [] : { ...item, id: newId() };
  });
}
