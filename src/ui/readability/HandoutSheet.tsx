import type { ReactNode } from 'react';
import type { Entry, Handout, MarkRequest, Reading } from '../../analyzers/readability/types.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { PrintSheet } from '../parts/print.tsx';
import { useCall } from '../parts/use-call.ts';

interface HandoutSheetProps {
  title: string;
  request: MarkRequest;
  lang: string | undefined;
  system: keyof Reading;
  entries: { heading: string; rows: Entry[] }[];
  onDone(): void;
}

function Runs({ runs, system }: { runs: Handout[number]; system: keyof Reading }): ReactNode {
  return runs.map(({ text, reading, hard }, place) => {
    const key = `${place} ${text}`;
    const read = reading ? (
      <ruby key={key}>
        {text}
        <rt>{reading[system]}</rt>
      </ruby>
    ) : (
      text
    );
    return hard ? <strong key={key}>{read}</strong> : read;
  });
}

function runsOf({ form, readings }: Entry): Handout[number] {
  return readings ? [...form].map((text, index) => ({ text, reading: readings[index] })) : [{ text: form }];
}

/** The pupils' copy: the text with readings above its hard characters, then the new characters and words. */
export function HandoutSheet({
  title,
  request,
  lang,
  system,
  entries,
  onDone,
}: HandoutSheetProps): ReactNode {
  const handout = useCall('readability.handout', request);
  if (!handout.result) return <CallStatus of={handout} />;
  return (
    <PrintSheet onDone={onDone}>
      <article className="handout" lang={lang}>
        {title && <h1>{title}</h1>}
        {[...handout.result.entries()].map(([place, runs]) => (
          <p key={place}>
            <Runs runs={runs} system={system} />
          </p>
        ))}
        {entries.map(({ heading, rows }) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <ul>
              {rows.map((entry) => (
                <li key={entry.form}>
                  <Runs runs={runsOf(entry)} system={system} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </article>
    </PrintSheet>
  );
}
