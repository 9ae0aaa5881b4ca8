import type { ReactNode } from 'react';

export default function ReadabilityPanel(): ReactNode {
  return null;
}
