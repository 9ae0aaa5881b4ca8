import { ignoreProgress, type Progress } from '../../learn/progress.ts';
import { child, childrenNamed, type Node, parseMarkup, type Rules, textOf } from '../containers/markup.ts';
import { openOle } from '../containers/ole.ts';
import { type Archive, resolvePath } from '../containers/zip.ts';
import type { Reading } from '../reader.ts';
import { raised, UNREAD } from '../writing/maths.ts';
import { privateCharacter, symbolCharacter } from '../writing/symbols.ts';
import { tableRow } from '../writing/tidy.ts';
import { labelParagraphs, settingOf } from './docx-lists.ts';
import { followFields, textInInstruction } from './fields.ts';
import { EQUATION_STREAM, readMathType } from './mathtype.ts';
import { renderOmml } from './omml.ts';
import { isPictureInLine } from './pictures.ts';

/** Readings above characters, the second copy of a drawing that is kept for older programs, and all that is not text. */
const SKIPPED = new Set(
  'rt Fallback pPrChange rPrChange sdtPr tblPr tcPr sectPr hdr ftr comments glossaryDocument binData binaryData'.split(
    ' ',
  ),
);
const DELETIONS = new Set(['del', 'moveFrom']);
const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));

const isOn = (flag: Node | undefined): boolean =>
  !!flag && !/^(?:0|false|off)$/.test(flag.attributes.val ?? '');
const isDeleted = (properties: Node | undefined): boolean =>
  !!properties?.children.some(({ name }) => DELETIONS.has(name));

function skips({ name, attributes, parent }: Node): boolean {
  // Among properties, the same names mark a deleted paragraph end or row.
  if (DELETIONS.has(name)) return !parent?.name.endsWith('Pr');
  if (name === 'footnote' || name === 'endnote') return (attributes.type ?? 'normal') !== 'normal';
  return SKIPPED.has(name);
}

/** `embedded` has the text of equations and inserted web pages, by the id of their relationship. */
export function rulesFor(
  labelOf: (properties: Node | undefined) => string,
  embedded: Map<string, string>,
): Rules {
  const fields = followFields();
  /** Text boxes wait for the end of the paragraph that they are anchored in. */
  const boxes: string[][] = [[]];
  /** What is left of paragraphs whose ends were deleted. */
  let carried = '';

  function renderParagraph(node: Node): string {
    const properties = child(node, 'pPr');
    const text = carried + textOf(node.children.filter((each) => each !== properties));
    const runsOn = isDeleted(child(properties, 'rPr'));
    carried = runsOn ? text : '';
    if (runsOn) return '';
    return `${labelOf(properties)}${text}\n${boxes[boxes.length - 1].splice(0).join('')}`;
  }

  function renderInRun(node: Node, run: Node): string | undefined {
    const { name, attributes } = node;
    if (name === 'fldChar') {
      const step = attributes.fldCharType;
      return step === 'begin' || step === 'separate' || step === 'end' ? fields[step]() : '';
    }
    const properties = child(run, 'rPr');
    if (isOn(child(properties, 'vanish')) && name !== 'instrText') return '';
    if (name === 'sym') {
      const toCharacter = attributes.font === 'Symbol' ? symbolCharacter : privateCharacter;
      return fields.write(toCharacter(Number.parseInt(attributes.char ?? '', 16)));
    }
    if (isPictureInLine(node)) return fields.write(UNREAD);
    const text = name === 't' || name === 'instrText' ? textOf(node.children) : CHARACTERS.get(name);
    if (text === undefined) return undefined;
    return fields.write(
      name === 't' && settingOf(properties, 'vertAlign') === 'superscript' ? raised(text) : text,
    );
  }

  function render(node: Node): string | undefined {
    const { name, attributes, parent, children } = node;
    if (name === '#text') return parent?.name === 't' || parent?.name === 'instrText' ? undefined : '';
    if (parent?.name === 'r') return renderInRun(node, parent);
    switch (name) {
      case 'r':
        return textOf(children);
      case 'footnote':
      case 'endnote':
        return textOf(children).trimStart();
      case 'p':
        return renderParagraph(node);
      case 'tr':
        return isDeleted(child(node, 'trPr')) ? '' : tableRow(children.map(({ text }) => text));
      case 'txbxContent':
        boxes.pop();
        boxes[boxes.length - 1].push(textOf(children));
        return '';
      case 'fldSimple':
        return textInInstruction(attributes.instr ?? '') ?? textOf(children);
      case 'altChunk':
        return `${embedded.get(attributes.id ?? '') ?? ''}\n`;
      case 'OLEObject':
        return attributes.ProgID?.startsWith('Equation')
          ? fields.write(embedded.get(attributes.id ?? '') ?? '')
          : '';
      default:
        return renderOmml(node);
    }
  }

  return {
    render,
    skips(node) {
      if (node.name === 'txbxContent') boxes.push([]);
      return skips(node);
    },
  };
}

