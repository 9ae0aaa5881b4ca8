/**
 * The median time of `work` in milliseconds. It is told which run it is in, so that it can take
 * a new input each time: the text layer remembers paragraphs that it has seen.
 */
export async function medianTime(work: (run: number) => unknown, runs = 5): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}
