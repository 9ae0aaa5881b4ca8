import { readDocument } from '../../../text/document.ts';
import { loadTagger } from '../../../text/tags.ts';
import type { Unit } from './units.ts';

/** For each name, one value a unit. */
export type Columns = Record<string, string[]>;

const PROPER_NOUN = /^n[rstz]/;
const NUMERAL_OR_MEASURE = /^[mq]/;
const FULL_WIDTH: Record<string, string> = { '.': '。', ',': '，', '?': '？', ';': '；', ':': '：' };

function placeIn(start: number, end: number, from: number, to: number): string {
  if (start <= from) return end >= to ? 'S' : 'B';
  return end >= to ? 'E' : 'M';
}

/** The paper's six features, each unit taking those of the word in which it starts. */
export async function grammarColumns(units: readonly Unit[]): Promise<Columns> {
  const forms = units.map(({ form, kind }) => (kind === 'fraction' ? '0.5' : (FULL_WIDTH[form] ?? form)));
  const [{ paragraphs }, tagsOf] = await Promise.all([
    readDocument({ text: forms.join(''), language: 'zh', script: 'Hans', clean: false }),
    loadTagger('zh'),
  ]);
  const words = paragraphs.flatMap((paragraph) =>
    paragraph.sentences.flatMap((sentence) => {
      const tags = tagsOf(sentence);
      return sentence.tokens.map(({ form, start, end }, index) => ({
        form,
        start: paragraph.start + start,
        end: paragraph.start + end,
        tag: tags[index],
      }));
    }),
  );
  const columns: Columns = {
    word: [],
    wordBefore: [],
    wordAfter: [],
    tag: [],
    numeral: [],
    proper: [],
    boundary: [],
  };
  let index = 0;
  let start = 0;
  for (const { length } of words.length > 0 ? forms : []) {
    while (index < words.length - 1 && words[index].end <= start) index++;
    const word = words[index];
    columns.word.push(word.form);
    columns.wordBefore.push(words[index - 1]?.form ?? '');
    columns.wordAfter.push(words[index + 1]?.form ?? '');
    columns.tag.push(word.tag);
    columns.numeral.push(String(NUMERAL_OR_MEASURE.test(word.tag)));
    columns.proper.push(String(PROPER_NOUN.test(word.tag)));
    columns.boundary.push(placeIn(start, start + length, word.start, word.end));
    start += length;
  }
  return columns;
}
