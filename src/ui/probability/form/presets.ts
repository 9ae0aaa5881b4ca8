import type { Expression, Kind, Model, Pool } from '../../../analyzers/probability/types.ts';
import type { FormWords } from './messages.ts';

export type Preset = keyof FormWords['presets'];

export function oneEach(attribute: string, values: Expression[]): Kind[] {
  return values.map((value) => ({ count: 1, attributes: { [attribute]: value } }));
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

const CONTENTS: Record<Preset, (words: FormWords['things']) => Omit<Pool, 'name'>> = {
  bag: ({ colour, colours }) => ({ kinds: oneEach(colour, colours).map((kind) => ({ ...kind, count: 2 })) }),
  coin: ({ side, sides }) => ({ kinds: oneEach(side, sides) }),
  die: ({ number }) => ({ kinds: oneEach(number, upTo(6)) }),
  cards: ({ number }) => ({ kinds: oneEach(number, upTo(4)) }),
  deck: ({ suit, number }) => ({
    kinds: ['♠', '♥', '♣', '♦'].flatMap((sign) =>
      upTo(13).map((rank) => ({ count: 1, attributes: { [suit]: sign, [number]: rank } })),
    ),
  }),
  trial: ({ result, results }) => ({
    weighted: true,
    kinds: oneEach(result, results).map((kind) => ({ ...kind, count: 0.5 })),
  }),
};

/** A new pool, under a name that none of the others has. */
function presetPool(preset: Preset, others: Pool[], words: FormWords): Pool {
  const base = words.presets[preset];
  let name = base;
  for (let copy = 2; others.some((pool) => pool.name === name); copy++) name = `${base} ${copy}`;
  return { name, ...CONTENTS[preset](words.things) };
}

/** The model with one more draw, from this pool. */
export function withDrawFrom(model: Model, { name }: Pool, goesBack: boolean): Model {
  return {
    ...model,
    draws: [...model.draws, { pool: name, count: 1, replace: goesBack ? 'each' : 'never', ordered: true }],
  };
}

export function withPreset(model: Model, preset: Preset, words: FormWords): Model {
  const pool = presetPool(preset, model.pools, words);
  return withDrawFrom(
    { ...model, pools: [...model.pools, pool] },
    pool,
    ['coin', 'die', 'trial'].includes(preset),
  );
}
