import { child, childrenNamed, type Node } from '../containers/markup.ts';
import { BAR, fraction, overline, root, scripts } from '../writing/maths.ts';

/** The text of an element of a Word equation whose children have theirs; undefined for any other node. */
export function renderOmml(node: Node): string | undefined {
  const part = (name: string): string => child(node, name)?.text ?? '';
  const parts = (name: string): string[] => childrenNamed(node, name).map(({ text }) => text);
  const setting = (name: string): string | undefined => child(node, `${node.name}Pr`, name)?.attributes.val;
  switch (node.name) {
    case 'f':
      return setting('type') === 'noBar'
        ? `${part('num')}; ${part('den')}`
        : fraction(part('num'), part('den'));
    case 'rad':
      return root(part('e'), part('deg'));
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return scripts(part('e'), part('sub'), part('sup'));
    case 'sPre':
      return scripts('', part('sub'), part('sup')) + part('e');
    case 'limLow':
      return scripts(part('e'), part('lim'));
    case 'nary':
      return scripts(setting('chr') ?? '∫', part('sub'), part('sup')) + part('e');
    case 'func':
      return `${part('fName')} ${part('e')}`;
    case 'd':
      return (
        (setting('begChr') ?? '(') + parts('e').join(setting('sepChr') ?? '|') + (setting('endChr') ?? ')')
      );
    case 'bar':
      return setting('pos') === 'top' ? overline(part('e')) : part('e');
    case 'acc':
      return BAR.test(setting('chr') ?? '') ? overline(part('e')) : part('e');
    case 'eqArr':
      return parts('e').join('; ');
    case 'm':
      return parts('mr').join('; ');
    case 'mr':
      return parts('e').join(' ');
    case 'oMathPara':
      return parts('oMath').join('\n');
    default:
      return undefined;
  }
}
