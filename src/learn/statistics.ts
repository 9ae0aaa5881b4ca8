export type Numbers = ArrayLike<number>;

export function sum(values: Numbers): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** The sum of each item's value; `true` counts as 1. */
export function sumOver<Item>(items: readonly Item[], value: (item: Item) => number | boolean): number {
  let total = 0;
  for (let at = 0; at < items.length; at++) total += +value(items[at]);
  return total;
}

/** `part / whole`, or 0 where there is no whole. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** 0 for no values. */
export function mean(values: Numbers): number {
  return ratio(sum(values), values.length);
}

export function weightedMean(values: Numbers, weights: Numbers): number {
  return ratio(dot(values, weights), sum(weights));
}

/** Of the values themselves (divided by n): that of 2, 4, 4, 4, 5, 5, 7, 9 is 2. */
export function standardDeviation(values: Numbers): number {
  const centre = mean(values);
  let squares = 0;
  for (let index = 0; index < values.length; index++) squares += (values[index] - centre) ** 2;
  return Math.sqrt(ratio(squares, values.length));
}

/** The value below which `share` of the values lie, interpolated (R's type 7); 0 for no values. */
export function quantile(values: Numbers, share: number): number {
  if (values.length === 0) return 0;
  const sorted = Float64Array.from(values).sort();
  const place = share * (sorted.length - 1);
  const below = Math.floor(place);
  return sorted[below] + (place - below) * (sorted[Math.ceil(place)] - sorted[below]);
}

/** From 1; ties share their mean rank, so 5, 9, 5 rank 1.5, 3, 1.5. */
export function ranks(values: Numbers): number[] {
  const order = Array.from(values, (_, index) => index).sort((a, b) => values[a] - values[b]);
  const result = new Array<number>(order.length);
  for (let first = 0, last = 0; first < order.length; first = ++last) {
    while (last + 1 < order.length && values[order[last + 1]] === values[order[first]]) last++;
    for (let tied = first; tied <= last; tied++) result[order[tied]] = (first + last) / 2 + 1;
  }
  return result;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function dot(a: Numbers, b: Numbers): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

/** The cosine of the angle between two vectors; 0 if either is zero. */
export function cosine(a: Numbers, b: Numbers): number {
  return ratio(dot(a, b), Math.sqrt(dot(a, a) * dot(b, b)));
}

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** The line through points with rising `xs`, level beyond the first and the last. */
export function interpolate(x: number, xs: Numbers, ys: Numbers): number {
  if (x <= xs[0]) return ys[0];
  for (let next = 1; next < xs.length; next++) {
    if (x >= xs[next]) continue;
    return ys[next - 1] + ((x - xs[next - 1]) / (xs[next] - xs[next - 1])) * (ys[next] - ys[next - 1]);
  }
  return ys[ys.length - 1];
}
