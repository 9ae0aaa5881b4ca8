import { readFileSync } from 'node:fs';

/**
 * The files of `labelled/`, whose US grades are all model-labelled. Each line has a grade and, after a tab:
 * - `words`: the words that most pupils come to read and understand in that grade, parted by spaces;
 * - `texts`: the id of a training text, graded on about 100 words for its language, theme and the knowledge it assumes;
 * - `passages`: a model-written passage of a kind that the corpora lack, such as first readers and modern fiction.
 */
export function readLabelled(name: 'words' | 'texts' | 'passages'): [item: string, grade: number][] {
  const lines = readFileSync(new URL(`labelled/${name}.tsv`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => {
    const [grade, item] = line.split('\t');
    return [item, Number(grade)];
  });
}
