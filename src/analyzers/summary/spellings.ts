import { oncePer } from '../../text/memo.ts';
import type { Collection } from './collection.ts';
import { PIECE } from './vocabulary.ts';

/** Each term as it is first written in the sources. */
export const spellingsOf: (collection: Collection) => string[] = oncePer(
  ({ sentences, documents, vocabulary }: Collection) => {
    const spellings = vocabulary.keys.map(() => '');
    for (const { document: source, start, reading } of sentences) {
      const { text, language, script } = documents[source];
      const offset = start - reading.sentence.start;
      for (const token of reading.sentence.tokens) {
        if (token.kind === 'punctuation') continue;
        const terms = vocabulary.lookUp(token, language);
        terms.forEach((term, at) => {
          if (spellings[term]) return;
          const written = text.slice(offset + token.start, offset + token.end);
          const isWhole = script === 'Hant' && terms.length === 1;
          spellings[term] = isWhole ? written : (token.form.match(PIECE)?.[at] ?? written);
        });
        // A capital may only have begun a sentence.
        if (terms.length === 1 && token.form >= 'a' && spellings[terms[0]] < 'a')
          spellings[terms[0]] = token.form;
      }
    }
    return spellings;
  },
);
