import { DRAWN_GAME, WIN } from '../../../../commonsense/chinese-outcomes.ts';
import { groupsOf } from '../../../../count/expressions.ts';
import { worthOf } from '../questions.ts';
import { type Proposition, termOf, termsBut, totalOf } from '../statements/propositions.ts';
import { PREDICATE } from '../words/lexicon.ts';
import { keyOf, keysOf } from '../words/phrases.ts';
import { type Hints, RIVAL, type Sketch, sketchOf } from './variable.ts';

/** Games that may well be drawn, and what shows that these cannot. */
const DRAWABLE = /(?<!围|五子|跳)棋|足球/;
const DECISIVE = /例外|先[胜赢]|连胜|点球|淘汰|决赛|[分决]出胜负|获胜的概率为1\/2/;

/** The two sides, if the text is about a match. */
function sidesIn({ names, text }: Hints, facet: string): string[] {
  const sides = keysOf(names.filter((name) => name.facet === facet));
  return sides.length < 2 && /[局盘场]|比赛|棋|对手/.test(text) ? [sides[0] ?? '己方', RIVAL] : sides;
}

/** Who wins in the case that a proposition is of. Where it names nobody, that is the one side named, or either if they are even. */
function winnerOf(proposition: Proposition, sides: string[], facet: string): string | undefined {
  const { denied, statement, value } = proposition;
  if (termOf(proposition, PREDICATE)?.key === DRAWN_GAME) return DRAWN_GAME;
  const named = sides.indexOf(termOf(proposition, facet)?.key ?? '');
  if (named < 0 && sides[1] !== RIVAL) return worthOf(value) === 1 / 2 ? sides[0] : undefined;
  const side = named < 0 ? Number(/(?<![胜赢])对[手方]/.test(statement.phrase)) : named;
  return sides[denied ? 1 - side : side];
}

/** The games between two sides, if the figures are of their wins. */
export function duelsOf(propositions: Proposition[], hints: Hints): Sketch[] | undefined {
  const facet = hints.names.some((name) => name.facet === 'person') ? 'person' : 'letter';
  const sides = sidesIn(hints, facet);
  if (
    sides.length !== 2 ||
    propositions.some((each) => ![WIN, DRAWN_GAME].includes(termOf(each, PREDICATE)?.key ?? ''))
  )
    return undefined;
  const told = /不[输败][^,]*概率[是为]\d/.test(hints.text) || keysOf(hints.names).includes(DRAWN_GAME);
  const usual = DRAWABLE.test(hints.text) && !DECISIVE.test(hints.text);
  return groupsOf(propositions, (each) => keyOf(termsBut(each, facet, PREDICATE))).map((alike) => {
    const winner = (each: Proposition): string | undefined => winnerOf(each, sides, facet);
    const drawn = told || (new Set(alike.map(winner)).size === 2 ? totalOf(alike) < 1 : usual);
    const terms = [...termsBut(alike[0], facet, PREDICATE), { key: WIN, facet: PREDICATE }];
    return sketchOf(alike, { terms, type: 'duel' }, drawn ? [...sides, DRAWN_GAME] : sides, winner);
  });
}
