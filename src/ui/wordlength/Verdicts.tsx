import { type ComponentType, Fragment, type ReactNode, useState } from 'react';
import type { Verdict, WordLengthResult } from '../../analyzers/wordlength/types.ts';
import { formatNumber, langOf, useMessages } from '../parts/i18n.ts';
import { Section } from '../parts/layout.tsx';
import { usePrinting } from '../parts/print.tsx';
import { BallotTable } from './BallotTable.tsx';
import { formatChance, ranked } from './format.ts';
import { commonMessages } from './messages/common.ts';
import { textMessages } from './messages/text.ts';
import type { Picked } from './use-found-words.ts';

type Method = keyof WordLengthResult['verdicts'];

interface VerdictsProps {
  result: WordLengthResult;
  pick: Picked | undefined;
  onPick(pick: Picked | undefined): void;
}

const SHOWN_TYPES = 3;

function Chances({ verdict }: { verdict: Verdict }): ReactNode {
  const { kinds } = useMessages(commonMessages);
  // A type with no rival always gets the whole chance.
  if (ranked(verdict).length < 2) return null;
  return (
    <dl className="length-chances">
      {ranked(verdict)
        .slice(0, SHOWN_TYPES)
        .map(([type, chance]) => (
          <div key={type}>
            <dt>{kinds[type]}</dt>
            <dd>
              <span style={{ width: `${70 * chance}%` }} />
              {formatChance(chance)}
            </dd>
          </div>
        ))}
    </dl>
  );
}

function PublishedReasons({ result }: VerdictsProps): ReactNode {
  const words = useMessages(textMessages);
  const { kinds } = useMessages(commonMessages);
  const { ballots, rivals } = result.verdicts.published;
  if (ballots.length === 0) return <p className="muted small">{words.paperLimits}</p>;
  return (
    <>
      <p className="muted small">{words.paperAbout}</p>
      <BallotTable
        caption={words.methods.published}
        ballots={ballots}
        rivals={rivals.map((type) => kinds[type])}
      />
    </>
  );
}

function LengthReasons({ result }: VerdictsProps): ReactNode {
  const words = useMessages(textMessages);
  const { kinds, sized } = useMessages(commonMessages);
  const verdict = result.verdicts.lengths;
  const ranking = ranked(verdict);
  const percent = (value: number): string => `${formatNumber(value, 1)}%`;
  return (
    <>
      <p className="muted small">{words.lengthsAbout}</p>
      <Chances verdict={verdict} />
      <ul className="length-reasons">
        {verdict.reasons.map(({ length, percent: own, typical }) => {
          const size = sized(length, result.language === 'zh' ? 'characters' : 'letters');
          const [first, second] = typical.map((mean, at) =>
            words.typical(kinds[ranking[at][0]], percent(mean)),
          );
          return <li key={length}>{words.lengthReason(size, percent(own), first, second)}</li>;
        })}
      </ul>
    </>
  );
}

function WordReasons({ result, pick, onPick }: VerdictsProps): ReactNode {
  const words = useMessages(textMessages);
  const verdict = result.verdicts.words;
  return (
    <>
      <p className="muted small">{words.wordsAbout}</p>
      {verdict.type ? <Chances verdict={verdict} /> : <p>{words.noneAbout(formatChance(verdict.fit))}</p>}
      {verdict.reasons.length > 0 && <p className="muted small">{words.tellingWords}</p>}
      <div className="row length-words" lang={langOf(result)}>
        {verdict.reasons.map((word) => (
          <button
            type="button"
            className="chip"
            key={word}
            aria-pressed={word === pick}
            onClick={() => onPick(word === pick ? undefined : word)}
          >
            {word}
          </button>
        ))}
      </div>
    </>
  );
}

const REASONS: Record<Method, ComponentType<VerdictsProps>> = {
  published: PublishedReasons,
  lengths: LengthReasons,
  words: WordReasons,
};
const METHODS = Object.keys(REASONS) as Method[];

/** The three verdicts side by side, above the reasons for the chosen one. A print-out has all the reasons. */
export function Verdicts(props: VerdictsProps): ReactNode {
  const words = useMessages(textMessages);
  const common = useMessages(commonMessages);
  const [opened, setOpened] = useState<Method>('words');
  const isPrinting = usePrinting();
  const { verdicts } = props.result;

  const nameOf = ({ type, status }: Verdict): string => {
    if (type) return common.kinds[type];
    if (status === 'none-of-these') return words.noneOfThese;
    return status === 'undecided' ? common.undecided : words.notApplicable;
  };
  const supportOf = (method: Method): string | false => {
    if (method !== 'published')
      return (
        verdicts[method].type !== null &&
        props.result.types.length > 1 &&
        formatChance(ranked(verdicts[method])[0][1])
      );
    const { ballots, rivals } = verdicts.published;
    // Its "Abstract" for a news story would otherwise look like a disagreement.
    if (ballots.length > 0 && verdicts.words.type && !rivals.includes(verdicts.words.type))
      return words.twoTypes;
    const tally = [0, 1].map((rival) => ballots.filter(({ vote }) => vote === rival).length);
    return ballots.length > 0 && words.votes(Math.max(...tally), Math.min(...tally));
  };
  return (
    <Section title={words.verdicts}>
      <div className="length-verdicts">
        {METHODS.map((method) => (
          <button
            type="button"
            key={method}
            aria-pressed={method === opened}
            onClick={() => setOpened(method)}
          >
            <span className="muted small">{words.methods[method]}</span>
            <strong>{nameOf(verdicts[method])}</strong>
            <span className="small">{supportOf(method)}</span>
          </button>
        ))}
      </div>
      {(isPrinting ? METHODS : [opened]).map((method) => {
        const Reasons = REASONS[method];
        return (
          <Fragment key={method}>
            {isPrinting && <h3>{words.methods[method]}</h3>}
            <Reasons {...props} />
          </Fragment>
        );
      })}
    </Section>
  );
}
