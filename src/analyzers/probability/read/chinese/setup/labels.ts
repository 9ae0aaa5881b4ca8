import { isPredicate, isProperName } from '../dictionary.ts';
import { CHINESE_WORDING, isPersonName } from '../nouns.ts';
import { COUNT } from '../words.ts';
import { counted, countsNext } from './mentions.ts';
import { type Run, rule } from './symbols.ts';

// Labels in any words at all. They are known by where they stand: between a count and the end of an item.

const LONGEST_RUN = 14;
const JOINT = /^(?:、?(?:[和与及或]|或者|以及)|、)$/;
const ITEM_END = new RegExp(`^(?:等|这|共|中|${COUNT}.)`);
const COUNTED = new RegExp(`^${COUNT}.`);

const { isGeneral, isPeople } = CHINESE_WORDING;

function joined(first: Run, last: Run): Run | false {
  const text = first.text + last.text;
  return (
    text.length <= LONGEST_RUN && {
      ...first,
      text,
      after: last.after,
      closes: last.closes,
      nominal: first.nominal && last.nominal,
      pieces: first.pieces + 1,
    }
  );
}

function opensItem({ before }: Run): boolean {
  return before === '' || before.startsWith('其中') || JOINT.test(before);
}

function closesItem({ after }: Run): boolean {
  return after === '' || JOINT.test(after);
}

/** What is said of things, without the words of time and emphasis round it. */
export function labelOf({ text }: Run): string {
  return text
    .replace(/^(?:的|已经?|尚|还|仍|则|都|均|也)*是?|的$/g, '')
    .replace(/^[^不]{2,3}(?=不.{1,2}$)/, (subject) => (isPredicate(subject) ? subject : ''));
}

export const LABEL_RULES = [
  rule('Run', 'plain', ([run]) => run),
  rule('Run', 'Run plain', ([first, last]) => joined(first, last)),
  rule(
    'word',
    'Run',
    ([{ text, nominal, opens, closes, pieces }]) => nominal && opens && closes && pieces > 1 && text,
    0.1,
  ),
  rule(
    'Name',
    'Run',
    ([run]) =>
      JOINT.test(run.before) &&
      !isPersonName(run.text.slice(0, 2)) &&
      (closesItem(run) || ITEM_END.test(run.after)) &&
      (run.pieces > 1 || !run.nominal) &&
      !/[\w的在有是为不没“]|[中里内]$|^.{8}/.test(run.text) &&
      run.text,
    0.6,
  ),
  // 随机选读2种, 取下2把: the verb has a complement.
  rule(
    'Verb',
    'Verb Run',
    ([verb, { text, after }]) => /^[读看购学修下来去过好入掉]$/.test(text) && COUNTED.test(after) && verb,
    0.1,
  ),
  rule(
    'Verb',
    'random Run',
    ([, { text, after }]) =>
      text.length <= 3 &&
      !/[将把]/.test(text) &&
      COUNTED.test(after) && { manner: 'choose', cues: [{ type: 'cue', cue: 'random' }] },
    0.4,
  ),
  // 连续挖出两件: the complement shows that they are taken.
  rule(
    'Says',
    'Run amount',
    ([{ text }, { count, unit }]) =>
      /.(?:出来?|[掉落]下)$/.test(text) &&
      !/[查测检验找发产售卖推评列给指提做生]出/.test(text) &&
      Number(count) < 6 && [{ type: 'draw', manner: 'take', count: Number(count), unit }],
    0.05,
  ),
  rule(
    'Says',
    'Run',
    ([{ text, before, after, pieces }]) =>
      pieces === 1 &&
      /^(?:|接着|然后|随后)$/.test(before) &&
      /^(?:[先再也]|随机|任)$|^[从在]$/.test(after) &&
      isProperName(text) && [{ type: 'person', name: text }],
    -0.4,
  ),
  rule('Name', 'word 的', ([name]) => name, 0.7),
  // 2台需要维修
  rule(
    'Things',
    'amount Run',
    ([amount, run], { among, within, drawing, random }) =>
      !/^[中里]|都|[被把].*[换改放拿取走]|不算|(?<=\d)\/\d/.test(run.text) &&
      !amount.drawn &&
      !drawing &&
      !random &&
      amount.unit !== '位' &&
      (among || amount.unit !== '面') &&
      closesItem(run) &&
      run.pieces > 1 &&
      labelOf(run) !== '' &&
      (among || within || (/^(?:[的需要已尚能会可被]|.了)|[不没未]/.test(run.text) && !amount.article)) && {
        ...counted(amount),
        noun: labelOf(run),
        role: among || within || !isPeople(amount) ? 'part' : undefined,
      },
    0.6,
  ),
  // 身高超过170cm的有21人
  rule(
    'Things',
    'Run 的 word? total|have? amount',
    ([run, , noun, verb, amount]) =>
      opensItem(run) &&
      (!!verb ||
        !amount.next ||
        JOINT.test(amount.next) ||
        /^[中里]/.test(amount.next) ||
        isGeneral(amount.next)) &&
      !countsNext(amount) &&
      run.pieces > 1 &&
      (!noun || isGeneral(noun)) && {
        ...counted(amount),
        noun: labelOf(run),
        role: undefined,
        doubtful: false,
      },
    0.5,
  ),
];
