import { sumOver } from '../../../../../../learn/statistics.ts';
import type { Clause } from '../../../layout.ts';
import { outcomesMeant } from '../variables/selection.ts';
import type { Variable } from '../variables/variable.ts';
import { read } from '../words/glossary.ts';
import { type Context, wordsIn } from '../words/meanings.ts';
import { has, isPredicate, isSelector, pick, termsIn, type Word } from '../words/phrases.ts';

const NOW = /领先|落后|平|比分|现在?|目前|此时|已/;

/** The games that a clause gives to each side, if it says how a match stands. */
function gamesIn(words: Word[], text: string, game: Variable, played: number): number[] | undefined {
  const side = game.outcomes.findIndex(({ name }) => name === termsIn(words.filter(isSelector))[0]?.key);
  const [score] = pick(words, 'score');
  if (score) {
    const [own, other] = has(words, 'trail') ? score.value.toSorted((a, b) => a - b) : score.value;
    if (!NOW.test(text) || (side < 0 && own !== other)) return undefined;
    return side === 1 ? [other, own] : [own, other];
  }
  const places = pick(words, 'ordinal').flatMap(({ value }) => value.places);
  const count = pick(words, 'count').at(-1)?.value;
  if (!words.some(isPredicate) || count?.op || has(words, 'not', 'or', 'and')) return undefined;
  if (has(words, 'each') && count) return [count.value, count.value];
  const winner = outcomesMeant(words, game)?.[0];
  const games = count?.value ?? (places[0] === played + 1 ? places.length : 0);
  if (winner === undefined || winner > 1 || games === 0) return undefined;
  const lost = count && places.length > games ? places.length - games : 0;
  return winner === 0 ? [games, lost] : [lost, games];
}

/** Notes in the rules how a match stands, and gives the clauses that say nothing of that. */
export function readStanding(clauses: Clause[], context: Context): Clause[] {
  const {
    glossary,
    rules,
    variables: [game],
  } = context;
  if (game.type !== 'duel' || rules.stops.length === 0) return clauses;
  let won = [0, 0];
  const total = (): number => sumOver(won, (games) => games);
  const used = clauses.filter(({ text }) => {
    const games = gamesIn(wordsIn(text, context), text, game, total());
    // 前3局甲胜2局,乙胜1局 tells of one game twice.
    if (games)
      won = won.map((before, side) =>
        /第/.test(text) ? before + games[side] : Math.max(before, games[side]),
      );
    return games !== undefined;
  });
  const recounts = clauses.filter(({ text }) => {
    const [count, ...more] = pick(read(text, glossary), 'count', 'ordinal');
    return (
      more.length === 0 &&
      /[已前]/.test(text) &&
      (count?.type === 'count' ? count.value.value : count?.value.places.length) === total()
    );
  });
  rules.standing = { won, games: total() };
  return clauses.filter((clause) => !used.includes(clause) && !recounts.includes(clause));
}
