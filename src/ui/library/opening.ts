const LENGTH = 40;

/** The first line, cut between words if it is long. It stands for a missing title. */
export function openingOf(text: string): string {
  const line = [...text.slice(0, 1000).trimStart().split('\n', 1)[0].trimEnd()];
  if (line.length <= LENGTH) return line.join('');
  const kept = line.slice(0, LENGTH).join('');
  const isMidWord = /\p{sc=Latin}/u.test(line[LENGTH]);
  return `${(isMidWord ? kept.replace(/ [\p{sc=Latin}'’-]*$/u, '') : kept).trimEnd()}…`;
}
