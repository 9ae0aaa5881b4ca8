import type { Span } from '../../../../text/types.ts';
import { type Section, splitSections } from '../layout.ts';
import type { Source } from '../source.ts';
import { bearsOnExperiment } from './asides.ts';
import { clausesOf, purposeOf } from './clauses.ts';
import { isDraw } from './narrative.ts';
import { readSetup } from './setup/setup.ts';

// Words may follow the question: …的概率。(不含大小王). Each question is read against what came before it, so those that
// bear on the experiment are moved there, and the others are dropped.

const QUESTION_END = /(?:概率|多少|_)[?。]?(?=\([^()]*[\u4e00-\u9fff][^()]*\)[?。]?$)/;
/** Words that are no part of the problem. */
const NO_AFTERWORDS: Record<string, RegExp> = {
  working: /^“?(?:答案?|解[析答]?|分析|提示(?!.*放回)|参考.{0,2}|附)[”:]/,
  task: /^(?:请|并|试|你|说明|列|写|画|先猜)/,
  page: /^(?:(?:19|20)\d\d|第\d+页|[一二三四五六七八九]、..题|来源|难度|改编|选自)/,
};

function leavesOf(section: Section): Section[] {
  return section.parts.length > 0 ? section.parts.flatMap(leavesOf) : [section];
}

function pieceOf({ text, origins }: Source, start: number, end = text.length): Source {
  return { text: text.slice(start, end), origins: origins.slice(start, end) };
}

function joined(pieces: Source[]): Source {
  return { text: pieces.map(({ text }) => text).join(''), origins: pieces.flatMap(({ origins }) => origins) };
}

/** What a section says after its last question, and the place before that question where it belongs. */
function afterwordOf(text: string, section: Section): (Span & { place: number }) | undefined {
  const bracket = QUESTION_END.exec(text.slice(section.start, section.end).replace(/[;\n]+$/, ''));
  const end = bracket ? section.start + bracket.index + bracket[0].length : section.end;
  const clauses = clausesOf(text, { start: section.start, end });
  const purposes = clauses.map((clause) => purposeOf(clause, text).type);
  const asked = purposes.findLastIndex((type) => type !== 'tells' && type !== 'idle');
  const start = clauses[asked + 1]?.start ?? end;
  if (purposes[asked] !== 'asks-probability' || start === section.end) return undefined;
  const drawn = clauses
    .slice(0, asked)
    .findLastIndex((clause) => readSetup(text, clause, true).facts.some(isDraw));
  const first = purposes.indexOf('asks-probability');
  const place = clauses[drawn < 0 ? first : Math.min(drawn + 1, asked)].start;
  return { start, end: section.end, place };
}

function withAfterword(source: Source, section: Section): Source {
  const afterword = afterwordOf(source.text, section);
  if (!afterword) return source;
  const { start, end, place } = afterword;
  const [, opening, words] =
    /^(\(?(?:(?:注意?|说明):)?)(.*?)[)。;\n]*$/s.exec(source.text.slice(start, end)) ?? [];
  if (!words || Object.values(NO_AFTERWORDS).some((kind) => kind.test(words))) return source;
  const moved = pieceOf(source, start + opening.length, start + opening.length + words.length);
  const comma = { text: ',', origins: moved.origins.slice(-1) };
  return joined([
    pieceOf(source, 0, place),
    ...(bearsOnExperiment(words) ? [moved, comma] : []),
    pieceOf(source, place, start),
    pieceOf(source, end),
  ]);
}

export function placeAfterwords(source: Source): Source {
  return leavesOf(splitSections(source.text)).reduceRight(withAfterword, source);
}
