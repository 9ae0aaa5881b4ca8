// The control words of RTF that bear on the text.

const setOf = (words: string): Set<string> => new Set(words.split(' '));

/** Groups that hold no text of the document. So does any group marked `\*`, unless it has a role. */
export const SKIPPED = setOf(
  'colortbl stylesheet info pict header headerl headerr headerf footer footerl footerr footerf annotation ' +
    'nonshppict nonesttables shprslt sn sv xe tc listtable listoverridetable revtbl mmathPict ftnsep ftnsepc ' +
    'aftnsep aftnsepc pntxta pntxtb mfPr mdPr mradPr mnaryPr mctrlPr',
);

export const CHARACTERS = new Map(
  Object.entries({
    par: '\n',
    sect: '\n',
    page: '\n',
    line: '\n',
    column: '\n',
    row: '\n',
    nestrow: '\n',
    '\n': '\n',
    '\r': '\n',
    tab: '\t',
    cell: '\t',
    nestcell: '\t',
    emdash: '—',
    endash: '–',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    '~': '\xa0',
    _: '-',
  }),
);

/** The code page of each `\fcharset`. */
export const CODE_PAGES: Record<number, string> = {
  0: 'cp1252',
  2: 'symbol',
  77: 'macintosh',
  128: 'cp932',
  129: 'cp949',
  134: 'cp936',
  136: 'cp950',
  161: 'cp1253',
  162: 'cp1254',
  163: 'cp1258',
  177: 'cp1255',
  178: 'cp1256',
  186: 'cp1257',
  204: 'cp1251',
  222: 'cp874',
  238: 'cp1250',
};
