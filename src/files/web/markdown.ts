import { Marked } from 'marked';
import type { Progress } from '../../learn/progress.ts';
import { checkLimit } from '../../text/errors.ts';
import type { Reading } from '../reader.ts';
import { renderHtml } from './html.ts';

const FRONT_MATTER = /^\s*(---|\+\+\+)\s*\n(?=[\w"'-]+ *[:=])[\s\S]*?\n(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
/** LaTeX stays as it is typed: its backslashes, stars and underscores are not Markdown's. */
const LATEX = /\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$\n]{1,500}(?<!\s)\$(?!\d)|\\\(.{1,500}?\\\)/g;
const FOOTNOTE_MARK = /\[\^[^\]\s]{1,40}\]:?/g;

const asEntities = (text: string): string =>
  text.replace(/[\\*_<&[~`|]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Line breaks are kept, as in a text file: verse needs them, and wrapped prose is mended later. */
const markdown = new Marked({
  breaks: true,
  // One tilde is a range, as in 3~5.
  tokenizer: { del: (source) => (source.startsWith('~~') ? false : undefined) },
});

export async function read(source: string, progress: Progress): Promise<Reading> {
  const body = source
    .replace(/\r\n?/g, '\n')
    .replace(FRONT_MATTER, '')
    .replace(/\(data:[^)\s]*\)/g, '()');
  checkLimit('textCharacters', body.length);
  const html = await markdown.parse(body.replace(FOOTNOTE_MARK, '').replace(LATEX, asEntities));
  return { text: await renderHtml(html, progress) };
}
