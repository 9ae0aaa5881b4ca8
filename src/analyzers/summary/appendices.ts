/** The parts that follow an article or lesson, and tell nothing of its subject. */
export type Appendix = 'references' | 'exercises' | 'notes';

const HEADINGS: [Appendix, RegExp][] = [
  [
    'references',
    /^(?:references|bibliography|works cited|further reading|external links|see also|[参參]考(?:文[献獻]|[资資]料)|外部(?:链接|連結))[:：]?$/iu,
  ],
  [
    'exercises',
    /^(?:(?:review |discussion |comprehension )?questions|exercises?|homework|(?:思考[与與和]|[课課][后後堂])?(?:[练練][习習]|[习習][题題]|思考[题題]|作[业業])|[问問][题題][与與][讨討][论論])[:：]?$/iu,
  ],
  ['notes', /^[【[]?(?:(?:foot|end)?notes|glossary|[注註][释釋解]|[词詞][语語]解[释釋])[】\]]?[:：]?$/iu],
];
const ITEM = /^\s*(?:[(（]?(?:\d{1,2}|[a-h])[.)）、．]|[[〔]\d{1,2}[\]〕]|[•●▪*–①-⒇-])/u;

/**
 * The appendix that a paragraph is in, given that of the one before.
 * Exercises and notes last as long as their list, and references until the next heading.
 */
export function appendixOf(paragraph: string, isHeading: boolean, before: Appendix | null): Appendix | null {
  const opened = HEADINGS.find(([, heading]) => heading.test(paragraph))?.[0];
  if (opened) return opened;
  return (before === 'references' ? !isHeading : ITEM.test(paragraph)) ? before : null;
}
