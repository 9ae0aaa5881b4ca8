import type { Span } from '../../../../text/types.ts';
import { COLOURS } from '../../commonsense/chinese-situations.ts';
import { hasSense, tokenize } from '../grammar/lexer.ts';
import { hasNumbers } from '../scene/events.ts';
import type { Experiment } from '../scene/experiment.ts';
import type { Fact } from '../scene/facts.ts';
import { suspicionOf } from './asides.ts';
import { vocabularyOf } from './event/vocabulary.ts';
import { isDraw, type Narrative, setupOf } from './narrative.ts';
import { STEM } from './words.ts';

// Story prose is harmless only while it leaves the things alone. These checks find the prose that does not.

/** Words that deny a fair draw, constrain it, or change what there is to draw. */
const MEDDLING = new RegExp(
  '偷看|传给|专挑|作弊|手脚|灌了?铅|重心|弯曲|改成|涂改|有放回.{0,12}[不无]放回|从不(?![超大小同透含])|总是|概率[更较]|工作日|请假|缺席|关闭|已经试过|全部[取拿]|还有其[他它]|从其[他它]同学|[球品]等$|' +
    '一定(?![的数条])|不能同时|不[去选]同一|(?:点数|数字|颜色)[都均]?相同$|^.{0,4}点数[都均各互]?不相?同$|两面都|[甲乙丙丁]必[选去]|[双两]方各有|已经?[站坐排][在到]|每种.{0,3}[拿取抽]走|' +
    // Things that come or go uncounted, a result that is steered, and an earlier draw whose result is told.
    '[收抢偷借]走|[塞倒]进去|[吃丢扔]掉了|凭.{0,2}手?感|[控操][制纵]结果|立起来|[当算]作任何|^.{0,2}(?:中了奖|没有?中奖?)$|^发现[^,]{0,2}\\d+[个件只]|[抽摸取拿][^,。]{1,6}(?:没有?|未)[抽摸]?中',
);
/** A choice that follows someone's wish or a thing's merit, and things that are told apart by touch. */
const BIASED = [
  /^(?!.*(?:随机|任[意选取抽]|抽签)).*(?:[挑选拿取让叫派请找][^,。]{0,8}最(?:喜[欢爱]|想要|[高矮大小好轻重长短快])[^,。]{0,2}的|(?:按|根据|凭)[^,。]{0,4}(?:喜好|爱好|心意|意愿))/,
  /比[^,。]{1,6}[大小轻重]得多|更容易被?[摸抽取选]/,
];

const DEVICE = /[枚颗个粒]([^,。枚颗个粒]{1,10})的(?:骰子|硬币)/;
const FAIR = /均匀|公[正平]|普通|标准|相同|一样|不同|[标刻写印]|正.{1,2}[面方]体|[元角色]/;

/** Words before the things are first named are seldom more than story. */
const PREAMBLE_LENIENCY = 1.5;
const SHORT_VALUE = new RegExp(`^(?:${COLOURS}|${STEM}|[男女A-Z])$`);

/** Signs that are too sure to leave to the judge of asides. */
function surelyMeddles(words: string, facts: Fact[]): boolean {
  const modifier = DEVICE.exec(words)?.[1];
  const explained = facts.some(({ type }) => ['change', 'without', 'arrange'].includes(type));
  return (
    BIASED.some((bias) => bias.test(words)) ||
    (!!modifier && !FAIR.test(modifier)) ||
    (!explained && MEDDLING.test(words.replace(/除.*/, '')))
  );
}

/** 抽两张,其中一张是5: once the last draw is told, a part is a part of what was drawn, and not of the things. */
function dividesDrawn({ facts: all }: Narrative, clause: Span, facts: Fact[]): boolean {
  const listed = all.some(
    (fact) =>
      fact.type === 'things' &&
      fact.span.end <= clause.start &&
      (fact.mention.members ?? fact.mention.coordinated),
  );
  const drawn = (all.findLast(isDraw)?.span.end ?? clause.end) <= clause.start;
  return listed && drawn && facts.some((fact) => fact.type === 'things' && fact.mention.role === 'part');
}

/** The words of one told clause that were passed over, and that speak of the kinds, members or outcomes. */
function meddlingIn(
  narrative: Narrative,
  experiment: Experiment,
  clause: Span,
  vocabulary: ReturnType<typeof vocabularyOf>,
): Span[] {
  const words = narrative.text.slice(clause.start, clause.end);
  const setup = setupOf(narrative, clause);
  const { facts, skipped } = setup;
  const leniency = clause.end <= experiment.start ? PREAMBLE_LENIENCY : 0;
  // Its unread words are marked already.
  if (leniency === 0 && setup.unread.length > 0) return [];
  if (
    surelyMeddles(words, facts) ||
    dividesDrawn(narrative, clause, facts) ||
    suspicionOf(narrative.text, clause, setup) > leniency
  )
    return [clause];
  // In the clause that brings the things in, only what follows a draw can be an outcome.
  const from = clause.start > experiment.start ? clause.start : (facts.find(isDraw)?.span.end ?? clause.end);
  if (from >= clause.end) return [];

  const draws = facts.some(isDraw);
  const isValue = (word: string): boolean =>
    !!vocabulary.get(word)?.some(({ category }) => category === 'value');
  const member = facts.some((fact) => fact.type === 'person' && isValue(fact.name));
  const outcome =
    facts.some((fact) => fact.type === 'name' && fact.place) &&
    /[是出到]/.test(words) &&
    !facts.some((fact) => fact.type === 'name' && fact.names.length > 0);
  if (!draws && (member || (outcome && !/[作当]|放回/.test(words)))) return [clause];
  const scores = hasNumbers(experiment)
    ? skipped.filter(({ start, end }) => /^\d+[点号]$/.test(narrative.text.slice(start, end)))
    : [];
  const values = tokenize(narrative.text, { start: from, end: clause.end }, [], vocabulary).filter(
    (token) =>
      hasSense(token, 'value') &&
      (token.text.length > 1 || SHORT_VALUE.test(token.text)) &&
      skipped.some(({ start, end }) => start <= token.start && token.end <= end),
  );
  return [
    ...scores,
    ...(/[朝向][上下]|记[录下]|海拔|可能|[画表代][^有着]|摸黑|[称叫]/.test(words)
      ? values.filter(({ end }) => narrative.text[end] === '中')
      : values),
  ];
}

/** Words of the set-up that were taken for story, but bear on the experiment. */
export function meddlingWords(narrative: Narrative, experiment: Experiment): Span[] {
  const vocabulary = vocabularyOf(experiment, narrative.text, narrative.commonsense);
  const sentence = narrative.text.lastIndexOf('。', experiment.start);
  return narrative.told
    .filter(({ start }) => start > sentence)
    .flatMap((clause) => meddlingIn(narrative, experiment, clause, vocabulary));
}
