import type { ReactNode } from 'react';
import type { Finding } from '../../analyzers/probability/types.ts';
import { evidenceOf } from './findings.ts';
import { DistributionTable } from './steps/DistributionTable.tsx';
import { Tex } from './Tex.tsx';
import { fractionTex } from './Value.tsx';

/** The probabilities behind a verdict, or those of a distribution. */
export function Evidence({ finding }: { finding: Finding }): ReactNode {
  if (finding.type === 'distribution') {
    const rows = finding.chances.map(({ name, chance }) => ({
      value: fractionTex(name),
      chance: fractionTex(chance),
    }));
    if (finding.chances.every(({ name }) => /^-?[\d/]+$/.test(name)))
      return <DistributionTable rows={rows} />;
  }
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
