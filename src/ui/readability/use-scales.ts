import { useMemo } from 'react';
import type { OwnScale } from '../../analyzers/readability/types.ts';
import { useCollection } from '../library/store.ts';

/** The user's own scales that she has chosen: at most one a language. */
export function useScalesInUse(): OwnScale[] {
  const saved = useCollection('scales');
  return useMemo(() => saved.filter(({ inUse }) => inUse).map(({ scale }) => scale), [saved]);
}
