import type { LibraryText } from '../library/schema.ts';
import { openText, titleOf } from '../library/texts.ts';
import { Button } from '../parts/controls.tsx';
import type { Column } from '../parts/DataTable.tsx';
import { describeFailure } from '../parts/failure.ts';
import { formatNumber } from '../parts/i18n.ts';
import { partsMessages } from '../parts/messages.ts';
import type { Locale } from '../parts/settings.ts';
import { commonMessages } from '../wordlength/messages/common.ts';
import { overviewMessages } from './messages.ts';
import type { Row } from './use-readings.ts';

/** The table's columns. A saved file keeps numbers apart from their units, and the range's ends apart. */
export function columnsFor(
  locale: Locale,
  texts: readonly LibraryText[],
): Record<'shown' | 'saved', Column<Row>[]> {
  const words = overviewMessages[locale];
  const leading: Column<Row>[] = [
    {
      header: words.title,
      value: ({ text }) => titleOf(text),
      render: ({ text }) => (
        <Button variant="link" onClick={() => openText(text.id)}>
          {titleOf(text)}
        </Button>
      ),
    },
    ...(texts.some((text) => text.group)
      ? [{ header: words.group, value: ({ text }: Row) => text.group ?? null }]
      : []),
    ...(texts.some((text) => text.grade !== undefined)
      ? [
          {
            header: words.yourGrade,
            value: ({ text }: Row) => text.grade ?? null,
            render: ({ text }: Row) => text.grade ?? '–',
          },
        ]
      : []),
    { header: words.grade, value: ({ reading }) => reading?.grade ?? null, decimals: 1 },
  ];
  const [low, high] = [words.low, words.high].map(
    (header, end): Column<Row> => ({
      header,
      value: ({ reading }) => reading?.range?.[end] ?? null,
      decimals: 1,
    }),
  );
  const length: Column<Row> = { header: words.length, value: ({ reading }) => reading?.length ?? null };
  const unit = ({ reading }: Row): string | null => (reading ? words.unit(reading.language === 'zh') : null);
  const trailing: Column<Row>[] = [
    {
      header: words.type,
      value: ({ reading }) => (reading?.type ? commonMessages[locale].kinds[reading.type] : null),
    },
    {
      header: words.cautions,
      value: ({ reading, failure }) =>
        failure
          ? describeFailure(failure)
          : reading?.cautions.map((each) => words.caution[each]).join(words.comma) || null,
    },
  ];

  return {
    shown: [
      ...leading,
      {
        ...low,
        header: words.range,
        render: ({ reading }) => reading?.range?.map((end) => formatNumber(end, 1)).join('–') ?? '–',
      },
      {
        ...length,
        render: (row) => (row.reading ? `${formatNumber(row.reading.length)} ${unit(row)}` : '–'),
      },
      ...trailing,
    ],
    saved: [
      ...leading,
      low,
      high,
      length,
      { header: words.unitHeader, value: unit },
      {
        header: words.language,
        value: ({ reading }) =>
          reading ? partsMessages[locale].languages[reading.script ?? reading.language] : null,
      },
      ...trailing,
    ],
  };
}
