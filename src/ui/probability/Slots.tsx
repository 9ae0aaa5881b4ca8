import { Children, type ReactNode } from 'react';
import { filled } from './template.ts';

/** A sentence with controls or formulas in it, in the order that its language wants. */
export function Slots({ template, ...slots }: { template: string; [slot: string]: ReactNode }): ReactNode {
  return Children.toArray(filled(template, slots));
}
