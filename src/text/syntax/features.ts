import type { Features } from './classifier.ts';
import type { Configuration } from './transitions.ts';

function distanceBand(from: number, to: number): number {
  const distance = Math.abs(to - from);
  return distance < 5 ? distance : distance < 10 ? 5 : 6;
}

/**
 * For choosing a move, after Zhang and Nivre (2011). s0, s1, s2 are the stack from its top and
 * b0, b1, b2 the words to come; `w` is a form, `c` a word class and `h` jieba's tag.
 */
export function moveFeatures(state: Configuration, features: Features): void {
  const { form: w, wordClass: c, shape: h, first, last, clause, end } = state.words;
  const { leftmost, rightmost, secondLeft, secondRight, edge, next: b0 } = state;
  const [s0, s1, s2] = [state.stacked(0), state.stacked(1), state.stacked(2)];
  const [b1, b2] = [b0 + 1, b0 + 2];
  const ahead = distanceBand(s0, b0);
  const behind = s1 ? distanceBand(s1, s0) : 0;
  const clausesAhead = Math.min(clause[b0] - clause[s0], 2);
  const clausesBehind = s1 ? Math.min(clause[s0] - clause[s1], 2) : 3;
  const clausesLeft = Math.min(clause[end] - clause[b0], 3);
  features.count = 0;

  features.add(w[s0]);
  features.add(w[s1]);
  features.add(w[b0]);
  features.add(w[b1]);
  features.add(last[s0], c[s0]);
  features.add(last[s1], c[s1]);
  features.add(last[b0], c[b0]);
  features.add(first[s0], c[s0]);
  features.add(first[b0], c[b0]);

  features.add(c[s0], c[b0]);
  features.add(h[s0], h[b0]);
  features.add(w[s0], c[b0]);
  features.add(c[s0], w[b0]);
  features.add(w[s0], w[b0]);
  features.add(last[s0], h[b0]);
  features.add(h[s0], last[b0]);
  features.add(c[s1], c[s0]);
  features.add(h[s1], h[s0]);
  features.add(w[s1], c[s0]);
  features.add(c[s1], w[s0]);
  features.add(c[s1], w[b0]);
  features.add(w[s1], w[b0]);
  features.add(h[b0], h[b1]);

  features.add(c[s1], c[s0], c[b0]);
  features.add(c[s2], c[s1], c[s0]);
  features.add(c[s0], c[b0], c[b1]);
  features.add(c[s0], c[b0], w[b1]);
  features.add(c[b0], c[b1], c[b2]);
  features.add(c[s0], c[b0], c[b1], c[b2]);
  features.add(c[s1], c[s0], c[b0], c[b1]);
  features.add(c[s2], c[s1], c[s0], c[b0]);
  features.add(w[s2], c[s1], c[s0]);

  features.add(c[s0], c[b0], c[leftmost[s0]]);
  features.add(c[s0], c[b0], c[rightmost[s0]]);
  features.add(c[s0], c[b0], c[leftmost[b0]]);
  features.add(c[s1], c[s0], c[leftmost[s0]]);
  features.add(c[s1], c[s0], c[rightmost[s0]]);
  features.add(c[s1], c[s0], c[leftmost[s1]]);
  features.add(c[s1], c[s0], c[rightmost[s1]]);
  features.add(c[s0], w[leftmost[s0]]);
  features.add(c[s0], w[rightmost[s0]]);
  features.add(c[s0], w[leftmost[b0]]);
  features.add(c[s1], w[leftmost[s1]]);
  features.add(c[s0], c[leftmost[s0]], c[secondLeft[s0]]);
  features.add(c[s0], c[rightmost[s0]], c[secondRight[s0]]);
  features.add(c[b0], c[leftmost[b0]], c[secondLeft[b0]]);
  features.add(c[s0], c[b0], w[edge[s0]]);
  features.add(c[s0], c[b0], c[b0 - 1], c[edge[b0] - 1]);

  features.add(c[s0], c[b0], ahead);
  features.add(c[s1], c[s0], behind);
  features.add(w[s0], ahead);
  features.add(c[s0], c[b0], clausesAhead, clausesLeft);
  features.add(c[s1], c[s0], clausesBehind, c[b0]);
  features.add(c[s1], c[s0], clausesBehind, clausesLeft);
}

/** For naming a word's relation to its head, once the tree is whole. */
export function relationFeatures(state: Configuration, at: number, features: Features): void {
  const { form: w, wordClass: c, shape: h, last, clause } = state.words;
  const { leftmost, rightmost } = state;
  const head = state.head[at];
  const side = Math.sign(head - at);
  features.count = 0;
  features.add(w[at], side);
  features.add(w[head], side);
  features.add(last[at], side);
  features.add(w[at], c[head], side);
  features.add(c[at], w[head], side);
  features.add(h[at], h[head], side);
  features.add(c[at], c[head], side * distanceBand(at, head));
  features.add(c[at], c[head], side, Math.min(Math.abs(clause[head] - clause[at]), 2));
  features.add(c[at], c[leftmost[at]], c[rightmost[at]], side);
  features.add(c[at], w[leftmost[at]]);
  features.add(c[at], w[rightmost[at]]);
  features.add(c[at], w[at + 1], side);
  features.add(c[at], c[at - 1], c[at + 1]);
  features.add(c[at], c[head], w[head - 1], side);
}
