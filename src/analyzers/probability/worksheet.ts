import type { Span } from '../../text/types.ts';

interface Sheet extends Span {
  number: string | null;
}

interface Mark {
  at: number;
  label: string;
  number: number;
  /** Marks of one list are written alike. */
  style: string;
  startsLine: boolean;
}

const DIGITS = '[0-9０-９]{1,3}';
/** 1. 2、 3) 例4 第5题 Q6, but not 0.5, nor the list 1、2、3. */
const NUMBERED = new RegExp(
  `(?<=^|[\\s。？?．.)）_])[*★☆]{0,3}(?:(?<word>例题?|例題|练习|練習|习题|習題|题目?|題目?|变式|Q|Question|Problem|Exercise)[ \\t]?(?<named>${DIGITS})|第(?<nth>${DIGITS})[题題]|(?<plain>${DIGITS})(?<sign>[.．、)）]))`,
  'gmu',
);
const BRACKETED = new RegExp(`^[ \\t　]*[(（](?<plain>${DIGITS})[)）]`, 'gmu');
/** A textbook's label for a problem of its own, which may have no number, or one out of turn: 变式训练, 【例1-2】. */
const LABELLED =
  /^[ \t　]{0,8}[【[]?(?:典?例[题題]?(?=[\d\s】\]])|[变變]式(?:[训訓][练練]|[练練][习習])?|(?:跟[踪蹤]|[针針][对對]|[对對][点點]|[巩鞏]固)[训訓][练練])[ \t]?(?<number>\d{1,3}(?:[-.]\d{1,2})?)?[】\]:：.．、 \t　]{1,4}/gmu;
const HEADING =
  /^[ \t　]*(?:[一二三四五六七八九十]{1,3}[、.．]|Section |Part [A-Z]\b|第[一二三四五]部分).{0,80}$/gmu;
/** The heading of the sheet's own answers, which end it. */
const ANSWERS =
  /^[ \t　]{0,40}(?:[参參]考(?:答案|解答)(?:[与與及]\S{2,6})?|Answers|Answer key)[:：]?[ \t]{0,40}$(?=\s{1,40}(?:1[.．、)]|一、))/imu;
const ASKS = new RegExp(
  [
    /[?？＿求]|多少|[写寫列]出所有|判[断斷]|_{2}|[(（][\s~]{0,9}[)）]|\\(?:blank|uline|underline|quad|bracket)/u,
    /(?:[概機几]率|可能性|个数|個數)(?:大?[约約])?(?:[是为為=]|等于|等於)?[\s:：.。．]{0,4}$/u,
    /\b(?:find|calculate|what|determine|compute)\b/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'imu',
);
const ON_CHANCE = /[概機几幾]率|可能性|機會|分[布佈]|期望|公平|probab|chance/iu;
/** Words with which a problem sets up an experiment of its own. */
const SETS_UP = /[有掷擲抛拋从從袋盒箱]|[任随隨].?[取选選抽]|\b(?:contains?|has|have|are|is)\b/iu;
/** A line that carries on the problem before it: a part, an option, or a bare question. */
const CARRIES_ON =
  /^\s*(?:[(（]?[A-Ea-e][.．、)）]|[(（](?:\d|[ivxⅠ-Ⅹ]{1,3})[)）]|[①-⑩]|[解答注][:：析案]|求|问|問|则|則|那么|那麼|再|(?:若|如果)(?:再|改|从中|從中)|(?:What|Find)[^.?]*[.?]\s*$)/u;

function marksIn(text: string, pattern: RegExp): Mark[] {
  return [...text.matchAll(pattern)].flatMap((match) => {
    const { word, named, nth, plain, sign } = match.groups ?? {};
    const label = (named ?? nth ?? plain).normalize('NFKC');
    const end = match.index + match[0].length;
    const rest = text.slice(end, end + 12);
    const startsLine = /(?:^|[\r\n])[ \t　]*$/.test(
      text.slice(Math.max(0, match.index - 12), match.index).padStart(1, '\n'),
    );
    // "3.5" is a decimal and "1、2、3" a list; but "3.5个球" may open problem 3, if it opens a line.
    const runsOn = sign !== undefined && (startsLine ? /^\s*\d+\s*[、,，]/ : /^\d/).test(rest);
    const style = word ?? (nth ? '第' : /[)）]/.test(sign ?? '') ? ')' : '.');
    return runsOn ? [] : [{ at: match.index, label, number: Number(label), style, startsLine }];
  });
}

/** The marks that number problems: each follows a question, and counts on from the one before or starts afresh. */
function numbering(text: string, marks: Mark[]): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks) {
    const last = kept.at(-1);
    if (!last) {
      if (mark.startsLine && !(mark.style === ')' && SETS_UP.test(text.slice(0, mark.at)))) kept.push(mark);
      continue;
    }
    const between = text.slice(Math.max(last.at, mark.at - 600), mark.at);
    const next = mark.style === last.style && mark.number === last.number + 1;
    const asked = ASKS.test(between);
    const isPart = mark.style === ')' && last.style !== ')';
    const decimal = /^\d+\.\d/.test(text.slice(mark.at, mark.at + 6));
    if (
      mark.startsLine
        ? !isPart && (next || (asked && !decimal))
        : next && asked && /[。？?.．)）_]\s*$/.test(between)
    )
      kept.push(mark);
  }
  return kept;
}

