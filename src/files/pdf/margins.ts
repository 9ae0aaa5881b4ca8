import { groupBy } from '../../learn/grouping.ts';
import { quantile } from '../../learn/statistics.ts';
import { bottomOf, rowsOf, topOf, usualSize } from './geometry.ts';
import type { Page, Run } from './types.ts';

/** The share of the page's height, at its top and at its foot, in which running heads are looked for. */
const MARGIN = 0.2;
const MOST_ROWS = 3;
const PAGE_NUMBER =
  /^[-–—·•[(（ ]*(?:(?:page|p\.|side|第)? ?\d{1,4} ?[页頁]?(?:[ ,，/(（]*(?:of|av|共|\/) ?\d{1,4} ?[页頁]?)?|[ivx]{1,5})[-–—·•\])） ]*$/i;

/** The outermost rows, up to the last one that a gap parts from the body. */
function outerRows(rows: Run[][], isInMargin: (run: Run) => boolean): Run[] {
  const pitchAt = (index: number): number =>
    Math.abs(rows[index][0].baseline - rows[index + 1]?.[0].baseline);
  const pitch =
    rows.length > 5
      ? quantile(
          rows.slice(1).map((_, index) => pitchAt(index)),
          0.25,
        )
      : 0;
  const isApart = (row: Run[], index: number): boolean => {
    const next = rows[index + 1]?.[0];
    const gap = next ? Math.max(topOf(next) - bottomOf(row[0]), topOf(row[0]) - bottomOf(next)) : Infinity;
    const isOutOfStep = !next || pitchAt(index) > 1.2 * pitch || row[0].size < 0.95 * next.size;
    return isInMargin(row[0]) && gap > 0.7 * row[0].size && isOutOfStep;
  };
  return rows.slice(0, rows.slice(0, MOST_ROWS).findLastIndex(isApart) + 1).flat();
}

const keyOf = ({ text }: Run): string => text.replace(/\d+/g, '#').replace(/\s/g, '');

/** Whether each number in two lines of one wording is the same, or has gone up with the pages. */
function countsPages(run: Run, other: Run, pages: number): boolean {
  const others = other.text.match(/\d+/g) ?? [];
  return (run.text.match(/\d+/g) ?? []).every((number, index) =>
    [0, pages].includes(Number(others[index]) - Number(number)),
  );
}

/** Leaves out page numbers, and heads and feet that recur at the same height. */
export function withoutRunningHeads(pages: Page[]): Page[] {
  const bodySize = usualSize(pages.flatMap(({ runs }) => runs));
  const candidates = pages.map(({ runs, height }) => {
    const rows = rowsOf(runs);
    const outer = [
      ...outerRows(rows, ({ baseline }) => baseline < MARGIN * height),
      ...outerRows(rows.toReversed(), ({ baseline }) => baseline > (1 - MARGIN) * height),
    ];
    const ends = [rows[0], rows[rows.length - 1]].filter((row) => row?.length <= 3).flat();
    return { outer, numbers: outer.filter((run) => PAGE_NUMBER.test(run.text) && ends.includes(run)), rows };
  });
  const places = groupBy(
    candidates.flatMap(({ outer }, page) => outer.map((run) => ({ page, run }))),
    ({ run }) => keyOf(run),
  );

  function recurs(run: Run, page: number): boolean {
    // A heading such as "Lesson 2" opens its pages too, but it is larger than the body.
    const isHeading = run.size > 1.15 * bodySize;
    const isTitle = page === 0 && !pages[0].runs.some(({ size }) => size > 1.15 * run.size);
    return (places.get(keyOf(run)) ?? []).some(
      (other) =>
        other.page !== page &&
        countsPages(run, other.run, other.page - page) &&
        Math.abs(other.run.baseline - run.baseline) < 3 &&
        (!isHeading || (other.run.text === run.text && !isTitle)),
    );
  }

  return pages.map((page, index) => {
    const { outer, numbers, rows } = candidates[index];
    // Under the running head, a word such as "Tip" opens a few pages of a book by chance.
    const isByChance = (run: Run): boolean =>
      !rows[0].includes(run) &&
      !rows[rows.length - 1].includes(run) &&
      (places.get(keyOf(run))?.length ?? 0) < pages.length / 4;
    const sure = new Set(
      outer.filter((run) => numbers.includes(run) || (recurs(run, index) && !isByChance(run))),
    );
    // A chapter's name beside the page number goes with it.
    const beside = rows.filter((row) => row.length <= 3 && row.some((run) => sure.has(run))).flat();
    const dropped = new Set([
      ...sure,
      ...beside.filter((run) => pages.length > 1 && run.size <= bodySize + 0.1),
    ]);
    return { ...page, runs: page.runs.filter((run) => !dropped.has(run)) };
  });
}
