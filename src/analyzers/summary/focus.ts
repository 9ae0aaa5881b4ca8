import { sum } from '../../learn/statistics.ts';
import { type Collection, readSentences } from './collection.ts';
import { vectorsOf } from './vectors.ts';

/** Words that frame a question or a task, and say nothing of its subject. */
const FRAMING =
  /^(?:describe|discuss|explain|include|identify|summari[sz]e|tell|give|list|please|happened|请问|简述|说明|说说|介绍|描述|概括|总结|解释|哪里|多少|为何|怎么样|是否)$/i;
const HAN_WORD = /^\p{sc=Han}{2,}$/u;
const LONGEST_QUESTION = 200;
/** An answer often runs on in the next sentence. */
const CARRY = 0.3;

/** The content terms of the sources that a text names. Chinese words also match inside longer ones, either way. */
export async function termsNamedIn(
  collection: Collection,
  text: string,
  most = Infinity,
): Promise<Set<number>> {
  const { vocabulary } = collection;
  const { language, sentences } = await readSentences(text, collection.language);
  const tokens = sentences.flatMap((sentence) => sentence.tokens).filter(({ form }) => !FRAMING.test(form));
  const named = new Set<number>();
  const hanWords = new Set<string>();
  for (const token of tokens.slice(0, most)) {
    // A few words are too few to tell their language by.
    const terms = [language, collection.language].flatMap((each) => vocabulary.lookUp(token, each));
    for (const term of terms) named.add(term);
    if (HAN_WORD.test(token.form) && terms.every((term) => term < 0 || vocabulary.isContent[term]))
      hanWords.add(token.form);
  }
  if (hanWords.size > 0) {
    const whole = tokens
      .slice(0, most)
      .map(({ form }) => form)
      .join('');
    vocabulary.keys.forEach((key, term) => {
      if (!HAN_WORD.test(key)) return;
      if (whole.includes(key) || hanWords.has(key.slice(0, 2)) || hanWords.has(key.slice(-2)))
        named.add(term);
    });
  }
  return new Set([...named].filter((term) => vocabulary.isContent[term]));
}

/** How far each sentence bears on a question, as the share of its words that it has; undefined if none has any of its words. */
export async function relevanceTo(
  collection: Collection,
  question: string,
): Promise<Float64Array | undefined> {
  const asked = await termsNamedIn(collection, question, LONGEST_QUESTION);
  const { starts, columns, idf } = vectorsOf(collection);
  const matches = collection.sentences.map((_, index) =>
    columns
      .subarray(starts[index], starts[index + 1])
      .reduce((total, term) => total + (asked.has(term) ? idf[term] : 0), 0),
  );
  if (matches.every((match) => match === 0)) return undefined;
  const whole = sum([...asked].map((term) => idf[term]));
  return Float64Array.from(collection.sentences, ({ place, terms }, index) => {
    const carried = terms.length > 0 && place > 0 ? CARRY * matches[index - 1] : 0;
    return Math.min(1, (matches[index] + carried) / whole);
  });
}
