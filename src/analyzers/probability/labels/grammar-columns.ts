import { readDocument } from '../../../text/document.ts';
import { loadParser } from '../../../text/syntax/parser.ts';
import { loadChineseTagger } from '../../../text/tags.ts';
import type { Span } from '../../../text/types.ts';
import { type Columns, columnsOf } from './columns.ts';
import type { Unit } from './units.ts';

const PROPER_NOUN = /^n[rstz]/;
const NUMERAL_OR_MEASURE = /^[mq]/;
const FULL_WIDTH: Record<string, string> = { '.': '。', ',': '，', '?': '？', ';': '；', ':': '：' };

/** The unit begins its word, is in the middle, ends it, or is the whole of it. */
function placeIn(unit: Span, word: Span): string {
  if (unit.start <= word.start) return unit.end >= word.end ? 'S' : 'B';
  return unit.end >= word.end ? 'E' : 'M';
}

/** The paper's six features, each unit taking those of the word in which it starts. */
export async function grammarColumns(units: readonly Unit[]): Promise<Columns> {
  const forms = units.map(({ form, kind }) => (kind === 'fraction' ? '0.5' : (FULL_WIDTH[form] ?? form)));
  const [{ paragraphs }, tagsOf, parse] = await Promise.all([
    readDocument({ text: forms.join(''), language: 'zh', script: 'Hans', clean: false }),
    loadChineseTagger(),
    loadParser(),
  ]);
  const words = paragraphs.flatMap((paragraph) =>
    paragraph.sentences.flatMap((sentence) => {
      const tags = tagsOf(sentence);
      const { heads, relations } = parse(sentence);
      return sentence.tokens.map(({ form, start, end }, index) => ({
        form,
        start: paragraph.start + start,
        end: paragraph.start + end,
        tag: tags[index],
        relation: relations[index],
        governingWord: sentence.tokens[heads[index]]?.form ?? '',
        governingRelation: relations[heads[index]] ?? '',
      }));
    }),
  );
  let index = 0;
  let end = 0;
  const rows = forms.map(({ length }) => {
    const start = end;
    end += length;
    while (index < words.length - 1 && words[index].end <= start) index++;
    const { form, tag, relation, governingWord, governingRelation, ...word } = words[index];
    return {
      word: form,
      wordBefore: words[index - 1]?.form ?? '',
      wordAfter: words[index + 1]?.form ?? '',
      tag,
      numeral: NUMERAL_OR_MEASURE.test(tag),
      proper: PROPER_NOUN.test(tag),
      boundary: placeIn({ start, end }, word),
      relation,
      governingWord,
      governingRelation,
    };
  });
  return columnsOf(rows);
}
