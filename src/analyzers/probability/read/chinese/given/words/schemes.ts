import { joined, type Purposed, type Question } from '../questions.ts';

const HEADING = /^方案([一二三甲乙12AB])$/;
const CHOSEN = /(?:[采选使]?用|按照?|选择)?方案([一二三甲乙12AB])/;

/** Where the rules come in several schemes (方案一:…;方案二:…) and a question names one, only that one holds. */
export function withScheme(question: Question): Question {
  const { context, leading, clause } = question;
  const [, chosen] = CHOSEN.exec(joined([...leading, clause])) ?? [];
  if (!chosen || context.filter(({ text }) => HEADING.test(text)).length < 2) return question;
  let scheme: string | undefined;
  const holding = context.filter(({ text, final }) => {
    const heading = HEADING.exec(text)?.[1];
    const own = heading ?? scheme;
    scheme = final ? undefined : own;
    return !heading && (own ?? chosen) === chosen && !/两种.{0,2}方案/.test(text);
  });
  const bare = (other: Purposed): Purposed => ({ ...other, text: other.text.replace(CHOSEN, '') });
  return { ...question, context: holding, leading: leading.map(bare), clause: bare(clause) };
}
