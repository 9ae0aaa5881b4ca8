import type { ReactNode } from 'react';
import type { TextType, WordLengthResult } from '../../analyzers/wordlength/types.ts';
import { Button, Checkbox } from '../parts/controls.tsx';
import { useMessages } from '../parts/i18n.ts';
import { Answer, Fold, Notice } from '../parts/layout.tsx';
import { useChoices } from './choices.ts';
import { formatChance, ranked } from './format.ts';
import { commonMessages } from './messages/common.ts';
import { textMessages } from './messages/text.ts';

const SHORT_TEXT = 100;
const SURE = 0.7;

export function Headline({ result }: { result: WordLengthResult }): ReactNode {
  const words = useMessages(textMessages);
  const { kinds } = useMessages(commonMessages);
  const verdict = result.verdicts.words;
  if (!verdict.nearest)
    return <Notice>{verdict.status === 'too-short' ? words.tooShort : words.noModel}</Notice>;

  const [[, chance], next] = ranked(verdict);
  const among = result.types.length;
  // The types' chances add up to one without "none of these", so the two are never set side by side.
  const odds = (): string => {
    if (!next) return words.onlyType(formatChance(verdict.fit));
    if (verdict.fit >= SURE) return words.likely(formatChance(chance), among);
    return words.doubt(formatChance(1 - verdict.fit), among, formatChance(chance));
  };
  const detail = verdict.type ? (
    <>
      <p>{odds()}</p>
      {chance < SURE && <p>{words.closeCall(kinds[next[0]], formatChance(next[1]))}</p>}
    </>
  ) : (
    <p>{words.nearest(kinds[verdict.nearest])}</p>
  );
  return (
    <>
      <Answer label={words.headline} detail={detail}>
        {verdict.type ? kinds[verdict.type] : words.noneOfThese}
      </Answer>
      {result.measures.words < SHORT_TEXT && <Notice tone="caution">{words.short}</Notice>}
    </>
  );
}

export function TypeChoice({
  result: { available, language, verdicts },
}: {
  result: WordLengthResult;
}): ReactNode {
  const words = useMessages(textMessages);
  const { kinds } = useMessages(commonMessages);
  const wanted = useChoices((choices) => choices.types);
  const chosen = available.filter((type) => wanted?.includes(type) ?? true);
  const choose = (types: TextType[] | undefined): void => {
    if (types?.length !== 0) useChoices.setState({ types });
  };
  return (
    <Fold title={words.chooseTypes(chosen.length, available.length)}>
      <div className="length-types">
        {available.map((type) => (
          <Checkbox
            key={type}
            checked={chosen.includes(type)}
            onChange={(checked) =>
              choose(checked ? [...chosen, type] : chosen.filter((each) => each !== type))
            }
          >
            {kinds[type]}
          </Checkbox>
        ))}
      </div>
      <div className="row no-print">
        <Button onClick={() => choose(undefined)}>{words.allTypes}</Button>
        {language !== 'no' && (
          <Button onClick={() => choose(verdicts.published.rivals)}>{words.paperTypes}</Button>
        )}
      </div>
    </Fold>
  );
}
