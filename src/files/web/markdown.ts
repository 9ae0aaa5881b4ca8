import { Marked, type TokenizerAndRendererExtension } from 'marked';
import type { Progress } from '../../learn/progress.ts';
import { checkLimit } from '../../text/errors.ts';
import type { Reading } from '../reader.ts';
import { renderHtml } from './html.ts';

const FRONT_MATTER = /^\s*(---|\+\+\+)\s*\n(?=[\w"'-]+ *[:=])[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const EMBEDDED_PICTURE = /(?<=\]\()data:[^)\s]*/g;
const FOOTNOTE_MARK = /\[\^[^\]\s]{1,40}\]:?/g;
const LATEX = /^(?:\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$\n]{1,500}(?<!\s)\$(?!\d)|\\\(.{1,500}?\\\))/;

/** LaTeX stays as it is typed: its backslashes, stars and underscores are not Markdown's. */
const latex: TokenizerAndRendererExtension = {
  name: 'latex',
  level: 'inline',
  start: (source) => source.slice(0, 2000).indexOf('$'),
  tokenizer(source) {
    const raw = LATEX.exec(source)?.[0];
    return raw ? { type: 'latex', raw } : undefined;
  },
  renderer: ({ raw }) => raw.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
};

/** Line breaks are kept, as in a text file: verse needs them, and wrapped prose is mended later. */
const markdown = new Marked({
  breaks: true,
  extensions: [latex],
  // One tilde is a range, as in 3~5.
  tokenizer: { del: (source) => (source.startsWith('~~') ? false : undefined) },
});

export async function read(source: string, progress: Progress): Promise<Reading> {
  const body = source.replace(/\r\n?/g, '\n').replace(FRONT_MATTER, '').replace(EMBEDDED_PICTURE, '');
  checkLimit('textCharacters', body.length);
  return { text: await renderHtml(await markdown.parse(body.replace(FOOTNOTE_MARK, '')), progress) };
}
