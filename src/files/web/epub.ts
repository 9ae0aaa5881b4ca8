import { type Progress, stageOf } from '../../learn/progress.ts';
import { checkLimit } from '../../text/errors.ts';
import { descendants, type Node, parseMarkup } from '../containers/markup.ts';
import { type Archive, resolvePath } from '../containers/zip.ts';
import { decodeText } from '../decode.ts';
import type { Reading } from '../reader.ts';
import { refusal } from '../refusals.ts';
import { renderHtml } from './html.ts';

/** A table of contents inside a chapter or on the title page. */
const isContents = ({ name, attributes }: Node): boolean =>
  /^(?:nav|div|section|[dou]l|table)$/.test(name) &&
  /(?:^|\s)(?:doc-)?toc(?:\s|$)/.test(`${attributes.class} ${attributes.type} ${attributes.role}`);

const ENCRYPTION = 'META-INF/encryption.xml';

/** The chapters in the order of the spine, without the table of contents. */
export async function read(archive: Archive, progress: Progress): Promise<Reading> {
  const parse = async (path: string): Promise<Node> => parseMarkup(await archive.text(path));
  const attributesOf = (root: Node, name: string): Node['attributes'][] =>
    descendants(root, name).map(({ attributes }) => attributes);
  const packagePath = attributesOf(await parse('META-INF/container.xml'), 'rootfile')[0]['full-path'] ?? '';
  const contents = await parse(packagePath);
  const items = new Map(attributesOf(contents, 'item').map((item) => [item.id, item]));
  const chapters = attributesOf(contents, 'itemref')
    .map(({ idref }) => items.get(idref) ?? {})
    .filter((item) => /html|xml$/.test(item['media-type'] ?? '') && !/\bnav\b/.test(item.properties ?? ''))
    .map(({ href = '' }) => resolvePath(packagePath, href));

  // An open book may list its fonts as encrypted; a locked one lists its chapters.
  const encrypted = archive.has(ENCRYPTION) ? attributesOf(await parse(ENCRYPTION), 'CipherReference') : [];
  if (encrypted.some(({ URI = '' }) => chapters.includes(resolvePath('', URI)))) throw refusal('locked-file');

  let text = '';
  for (const [index, path] of chapters.entries()) {
    const stage = stageOf(progress, index / chapters.length, (index + 1) / chapters.length);
    const chapter = decodeText(await archive.bytes(path));
    if (!chapter) throw refusal('locked-file');
    text += `${await renderHtml(chapter.text, stage, (node) => !isContents(node))}\n\n`;
    checkLimit('textCharacters', text.length - 2);
  }
  return { text };
}
