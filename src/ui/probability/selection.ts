import type { Aggregate, Model } from '../../analyzers/probability/types.ts';
import { sentence } from './template.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Which of the things drawn an event speaks of. */
export type Selection = Pick<Aggregate, 'draws' | 'places'>;

/** The reader's name for the pool of a match's games. */
const GAMES = '每局';

export function isMatch({ pools }: Model): boolean {
  return pools.length === 1 && pools[0].name === GAMES;
}

/** The words for one model: a match counts games, and not things. */
export function vocabularyFor(model: Model, words: Vocabulary): Vocabulary {
  if (!isMatch(model)) return words;
  const { soMany, placeNumber } = words.ofGames;
  return { ...words, soMany, placeNumber: (place) => (place > 0 ? placeNumber : words.placeNumber)(place) };
}

/** How many things a selection holds; Infinity if that depends on an unknown. */
export function sizeOf({ draws, places }: Selection, model: Model): number {
  const counts = model.draws.filter((_, draw) => draws?.includes(draw) ?? true).map(({ count }) => count);
  return (
    places?.length ??
    counts.reduce<number>(
      (sum, count) => sum + (typeof count === 'number' ? count : Number.POSITIVE_INFINITY),
      0,
    )
  );
}

/** Who draws, if the selection is of one draw that alone has that name. */
export function ownerOf({ draws }: Selection, model: Model): string | undefined {
  const name = draws?.length === 1 ? model.draws[draws[0]]?.name : undefined;
  return model.draws.filter((other) => other.name === name).length === 1 ? name : undefined;
}

export function drawName(draw: number, model: Model, words: Vocabulary): string {
  const name = ownerOf({ draws: [draw] }, model);
  return name ? words.drawnBy(name) : words.drawNumber(draw + 1);
}

function placesInWords(places: number[], words: Vocabulary): string {
  const [first] = places;
  const isRun = places.length > 1 && first > 0 && places.every((place, at) => place === first + at);
  return isRun
    ? words.placeRun(first, first + places.length - 1)
    : places.map(words.placeNumber).join(words.list);
}

/** Empty for all the things drawn. */
export function describeSelection(selection: Selection, model: Model, words: Vocabulary): string {
  const some = selection.draws && selection.draws.length < model.draws.length ? selection.draws : [];
  const owners = some.flatMap((draw) => ownerOf({ draws: [draw] }, model) ?? []);
  const draws =
    owners.length > 1 && owners.length === some.length
      ? words.drawnBy(owners.join(words.list))
      : some.map((draw) => drawName(draw, model, words)).join(words.list);
  const single = sizeOf({ draws: selection.draws }, model) === 1;
  const places = single ? '' : placesInWords(selection.places ?? [], words);
  return draws && places ? sentence(words.placesIn, { draws, places }) : draws || places;
}
