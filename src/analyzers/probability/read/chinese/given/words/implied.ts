import type { Clause } from '../../../layout.ts';
import { COUNT, countValue } from '../../words.ts';
import { joined } from '../questions.ts';

// Figures that go without saying: a guess is right once in so many, and a free choice favours nothing.

const GUESS =
  /^(.*?)(?:时|则|就|的题目?|只[好能得]|便)*(?:完全|都|均|全部?)?(?:靠|凭)?(?:随[机意便]地?|任意|胡?乱|瞎)?(?:猜|蒙|(?<=随[机意便]地?|任意)[选作填打涂答写]|任选|涂了)/;
const CHOICES = new RegExp(`(${COUNT})个(?:备选|可选)?(?:选项|答案|选择支)|(${COUNT})选一`);
const EXCLUDES = new RegExp(`排除了?(?:其中的?)?(${COUNT})个(?:错误的?)?(?:选项|答案)?后?`);
const ONE_RIGHT = /[只仅恰]有[一1][个项].{0,4}(?:正确|对的|符合)/;
const FREE_CHOICE = /随机地?(选择?|去)一[家个种条].*$/;
const CHOICE =
  /^(.*?)(?:随机地?|等可能地?|任意)(.*?)((?:[^、和或]{1,4}[、和或])+[^、和或]{1,4}?)(?:[两三四][家个种条])(.*?)(?:之一|中的?(?:选择?)?一[家个种条]).*$/;

export function saying(clause: Clause, ...texts: string[]): Clause[] {
  return texts.map((text) => ({ ...clause, text, final: true }));
}

function withGuesses(clauses: Clause[], text: string): Clause[] {
  const [, listed, among] = CHOICES.exec(text) ?? [];
  const offered =
    listed || among
      ? countValue(listed ?? among)
      : /判断题|是非题/.test(text)
        ? 2
        : /单项?选择?题/.test(text)
          ? 4
          : 0;
  const [, excluded = ''] = EXCLUDES.exec(text) ?? [];
  const choices = offered - countValue(excluded);
  const others = text
    .replace(EXCLUDES, '')
    .replace(excluded && /(?:其余|[余剩]下)的?.{0,2}(?:选项|答案)/, '');
  if (choices < 2 || /排除|肯定|其余|[余剩]下|另|多[选项]|求助|去掉|不定项|提示/.test(others)) return clauses;
  const stated = (words: string): boolean => new RegExp(`${words}[^,]*率`).test(text);
  const guess = clauses.findLast(
    (clause) =>
      GUESS.test(clause.text) && !/概率|从/.test(clause.text.replace(/从.*(?:选项|答案)[中里]/, '')),
  );
  return clauses.flatMap((clause) => {
    const bare = {
      ...clause,
      text: clause.text.replace(EXCLUDES, '').replace(CHOICES, '选项').replace(ONE_RIGHT, ''),
    };
    if (clause !== guess || stated('[猜蒙]对')) return [bare];
    const unsure =
      /[不没未]/.test(clause.text) && /率|占|其中/.test(text)
        ? GUESS.exec(clause.text)?.[1].replace(/^[若如果]+/, '')
        : undefined;
    if (!unsure) return [bare, ...saying(clause, `每题答对的概率为1/${choices}`)];
    const sure = stated('[答做]对') ? [] : [`${unsure.replace(/[不没未]/, '')}时答对的概率为1`];
    return saying(clause, `${unsure}时答对的概率为1/${choices}`, ...sure);
  });
}

/** 甲再赢1局、乙再赢2局就获胜 is a race to 2 games in which 甲 has won 1. */
function withNeeds(clauses: Clause[]): Clause[] {
  const needs = clauses
    .map(({ text }) =>
      /^(.*?)(?:只要|只需|还?需要?|[还则]?要|必须)*再[赢胜](.)[局场盘].*(?:冠军|胜)/.exec(text),
    )
    .map((need) => (need ? { side: need[1], games: countValue(need[2]) } : undefined));
  const most = Math.max(...needs.map((need) => need?.games ?? 0));
  if (needs.filter(Boolean).length !== 2) return clauses;
  return clauses.flatMap((clause, at) => {
    const { side, games = 0 } = needs[at] ?? {};
    return side === undefined
      ? clause
      : saying(clause, `先胜${most}局者获胜`, ...(games < most ? [`${side}已胜${most - games}局`] : []));
  });
}

/** The clauses, with those that imply a figure made to state it. */
export function withImplied(clauses: Clause[]): Clause[] {
  const text = joined(clauses);
  const options = /(?:[A-D甲乙丙][、和])+[A-D乙丙丁][两三四][家个种条]/.exec(text)?.[0] ?? '';
  return withGuesses(withNeeds(clauses), text).flatMap((clause) => {
    const listed = clause.text.replace(
      FREE_CHOICE,
      (_, verb: string) => `随机${verb === '去' ? verb : ''}${options}之一`,
    );
    const [, who, verb, list, noun] = CHOICE.exec(listed) ?? [];
    return list && /若|如果/.test(text)
      ? saying(clause, `${who}${verb}${list}${noun}的概率均为1/${list.split(/[、和或]/).length}`)
      : clause;
  });
}
