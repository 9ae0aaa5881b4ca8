import type { ReactNode } from 'react';
import type { Finding } from '../../analyzers/probability/types.ts';
import { evidenceOf } from './findings.ts';
import { Tex } from './Tex.tsx';
import { fractionTex } from './Value.tsx';

/** The probabilities behind a verdict, or those of a distribution. */
export function Evidence({ finding }: { finding: Finding }): ReactNode {
  const evidence = evidenceOf(finding);
  if (evidence.length === 0) return null;
  return (
    <span className="evidence">
      {evidence.map(({ label, chance }) => (
        <span key={label}>
          {label} = <Tex>{fractionTex(chance)}</Tex>
        </span>
      ))}
    </span>
  );
}
