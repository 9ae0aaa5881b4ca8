// Word and its PDFs store the characters of the Symbol and Wingdings typefaces as private ones, from F020 on.

const from = (first: number, characters: string): [number, string][] =>
  [...characters].map((character, index) => [first + index, character]);

/** Symbol's letters and signs, without the parts from which tall brackets are built. */
const SYMBOLS = new Map([
  ...from(0x20, ' !∀#∃%&∋()*+,-./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_'),
  ...from(0x61, 'αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~'),
  ...from(0xa2, '′≤/∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…'),
  ...from(0xc6, '∅∩∪⊃⊇⊄⊂⊆∈∉∠'),
  ...from(0xd6, '√⋅¬∧∨⇔⇐⇑⇒'),
]);

/** Wingdings has circled numbers where Symbol has nothing. */
const CIRCLED = new Map([...from(0x81, '①②③④⑤⑥⑦⑧⑨⑩'), ...from(0x8c, '①②③④⑤⑥⑦⑧⑨⑩')]);

/** The character that a code stands for in the Symbol typeface, or nothing. */
export function symbolCharacter(code: number): string {
  return SYMBOLS.get(code & 0xff) ?? CIRCLED.get(code & 0xff) ?? '';
}

/** The private character that stands for a code of a typeface that is not known. */
export function privateCharacter(code: number): string {
  return String.fromCharCode(0xf000 + (code & 0xff));
}

const PRIVATE = /[\uf020-\uf0ff]+/g;
const OPERAND = String.raw`(?:[\d()=+]|\b[A-Za-z]\b)`;
const ENDS_IN_OPERAND = new RegExp(`${OPERAND} ?$`);
const OPENS_WITH_OPERAND = new RegExp(`^ ?${OPERAND}`);
const ENDS_IN_DIGIT = /\d$/;
const OPENS_WITH_NAME = /^(?:\d|[A-Z]{1,3}\b)/;

/** Without its typeface, a private character is known for a sign by the sum around it. Bullets and tick boxes go. */
export function readPrivateCharacters(text: string): string {
  return text.replace(PRIVATE, (found: string, at: number) => {
    const before = text.slice(Math.max(0, at - 3), at);
    const after = text.slice(at + found.length, at + found.length + 4);
    const isInSum =
      (ENDS_IN_OPERAND.test(before) && OPENS_WITH_OPERAND.test(after)) ||
      ENDS_IN_DIGIT.test(before) ||
      OPENS_WITH_NAME.test(after);
    const codes = Array.from(found, (character) => character.charCodeAt(0) & 0xff);
    return codes.map((code) => (isInSum ? symbolCharacter(code) : (CIRCLED.get(code) ?? ''))).join('');
  });
}
