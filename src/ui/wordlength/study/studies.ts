import type { StudyResult } from '../../../analyzers/wordlength/types.ts';
import type { Item, LibraryText } from '../../library/schema.ts';
import { newIdentity, put, useLibrary } from '../../library/store.ts';
import { addTexts } from '../../library/texts.ts';
import type { Sample } from '../../parts/EmptyState.tsx';
import { useMessages } from '../../parts/i18n.ts';
import { useLocale } from '../../parts/settings.ts';
import { useChoices } from '../choices.ts';
import { commonMessages } from '../messages/common.ts';
import { SAMPLE_STUDIES } from '../samples/study.ts';

export type Study = Item<'studies'>;

export interface Group {
  name: string;
  texts: LibraryText[];
}

/** A result with the study and groups that it was worked out for. */
export interface Findings {
  study: Study;
  groups: Group[];
  result: StudyResult;
}

export function startStudy(title = '', groups: string[] = []): void {
  const study: Study = {
    ...newIdentity(),
    title,
    groups,
    heldBack: [],
    test: 'leave-one-out',
    unit: 'letters',
  };
  put('studies', [study]);
  useChoices.setState({ view: 'study', studyId: study.id });
}

/** The sample study in the interface's language. Opening it again makes no second copy. */
export function useSampleStudy(): Sample {
  const words = useMessages(commonMessages);
  const { title, groups } = SAMPLE_STUDIES[useLocale()];
  const open = (): void => {
    const added = addTexts(
      groups.flatMap(({ name, texts }) => texts.map((text) => ({ ...text, group: name }))),
    );
    if (added.length === 0) return;
    const earlier = useLibrary.getState().studies.find((study) => study.title === title);
    if (earlier) useChoices.setState({ view: 'study', studyId: earlier.id });
    else
      startStudy(
        title,
        groups.map(({ name }) => name),
      );
  };
  return { title: words.sampleStudy, about: words.sampleStudyAbout, open };
}
