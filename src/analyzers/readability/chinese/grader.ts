import type { Progress } from '../../../learn/progress.ts';
import { ratio, sumOver } from '../../../learn/statistics.ts';
import { countText } from '../../../text/counts.ts';
import { loadChineseTagger } from '../../../text/tags.ts';
import type { Document } from '../../../text/types.ts';
import { applyFormulas } from '../formula.ts';
import type { Assessment, Grader } from '../grader.ts';
import type { Extent } from '../types.ts';
import { bodyOf } from './body.ts';
import { cautionsOf, isModernVerse } from './cautions.ts';
import { COMPARED } from './comparisons.ts';
import { createCounter } from './counts.ts';
import { FEATURES } from './features/features.ts';
import { createFinder, keysOf } from './findings.ts';
import { FORMULAS } from './formulas.ts';
import { runsOf } from './handout.ts';
import { compileHsk } from './hsk.ts';
import { compileJudge } from './judge.ts';
import { compileLevels } from './levels.ts';
import { loadLineReader } from './lines.ts';
import type { GradeModel } from './model.ts';
import { loadPassageReader } from './passage.ts';
import { createProfiler } from './profile.ts';
import { GRADES } from './scale.ts';
import { loadLexicon } from './words.ts';

export async function loadGrader(): Promise<Grader> {
  const [lexicon, gradeFile, classicalFile, levelFile, hskFile] = await Promise.all([
    loadLexicon(),
    import('./grade.model.json'),
    import('./classical.model.json'),
    import('./levels.model.json'),
    import('./hsk.model.json'),
  ]);
  const lineOf = await loadLineReader(lexicon);
  const passageOf = await loadPassageReader(lineOf);
  const model: GradeModel = gradeFile.default;
  const levels = compileLevels(levelFile.default);
  const judge = compileJudge(model, classicalFile.default, levels);
  const hskOf = compileHsk(hskFile.default);
  const { countsOf, counted } = createCounter(lexicon);
  const find = createFinder(lexicon, levels, lineOf, await loadChineseTagger());
  const profileOf = createProfiler(passageOf, judge);

  async function assess(read: Document, extent: Extent | undefined, progress: Progress): Promise<Assessment> {
    const han = await countsOf(read, progress);
    const counts = countText(read);
    const passage = passageOf(bodyOf(read));
    const { row, classical, ...judgement } = judge(passage, extent);
    const isPoem = classical ? classical === 'verse' : isModernVerse(read, passage);
    const cautions = cautionsOf({ isPoem, isClassical: classical !== null }, row, counts, han);
    if (judgement.grade >= GRADES[1]) cautions.push('beyond-scale');
    return {
      ...judgement,
      counts,
      cautions,
      hsk: hskOf(passage),
      formulas: applyFormulas(FORMULAS, {
        ...han,
        contentLogFrequency: ratio(han.contentFrequencies, han.contentWords),
        poem: +isPoem,
        classical: +(classical !== null),
      }),
      features: Object.fromEntries(FEATURES.map(({ name }, at) => [name, row[at]])),
      comparisons: COMPARED.map(({ aspect, measure, valueIn }) => {
        return { aspect, measure, value: valueIn(row), typical: model.typical[measure] ?? [] };
      }),
      stretches: profileOf(read, judgement.grade),
    };
  }

  return {
    assess,
    counted,
    keysOf,
    spreads: model.spreads,
    findings: (sentence, target, { script }) => find(sentence, target, script),
    async loadDescriber() {
      const { readingsOf } = await import('./readings.ts');
      return {
        describe: (form, at, { text }, { script }) => ({
          readings: readingsOf(text, at, form, script),
          strokes: sumOver([...form], (character) =>
            lexicon.strokesOf(character.codePointAt(0) ?? 0, script),
          ),
        }),
        runs: (sentences, marked, { script }) =>
          sentences.flatMap((sentence, index) =>
            runsOf(sentence, marked[index], (at, form) => readingsOf(sentence.text, at, form, script)[0]),
          ),
      };
    },
  };
}
