import { isReadingLine } from '../../text/cleanup/readings.ts';
import { fraction } from '../writing/maths.ts';
import { HAN, indexByHeight, onOneLine, overlap, rowsOf, usualSize, widthOf } from './geometry.ts';
import { extend } from './pieces.ts';
import type { Run } from './types.ts';

// What is set above, below or beside a line, and must not be read as a line of its own.

const ZHUYIN = /^[\u3105-\u312fˉˊˇˋ˙ ]+$/;
const SYLLABLES = /^[\p{sc=Latin}\p{M}\s'’,，.。]+$/u;

/** A number or a short sum, and no word. */
const isTerm = (text: string): boolean => /^(?!.*[a-z]{2})(?=.*[\da-z])[\d.a-z+\-−×√!() ]{1,12}$/i.test(text);

export function withoutZhuyin(runs: Run[]): Run[] {
  const size = usualSize(runs.filter(({ text }) => HAN.test(text)));
  return runs.filter((run) => !(run.size < 0.7 * size && ZHUYIN.test(run.text)));
}

/** Syllables without a tone count as pinyin where they are set like those with one. */
export function withoutPinyin(runs: Run[]): Run[] {
  const near = indexByHeight(runs.filter(({ text }) => HAN.test(text)));
  const standsOn = (run: Run, base: Run): boolean => {
    const drop = (base.baseline - run.baseline) / base.size;
    return drop > 0.6 && drop < 1.9 && overlap(run, base) > 0 && run.size < 1.1 * base.size;
  };
  const above = runs.filter(
    (run) => SYLLABLES.test(run.text) && near(run.baseline, 4 * run.size).some((base) => standsOn(run, base)),
  );
  const toned = above.filter(({ text }) => /[^ -~]/.test(text) && isReadingLine(text.normalize('NFC')));
  if (toned.length === 0) return runs;
  const size = usualSize(toned);
  const isLikeToned = (run: Run): boolean =>
    Math.abs(run.size - size) < 0.1 * size &&
    (/^\S{1,6}$|[^ -~’]/.test(run.text) || toned.some((each) => onOneLine(each, run)));
  const readings = new Set([...toned, ...above.filter(isLikeToned)]);
  return runs.filter((run) => !readings.has(run));
}

/** A large initial goes to the start of the topmost line beside it. */
export function withInitials(runs: Run[]): Run[] {
  const size = usualSize(runs);
  const moved = new Map<Run, Run>();
  for (const initial of runs.filter(
    (run) => run.size > 1.8 * size && /^["“‘]?[\p{Lu}\p{sc=Han}]$/u.test(run.text),
  )) {
    const beside = runs.filter(
      (run) =>
        run.size < 1.2 * size &&
        Math.abs(run.left - initial.right) < 1.2 * size &&
        run.baseline > initial.baseline - initial.size &&
        run.baseline < initial.baseline + size / 2,
    );
    const rows = rowsOf(beside);
    if (rows.length < 2) continue;
    const [[first]] = rows;
    // The lines beside it start at the margin, as far as paragraphs go.
    for (const line of beside) moved.set(line, { ...line, left: initial.left });
    moved
      .set(first, { ...first, left: initial.left, text: initial.text + first.text })
      .set(initial, { ...initial, text: '' });
  }
  return runs.map((run) => moved.get(run) ?? run).filter(({ text }) => text);
}

/** Joins the signs of a term such as n+1, which are often drawn one by one. */
function joinTerms(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    const isBeside =
      last &&
      Math.abs(last.baseline - run.baseline) < 0.1 &&
      Math.abs(run.left - last.right) < 0.3 * run.size;
    if (isBeside && isTerm(last.text + run.text)) extend(last, run);
    else joined.push({ ...run, order: joined.length });
  }
  return joined;
}

/** Two short terms, one above the other, are a fraction if a line of text passes between them. */
export function withFractions(drawn: Run[]): Run[] {
  const runs = joinTerms(drawn);
  const near = indexByHeight(runs);
  const replaced = new Map<Run, Run[]>();
  for (const above of runs.filter(({ text }) => isTerm(text))) {
    const { size } = above;
    const around = near(above.baseline + size, 1.2 * size);
    const below = around.find((run) => {
      const drop = (run.baseline - above.baseline) / size;
      const offCentre = Math.abs(run.left + run.right - above.left - above.right) / 2;
      return drop > 0.85 && drop < 2 && offCentre < 0.2 * size && isTerm(run.text) && !replaced.has(run);
    });
    if (!below || replaced.has(above)) continue;
    const wider = widthOf(above) > widthOf(below) ? above : below;
    const line = around.find(
      (run) =>
        run.baseline > above.baseline + 0.25 * size &&
        run.baseline < below.baseline - 0.25 * size &&
        overlap(run, wider) > -run.size &&
        overlap(run, wider) < 0.2 * size,
    );
    // The two counts of a combination stand tight against its letter, with no bar.
    if (
      !line ||
      (/(?<![a-z])[CAP]$/i.test(line.text) && Math.abs(wider.left - line.right) < 0.12 * line.size)
    )
      continue;
    const text = fraction(above.text, below.text);
    replaced
      .set(above, [
        { ...wider, text, order: above.order, spaced: false, baseline: line.baseline, size: line.size },
      ])
      .set(below, []);
  }
  return runs.flatMap((run) => replaced.get(run) ?? run);
}
