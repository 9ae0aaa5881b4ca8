import { mean } from '../../learn/statistics.ts';
import { isBlankGrade, parseGrade } from './grades.ts';
import { tableProblem } from './problems.ts';

export type Role = 'text' | 'title' | 'grade' | 'group';
export type Columns = Partial<Record<Role, number>>;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** Each role's headers, the surest first. */
const HEADERS: Record<Role, RegExp[]> = {
  text: [
    /^(?:(?:full|main|body|reading|passage)?(?:texts?|contents?)|body|tekst|正文|全文|(?:文本|[课課]文|文章)?[内內]容|文本|[内內]文|本文|原文)$/,
    /^(?:passages?|excerpts?|articles?|story|essay|readings?|paragraph|[课課]文|文章|短文|文字|作文|段落|[语語]料|[选選]文|[阅閱][读讀]材料)$/,
    /^(?:problems?|questions?|[题題][目干幹]|[试試][题題]|[问問][题題])$/,
  ],
  title: [
    /^(?:(?:text|book|story|passage|article)?titles?|tittel|(?:[课課]文|文章|文本)?(?:[标標][题題]|名[称稱])|篇[名目]|[课課][名题題]|[书書]名|[题題]名)$/,
    /^(?:name|heading|headline|file(?:name)?|(?:[课課]文|文章)?[题題]目|文件名|[档檔]名)$/,
    /^(?:passage|article|story|reading|text|[课課]文|文章)$/,
  ],
  grade: [
    /^(?:(?:school|your|my|target)?grades?(?:level)?|year(?:group|level)|(?:klasse)?trinn|(?:[适適][用合]|您的|我的)?年[级級])$/,
    /^(?:(?:reading)?level|year|difficulty|等[级級]|[级級][别別]|[难難]度|程度)$/,
  ],
  group: [
    /^(?:groups?|gruppe|分[组組]|[组組][别別]?|群[组組]|小[组組])$/,
    /^(?:category|(?:text)?type|genre|class|label|kind|[类類][别別型]|分[类類]|[体體]裁|文[体體类類]|班[级級])$/,
  ],
};

/** How far down a header is looked for. */
export const HEADER_ROWS = 20;
const LONGEST_HEADER = 40;
/** The mean width, with a Han character as two, from which a column with no header holds texts. */
const LEAST_TEXT_WIDTH = 20;

const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
const lettersOf = (columns: number[]): string => columns.map(letterOf).join(', ');

/** How sure a header is for a role, from 0 down; -1 if it is not that role's. "Text (required)" and "正文 Text" count. */
function rankOf(cell: string, role: Role): number {
  if (cell.length > LONGEST_HEADER) return -1;
  const bare = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[^\p{L}\d]/gu, '');
  const names = /^([a-z]+)(\p{sc=Han}+)$|^(\p{sc=Han}+)([a-z]+)$/u.exec(bare)?.slice(1).filter(Boolean) ?? [
    bare,
  ];
  return HEADERS[role].findIndex((headers) => names.some((name) => headers.test(name)));
}

const ROLES = Object.keys(HEADERS) as Role[];

export function countHeaders(cells: string[]): number {
  return cells.filter((cell) => ROLES.some((role) => rankOf(cell, role) >= 0)).length;
}

function valuesIn(rows: Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]?.trim() ?? '').filter(Boolean);
}

const widthOf = (cell: string): number => cell.length + (cell.match(/[\u2e80-\u9fff]/g)?.length ?? 0);
const meanWidth = (rows: Row[], column: number): number => mean(valuesIn(rows, column).map(widthOf));

/** The one column of long cells, if there is one. */
function findTexts(rows: Row[], among: number[]): number | undefined {
  const widths = new Map(among.map((column) => [column, meanWidth(rows, column)]));
  const widest = Math.max(...widths.values());
  const long = among.filter(
    (column) => (widths.get(column) ?? 0) >= Math.max(LEAST_TEXT_WIDTH, widest * 0.6),
  );
  if (long.length > 1) throw tableProblem({ cause: 'which-text', value: lettersOf(long) });
  return long[0];
}

