import type { Span } from '../../../../text/types.ts';
import type { Situation } from '../../commonsense/situations.ts';
import type { Expression } from '../../types.ts';

/** A noun phrase about things: 3 red balls, cards numbered 1 to 5, two each of red and white. */
export interface Mention {
  /** How many in all. Missing when the text does not say. */
  count?: Expression;
  /** The measure word, in a language that has them. */
  unit?: string;
  noun?: string;
  /** The plain noun, where `noun` is what was said after it. */
  head?: string;
  /** Whose they are, or what the list is a list of. */
  owner?: string;
  /** The things listed: labels, or numbers. */
  members?: Expression[];
  /** How many there are of each member. */
  counts?: Expression[];
  /** What the members are values of: number, length. */
  attribute?: string;
  /**
   * `total`: all of them (10 in all). `part`: some of those just mentioned (2 are faulty). `known`: things
   * mentioned before (these 5). `article`: "a", which may be no count at all. `kinds`: the count is of kinds.
   */
  role?: 'total' | 'part' | 'known' | 'article' | 'kinds';
  /** The noun may really be a verb (3 people swim), so it names a kind only among things already counted. */
  doubtful?: boolean;
  /** The noun comes before the count, where a verb might stand just as well. */
  reversed?: boolean;
  /** It is one of several joined by "and". */
  coordinated?: boolean;
  /** All that it is joined with are counted in the same measure, so even a plain noun names a kind. */
  peer?: boolean;
  /** They make the draw, and are not drawn. */
  actors?: boolean;
  /** They are the places of one whole, as the digits of a code are. */
  composed?: boolean;
  /** The list names only some of them (A, B and three others). */
  partial?: boolean;
}

/**
 * Words that bear on the next draw or mention. `each`: every person draws, or every bag is drawn from.
 * `per-time`: the draw is one round of several. `again`: it follows an earlier draw. `from`: the things
 * mentioned are drawn from. `among`: the things mentioned are some of those before.
 * `stratified`: the draw takes from each kind in proportion. `remaining`: it takes all that is left.
 * `placing`: the things mentioned are places, to one of which each of the others goes. `mixed`: the holders are
 * emptied into one. `by-kind`: one is drawn from each kind. `discarding`: what is drawn is put aside.
 */
export type Cue =
  | 'each'
  | 'per-time'
  | 'again'
  | 'in-turn'
  | 'from'
  | 'among'
  | 'random'
  | 'distinct'
  | 'stratified'
  | 'remaining'
  | 'placing'
  | 'mixed'
  | 'discarding'
  | 'by-kind';

export interface Drawing {
  /** Things taken are gone; things chosen or tossed are still there for the next person. */
  manner: 'take' | 'choose' | 'toss';
  count?: number;
  unit?: string;
  noun?: string;
  times?: number;
}

/** How many things each place gets: at least one in each class. */
export interface Quota {
  /** The measure word or noun that says each of what. */
  of: string;
  op: '=' | '>=' | '<=';
  count: number;
}

/** Which subsets count: only those with something in them, or with something left out. */
export interface Subsets {
  filled: boolean;
  proper: boolean;
}

