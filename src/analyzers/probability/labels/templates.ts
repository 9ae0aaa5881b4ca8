// A template names the columns that one feature joins, each at an offset: 'char-1 char' is the
// paper's %x[-1,0]/%x[0,0].

/** Every run of up to `longest` neighbours within a window (the paper's Table 4). */
export function windowTemplates(column: string, size: number, longest: number): string[] {
  const reach = size >> 1;
  const cells = Array.from({ length: size }, (_, index) => `${column}@${index - reach}`);
  return cells.flatMap((_, from) =>
    cells.slice(from, from + longest).map((_, extra) => cells.slice(from, from + extra + 1).join(' ')),
  );
}

const joined = (base: string, others: string): string[] =>
  others.split(',').map((other) => `${base} ${other.trim()}`.trim());

/** The paper's features by its own letters, in a window of the given size. */
export function paperTemplates(size: number) {
  return {
    W: [...windowTemplates('char', size, 3), 'word', 'wordBefore', 'wordAfter'],
    P: windowTemplates('tag', size, 2),
    B: [...windowTemplates('boundary', 3, 3), 'boundary tag', 'boundary word'],
    Q: [...windowTemplates('numeral', 3, 2), ...windowTemplates('kind', size, 3)],
    M: windowTemplates('proper', 3, 1),
  };
}

export const CONTEXT_TEMPLATES = {
  skeleton: joined(
    'place',
    `, chunk, left1, right1, left2, right2, left1 left2, right1 right2, left1 right1, left1 left2 left3,
    right1 right2 right3, left1 right1 right2, left1 left2 right1, left1 left2 right1 right2,
    right1 right2 right3 right4, left1 left2 left3 left4, leftForm, rightForm, rightForm2, chunk left1, chunk right1,
    boundary tag, boundary left1, boundary right1, char right1, char left1`,
  ),
  clause: [
    ...joined('', 'governor, lastGovernor, acted, asking, asked, asksHere, bracket, acted asked asksHere'),
    ...joined(
      'role',
      `governor, governorForm, lastGovernor, nextGovernor, governor nextGovernor, acted, actsHere, acted actsLater,
      asking, asked, asksHere, source governor, bracket, governor right1, governor left1, governor right1 right2,
      governor asksHere acted, acted right1 right2, acted left1, device right1, lastGovernor right1,
      nextGovernor right1, asking governor left1`,
    ),
  ],
  mention: [
    ...joined(
      '',
      'before, again, before again, bare, head, head@1, head@2, head bare, head left1, head@1 left1',
    ),
    ...joined(
      'role',
      'before, again, bare, roleSeen, bare left1, bare right1, roleSeen left1, bare governor, before acted, head bare acted',
    ),
    ...joined('chunk', 'before, bare, roleSeen, device'),
    'tag before',
    'tag again bare',
  ],
  counts: [
    ...joined(
      '',
      'said, sum, size, listed, drawnMeasure, said governor, said left1, sum right2, size right2, size governor',
    ),
    ...joined('drawnMeasure', 'governor, acted, size acted, right2'),
  ],
};

export const TEMPLATES: readonly string[] = Object.values({
  ...paperTemplates(5),
  ...CONTEXT_TEMPLATES,
}).flat();
