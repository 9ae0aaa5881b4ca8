import { expect, it } from 'vitest';
import { splitFormulas } from './formulas.ts';

it.each([
  ['概率为$\\frac{1}{3}$，求$ n $。', ['概率为', '\\frac{1}{3}', '，求', ' n ', '。']],
  ['\\(P(A)\\) and $$x^2$$', ['', 'P(A)', ' and ', 'x^2', '']],
  ['A. \\dfrac{1}{6}', ['A. ', '\\dfrac{1}{6}', '']],
  ['She wins $5 or loses $3.', ['She wins $5 or loses $3.']],
])('finds the formulas of %s', (wording, pieces) => expect(splitFormulas(wording)).toEqual(pieces));
