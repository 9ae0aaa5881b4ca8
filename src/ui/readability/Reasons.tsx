import { ArrowDownRight, ArrowUpRight, Highlighter } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reason } from '../../analyzers/readability/types.ts';
import { IconButton } from '../parts/controls.tsx';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { Section } from '../parts/layout.tsx';
import { reasonMessages } from './messages/reasons.ts';
import { type FocusProps, MARKS_BEHIND, ON_TARGET } from './use-evidence.ts';

/** The aspects that moved the model most, in plain words. */
export function Reasons({ reasons, focus, onFocus }: { reasons: Reason[] } & FocusProps): ReactNode {
  const words = useMessages(reasonMessages);
  if (reasons.length === 0) return null;
  return (
    <Section title={words.why}>
      <ul className="reasons">
        {reasons.map(({ aspect, effect }) => {
          const harder = effect > 0;
          const wording = words.aspects[aspect][harder ? 'harder' : 'easier'];
          const focused = focus.on === 'reason' && focus.aspect === aspect;
          return (
            <li key={aspect} data-harder={harder || undefined}>
              {harder ? <ArrowUpRight aria-hidden /> : <ArrowDownRight aria-hidden />}
              <span className="reason-wording">{wording}</span>
              {harder && MARKS_BEHIND[aspect] && (
                <IconButton
                  icon={Highlighter}
                  label={words.show(wording)}
                  aria-pressed={focused}
                  onClick={() => onFocus(focused ? ON_TARGET : { on: 'reason', aspect })}
                />
              )}
              <span className="reason-effect">
                {harder && '+'}
                {formatNumber(effect, 1)}
              </span>
            </li>
          );
        })}
      </ul>
      <p className="muted small">{words.effects}</p>
    </Section>
  );
}
