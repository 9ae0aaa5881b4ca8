import * as v from 'valibot';
import { countText } from '../../text/counts.ts';
import { readDocument } from '../../text/document.ts';
import type { Span, TextReport } from '../../text/types.ts';
import { parseRequest, type Subcommand, TEXT_FIELDS, toTextInput } from '../subcommand.ts';

interface TextResult extends Omit<TextReport, 'language'> {
  lang: TextReport['language'];
  text: string;
  sentences: Span[];
}

export const subcommand: Subcommand<TextResult> = {
  async run(request) {
    const document = await readDocument(toTextInput(parseRequest(v.object(TEXT_FIELDS), request)));
    const { language, script, text, cleanups, paragraphs } = document;
    const sentences = paragraphs.flatMap((paragraph) =>
      paragraph.sentences.map(({ start, end }) => ({
        start: paragraph.start + start,
        end: paragraph.start + end,
      })),
    );
    return { lang: language, script, text, sentences, counts: countText(document), cleanups };
  },
  rows: ({ lang, script, counts }) => [{ lang, script, ...counts }],
};
