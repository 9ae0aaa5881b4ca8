import { normalizeCharacters } from './cleanup/characters.ts';
import { isReadingLine } from './cleanup/readings.ts';
import { isCommonEnglish } from './english-words.ts';
import type { Language } from './types.ts';

type Candidate = 'en' | 'no' | 'danish' | 'swedish' | keyof typeof FOREIGN_WORDS;

const NORDIC =
  'og i det som en er at til på med har de ikke den for om et var jeg han hun vi du kan men så fra skal vil eller også når hvor der da din være blir hvis';

/** The commonest words of languages that are known only so as to be turned away. */
const FOREIGN_WORDS = {
  french:
    "le la les de des du un une et est en que qui dans pour pas sur au aux avec il elle ce cette ne se je nous vous sont mais ou à a on son sa ses mon ma suis très c'est j'ai bonjour",
  german:
    'der die das und ist nicht ein eine einen zu den dem mit von sich auf für ich sie es wir im in an auch sind war hat aber wie nach bei aus was so er des mein meine sehr guten habe haben durch über oder noch nur wird werden einem einer zum zur heute ihr dass',
  spanish:
    'el la los las de del que y en un una es por con para no se su al lo como más pero está a me mi muy son yo hay hola',
  portuguese: 'o a os as de do da dos das que e em um uma é não para com no na por se mais eu ao muito',
  italian: 'il lo la le gli di del della che e è un una per non con in a si sono da nel al ma mi ho molto i',
  dutch: 'de het een en van is dat niet op te in met zijn voor ik je er ook aan maar naar was we hij ze',
  finnish: 'ja on ei se että oli hän mutta kun ovat myös joka minä tämä',
  polish: 'i w na nie się z że do jest to jak ale po od',
  turkish: 've bir bu için ile çok de da ben daha gibi',
  malay: 'yang dan di ini itu dengan untuk tidak dari saya ke ada akan',
  tagalog: 'ang ng mga sa na ay at si ako hindi',
  swahili: 'na ya wa kwa ni za katika la kuwa',
  latin: 'et in est non ad cum ut sed quod qui quae sunt ex ab',
};

const COMMON_WORDS: Record<Candidate, string> = {
  en: "the of and to a in is it that was for on with as he she they we you i his her their are be at by this have has had not but from or an were which will would can there what when who my your our all so if no do me up out about into been how its these them than then some one said very after over until don't it's i'm",
  no: `${NORDIC} å av ble seg meg deg etter hva noe noen mye nå ut opp inn bare gjennom mellom hadde sier litt ikkje eg ein frå kva vært fikk uten`,
  danish: `${NORDIC} af blev sig mig dig efter hvad noget nogle meget nu ud op ind kun gennem mellem havde siger lidt bliver været fik uden`,
  swedish:
    'och i det som en är att till på med har de inte den för om ett var jag han hon vi du kan men så från ska av sig',
  ...FOREIGN_WORDS,
};

const CANDIDATES = Object.keys(COMMON_WORDS) as Candidate[];
const CANDIDATES_BY_WORD = new Map<string, Candidate[]>();
for (const candidate of CANDIDATES) {
  for (const word of COMMON_WORDS[candidate].split(' ')) {
    CANDIDATES_BY_WORD.set(word, [...(CANDIDATES_BY_WORD.get(word) ?? []), candidate]);
  }
}

const SAMPLE_PIECES = 8;
const PIECE_LENGTH = 500;
const PIECE = new RegExp(`\\p{L}.{0,${PIECE_LENGTH}}`, 'su');

/** Even pieces of a long text, so that a preface in another language does not decide. */
export function sampleOf(text: string): string {
  if (text.length <= SAMPLE_PIECES * PIECE_LENGTH) return normalizeCharacters(text).text;
  const step = Math.floor(text.length / SAMPLE_PIECES);
  const pieces = Array.from({ length: SAMPLE_PIECES }, (_, n) => PIECE.exec(text.slice(n * step))?.[0] ?? '');
  return normalizeCharacters(pieces.join('\n')).text;
}

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

