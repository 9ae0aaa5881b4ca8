import { Download, Printer, Square } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type {
  Entry,
  GradeResult,
  MarkRequest,
  MarkResult,
  Reading,
} from '../../analyzers/readability/types.ts';
import type { LibraryText } from '../library/schema.ts';
import { titleOf } from '../library/texts.ts';
import { Button, IconButton, Segmented } from '../parts/controls.tsx';
import { type Column, DataTable } from '../parts/DataTable.tsx';
import { reveal } from '../parts/desk.ts';
import { langOf, useMessages } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import { saveTable } from '../parts/save.ts';
import { exempt } from './Exemptions.tsx';
import { HandoutSheet } from './HandoutSheet.tsx';
import { adaptMessages } from './messages/adapt.ts';

interface NewWordsProps {
  text: LibraryText;
  result: GradeResult;
  marked: MarkResult;
  request: MarkRequest;
}

/** The characters (生字) and words (生词) above the target, to look over, save or print with the text. */
export function NewWords({ text, result, marked, request }: NewWordsProps): ReactNode {
  const words = useMessages(adaptMessages);
  const common = useMessages(partsMessages);
  const [chosen, setChosen] = useState<keyof Reading>();
  const [printing, setPrinting] = useState(false);
  const system = chosen ?? (result.script === 'Hant' ? 'zhuyin' : 'pinyin');
  const chinese = result.language === 'zh';
  const lang = langOf(result);

  const columnsFor = (header: string, withStrokes: boolean): Column<Entry>[] => [
    {
      header,
      value: ({ form }) => form,
      render: ({ form, first }) => (
        <Button variant="link" className="entry" lang={lang} onClick={() => reveal(first)}>
          {form}
        </Button>
      ),
    },
    chinese
      ? {
          header: words.systems[system],
          value: ({ readings = [] }) => readings.map((reading) => reading[system]).join(' '),
        }
      : { header: words.syllables, value: ({ syllables }) => syllables ?? null },
    ...(withStrokes ? [{ header: words.strokes, value: ({ strokes }: Entry) => strokes ?? null }] : []),
    {
      header: words.level,
      value: ({ level }) => Math.round(level),
      render: ({ level }) => (level > 12.5 ? '12+' : Math.round(level)),
    },
    { header: words.occurrences, value: ({ occurrences }) => occurrences },
  ];
  const lists = [
    { title: words.newCharacters, columns: columnsFor(words.newCharacter, true), rows: marked.characters },
    { title: words.newWords, columns: columnsFor(words.newWord, false), rows: marked.words },
  ].filter(({ rows }) => rows.length > 0);
  const taught: Column<Entry> = {
    header: words.taught,
    value: () => null,
    render: ({ form }) => (
      <IconButton icon={Square} label={words.markTaught(form)} onClick={() => exempt([form])} />
    ),
  };
  const saveLists = (): Promise<void> =>
    saveTable(
      `${titleOf(text)} - ${words.newWords}`,
      { columns: columnsFor(words.newWord, chinese), rows: lists.flatMap(({ rows }) => rows) },
      'csv',
    );

  return (
    <>
      <div className="row no-print">
        {chinese && (
          <Segmented
            label={words.readings}
            hideLabel
            value={system}
            choices={(['pinyin', 'zhuyin'] as const).map((value) => ({ value, label: words.systems[value] }))}
            onChange={setChosen}
          />
        )}
        <Button variant="primary" icon={Printer} onClick={() => setPrinting(true)}>
          {words.printHandout}
        </Button>
        <Button icon={Download} disabled={lists.length === 0} onClick={saveLists}>
          {common.save('CSV')}
        </Button>
      </div>
      {lists.length === 0 && <p className="muted">{words.nothingNew}</p>}
      {lists.map(({ title, columns, rows }) => (
        <div className="entries stack" key={title}>
          <DataTable caption={title} columns={[...columns, taught]} rows={rows} sortable pageSize={20} />
        </div>
      ))}
      {printing && (
        <HandoutSheet
          title={text.title}
          request={request}
          lang={lang}
          system={system}
          entries={lists.map(({ title, rows }) => ({ heading: title, rows }))}
          onDone={() => setPrinting(false)}
        />
      )}
    </>
  );
}
