import type { Clause } from '../../../layout.ts';
import { read } from '../words/glossary.ts';
import { type Context, tellsOutcome, wordsIn } from '../words/meanings.ts';
import {
  cueWord,
  except,
  has,
  isPredicate,
  isSelector,
  omit,
  pick,
  splitAt,
  termsIn,
  type Word,
} from '../words/phrases.ts';
import { atLeast, concludeEach, type Rulebook } from './conclusions.ts';
import type { Premise } from './rule.ts';

const IF = /^(?:[并且而但即]|规定|约定|假[设定]|已知)*(?:若|如果|假如|只要|只有|当(?![天年])|一旦|每当)/;
const THEN = '则|那么|就|即可?|便|方[可能]|才[能可算]?|[称记视判算定]为|[均都]属于?';
/** Where the result of a rule may begin, the surest first. */
const SEAMS = [
  new RegExp(`(?:${THEN})+|(?<=者)|(?<![小准按及同])时(?![间刻])`, 'g'),
  /(?<![认因作成分]|依次|分别)为(?!止)|算|可以?(?!靠)|后|(?=(?:分别|依次|各)?[获赢]?[得加记扣减奖亏罚]|获[利胜]|进入|晋级|被?淘汰|[停终]止|结束|继续)/g,
];
const UNTIL = /(?:直[到至]|进行到)(.+?)(?:时?为止|时?[就即才]?[^,]{0,2}(?:停止|结束|终止)|$)/;
const OTHERWISE = /^(?:否则|不然|其余情况|其他情况)(.*)$/;
/** A clause that adds to the result before it. */
const FURTHER = /^(?:[并且]|晋级|进入|[^\d]{0,4}(?:结束|淘汰))/;

function isAboutTrials(words: Word[], { variables, rules }: Context): boolean {
  const scoring =
    (has(words, 'gain') || (has(words, 'amount') && rules.payoffs.length > 0)) &&
    (has(words, 'than', 'some') || pick(words, 'amount').some(({ value }) => value.op));
  return tellsOutcome(words, variables) || scoring;
}

/** The words of a premise, without those that count nothing: 每投中一球, 一个坑内. */
function premiseIn(text: string, book: Rulebook): Word[] {
  const bare = text
    .replace(IF, '')
    .replace(/只(?=在)/, '')
    .replace(/^有(?![\d一两二三四五六七八九十半人])/, '至少1个')
    .replace(/(?<![恰好只仅少多])(?:有|其中)[一1][人队方]|某人|任[何意]?(?=[一1])/, (one) =>
      one[0] === '任' ? '至少' : '一方',
    );
  const words = wordsIn(bare, book);
  const [first, second] = pick(words, 'count', 'all');
  const article =
    first?.type === 'count' &&
    first.value.value === 1 &&
    !first.value.op &&
    (second
      ? !words.slice(words.indexOf(first), words.indexOf(second)).some(isPredicate)
      : has(words, 'each', 'than'));
  // 4道题中答对3道: the first count is of all the trials.
  const framing =
    first?.type === 'count' &&
    first.value.value > 1 &&
    second !== undefined &&
    /^.{0,3}中/.test(words[words.indexOf(first) + 1].text) &&
    words[words.indexOf(first) + 1].type === 'word';
  if (framing && tellsOutcome(words, book.variables)) book.limits.push([first]);
  const claims = splitAt(article || framing ? except(words, first) : words, 'and').filter(
    (claim, _, { length }) => length === 1 || isAboutTrials(claim, book),
  );
  const joined = claims.flatMap((claim, at) => (at > 0 ? [cueWord('and'), ...claim] : claim));
  return omit(joined, 'stop', 'first', 'so', ...(has(joined, 'count') ? [] : ['each' as const]));
}

