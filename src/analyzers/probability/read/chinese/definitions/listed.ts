import { pattern, type Rewrite } from '../../source.ts';

// Functions, equations and points that are listed to be drawn from are quoted, like any other names.

const SIDE = '(?:[-+*/^|a-z\\d√()]|\\.(?=\\d)){1,20}';
const EQUATION = `(?=[^,、;=]*x|[^,、;=]*=[^,、;]*x)${SIDE}=${SIDE}`;
const POINT = '[A-Z]?\\(-?[\\d./]+,-?[\\d./]+\\)';
const DRAWN_FROM = '(?=[^?]{0,40}(?:随机|任))';

function quoting(item: string, asked = ''): Rewrite {
  return [
    pattern(`(?:[①-⑥]?${item}[,、;和]){2,7}[①-⑥]?${item}${DRAWN_FROM}${asked}`),
    ([list]) =>
      Array.from(
        list.matchAll(pattern(item)),
        ([one]) => `“${one.replace(/^[A-Z]/, '').replace(',', '，')}”`,
      ).join('、'),
  ];
}

export const LISTED: Rewrite[] = [quoting(EQUATION), quoting(POINT, '(?=.*(?:图[象像]|象限|[xy]=|轴))')];
