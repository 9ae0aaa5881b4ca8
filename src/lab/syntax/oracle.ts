import { type Configuration, LEFT, MOVE_COUNT, SHIFT } from '../../text/syntax/transitions.ts';

/** How many gold arcs a move puts out of reach (Goldberg and Nivre 2013). `gold` holds heads by place. */
function costOf(move: number, state: Configuration, gold: Int32Array): number {
  const { stack, next, words } = state;
  const top = state.stacked(0);
  if (move === SHIFT) {
    const lostDependents = stack.filter((place) => gold[place] === next).length;
    const losesHead = gold[next] === 0 ? stack.length > 0 : gold[next] !== top && stack.includes(gold[next]);
    return lostDependents + Number(losesHead);
  }
  let cost = 0;
  for (let place = next; place < words.end; place++) if (gold[place] === top) cost++;
  const under = state.stacked(1);
  const couldReachHead = gold[top] >= next || gold[top] === under;
  return cost + Number(couldReachHead && gold[top] !== (move === LEFT ? next : under));
}

/** Tells the moves that lose least from here, even after earlier mistakes. */
export function cheapestMoves(state: Configuration, gold: Int32Array): (move: number) => boolean {
  const costs: number[] = [];
  for (let move = 0; move < MOVE_COUNT; move++) {
    costs.push(state.allows(move) ? costOf(move, state, gold) : Number.POSITIVE_INFINITY);
  }
  const least = Math.min(...costs);
  return (move) => costs[move] === least;
}
