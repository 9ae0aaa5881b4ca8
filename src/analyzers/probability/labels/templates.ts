// A template names the columns that one feature joins, each at an offset from the unit:
// 'char@-1 char' is the paper's %x[-1,0]/%x[0,0].

/** Every run of up to `longest` neighbours within a window (the paper's Table 4). */
export function windowTemplates(column: string, size: number, longest: number): string[] {
  const cells = Array.from({ length: size }, (_, index) => `${column}@${index - (size >> 1)}`);
  return cells.flatMap((_, from) =>
    cells.slice(from, from + longest).map((_, extra) => cells.slice(from, from + extra + 1).join(' ')),
  );
}

const listed = (templates: string): string[] => templates.split(',').map((template) => template.trim());

/** The base alone, and joined with each of the others. */
const around = (base: string, others: string): string[] => [
  base,
  ...listed(others).map((other) => `${base} ${other}`),
];

/** The paper's features under its own letters, in the order in which its Table 8 adds them. */
export function paperTemplates(size: 3 | 5): Record<'W' | 'P' | 'B' | 'Q' | 'M' | 'D', string[]> {
  return {
    W: [...windowTemplates('char', size, 3), ...listed('word, wordBefore, wordAfter')],
    P: windowTemplates('tag', size, 2),
    B: [...windowTemplates('boundary', 3, 3), ...listed('boundary tag, boundary word')],
    Q: [...windowTemplates('numeral', 3, 2), ...windowTemplates('kind', size, 3)],
    M: windowTemplates('proper', 3, 1),
    D: [
      ...windowTemplates('relation', 3, 2),
      ...listed('relation governingRelation, kind governingWord, relation tag boundary'),
    ],
  };
}

export const CONTEXT_TEMPLATES: Record<'skeleton' | 'clause' | 'phrase' | 'mentions' | 'counts', string[]> = {
  skeleton: around(
    'place',
    `chunk, left1, right1, left2, right2, left1 left2, right1 right2, left1 right1, left1 left2 left3,
    right1 right2 right3, left1 right1 right2, left1 left2 right1, left1 left2 right1 right2,
    right1 right2 right3 right4, left1 left2 left3 left4, leftForm, rightForm, rightForm2, chunk left1,
    chunk right1, boundary tag, boundary left1, boundary right1, char right1, char left1`,
  ),
  clause: [
    ...listed('governor, lastGovernor, acted, asking, asked, asksHere, bracket, acted asked asksHere'),
    ...around(
      'role',
      `governor, governorForm, lastGovernor, nextGovernor, governor nextGovernor, acted, actsHere,
      acted actsLater, asking, asked, asksHere, source governor, bracket, governor right1, governor left1,
      governor right1 right2, governor asksHere acted, acted right1 right2, acted left1, device right1,
      lastGovernor right1, nextGovernor right1, asking governor left1, parts, parts right1, parts governor,
      chooses right1, chooses acted right2, randomly, randomly left1, randomly right1, randomlyLater acted,
      randomlyLater governor right2`,
    ),
  ],
  phrase: [
    ...around('counted closer', 'tag, role, boundary tag, governor, bare, acted'),
    ...around('role listing', 'lists, lists governor, closer'),
    ...around('place length', 'left1, right1, left1 right1'),
    ...listed('boundary word@1 place, boundary tag tag@1 counted, boundary tag@-1 tag counted'),
  ],
  mentions: [
    ...around('before', 'again, role, role acted, chunk, tag'),
    ...around('again', 'role, tag bare'),
    ...around('bare', 'head, role, role left1, role right1, role governor, role head acted, chunk'),
    ...listed(`head, head@1, head@2, head left1, head@1 left1, roleSeen role, roleSeen role left1,
      roleSeen chunk, device chunk`),
  ],
  counts: [
    ...listed('listed, sum, sum right2'),
    ...around('said', 'governor, left1'),
    ...around('size', 'right2, governor'),
    ...around('drawnMeasure', 'governor, acted, size acted, right2'),
  ],
};

/** These read the draft's labels on other units, never the unit's own: the second pass would copy it. */
const FROM_DRAFT = [
  ...around('sameBefore', 'role, sameAfter tag'),
  ...listed(`sameAfter, namBefore role, namBefore namAfter role, namBefore namAfter counted closer,
    namBefore nearestBefore left1, namBefore chunk, attributeBefore role, attributeBefore chunk,
    attributeBefore attributeAfter role, countsBefore role, countsAfter role,
    countsBefore countsAfter kind right1, nearestBefore role, nearestAfter role,
    nearestBefore nearestAfter kind, nearestBefore secondBefore kind left1,
    nearestAfter secondAfter kind right1`),
];

const FROM_TEXT = Object.values({ ...paperTemplates(5), ...CONTEXT_TEMPLATES }).flat();

/** The templates of the draft, and of the pass that corrects it. */
export const PASS_TEMPLATES: readonly (readonly string[])[] = [FROM_TEXT, [...FROM_TEXT, ...FROM_DRAFT]];
