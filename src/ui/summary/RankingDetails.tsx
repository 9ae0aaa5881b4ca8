import { type ReactNode, useMemo } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { CHART, GRID, series, TOOLTIP, xAxis, yAxis } from '../parts/chart-style.ts';
import { type Column, DataTable } from '../parts/DataTable.tsx';
import { reveal } from '../parts/desk.ts';
import { formatNumber, useMessages } from '../parts/i18n.ts';
import { methodMessages } from './messages/method.ts';
import { summaryMessages } from './messages/summary.ts';
import { quoteAt, type RankingView } from './ranking.ts';
import { SentenceLink, WishButtons } from './Sentence.tsx';

const MOST_BARS = 25;

/** Every sentence by rank: the best as stacked bars, all as a table. Rows are sentence numbers. */
export default function RankingDetails({ ranking, sources, chosen }: RankingView): ReactNode {
  const words = useMessages(methodMessages);
  const { inSummary, flaws } = useMessages(summaryMessages);
  const { ranks, scores, parts, texts } = ranking;
  const rows = useMemo(() => {
    const byRank = new Array<number>(ranks.length);
    ranks.forEach((rank, index) => {
      byRank[rank - 1] = index;
    });
    return byRank;
  }, [ranks]);
  const best = rows.slice(0, MOST_BARS);

  const sentenceColumn: Column<number> = {
    header: words.sentence,
    value: (index) => texts[index],
    render: (index) => {
      const note = chosen.has(index) ? inSummary : ranking.flaws[index] && flaws[ranking.flaws[index]];
      const props = { quote: quoteAt(ranking, index), sources };
      return (
        <div className="ranked-sentence">
          <SentenceLink {...props} />
          <div className="row">
            <WishButtons {...props} />
            {note && <span className="muted small">{note}</span>}
          </div>
        </div>
      );
    },
  };
  const columns: Column<number>[] = [
    { header: words.rank, value: (index) => ranks[index] },
    sentenceColumn,
    { header: words.score, value: (index) => scores[index], decimals: 2 },
    ...(parts.length > 1 ? parts : []).map(({ part, scores: own }) => ({
      header: words.parts[part],
      value: (index: number) => own[index],
      decimals: 2,
    })),
    { header: words.place, value: (index) => index + 1 },
  ];
  const bars = best.map((index) => ({
    index,
    rank: ranks[index],
    tick: chosen.has(index) ? '✓' : '',
    ...Object.fromEntries(parts.map(({ part, scores: own }) => [part, own[index]])),
  }));
  const show = (bar: number): void =>
    reveal(quoteAt(ranking, best[bar]), sources[ranking.documents[best[bar]]].id);

  return (
    <>
      <ChartFrame
        title={words.bestSentences}
        hint={words.bestHint}
        legend={parts.map(({ part }, at) => ({ label: words.parts[part], color: series(at).color }))}
        table={{ columns, rows }}
      >
        <BarChart {...CHART} data={bars} barCategoryGap="12%">
          <CartesianGrid {...GRID} />
          <XAxis dataKey="rank" {...xAxis(words.rank)} />
          <XAxis
            xAxisId="chosen"
            dataKey="tick"
            orientation="top"
            interval={0}
            height={20}
            axisLine={false}
            tickLine={false}
            tick={{ fill: 'var(--ink)', fontSize: 12 }}
          />
          <YAxis {...yAxis(words.score)} domain={[0, 1]} allowDataOverflow />
          <Tooltip
            {...TOOLTIP}
            labelStyle={{ width: '14rem', whiteSpace: 'normal' }}
            formatter={(value) => formatNumber(Number(value), 2)}
            labelFormatter={(_, [bar]) => texts[bar?.payload.index]?.slice(0, 160)}
          />
          {parts.map(({ part }, at) => (
            <Bar
              key={part}
              dataKey={part}
              name={words.parts[part]}
              stackId="score"
              fill={series(at).color}
              stroke="var(--panel)"
              cursor="pointer"
              isAnimationActive={false}
              onClick={(_, bar) => show(bar)}
            />
          ))}
        </BarChart>
      </ChartFrame>
      <DataTable
        caption={words.ranking}
        sortable
        pageSize={10}
        columns={columns}
        rows={rows}
        isCurrent={(index) => chosen.has(index)}
      />
    </>
  );
}
