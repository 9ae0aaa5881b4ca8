import type { Span } from '../../../../../text/types.ts';
import type { Model } from '../../../types.ts';
import { apply, attribute } from '../../build.ts';
import { tokenize } from '../../grammar/lexer.ts';
import type { Section } from '../../layout.ts';
import type { Answerable } from '../../reading.ts';
import { clausesOf, purposeOf, questionStart } from '../clauses.ts';
import { drawingOf } from './drawing.ts';
import { QUESTION_WORDS, SETUP_WORDS } from './lexicon.ts';
import { qualityOf } from './qualities.ts';

const [POOL, RESULT, FAVOURABLE, OTHER] = ['取法', '结果', '符合条件', '不符合条件'];

/** The ways of drawing are the things, and one of them is taken. */
function modelOf(results: boolean[]): Model {
  const favourable = results.filter(Boolean).length;
  const kinds = [
    { count: favourable, attributes: { [RESULT]: FAVOURABLE } },
    { count: results.length - favourable, attributes: { [RESULT]: OTHER } },
  ];
  return {
    pools: [{ name: POOL, kinds, assumed: true }],
    draws: [{ pool: POOL, count: 1, replace: 'never', ordered: false }],
    ask: { op: 'probability', of: { op: 'all', each: apply('=', attribute(RESULT), FAVOURABLE) } },
  };
}

function modelFor(text: string, setup: Span[], event: Span): Model | null {
  const drawing = drawingOf(setup.flatMap((span) => tokenize(text, span, SETUP_WORDS)));
  const quality = drawing && qualityOf(tokenize(text, event, QUESTION_WORDS), drawing);
  const results = quality ? drawing.outcomes.map(quality) : [undefined];
  return results.includes(undefined) ? null : modelOf(results.map(Boolean));
}

function answersIn(text: string, section: Section, inherited: Span[]): Answerable[] {
  const setup = [...inherited];
  const answers = clausesOf(text, section).flatMap((clause): Answerable[] => {
    const purpose = purposeOf(clause, text);
    if (purpose.type === 'tells') setup.push(clause);
    if (['tells', 'idle'].includes(purpose.type)) return [];
    const start = questionStart(clause) ?? clause.start;
    const model =
      purpose.type === 'asks-probability'
        ? modelFor(text, [...setup, { ...clause, end: start }], { start, end: purpose.event.end })
        : null;
    return [
      {
        question: clause,
        model,
        ...(model ? {} : { reason: 'not-understood' }),
        unread: model ? [] : [clause],
        assumptions: [],
      },
    ];
  });
  return [...answers, ...section.parts.flatMap((part) => answersIn(text, part, setup))];
}

/** Reads a problem that draws vertices, edges or faces of a polygon or solid, or points with coordinates. */
export function readFigures(text: string, root: Section): Answerable[] | undefined {
  const answers = /顶点|中[心点]|[棱边]|对角线|等分|个面|点阵|[[(]-?\d+、/.test(text)
    ? answersIn(text, root, [])
    : [];
  return answers.some(({ model }) => model) ? answers : undefined;
}
