import TABLE from './script.table.json';
import type { Script } from './types.ts';

const FIRST_HAN = 0x3400;
const HAN_COUNT = 0xa000 - FIRST_HAN;

interface Tables {
  /** By code unit less FIRST_HAN: the Simplified form, or 0 for no change. */
  simplified: Uint16Array;
  /** Likewise: 1 for a character used only in Traditional, -1 only in Simplified. */
  leaning: Int8Array;
  phrases: Map<string, string>;
  /** The characters whose Simplified form depends on the phrase. */
  contextual: RegExp;
  phrasePattern: RegExp;
}

let tables: Tables | undefined;

function buildTables(): Tables {
  const simplified = new Uint16Array(HAN_COUNT);
  const leaning = new Int8Array(HAN_COUNT);
  for (let index = 0; index < TABLE.from.length; index++) {
    simplified[TABLE.from.charCodeAt(index) - FIRST_HAN] = TABLE.to.charCodeAt(index);
    leaning[TABLE.from.charCodeAt(index) - FIRST_HAN] = 1;
  }
  for (const character of TABLE.simplifiedOnly) leaning[character.charCodeAt(0) - FIRST_HAN] = -1;
  const phrases = new Map(Object.entries(TABLE.phrases));
  const longestFirst = [...phrases.keys()].sort((a, b) => b.length - a.length);
  const contextual = new RegExp(`[${TABLE.contextual}]`);
  return { simplified, leaning, phrases, contextual, phrasePattern: new RegExp(longestFirst.join('|'), 'g') };
}

/**
 * The text in Simplified characters, of the same length, so that offsets hold. In a text known
 * to be Simplified, characters that both scripts use (著, 乾) are left alone.
 */
export function toSimplified(text: string, script: Script = 'Hant'): string {
  tables ??= buildTables();
  const { simplified, phrases, contextual, phrasePattern } = tables;
  let result = '';
  let copied = 0;
  for (let index = 0; index < text.length; index++) {
    const place = text.charCodeAt(index) - FIRST_HAN;
    if (place < 0 || place >= HAN_COUNT || simplified[place] === 0) continue;
    result += text.slice(copied, index) + String.fromCharCode(simplified[place]);
    copied = index + 1;
  }
  result += text.slice(copied);
  if (!contextual.test(result)) return result;
  return result.replace(phrasePattern, (found) =>
    script === 'Hans' && found.length === 1 ? found : (phrases.get(found) ?? found),
  );
}

/** The script that more of the characters belong to; Simplified if none tells. */
export function detectScript(text: string): Script {
  tables ??= buildTables();
  let balance = 0;
  for (let index = 0; index < text.length; index++) {
    const place = text.charCodeAt(index) - FIRST_HAN;
    if (place >= 0 && place < HAN_COUNT) balance += tables.leaning[place];
  }
  return balance > 0 || (balance === 0 && /[看笑跟接等拿坐站睡走想]著/.test(text)) ? 'Hant' : 'Hans';
}

let traditional: Promise<(text: string) => string> | undefined;

/** Loads the converter to Taiwan's characters, which is large. */
export function loadToTraditional(): Promise<(text: string) => string> {
  traditional ??= import('opencc-js/cn2t').then(({ Converter }) => Converter({ from: 'cn', to: 'tw' }));
  return traditional;
}