/** An end that comes "when A or B": each alternative is an event, or a limit to the number of trials. */
function stopAt(book: Rulebook, words: Word[]): boolean {
  const alternatives = splitAt(words, 'or');
  const stops = alternatives.filter((alternative) => isAboutTrials(alternative, book));
  book.rules.stops.push(...stops.map((alternative) => atLeast({ words: alternative })));
  book.limits.push(...alternatives.filter((alternative) => !stops.includes(alternative)));
  return (
    stops.length > 0 &&
    alternatives.every(
      (alternative) =>
        stops.includes(alternative) ||
        has(alternative, 'count') ||
        alternative.some(({ text }) => /[用打耗][尽完光]/.test(text)),
    )
  );
}

/** Reads a clause that holds both premise and result. Gives the premise. */
function ruleIn(clause: string, book: Rulebook, named: Word[]): Premise | undefined {
  const text = clause.replace(IF, '');
  for (const seam of SEAMS.flatMap((seams) => [...text.matchAll(seams)])) {
    const own = premiseIn(text.slice(0, seam.index), book);
    const words =
      named.length === 1 &&
      !termsIn(own).some(({ facet }) => facet === termsIn(named)[0].facet) &&
      !has(own, 'some') &&
      !(has(own, 'all') && has(own, 'count'))
        ? [...named, ...own]
        : own;
    const result = text.slice(seam.index + seam[0].length);
    if (!isAboutTrials(words, book)) continue;
    if (
      has(words, 'or') && has(read(result, book.glossary), 'stop')
        ? stopAt(book, words)
        : concludeEach(book, { words }, result)
    )
      return { words };
  }
  return undefined;
}

/** Reads the clauses that say what follows from the outcomes: names, stops and payoffs. */
export function readRules(clauses: Clause[], context: Context): Rulebook {
  const book: Rulebook = { ...context, used: [], limits: [] };
  /** Those that 否则 would deny. */
  let premises: Premise[] = [];
  /** The premise that the next clause may finish or add to, and the clause that it came from. */
  let open: [Premise, Clause] | undefined;
  for (const [at, clause] of clauses.entries()) {
    const { text } = clause;
    const next = clause.final
      ? undefined
      : clauses.slice(at + 1, at + 2).find(({ start }) => start <= clause.end + 1);
    const result = text.replace(new RegExp(`^(?:${THEN})+`), '');
    const [until, otherwise] = [UNTIL, OTHERWISE].map((form) => form.exec(text)?.[1]);
    // 先向A靶射击,命中得2分: the clause before may say which trial is meant.
    const sentence = clauses.slice(clauses.slice(0, at).findLastIndex(({ final }) => final) + 1, at);
    const before = sentence.findLast((other) => !book.used.includes(other));
    const named = before ? pick(wordsIn(before.text, book), 'term').filter(isSelector) : [];
    let premise: Premise | undefined;
    let understood = false;
    if (until && otherwise === undefined) understood = stopAt(book, premiseIn(until, book));
    else if (otherwise !== undefined && premises.length > 0) {
      premise = { words: [], otherwise: premises };
      const goesOn = /^[就则]?(?:一直|继续)|[用打耗][尽完光]/.test(otherwise);
      if (goesOn && book.rules.stops.length === 0) book.rules.stops.push(...premises.map(atLeast));
      understood = goesOn || concludeEach(book, premise, otherwise);
      premises = [];
    } else if (
      open &&
      !IF.test(text) &&
      (result !== text ||
        !tellsOutcome(read(text, book.glossary), book.variables) ||
        /^(?:系统|电路|线路)/.test(text))
    ) {
      [premise] = open;
      understood = concludeEach(book, premise, result);
      if (understood) book.used.push(open[1]);
    } else {
      premise = ruleIn(text, book, named);
      understood = premise !== undefined;
      const words = premiseIn(text, book);
      if (
        !premise &&
        next &&
        (IF.test(text) || /[时后]$/.test(text) || /^[则就即]|^将?(?:分别)?可?获?得/.test(next.text)) &&
        isAboutTrials(words, book)
      )
        premise = { words };
      if (premise) premises = [...premises, premise];
    }
    if (understood) book.used.push(clause);
    open = premise && next && (!understood || FURTHER.test(next.text)) ? [premise, clause] : undefined;
  }
  return book;
}
