import { useMemo } from 'react';
import type { StudyRequest } from '../../../analyzers/wordlength/types.ts';
import { useCollection } from '../../library/store.ts';
import { groupsOf, inputOf } from '../../library/texts.ts';
import { type CallProgress, useCall } from '../../parts/use-call.ts';
import { useSettled } from '../../parts/use-settled.ts';
import type { Findings, Group, Study } from './studies.ts';

/** What each request was made from, so that a result is never shown with newer names or texts. */
const ASKED = new WeakMap<StudyRequest, Omit<Findings, 'result'>>();

/** The study's groups as they stand, and the findings, which follow once she pauses. */
export function useFindings(study: Study): { groups: Group[]; findings?: Findings; status: CallProgress } {
  const texts = useCollection('texts');
  const current = useMemo(() => {
    const members = groupsOf(texts);
    return { study, groups: study.groups.map((name) => ({ name, texts: members.get(name) ?? [] })) };
  }, [study, texts]);
  const settled = useSettled(current);
  const request = useMemo(() => {
    const { heldBack, test, unit } = settled.study;
    const groups = settled.groups.map((group) =>
      group.texts.map((text) => ({ ...inputOf(text), heldBack: heldBack.includes(text.id) })),
    );
    const made: StudyRequest = { groups, test, unit };
    ASKED.set(made, settled);
    return made;
  }, [settled]);
  const status = useCall('wordlength.study', request);
  const { result, answered } = status;
  const findings = useMemo(() => {
    const asked = answered && ASKED.get(answered);
    return asked && result && { ...asked, result };
  }, [answered, result]);
  return { groups: current.groups, findings, status };
}
