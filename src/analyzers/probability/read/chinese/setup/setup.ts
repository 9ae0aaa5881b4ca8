import type { Span } from '../../../../../text/types.ts';
import { bestCover, parse } from '../../grammar/chart.ts';
import { hasSense, type Token } from '../../grammar/lexer.ts';
import { compileGrammar } from '../../grammar/rules.ts';
import type { Fact, Statement } from '../../scene/facts.ts';
import { CHINESE_WORDING, isPersonName } from '../nouns.ts';
import { CONTAINER } from '../words.ts';
import { DRAW_RULES } from './draws.ts';
import { LABEL_RULES } from './labels.ts';
import { LIST_RULES } from './lists.ts';
import { NAME_RULES } from './names.ts';
import { NOUN_RULES } from './nouns.ts';
import { PLACE_RULES } from './places.ts';
import { QUANTITY_RULES } from './quantities.ts';
import { STATEMENT_RULES } from './statements.ts';
import { isPiece, setupTokens } from './tokens.ts';

const GRAMMAR = compileGrammar([
  ...LABEL_RULES,
  ...NAME_RULES,
  ...NOUN_RULES,
  ...LIST_RULES,
  ...STATEMENT_RULES,
  ...QUANTITY_RULES,
  ...DRAW_RULES,
  ...PLACE_RULES,
]);
const MOST_TOKENS = 120;

/** Words that must be used by some rule: numbers, negations, comparisons, changes to the contents. */
function matters(token: Token): boolean {
  if (hasSense(token, 'filler')) return false;
  if (/^不(?:[多少]于|超过)$/.test(token.text)) return true;
  return ['operator', 'number', 'amount', 'times', 'change', 'card', 'gone'].some((category) =>
    hasSense(token, category),
  );
}

/** 取出2节装进手电筒: what was drawn is put somewhere that plays no further part. */
function isPutAway(token: Token, after: string): boolean {
  return (
    token.senses.some(({ category, value }) => category === 'change' && value === 1) &&
    !/[另空甲乙A-D\d一两同球]/.test(after)
  );
}

/** 选一部在上学期研读: the words after a draw may be what a question calls the thing drawn. */
function purposeOf(text: string, { end }: Span, said: Fact[]): Fact[] {
  const start = said.at(-1)?.type === 'draw' ? Number(said.at(-1)?.span.end) : end;
  const words = /^(?:(?:安排|放)?在|去|用于|参加|送给|担任)([\u4e00-\u9fff]{2,8})$/.exec(
    text.slice(start, end),
  )?.[1];
  return words ? [{ type: 'purpose', words, span: { start, end } }] : [];
}

const HOLDER = new RegExp(`${CONTAINER}|组`);

/** A statement with its place, and what the words round it add. */
function factOf(statement: Statement, text: string, span: Span): Fact {
  if (statement.type === 'replace')
    return {
      ...statement,
      span,
      afterwards: /(?:^|[,。])[^,。每第]*后[^,。]{0,4}$/.test(text.slice(0, span.start)),
    };
  if (statement.type !== 'holder') return { ...statement, span };
  return { ...statement, span, noun: HOLDER.exec(text.slice(span.start, span.end))?.[0] };
}

/** Two unlike words joined by 和, with nothing to mark them as a list, are only prose: 依点数和前进. */
function isProse(fact: Fact, words: string): boolean {
  const { members = [], count, counts } = fact.type === 'things' ? fact.mention : {};
  const [a, b] = members.map(String);
  const unmarked =
    members.length === 2 &&
    (count ?? counts) === undefined &&
    !/[、或“写标印画有为是\w转拐灯期午]/.test(words);
  return unmarked && !isPersonName(a) && !CHINESE_WORDING.areAlike(a, b) && a.length > 1;
}

function priceOf(tokens: Token[], at: number): number {
  const token = tokens[at];
  if (hasSense(token, 'filler')) return 0;
  if (matters(token)) return 5;
  if (isPiece(token)) return 0.2;
  if (hasSense(token, 'situation')) return 2;
  if (/^[a-z]$/.test(token.text) || hasSense(token, 'says')) return 2;
  if (hasSense(token, 'each') && tokens[at + 1]?.text.startsWith('等可能')) return 2;
  if (/^[抛掷]$/.test(token.text)) return 1.5;
  // A list is not cut between two of its items.
  if (
    token.text === '、' &&
    [-1, 1].every((step) =>
      ['word', 'name', 'number'].some((item) => tokens[at + step] && hasSense(tokens[at + step], item)),
    )
  )
    return 1.5;
  // The word after a count is most likely what it counts.
  const before = tokens.slice(0, at).findLast((other) => !hasSense(other, 'filler'));
  if (before && hasSense(before, 'amount') && (hasSense(token, 'word') || hasSense(token, 'name')))
    return 1.6;
  if (
    token.senses.some(({ category }) =>
      ['particle', 'tally', 'have', 'in', 'and', 'these'].includes(category),
    )
  )
    return 0.1;
  return [
    'word',
    'name',
    'letter',
    'measure',
    'draw',
    'marked',
    'attribute',
    'rest',
    'total',
    'placing',
  ].some((category) => hasSense(token, category))
    ? 0.7
    : 2;
}

export interface Setup {
  facts: Fact[];
  /** Words that matter, and that no rule used. */
  unread: Span[];
  /** All the other words that no rule used. */
  skipped: Span[];
}

/** What a clause says about the things and how they are drawn. */
export function readSetup(text: string, span: Span, commonsense: boolean): Setup {
  const tokens = setupTokens(text, span, commonsense);
  if (tokens.length > MOST_TOKENS) return { facts: [], unread: [span], skipped: [] };
  const comma = tokens.findIndex((token) => token.text === ',');
  const chart = parse(tokens, GRAMMAR, {
    random: tokens.slice(0, comma < 0 ? undefined : comma).some((token) => hasSense(token, 'random')),
    drawing: tokens.some((token) => hasSense(token, 'draw')),
    alternatives: tokens.some((token) => token.text.startsWith('或')),
    unlike: /不相?同/.test(text.slice(span.start, span.end)),
    among: tokens.some((token) => token.text.startsWith('其中')),
    within: /\d[^,]{1,6}中[只恰]?有?[\d一两三四五六]/.test(text.slice(span.start, span.end)),
    drawsFrom: /[a-z]、[a-z][^,]*中|[有着上][a-z]、|字母/.test(text.slice(span.start, span.end)),
  });
  const { phrases, left } = bestCover<Statement[]>(tokens, chart, 'Says', (_, at) => priceOf(tokens, at));
  const said = phrases.flatMap(({ from, to, value }) =>
    value.map((statement) => factOf(statement, text, { start: tokens[from].start, end: tokens[to - 1].end })),
  );
  const prose = left
    .filter((token) => hasSense(token, 'word'))
    .map(({ start, end }): Fact => ({ type: 'prose', span: { start, end } }));
  return {
    facts: [
      ...said.filter((fact) => !isProse(fact, text.slice(fact.span.start, fact.span.end))),
      ...prose,
      ...purposeOf(text, span, said),
    ].sort((a, b) => a.span.start - b.span.start),
    skipped: left.filter((token) => !hasSense(token, 'filler')).map(({ start, end }) => ({ start, end })),
    unread: left
      .filter((token) => matters(token) && !isPutAway(token, text.slice(token.end, span.end)))
      .map(({ start, end }) => ({ start, end })),
  };
}