/** Norwegian books before about 1920 are spelt much as Danish is; these forms are not today's Danish. */
const NOT_DANISH = /aa|[kg]j[^u]|ø[yi]|ei(?!n$)|^(?:kunde|skulde|vilde)$|sjon/;
const ENGLISH_SPELLING = /^wh|[^c]ght|ould|ph|tion|[a-z]{3}(?:ly|ing)$|'(?:s|t|ll|re|ve)$|^th|th$/;
const FOREIGN_SPELLING = /[^a-z']|[aiou]$|aa|ii|uu|[^cs]z[^aeiz]|j[^aeiou]|sch[^o]|kk/;

function scoreCandidates(words: string[]): Record<Candidate, number> {
  const scores = Object.fromEntries(CANDIDATES.map((name) => [name, 0])) as Record<Candidate, number>;
  const seen = new Map<string, number>();
  for (const word of words) {
    const times = (seen.get(word) ?? 0) + 1;
    seen.set(word, times);
    // A repeat counts for less: a refrain of "la la la" is not French.
    const weight = 1 / Math.sqrt(times);
    for (const candidate of CANDIDATES_BY_WORD.get(word) ?? []) scores[candidate] += weight;
    if (/[æøå]/.test(word)) for (const nordic of ['no', 'danish'] as const) scores[nordic] += weight;
  }
  return scores;
}

function shareOf(words: string[], test: (word: string) => boolean): number {
  return words.filter(test).length / Math.max(words.length, 1);
}

function looksEnglish(word: string): boolean {
  return (
    isCommonEnglish(word) || isCommonEnglish(word.replace(/(?:s|ed)$/, '')) || ENGLISH_SPELLING.test(word)
  );
}

function isNordicOnly(word: string): boolean {
  const candidates = CANDIDATES_BY_WORD.get(word);
  if (!candidates) return /[æøå]/.test(word);
  return candidates.includes('no') && !candidates.some((name) => name === 'en' || name in FOREIGN_WORDS);
}

function isNorwegian(
  words: string[],
  scores: Record<Candidate, number>,
  best: Candidate,
  hint?: Language,
): boolean {
  if (hint === 'no' && Math.max(scores.no, scores.danish) === scores[best])
    return best !== 'en' || words.length < 5;
  if (best === 'danish') return shareOf(words, (word) => NOT_DANISH.test(word)) > 0.008;
  return best === 'no' && scores.no - scores.en > 0.5 && shareOf(words, isNordicOnly) > 0.02;
}

function detectLatin(written: string[], hint: Language | undefined): Language {
  const words = written.map((word) => word.toLowerCase().replace('’', "'"));
  const scores = scoreCandidates(words);
  const best = CANDIDATES.reduce((a, b) => (scores[b] > scores[a] ? b : a));
  const lead = scores[best] - scores.en;
  const isWellAttested = scores[best] >= Math.max(1.5, Math.sqrt(words.length) / 2);
  if (best === 'en' && isWellAttested && scores.en > scores.no) return 'en';

  // With few function words, as in a list or a heading, the other words decide. Names tell nothing.
  const lower = words.filter((word, index) => word.length > 2 && word === written[index]);
  const content = lower.length >= 3 ? lower : words.filter((word) => word.length > 2);
  const english = shareOf(content, looksEnglish);
  if (english >= 0.6 && lead < 3) return 'en';
  if (isNorwegian(words, scores, best, hint)) return 'no';
  if (lead > 1) return 'other';
  if (english >= 0.3 || (best === 'en' && isWellAttested)) return 'en';
  const isForeign =
    (lead > 0 && lower.length > words.length / 4) ||
    content.length >= 10 ||
    shareOf(lower, (word) => FOREIGN_SPELLING.test(word)) > 0.3;
  return isForeign ? 'other' : 'en';
}

/** The hint decides only where the text cannot. */
export function detectLanguage(text: string, hint?: Language): Language {
  const sample = sampleOf(text);
  const han = count(sample, /\p{sc=Han}/gu);
  const kanaAndHangul = count(sample, /[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d\p{sc=Hangul}]/gu);
  const prose = sample.replace(/https?:\/\/[!-~]+|\\[a-z]+/g, ' ');
  const latin = prose.match(/\p{sc=Latin}+(?:['’]\p{sc=Latin}+)?/gu) ?? [];
  const words = han > 0 ? latin.filter((word) => word.length > 1 && !isReadingLine(word)) : latin;
  const otherLetters = count(sample, /[^\P{L}\p{sc=Latin}\p{sc=Han}\p{sc=Bopomofo}\p{Lm}]/gu) - kanaAndHangul;

  // Each script's share is counted in words, roughly.
  const eastAsian = (han + kanaAndHangul) / 1.3;
  const otherWords = otherLetters / 5;
  if (eastAsian + otherWords + words.length === 0) return hint ?? 'other';
  if (otherWords > Math.max(eastAsian, words.length)) return 'other';
  if (eastAsian >= words.length * (/[，。]/.test(sample) ? 0.5 : 1))
    return kanaAndHangul > han / 5 ? 'other' : 'zh';
  return detectLatin(words, hint);
}