/** The parts that a part refers to, with the last word of each relationship's type. */
async function relationsOf(
  archive: Archive,
  part: string,
): Promise<{ id: string; type: string; path: string }[]> {
  const list = part.replace(/[^/]*$/, '_rels/$&.rels');
  if (!archive.has(list)) return [];
  return childrenNamed(child(await parseMarkup(await archive.text(list)), 'Relationships'), 'Relationship')
    .filter(
      ({ attributes }) => attributes.TargetMode !== 'External' && !attributes.Type?.endsWith('hyperlink'),
    )
    .map(({ attributes: { Id = '', Type = '', Target = '' } }) => ({
      id: Id,
      type: Type.replace(/.*\//, ''),
      path: resolvePath(part, Target),
    }))
    .filter(({ path }) => archive.has(path));
}

/** Sites that export to Word often wrap a web page in an otherwise empty document. */
async function readInserted(path: string, bytes: Uint8Array): Promise<string> {
  if (/\.mht(?:ml)?$/i.test(path))
    return (await (await import('../web/archive.ts')).read(bytes, ignoreProgress)).text;
  const page = /\.(?:x?html?|txt)$/i.test(path) && (await import('../decode.ts')).decodeText(bytes);
  return page ? (await import('../web/html.ts')).renderHtml(page.text, ignoreProgress) : UNREAD;
}

/** The body, then footnotes and endnotes. Headers, footers, comments and hidden or deleted text are left out. */
export async function read(archive: Archive, progress: Progress): Promise<Reading> {
  const main =
    (await relationsOf(archive, '')).find(({ type }) => type === 'officeDocument')?.path ??
    'word/document.xml';
  const relations = await relationsOf(archive, main);
  const partOf = async (type: string): Promise<string> => {
    const path = relations.find((relation) => relation.type === type)?.path ?? `word/${type}.xml`;
    return archive.has(path) ? archive.text(path) : '';
  };
  const embedded = new Map<string, string>();
  for (const { id, type, path } of relations) {
    if (type === 'aFChunk') embedded.set(id, await readInserted(path, await archive.bytes(path)));
    if (type !== 'oleObject') continue;
    const bytes = await archive.bytes(path);
    embedded.set(
      id,
      readMathType(() => openOle(bytes)(EQUATION_STREAM)),
    );
    await progress(0);
  }
  const labelOf = labelParagraphs(
    await parseMarkup(await partOf('numbering')),
    await parseMarkup(await partOf('styles')),
  );
  const readPart = async (xml: string, shown = ignoreProgress): Promise<string> =>
    (await parseMarkup(xml, rulesFor(labelOf, embedded), shown)).text;
  const parts = [
    await readPart(await archive.text(main), progress),
    await readPart(await partOf('footnotes')),
    await readPart(await partOf('endnotes')),
  ];
  return { text: parts.join('\n') };
}
