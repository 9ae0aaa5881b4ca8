import { PADDING, type Words } from './words.ts';

// The arc-hybrid system (Kuhlmann, Gómez-Rodríguez and Satta 2011).
export const SHIFT = 0;
/** The top of the stack depends on the next word. */
export const LEFT = 1;
/** The top of the stack depends on the word under it. */
export const RIGHT = 2;
export const MOVE_COUNT = 3;

/** A parse in progress. Its columns are indexed by place, as those of Words are, with 0 for none. */
export class Configuration {
  readonly words: Words;
  readonly stack: number[] = [];
  /** The place of the next word. */
  next: number = PADDING;
  readonly head: Int32Array;
  readonly leftmost: Int32Array;
  readonly rightmost: Int32Array;
  /** The dependent just inside the outermost one. */
  readonly secondLeft: Int32Array;
  readonly secondRight: Int32Array;
  /** The first place of the word's phrase. */
  readonly edge: Int32Array;

  constructor(words: Words) {
    this.words = words;
    const size = words.form.length;
    const cells = new Int32Array(6 * size);
    [this.head, this.leftmost, this.rightmost, this.secondLeft, this.secondRight, this.edge] = [
      0, 1, 2, 3, 4, 5,
    ].map((column) => cells.subarray(column * size, (column + 1) * size));
    for (let place = PADDING; place < words.end; place++) this.edge[place] = place;
  }

  /** The one word left on the stack is the root. */
  get isDone(): boolean {
    return this.next === this.words.end && this.stack.length <= 1;
  }

  /** The stack's word at a depth, or 0. */
  stacked(depth: number): number {
    return depth < this.stack.length ? this.stack[this.stack.length - 1 - depth] : 0;
  }

  readonly allows = (move: number): boolean => {
    if (move === RIGHT) return this.stack.length > 1;
    return this.next < this.words.end && (move === SHIFT || this.stack.length > 0);
  };

  apply(move: number): void {
    if (move === SHIFT) {
      this.stack.push(this.next++);
      return;
    }
    const dependent = this.stacked(0);
    const head = move === LEFT ? this.next : this.stacked(1);
    this.stack.pop();
    this.head[dependent] = head;
    if (move === LEFT) {
      this.secondLeft[head] = this.leftmost[head];
      this.leftmost[head] = dependent;
      this.edge[head] = this.edge[dependent];
    } else {
      this.secondRight[head] = this.rightmost[head];
      this.rightmost[head] = dependent;
    }
  }
}