function byHeader(header: string[], rows: Row[]): Columns {
  const columns: Columns = {};
  const free = (): number[] =>
    [...header.keys()].filter((column) => !Object.values(columns).includes(column));
  const surest = (role: Role): number[] => {
    const named = free().filter((column) => rankOf(header[column], role) >= 0);
    const best = Math.min(...named.map((column) => rankOf(header[column], role)));
    return named.filter((column) => rankOf(header[column], role) === best);
  };
  const texts = surest('text');
  columns.text = texts.length > 1 ? findTexts(rows, texts) : texts[0];
  if (texts.length > 1 && columns.text === undefined)
    throw tableProblem({ cause: 'which-text', value: lettersOf(texts) });
  // 课文 and "story" head titles as well as texts.
  if (
    columns.text !== undefined &&
    rankOf(header[columns.text], 'title') >= 0 &&
    surest('title').length === 0
  ) {
    const isShort =
      rankOf(header[columns.text], 'text') > 0 && meanWidth(rows, columns.text) < LEAST_TEXT_WIDTH;
    if (isShort && header.length > 1) columns.text = undefined;
  }
  columns.title = surest('title')[0];
  columns.group = surest('group')[0];
  const grades = surest('grade');
  if (grades.length > 1) throw tableProblem({ cause: 'which-grade', value: lettersOf(grades) });
  const levels = valuesIn(rows, grades[0]).filter((cell) => !isBlankGrade(cell));
  // "Level" may hold easy and hard, and "year" 1998: those are groups.
  const namesGroups =
    levels.length > 0 &&
    rankOf(header[grades[0]], 'grade') > 0 &&
    levels.every((cell) => parseGrade(cell) === undefined);
  if (namesGroups) columns.group ??= grades[0];
  else columns.grade = grades[0];
  columns.text ??= findTexts(rows, free());
  return columns;
}

function byContent(rows: Row[], all: number[], text: number): Columns {
  const others = all.filter((column) => column !== text && valuesIn(rows, column).length > 0);
  const holds = (column: number, test: (cell: string, index: number) => boolean): boolean =>
    valuesIn(rows, column).every(test);
  const isSerial = (column: number): boolean =>
    column === all[0] && holds(column, (cell, index) => Number(cell) === index + 1);
  const grades = others.filter(
    (column) =>
      !isSerial(column) && holds(column, (cell) => isBlankGrade(cell) || parseGrade(cell) !== undefined),
  );
  if (grades.length > 1) throw tableProblem({ cause: 'which-grade', value: lettersOf(grades) });
  const named = others.filter(
    (column) => column !== grades[0] && !holds(column, (cell) => !/\p{L}/u.test(cell)),
  );
  const repeats = (column: number): boolean =>
    new Set(valuesIn(rows, column)).size <= 0.75 * valuesIn(rows, column).length;
  return {
    text,
    grade: grades[0],
    title: named.find((column) => !repeats(column)),
    group: named.find(repeats),
  };
}

export interface Layout {
  columns: Columns;
  header?: Row;
  body: Row[];
}

/** The first row that names the most roles, or -1. */
function findHeader(rows: Row[]): number {
  const scores = rows.slice(0, HEADER_ROWS).map(({ cells }) => countHeaders(cells));
  const isProse = ({ cells }: Row): boolean =>
    cells.some((cell) => /[.!?。！？]\s*$/.test(cell) && widthOf(cell) >= LEAST_TEXT_WIDTH);
  const best = Math.max(0, ...scores);
  const index = scores.indexOf(best);
  // One word such as "story" or 作文 in a row of data is a title or a group.
  return best > 1 || (best === 1 && !rows.slice(0, index + 1).some(isProse)) ? index : -1;
}

/** Which column holds what: by the header, or without one by what the cells are like. `rows` are not empty. */
export function findLayout(rows: Row[]): Layout {
  const at = findHeader(rows);
  if (at >= 0) {
    const header = rows[at];
    const body = rows.slice(at + 1).filter(({ cells }) => cells.join() !== header.cells.join());
    return { columns: byHeader(header.cells, body), header, body };
  }
  const all = [...Array(rows.reduce((most, { cells }) => Math.max(most, cells.length), 0)).keys()];
  const filled = ({ cells }: Row): number => cells.filter((cell) => cell.trim()).length;
  const usual = rows.map(filled).sort((a, b) => a - b)[rows.length >> 1];
  const table = rows.slice(rows.findIndex((row) => filled(row) >= Math.min(2, usual)));
  const text = findTexts(table, all);
  if (text === undefined) return { columns: {}, body: [] };
  // A header in words that are not known is still a few words above long texts.
  const top = table[0].cells[text] ?? '';
  const isHeader =
    table.length > 1 &&
    !/[.!?。！？,，]/.test(top) &&
    widthOf(top) < Math.min(24, meanWidth(table.slice(1), text) / 3);
  const body = table.slice(isHeader ? 1 : 0);
  return { columns: byContent(body, all, text), body };
}
