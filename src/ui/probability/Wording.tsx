import type { ReactNode } from 'react';
import { splitFormulas } from './formulas.ts';
import { Tex } from './Tex.tsx';

/** A problem as its author meant it to look: with its LaTeX typeset. */
export function Wording({ children: wording }: { children: string }): ReactNode {
  const isPlain = (piece: string): boolean => /^[\d\s.,%]*$/.test(piece);
  return splitFormulas(wording).map((piece, index) =>
    index % 2 && !isPlain(piece) ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a formula is known by its place
      <Tex key={index}>{piece.replace(/(?<!\\)%/g, '\\%')}</Tex>
    ) : (
      piece
    ),
  );
}
