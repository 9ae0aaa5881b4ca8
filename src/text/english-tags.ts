import { LONGEST_WORD, type Tagger } from './tags.ts';

const UNIVERSAL_BY_KIND = { number: 'NUM', punctuation: 'PUNCT' };

/** Universal Dependencies tags. Kept apart from the Chinese tagger, so that only what asks for it bundles its model. */
export async function loadEnglishTagger(): Promise<Tagger> {
  const [wink, model] = await Promise.all([import('wink-nlp'), import('wink-eng-lite-web-model')]);
  const nlp = wink.default(model.default, ['pos']);
  return ({ tokens }) => {
    const forms = tokens.map(({ form }) => form.slice(0, LONGEST_WORD));
    const pieces = nlp.readDoc(forms.join(' ')).tokens();
    const [values, tags] = [pieces.out(), pieces.out(nlp.its.pos)];
    // wink cuts finer (do + n't): a token takes the tag of the piece in which it starts.
    let piece = 0;
    let pieceEnd = values[0]?.length ?? 0;
    let start = 0;
    return tokens.map(({ kind }, index) => {
      while (pieceEnd <= start && piece < values.length - 1) pieceEnd += values[++piece].length;
      start += forms[index].length;
      return kind === 'word' ? (tags[piece] ?? 'X') : UNIVERSAL_BY_KIND[kind];
    });
  };
}