/** Without numbers, a line starts a problem if the lines before it have asked their question. */
function unnumbered(text: string): Sheet[] {
  const sheets: Sheet[] = [];
  let asked = false;
  for (const { 0: line, index } of text.matchAll(/\S.*/gu)) {
    const last = sheets.at(-1);
    const spaced = last !== undefined && /\n\s*\n/.test(text.slice(last.end, index));
    const opens =
      !CARRIES_ON.test(line) && line.length > 6 && (SETS_UP.test(line) || (spaced && !isBareQuestion(line)));
    if (last && !(asked && opens)) last.end = index + line.length;
    else {
      sheets.push({ start: index, end: index + line.length, number: null });
      asked = false;
    }
    asked ||= ASKS.test(line);
  }
  // What follows the last question, such as a note, belongs to it.
  const [before, last] = sheets.slice(-2);
  if (last && !asked) sheets.splice(-2, 2, { ...before, end: last.end });
  return sheets;
}

function trimmed(text: string, { start, end, number }: Sheet): Sheet {
  const body = text.slice(start, end);
  const first = end - body.trimStart().length;
  return { start: first, end: first + body.trim().length, number };
}

/** Cuts a problem again before each label that follows a question and sets up an experiment of its own. */
function atLabels(text: string, sheet: Sheet): Sheet[] {
  const body = text.slice(sheet.start, sheet.end);
  const sheets = [{ ...sheet }];
  for (const { 0: label, index, groups } of body.matchAll(LABELLED)) {
    const last = sheets[sheets.length - 1];
    const start = sheet.start + index;
    const [line] = body.slice(index + label.length, index + 600).split('\n');
    if (!ASKS.test(text.slice(Math.max(last.start, start - 600), start))) continue;
    if (CARRIES_ON.test(line) || /^(?:若|如果|在?[本上]例|[将將把]本)/.test(line) || !SETS_UP.test(line))
      continue;
    last.end = start;
    sheets.push({ start, end: sheet.end, number: groups?.number ?? null });
  }
  return sheets.map((each) => trimmed(text, each));
}

/** Cuts a worksheet into its problems. The parts (1), (2) of a problem stay with it; titles, headings and its own answers go. */
export function splitWorksheet(whole: string): Sheet[] {
  const key = whole.search(ANSWERS);
  const text = key > 0 && ASKS.test(whole.slice(0, key)) ? whole.slice(0, key) : whole;
  return atNumbers(text).flatMap((sheet) => atLabels(text, sheet));
}

function atNumbers(text: string): Sheet[] {
  const whole = [trimmed(text, { start: 0, end: text.length, number: null })];
  if (!ON_CHANCE.test(text)) return whole;
  let marks = numbering(text, marksIn(text, NUMBERED));
  if (marks.length < 2) {
    // (1), (2) number problems only if no set-up stands before them and each has its own.
    const bracketed = marksIn(text, BRACKETED);
    const bodies = bracketed.map(({ at }, index) => text.slice(at, bracketed[index + 1]?.at));
    const opening = text.slice(0, bracketed[0]?.at);
    const standAlone =
      !/[，,。]|\.\s/.test(opening) && !SETS_UP.test(opening) && bodies.every((body) => SETS_UP.test(body));
    if (bracketed.length < 2 || !standAlone) {
      const sheets =
        marks.length === 0 ? unnumbered(text) : [{ start: 0, end: text.length, number: marks[0].label }];
      return sheets.map((sheet) => trimmed(text, sheet));
    }
    marks = bracketed;
  }
  const preamble = text.slice(0, marks[0].at);
  const asksFirst = /[?？]|求/.test(preamble) && SETS_UP.test(preamble);
  // Numbered questions under one set-up are the parts of one problem.
  const sharesSetUp =
    !asksFirst &&
    SETS_UP.test(preamble) &&
    /\d|[两兩一二三四五六]/.test(preamble) &&
    marks.every(({ at }, index) => isBareQuestion(text.slice(at, marks[index + 1]?.at)));
  if (sharesSetUp) return whole;
  const sheets = marks.map(({ at, label }, index) => {
    const body = text.slice(at, marks[index + 1]?.at);
    const heading = body.search(HEADING);
    return trimmed(text, { start: at, end: at + (heading > 0 ? heading : body.length), number: label });
  });
  return asksFirst ? [...unnumbered(preamble).map((sheet) => trimmed(text, sheet)), ...sheets] : sheets;
}

/** One clause, with no set-up before it. */
function isBareQuestion(body: string): boolean {
  return !/[，,。.．；;]\s*[^\s_]/.test(body.replace(/^\s*\S{1,4}?[.．、)）]/, ''));
}
