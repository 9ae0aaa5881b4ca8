import { LOOSE_QUALITIES } from '../../../commonsense/chinese-figures.ts';
import {
  FIGURE_MEASURES,
  lengthOf,
  QUALITIES,
  type Quality,
  signOf,
} from '../../../commonsense/figure-qualities.ts';
import { PIECES } from '../../../commonsense/figures.ts';
import { OPERATORS } from '../../../count/operators.ts';
import { parse, wholePhrase } from '../../grammar/chart.ts';
import type { Token } from '../../grammar/lexer.ts';
import { compileGrammar, ruleWriter } from '../../grammar/rules.ts';
import type { Drawing } from './drawing.ts';
import type { FigureSymbols } from './lexicon.ts';

const rule = ruleWriter<FigureSymbols, Drawing>();

function combined(parts: Quality[], combine: (...results: boolean[]) => boolean): Quality {
  return (pieces) => {
    const results = parts.map((part) => part(pieces));
    return results.includes(undefined) ? undefined : combine(...results.map(Boolean));
  };
}

const GRAMMAR = compileGrammar([
  rule(
    'Name',
    'quality',
    ([name], { figure }) => (figure?.rigid !== false || LOOSE_QUALITIES.includes(name)) && QUALITIES[name],
  ),
  rule('Name', 'Name not? Name', ([a, denied, b]) => combined([a, b], (p, q) => p && q !== !!denied)),
  rule('Quality', 'Name', ([quality]) => quality),
  // 是正方体的棱: the two points are the ends of one.
  rule('Quality', 'piece', ([kind], { figure }) => {
    const segments = figure ? PIECES[kind](figure).filter(({ length }) => length === 2) : [];
    return (
      segments.length > 0 &&
      ((pieces) =>
        pieces.flat().length === 2
          ? segments.some((ends) => pieces.flat().every((point) => ends.includes(point)))
          : undefined)
    );
  }),
  rule('Size', 'number', ([number], { figure, side }) => (!figure || side !== undefined) && number),
  rule('Size', 'side', (_, { figure }) => figure && lengthOf(PIECES.edges(figure)[0])),
  rule(
    'Quality',
    'piece? measure compare? Size',
    ([, measure, op = '=', size], { figure }) =>
      measure !== 'angle' && figure?.rigid !== false && measured(measure, op, size),
  ),
  rule(
    'Quality',
    'piece? measure compare? number',
    ([, measure, op = '=', degrees], { figure }) =>
      measure === 'angle' && figure?.rigid !== false && measured(measure, op, degrees),
  ),
  rule('Quality', 'piece Quality', ([, quality]) => quality, 0.1),
  rule('Quality', 'Quality piece', ([quality]) => quality, 0.1),
  rule('Quality', 'not Name', ([, quality]) => combined([quality], (holds) => !holds)),
  rule('Quality', 'Quality also Quality', ([a, , b]) => combined([a, b], (p, q) => p && q), 0.1),
  rule('Quality', 'Quality or Quality', ([a, , b]) => combined([a, b], (p, q) => p || q), 0.2),
]);

function measured(measure: FigureSymbols['measure'], op: FigureSymbols['compare'], size: number): Quality {
  return (pieces) => {
    const value = FIGURE_MEASURES[measure](pieces);
    return value === undefined ? undefined : Boolean(OPERATORS[op]([signOf(value - size), 0]));
  };
}

/** What a question says of the pieces drawn. */
export function qualityOf(tokens: Token[], drawing: Drawing): Quality | undefined {
  return wholePhrase<Quality>(tokens, parse(tokens, GRAMMAR, drawing), 'Quality')?.value;
}
