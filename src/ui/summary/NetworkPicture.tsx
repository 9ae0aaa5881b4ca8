import { type ReactNode, useState } from 'react';
import type { Network } from '../../analyzers/summary/types.ts';
import { titleOf } from '../library/texts.ts';
import { CallStatus } from '../parts/CallStatus.tsx';
import { ChartFrame } from '../parts/ChartFrame.tsx';
import { series } from '../parts/chart-style.ts';
import { Select } from '../parts/controls.tsx';
import { formatPercent, useMessages } from '../parts/i18n.ts';
import { useCall } from '../parts/use-call.ts';
import { sourcesOf, useJob } from './job.ts';
import { methodMessages } from './messages/method.ts';
import { Sentence, SentenceLink } from './Sentence.tsx';

const [WIDTH, HEIGHT, MARGIN] = [440, 340, 20];
const MOST_IN_LEGEND = 7;
const NEIGHBOURS_LISTED = 3;

interface DrawingProps {
  network: Network;
  chosen: ReadonlySet<number>;
  current: number;
  numbered: boolean;
  onPick(node: number): void;
}

/** Keyboards and screen readers explore the same nodes through the list below the drawing. */
function Drawing({ network: { nodes, links }, chosen, current, numbered, onPick }: DrawingProps): ReactNode {
  const words = useMessages(methodMessages);
  const xOf = (node: number): number => MARGIN + nodes[node].x * (WIDTH - 2 * MARGIN);
  const yOf = (node: number): number => MARGIN + nodes[node].y * (HEIGHT - 2 * MARGIN);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} width="100%" height="100%" role="img" aria-label={words.network}>
      {links.map(({ from, to, similarity }) => {
        const isNear = from === current || to === current;
        return (
          <path
            key={`${from} ${to}`}
            d={`M${xOf(from)} ${yOf(from)}L${xOf(to)} ${yOf(to)}`}
            stroke={isNear ? 'var(--ink)' : 'var(--line-strong)'}
            strokeOpacity={isNear ? 1 : 0.4}
            strokeWidth={0.6 + 3 * similarity}
          />
        );
      })}
      {nodes.map(({ sentence, score }, node) => {
        const radius = 6 + 6 * score ** 2;
        return (
          <g
            key={sentence.index}
            className="network-node"
            transform={`translate(${xOf(node)} ${yOf(node)})`}
            onPointerDown={() => onPick(node)}
          >
            <title>{sentence.text.slice(0, 200)}</title>
            <circle r={radius + 7} fill="var(--accent)" fillOpacity={node === current ? 0.25 : 0} />
            {chosen.has(sentence.index) && (
              <circle r={radius + 3} fill="var(--paper)" stroke="var(--ink)" strokeWidth="1.5" />
            )}
            <circle r={radius} fill={series(sentence.document).color} />
            {numbered && (
              <text textAnchor="middle" dy="0.35em" fontSize="9" fontWeight="600" fill="var(--paper)">
                {sentence.document + 1}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** The sentence network: pick a sentence to read it and its closest neighbours. */
export function NetworkPicture({ chosen }: { chosen: ReadonlySet<number> }): ReactNode {
  const words = useMessages(methodMessages);
  const call = useCall('summary.network', useJob().rankRequest);
  const [picked, setPicked] = useState(0);
  const { result: network } = call;
  if (!network?.nodes.length) return <CallStatus of={call} />;

  const { nodes, links } = network;
  const sources = sourcesOf(call.answered);
  const current = picked < nodes.length ? picked : 0;
  const nearest = links
    .filter(({ from, to }) => from === current || to === current)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, NEIGHBOURS_LISTED);
  return (
    <>
      <CallStatus of={call} />
      <ChartFrame
        title={words.topSentences(nodes.length)}
        hint={words.networkHint}
        height={21}
        legend={sources.slice(0, MOST_IN_LEGEND).map((source, index) => ({
          label: `${index + 1} ${titleOf(source)}`,
          color: series(index).color,
          shape: 'dot',
        }))}
        table={{
          rows: nodes,
          columns: [
            { header: words.sentence, value: ({ sentence }) => sentence.text },
            { header: words.source, value: ({ sentence }) => sentence.document + 1 },
            { header: words.score, value: ({ score }) => score, decimals: 2 },
            { header: words.neighbours, value: ({ neighbours }) => neighbours },
          ],
        }}
      >
        <Drawing
          network={network}
          chosen={chosen}
          current={current}
          numbered={sources.length > 1}
          onPick={setPicked}
        />
      </ChartFrame>
      <Select
        label={words.exploring}
        value={current}
        choices={nodes.map(({ sentence }, node) => ({
          value: node,
          label: `${node + 1}. ${sentence.text.slice(0, 60)}`,
        }))}
        onChange={setPicked}
      />
      <div className="card stack">
        <Sentence quote={nodes[current].sentence} sources={sources} />
        <ul className="sentences small" aria-label={words.neighbours}>
          {nearest.map(({ from, to, similarity }) => (
            <li key={`${from} ${to}`}>
              <span className="muted">{words.alike(formatPercent(Math.min(1, similarity)))}</span>
              <SentenceLink quote={nodes[from === current ? to : from].sentence} sources={sources} />
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
