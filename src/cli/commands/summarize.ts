import * as v from 'valibot';
import { METHOD_NAMES } from '../../analyzers/summary/methods.ts';
import { rank, summarize } from '../../analyzers/summary/summarize.ts';
import type { Length, LengthUnit, Method, Summary } from '../../analyzers/summary/types.ts';
import { InputError } from '../../text/errors.ts';
import type { Span } from '../../text/types.ts';
import { parseRequest, type Subcommand, TEXT_FIELDS, toTextInput } from '../subcommand.ts';

interface ScoredSentence extends Span {
  document: number;
  text: string;
  score: number;
  rank: number;
  selected: boolean;
  /** Its place in the summary, from 1. */
  order: number | null;
}

interface SummarizeResult extends Pick<Summary, 'size' | 'cautions'> {
  summary: string;
  method: Method;
  sentences: ScoredSentence[];
}

const UNITS: LengthUnit[] = ['words', 'characters', 'sentences'];
const DEFAULT_LIMIT = { words: 150 };

const amount = v.nullish(v.pipe(v.number(), v.minValue(0)));
const REQUEST = v.object({
  documents: v.array(v.object({ ...TEXT_FIELDS, title: v.nullish(v.string(), '') })),
  limit: v.nullish(v.object({ words: amount, characters: amount, sentences: amount }), DEFAULT_LIMIT),
  method: v.nullish(v.picklist(METHOD_NAMES), 'coverage'),
  query: v.nullish(v.string(), ''),
  lang: TEXT_FIELDS.lang,
});

function lengthOf(limit: v.InferOutput<typeof REQUEST>['limit']): Length {
  const given = UNITS.flatMap((unit) =>
    typeof limit[unit] === 'number' ? { unit, most: Math.floor(limit[unit]) } : [],
  );
  if (given.length === 1) return given[0];
  throw new InputError('bad-request', '"limit" takes exactly one of words, characters and sentences.');
}

export const subcommand: Subcommand<SummarizeResult> = {
  takesDocuments: true,
  options: {
    words: `at most this many words (default ${DEFAULT_LIMIT.words})`,
    characters: 'at most this many characters, spaces included',
    sentences: 'at most this many sentences',
    method: `${METHOD_NAMES.join(', ')} (default coverage)`,
    query: 'a question to focus on',
  },
  fieldsFrom({ method, query, ...options }) {
    const given = UNITS.filter((unit) => options[unit] !== undefined).map((unit) => [
      unit,
      Number(options[unit]),
    ]);
    return { method, query, limit: given.length > 0 ? Object.fromEntries(given) : undefined };
  },
  async run(raw) {
    const { limit, method, query, lang, ...given } = parseRequest(REQUEST, raw);
    const documents = given.documents.map(({ title, ...source }) => ({
      title,
      ...toTextInput({ lang, ...source }),
    }));
    const request = { documents, method, query, length: lengthOf(limit) };
    const { text: summary, sentences: chosen, size, cautions } = await summarize(request);
    const ranking = await rank(request);
    const orders = new Map(chosen.map(({ index }, before) => [index, before + 1]));
    const sentences = ranking.texts.map((text, index) => ({
      document: ranking.documents[index],
      start: ranking.starts[index],
      end: ranking.ends[index],
      score: ranking.scores[index],
      selected: orders.has(index),
      rank: ranking.ranks[index],
      order: orders.get(index) ?? null,
      text,
    }));
    return { summary, method, size, cautions, sentences };
  },
  rows: ({ sentences }) =>
    sentences.map((sentence) => ({ ...sentence, selected: sentence.selected ? 'yes' : 'no' })),
  prose({ sentences, size, cautions }, texts) {
    const chosen = sentences
      .filter(({ selected }) => selected)
      .sort((a, b) => Number(a.order) - Number(b.order));
    const cited = [...new Set(chosen.map((sentence) => sentence.document))].sort((a, b) => a - b);
    const blocks = [
      chosen.map((sentence) => `${sentence.text} [${sentence.document + 1}]`),
      cited.map((source) => `[${source + 1}] ${texts[source].title}`),
      [
        UNITS.map((unit) => `${unit}: ${size[unit]}`).join(', '),
        ...cautions.map((caution) => `caution: ${caution}`),
      ],
    ];
    return blocks
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join('\n'))
      .join('\n\n');
  },
};
