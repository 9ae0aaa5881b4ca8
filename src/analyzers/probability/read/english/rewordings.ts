import { pattern, type Rewrite } from '../source.ts';

/** Wordings that are put into plainer ones, which the grammars read. */

const SIGNS: Record<string, string> = {
  '=': 'exactly',
  '<': 'fewer than',
  '>': 'more than',
  '≤': 'at most',
  '≥': 'at least',
};
const TRIALS: Rewrite[1] = ([, size, chance]) =>
  `there are ${size} trials. the probability of success is ${chance}`;

/** X ~ B(8, 0.4), and P(X ≤ 2). */
export const BINOMIAL: Rewrite[] = [
  [/\bX ?[~∼] ?B(?:in(?:omial)?)? ?\((\d+), ?([\d./]+)\)/g, TRIALS],
  [/\bX (?:be|is|has|follows) a binomial [a-z ]+ n ?= ?(\d+),?(?: and)? p ?= ?([\d./]*\d)/g, TRIALS],
  [
    /(?<=trials\. .*P ?\()X ?([=<>≤≥]) ?(\d+)(?=\))/gs,
    ([, sign, count]) => `${SIGNS[sign]} ${count} successes`,
  ],
];

const RANK = String.raw`(?:ace|king|queen|jack|ten)s?\b`;
const RANKS = `${RANK}(?:, ${RANK})*,? (?:or|and) ${RANK}`;

/** A suit or colour said once of several ranks holds for each: the king or queen of hearts. */
export const CARDS: Rewrite[] = [
  [
    pattern(`(${RANKS})( of (?:heart|diamond|club|spade)s)`),
    ([, ranks, suit]) => ranks.replace(pattern(RANK), `$&${suit}`),
  ],
  [pattern(`(red |black )(${RANKS})`), ([, colour, ranks]) => ranks.replace(pattern(RANK), `${colour}$&`)],
];

/** Set phrases, above all those whose "one" counts nothing. */
export const IDIOMS: Rewrite[] = [
  [
    /\b(?:one (?:\w+ )?at a time|one by one|one after (?:the other|another)|in succession)\b/g,
    'successively',
  ],
  [/\b(?:at once|at the same time|at one time)\b/g, 'simultaneously'],
  [
    /\bone(?= (?:randomly )?(?:selects|chooses|draws|picks|takes|rolls|throws|tosses|flips|finds|gets|obtains|puts)\b)/g,
    'someone',
  ],
  [
    /(?<=\b(?:first|second|third|last|next|other|another|each|that|this|which|a \w{3,9}) )one\b(?<!that one)/g,
    'thing',
  ],
  [/\bones\b(?<!(?:two|three|four|no|\d) ones)/g, 'things'],
  [/\b(?:one another|1 another)\b/g, 'each other'],
  [/\ba different one\b/g, 'another thing'],
  [/(?<=then (?:\w+ing )?)a second\b(?= \w+(?:[.?]|$))/g, 'another'],
  [/\btaken out\b(?<=\b(?:all|the) [\w ,]{3,60}s (?:are|were|have been) taken out)/g, 'removed'],
  [/\b(turn(?:s|ed)?) over\b/g, ([, verb]) => (verb === 'turned' ? 'taken' : 'takes')],
  [/\b(?:(?:its|the) name )?(?:start|begin)(?:s|n?ing)? with(?: the letter| an?)?(?= [A-Z]\b)/g, 'initial'],
  [/(?<=\b(?:(?:face|picture|court) cards?|vowels?)) ?\([\w ,.]{5,40}\)/g, ''],
  // A handful that goes back after the only draw was still drawn without replacement.
  [/(?<=\b(?:together|simultaneously)),? and (?:then )?(?:put back|replaced|returned)(?=\. [^.]*$)/g, ''],
  [
    /\bone of the (\w+) (?:and|or) (\w+) (\w+)s (is (?:chosen|drawn|picked|selected|taken)[^.]*)/g,
    ([, first, second, thing, drawn]) => `a ${thing} ${drawn}. given that it is ${first} or ${second}`,
  ],
  [/\bneither one\b/g, 'neither'],
  [/\bas (\w+) or not \1\b/g, ''],
  [/\bsome(?= (?:of (?:them|these|the)|are)\b[^.]*\?)/g, 'any'],
  [/(?<=\b(?:is|are|was|were|be) )(?:against|opposed to)\b/g, 'not for'],
  [/(?<=\b(?:and|but) \w+ )fails(?=[.?,]| *$)/g, 'does not'],
  [/\b(?:as|so) long as\b/g, 'if'],
  [/(?<=\b(?:larg|high|great|bigg|small|low)er) (?:number|score|value)(?= than)/g, ''],
  [/\b(?:just |simply |merely )?by (?:pure |random )?(?:guessing|chance)(?: alone)?\b/g, 'by guessing'],
  [/\bon time\b/g, 'punctual'],
  [
    /\b[HT]{2,8}\b/g,
    ([sides]) => [...sides].map((side) => (side === 'H' ? 'heads' : 'tails')).join(' then '),
  ],
  [/\buse the \w+ of probability to\b|\bon the other hand\b/g, ''],
  [/\b(?:no one|nobody)\b|(?<=that )not (?:even )?(?:one|a single)\b/g, 'none'],
  [/\bone or both\b/g, 'at least one'],
  [/\bevery (?:single )?one\b/g, 'all'],
  [/\b(?:a|one) (?:\w+ )?pair of(?= (?:[\w,]+ ){0,4}(?:dice|number cubes|coins))/g, '2'],
];

/** Phrases with figures, once those are in digits. */
export const FIGURES: Rewrite[] = [
  // A no-break space makes one word of two.
  [/(?<=\b(?:year|grade)) (?=\d{1,2}\b(?![%./]\d|%| \w+s\b))/g, '\u00a0'],
  [/\b(\d+)th graders?\b/g, ([, grade]) => `grade\u00a0${grade}`],
  [/(?<=\b(?:part|full)) (?=time\b)|(?<=\b(?:left|right)) (?=handed)/g, '\u00a0'],
  // "In one week" and "2 pairs of jeans" count no weeks or pairs.
  [/(?<=\b(?:in|sold|saw|on) )1(?= (?:week|day|morning|afternoon|evening|month)\b(?! (?:in|of|out)))/g, 'a'],
  [/\bpairs? of (?=(?:\w+ ){0,2}(?:jeans|pants|slacks|trousers|shorts))/g, ''],
  // "One works with probability 0.9 and the other with 0.8."
  [/\b1(?= [a-z ]+[\d./%]{3,}[a-z ,]* the other [a-z ]+\d)/g, 'the 1th'],
  [/\bother(?= [a-z ]+\d+[./%])(?<=the 1th [a-z ]+[\d./%]{3,}[a-z ,]* the other)/g, '2th'],
  // "Two dice, one red and one green".
  [
    /\b2 ((?:\w+ ){0,3})dice,? \(?1 ([a-z]+) and (?:1|the other) ([a-z]+)[,)]?/g,
    ([, sort, a, b]) => `a ${sort}${a} die and a ${sort}${b} die`,
  ],
  [/ ?(?:°|degrees)(?<=\b(?:sector|section|angle)s?\b[^.]{0,80}\d ?(?:°|degrees))/g, '/360'],
  [
    /\bodds (in favou?r of|against) ([^.?]+?) (?:are|is) (\d+) ?(?::|to) ?(\d+)/g,
    ([, side, event, a, b]) =>
      `odds probability of ${event} is ${side === 'against' ? b : a}/${Number(a) + Number(b)}`,
  ],
];
