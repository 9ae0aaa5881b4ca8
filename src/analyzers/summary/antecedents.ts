/** How a sentence leans on what came before: by a personal pronoun, or by a link to the last sentence. */
export type Leaning = 'pronoun' | 'link';

function opening(words: string, after = ''): RegExp {
  return new RegExp(`^[\\s"'\`“‘「『(（]*(?:${words.trim().split(/,\s+/).join('|')})${after}`, 'iu');
}

const WORD_END = '(?![\\p{L}-])';

/** Openings that look like a pronoun or a link, but stand alone. */
const SELF_CONTAINED: RegExp[] = [
  opening(
    `it (?:is|was|has been|seems|appears) (?:\\w+ ){1,3}(?:that|to|whether), it takes,
     this (?:year|month|week|weekend|morning|spring|summer|fall|autumn|winter|century|lesson|chapter|article|paper),
     so far, so many, then-\\w+`,
    WORD_END,
  ),
  opening('他人, 其实, 其實, 这[几幾些]年, 這[几幾些]年, 那(?:一)?[年天], 但丁, 而今, 但[愿願]'),
];

const LEANINGS: [Leaning, RegExp][] = [
  // The mole exclaimed.
  ['link', /^(?:\S+ ){1,4}(?:said|asked|cried|exclaimed|replied|answered|shouted|whispered)(?: \w+ly)?\.$/],
  ['pronoun', opening('he, she, they, his, her, their, han, hun', WORD_END)],
  ['pronoun', opening('[他她它牠]')],
  // "…," he said.
  [
    'pronoun',
    /,(?:["”’]|'')? (?:he|she|they) (?:said|says|added|told|wrote|asked|replied)\b|["”'] said s?he\b/,
  ],
  [
    'link',
    opening(
      `it, its, this, that, these, those, such, both(?= (?:are|were|have|had|of them)), the latter, the former, but, and, or, nor,
       yet, so, however, also, then, thus, therefore, hence, instead, moreover, furthermore, nevertheless, nonetheless,
       meanwhile, still(?=\\p{P}), besides(?=\\p{P}), otherwise, likewise, similarly, consequently, additionally, another, others,
       in addition(?! to), as a result(?! of), for example, for instance, on the other hand, by contrast,
       in contrast(?! to), in other words, even so, after that, since then, because of (?:this|that), men(?= (?:det|de|han|hun)), derfor`,
      WORD_END,
    ),
  ],
  [
    'link',
    opening(
      `但, 可是, 然而, 不[过過], 而, [并並]且, 所以, 因此, 因而, [于於]是, 然[后後], 接[着著], [随隨][后後], 此, 另外, 另一方面,
       同[时時][，,], [与與]此, [对對为為由据據至]此, 除此, 其, [这這], 那, [该該], 上述, [还還]有, 也, 否[则則], 例如, 比如, [总總]之,
       [结結]果[，,], [却卻], [换換]句[话話]`,
    ),
  ],
];

/** Speakers begin sentence after sentence with these, and then they link nothing. */
export const FILLER: RegExp = opening(
  '然[后後], 那(?![个個些种種样樣里裡]), 所以, 而且, 另外, [还還]有, 比如, so\\b, and\\b',
);
const LONGEST_PRONOUN_RUN = 6;

export function leaningOf(text: string): Leaning | null {
  const leaning = LEANINGS.find(([, pattern]) => pattern.test(text))?.[0];
  return leaning && !SELF_CONTAINED.some((pattern) => pattern.test(text)) ? leaning : null;
}

const SPOKEN = /[”」"]$/;
const SPEECH_TAG =
  /^[^“「"]*(?:[说說问問答喊叫嚷]|\b(?:said|asked|cried|exclaimed|replied|answered|shouted|whispered)\b)[^“「"]*$/u;
const LONGEST_TAG = { han: 22, other: 70 };

/** Whether a sentence only tells who spoke the one before: “快跑！”妈妈大声喊道。 */
export function tagsSpeech(text: string, before: string): boolean {
  const longest = /\p{sc=Han}/u.test(text) ? LONGEST_TAG.han : LONGEST_TAG.other;
  return SPOKEN.test(before.slice(-1)) && text.length <= longest && SPEECH_TAG.test(text);
}

/**
 * For each sentence of a text, the one without which it cannot be understood, or −1.
 * A link leans on the last sentence; a run of pronouns leans on the sentence before the run.
 */
export function antecedentsOf(leanings: readonly (Leaning | null)[]): number[] {
  const antecedents: number[] = [];
  leanings.forEach((leaning, at) => {
    const named = leaning === 'pronoun' && leanings[at - 1] === 'pronoun' ? antecedents[at - 1] : -1;
    if (named >= 0 && at - named <= LONGEST_PRONOUN_RUN) antecedents.push(named);
    else antecedents.push(leaning ? at - 1 : -1);
  });
  return antecedents;
}
