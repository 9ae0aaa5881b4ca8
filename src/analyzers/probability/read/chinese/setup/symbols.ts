import type { Situation } from '../../../commonsense/situations.ts';
import type { Expression } from '../../../types.ts';
import { entryWriter } from '../../grammar/lexer.ts';
import { ruleWriter } from '../../grammar/rules.ts';
import type { Cue, Drawing, Mention, Quota, Statement } from '../../scene/facts.ts';

export interface Amount {
  count: Expression;
  unit: string;
  /** Written 一, which is also the article. */
  article?: boolean;
  /** Written 若干 or 一些. */
  vague?: boolean;
  /** The word after it. */
  next?: string;
  /** It follows a verb of drawing. */
  drawn?: boolean;
}

/** Words taken as they stand, whatever they mean to the grammar. */
export interface Run {
  text: string;
  /** The words next to it. */
  before: string;
  after: string;
  /** It is made of nouns and unknown words alone. */
  nominal: boolean;
  /** Its ends are not inside a word of the dictionary. */
  opens: boolean;
  closes: boolean;
  pieces: number;
}

/** The categories of the set-up grammar: words in lower case, phrases in capitals. */
export interface SetupSymbols {
  word: string;
  filler: true;
  /** A word that changes the problem: if no rule uses it, the problem is declined. */
  operator: true;
  /** A word that ends a noun and means nothing by itself. */
  particle: true;
  name: string;
  /** Playing cards of one suit: 红桃3、4、5. */
  card: string[];
  letter: string;
  person: string;
  amount: Amount;
  times: number;
  number: Expression;
  measure: Expression;
  ordinal: number;
  and: true;
  to: true;
  have: true;
  marked: true;
  attribute: string;
  in: true;
  /** The 中 after a bare noun that opens its clause: 男生中有10人. */
  amid: true;
  these: true;
  rest: true;
  /** 其余, where it opens a clause that only says what they are. */
  others: true;
  total: true;
  respectively: true;
  container: string;
  situation: { situation: Situation; noun: string; name?: string };
  draw: Drawing['manner'];
  change: 1 | -1;
  /** Said after things that are no longer there: 请假, 被拿走. */
  gone: true;
  call: true;
  cue: Cue;
  random: true;
  each: true;
  /** 每班, 每个: the measure word or noun that says each of what. */
  every: string;
  bound: Quota['op'];
  /** A verb that sends things to places: 分配到, 投入. */
  placing: true;
  /** A school, class or team that has people of its own: 甲校. */
  owner: string;
  /** Being in both of two groups, or in neither: 两项都会. */
  overlap: 'both' | 'neither';
  /** 会做, 能答对: said before the count of those that someone can do. */
  able: true;
  /** 个数, 人数, 张数. */
  tally: true;
  /** 一样多. */
  equal: true;
  says: Statement[];
  plain: Run;
  Run: Run;
  Name: string;
  Noun: string;
  Names: string[];
  Numbers: Expression[];
  Counts: Amount[];
  List: Pick<Mention, 'members' | 'attribute'>;
  Things: Mention;
  Places: Mention;
  Every: string;
  Role: string;
  Roles: string[];
  Group: Mention[];
  Verb: { manner: Drawing['manner']; cues: Statement[] };
  Says: Statement[];
}

/** What the rest of the clause says. */
interface SetupContext {
  random: boolean;
  drawing: boolean;
  /** It speaks of some of the things. */
  among: boolean;
  /** It has an "or". */
  alternatives: boolean;
  /** It counts some things, and then some of those. */
  within: boolean;
  /** It says that the things differ. */
  unlike: boolean;
  /** It names things to draw from, or what they bear. */
  drawsFrom: boolean;
}

export const rule = ruleWriter<SetupSymbols, SetupContext>();
export const { words, forms } = entryWriter<SetupSymbols>();