/** What a phrase of the set-up says, in any language. */
export type Statement =
  | { type: 'things'; mention: Mention }
  /** How many there are of each member of the last list. */
  | { type: 'counts'; counts: Expression[]; unit?: string }
  /** The others are of this kind. */
  | { type: 'rest'; label: string }
  /** Some listed members are of a class: A and C are indoor events. With `places`, the first few or (below 0) the last; with `parity`, the even or odd. */
  | { type: 'class'; members: Expression[]; label: string; places?: number; parity?: number }
  /** There are `factor` times as many of one kind as of another (or, without `other`, in all), plus `plus`. */
  | { type: 'relation'; label: string; other?: string; factor: Expression; plus: Expression }
  /** So many are in both of two groups, or in neither. */
  | { type: 'overlap'; of: 'both' | 'neither'; count: number }
  /** Each of the last two collections has such things among its own. */
  | { type: 'each-has'; mention: Mention }
  /** The things drawn are named in rising or falling order. */
  | { type: 'sorted'; sign: 1 | -1 }
  | ({ type: 'subsets' } & Subsets)
  /** The kinds that have all the values of one of these lists are taken out. */
  | { type: 'without'; kinds: Expression[][] }
  | { type: 'excess'; more: string; fewer: string }
  /** What holds of a count that is given as a letter. */
  | { type: 'bound'; letter: string; holds: Expression }
  | { type: 'ratio'; labels: string[]; shares: Expression[] }
  /** A bag, box or hand. `copies` says that there are several, `names` which, and `filled` that something is put into it. */
  | { type: 'holder'; name?: string; copies?: number; names?: string[]; noun?: string; filled?: boolean }
  /** The things that follow are those of this school, class or kind. With `counted`, only if it is a kind already counted. */
  | { type: 'owner'; name: string; counted?: boolean }
  /** The things that follow are had by each of some others: each class, each colour or, if `of` is empty, those just named. */
  | { type: 'per'; of: string }
  | ({ type: 'quota' } & Quota)
  /** The words for what is drawn from, where they count nothing: from the boys. */
  | { type: 'source'; label: string }
  /** Each pair has one thing of each of these classes: left and right. */
  | { type: 'sides'; labels: string[] }
  | { type: 'situation'; situation: Situation; noun: string; copies?: number; name?: string }
  | { type: 'person'; name: string }
  | { type: 'cue'; cue: Cue }
  | ({ type: 'draw' } & Drawing)
  /** The things last drawn are put into another holder. */
  | { type: 'into'; name: string }
  /** One of the holders is picked at random, and later draws are from it. */
  | { type: 'pick' }
  /** One of a counted kind gets a name: the boy A. */
  | { type: 'member'; name: string; label: string }
  /** The last draw is made by each of the people, who may be named only afterwards. */
  | { type: 'everyone' }
  /** Numbered things that are not drawn from are in play too: the two sticks already to hand. */
  | { type: 'kept' }
  /** Things, or people, that were only counted bear the numbers from 1. */
  | { type: 'numbered'; people: boolean; noun?: string }
  /** What the last draw is for. */
  | { type: 'purpose'; words: string }
  /** There is nothing of this kind. */
  | { type: 'absent'; label: string }
  /** Each thing of a kind scores so much. */
  | { type: 'worth'; label: string; value: Expression }
  /** So many more of its kind go back with each thing drawn. */
  | { type: 'extra'; count: number }
  | { type: 'repeat'; times: number }
  /** With `afterwards`, the things go back once all of them are out. */
  | { type: 'replace'; replaced: boolean; afterwards?: boolean }
  /** All the things are put in a row, dealt back to their owners, or split into groups. */
  | { type: 'arrange' | 'match' }
  | { type: 'split'; groups: number }
  /** The things drawn are the digits of a number. */
  | { type: 'numeral'; digits: number }
  /** Letters or roles for the things last drawn, or for the thing at a place (from 1). */
  | { type: 'name'; names: string[]; place?: number }
  /** Letters for the members of the current collection. */
  | { type: 'alias'; names: string[] }
  | { type: 'change'; sign: 1 | -1; mention: Mention }
  /** Words with no bearing on the model; the end of a clause or sentence; the end of a stated or asked probability. */
  | { type: 'prose' | 'clause' | 'sentence' | 'close' };

export type Fact = Statement & { span: Span };

/** What the scene needs to know about a language's nouns. */
export interface Wording {
  /** Names for the pool and attributes when the text gives none, and for things that it does not describe. */
  names: {
    pool: string;
    people: string;
    options: string;
    holder: string;
    number: string;
    kind: string;
    class: string;
    degree: string;
    other: string;
    subset: string;
    /** The things drawn, where they are drawn from again. */
    drawn: string;
    /** A seat that no one takes. */
    vacant: string;
  };
  /** The part of a label that tells things apart: red, for red balls. Equal cores mean the same kind. */
  coreOf(label: string): string;
  /** Whether a noun names things without telling them apart: balls, pupils. */
  isGeneral(noun: string): boolean;
  /** Whether two labels look like kinds of one thing: red balls and white balls. */
  areAlike(a: string, b: string): boolean;
  /** Whether things of one label are some of those of another: apples and fruit, faulty ones and bulbs. */
  isPartOf?(part: string, whole: string): boolean;
  /** Whether a label is told apart by its colour. */
  isColour(label: string): boolean;
  /** What the members of one of two overlapping groups have, and whether they have that `alone`. */
  traitOf(label: string): { name: string; alone: boolean };
  /** A noun as a pool or a thing is called by it, if any of it will do. */
  nameOf(noun: string): string | undefined;
  /** Whether a noun names what a few people are chosen for: tickets, places on a team. */
  isPlaces(noun: string): boolean;
  /** Whether things are the places of a code: digits, dials. */
  isDials(things: Pick<Mention, 'unit' | 'noun'>): boolean;
  /** Whether a label says what things are not. */
  isDenial(label: string): boolean;
  /** Whether a noun names a prize, which some of the tickets bear. */
  isPrize(noun: string): boolean;
  /** Whether a word speaks of kinds in general: colour, sort. */
  isKind(word: string): boolean;
  /** Whether a label names one thing and not a kind: the 3 of hearts. */
  isSingle(label: string): boolean;
  /** Whether a noun can be that of a body of people. */
  isTeam(noun?: string): boolean;
  isPeople(mention: Mention): boolean;
  /** Whether things are choices (events, routes), which stay open to others once someone has drawn one. */
  isOptions(things: Pick<Mention, 'unit' | 'noun'>): boolean;
  /** Whether things are places that hold one each: seats, lanes, days on duty. */
  isSeats(things: Pick<Mention, 'unit' | 'noun'>): boolean;
  /** The noun that labels share: balls, of red balls and white balls. */
  sharedNoun(labels: string[]): string | undefined;
  /** What a holder is called in full: the first box. */
  held(holder: string, noun: string): string;
  /** A name for a further pool of the same things. */
  another(name: string, place: number): string;
  /** What one of several like things is called: the second class. */
  nth(place: number, things: Pick<Mention, 'unit' | 'noun'>): string;
  /** What the others must be: girls, if these are boys. */
  oppositeOf(label: string): string | undefined;
  /** The attributes of each of a pool's labels. */
  describe(labels: string[], numberName: string): Record<string, Expression>[];
}
