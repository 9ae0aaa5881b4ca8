import { CornerDownRight } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { Mark, MarkRequest } from '../../analyzers/readability/types.ts';
import type { Span } from '../../text/types.ts';
import { call } from '../../worker/client.ts';
import { activeText } from '../library/texts.ts';
import { Button } from '../parts/controls.tsx';
import { reveal, useDesk } from '../parts/desk.ts';
import { describeFailure, failureOf } from '../parts/failure.ts';
import { useMessages } from '../parts/i18n.ts';
import { SheetTools } from '../parts/SheetTools.tsx';
import { showToast } from '../parts/toast.tsx';
import { adaptMessages } from './messages/adapt.ts';

/** Walks on from the caret through the whole text, of which the page holds only the marks near by. */
export function NextMark({
  request,
  kinds,
}: {
  request: MarkRequest | null;
  kinds: Mark['kind'][];
}): ReactNode {
  const words = useMessages(adaptMessages);
  const last = useRef<Span | null>(null);
  /** Quick presses take turns, so that each moves one mark on. */
  const queue = useRef(Promise.resolve());

  const step = async (): Promise<void> => {
    if (!request) return;
    const { head } = useDesk.getState();
    const after = last.current?.start === head ? last.current : head;
    try {
      last.current = await call('readability.nextMark', { ...request, kinds, after });
      if (last.current && activeText()?.text === request.text) reveal(last.current);
    } catch (error) {
      showToast(describeFailure(failureOf(error)));
    }
  };
  return (
    <SheetTools>
      <Button
        variant="quiet"
        icon={CornerDownRight}
        disabled={kinds.length === 0}
        onClick={() => {
          queue.current = queue.current.then(step);
        }}
      >
        {words.nextMark}
      </Button>
    </SheetTools>
  );
}
