const HAN_NUMBERS = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '十一', '十二'];
const ENGLISH_NUMBERS =
  'one|first two|second three|third four|fourth five|fifth six|sixth seven|seventh eight|eighth nine|ninth ten|tenth eleven|eleventh twelve|twelfth'
    .split(' ')
    .map((names) => new RegExp(`\\b(?:${names})\\b`));
const HIGHEST = 20;

/** What stands before the number, with the years of school that come before that stage. */
const STAGES: [prefix: string, before: number][] = [
  ['grade|gr|g|year|yr|y|level|class|primary|p|第|小[学學]?|[国國]小|', 0],
  ['初中?|[国國]中?|中[学學]?|secondary|s|form|f', 6],
  ['高中?', 9],
  ['大[学學]?', 12],
];
const NUMBER = '(\\d+(?:[.,]\\d+)?(?:e\\+\\d+)?)';
const SUFFIX =
  '(?:st|nd|rd|th|\\.)?(?:-?grade|年[级級]?|[级級]|trinn|klasse)?(?:\\(?[上下](?:册|冊|[学學]期)?\\)?)?';
const FORMS = STAGES.map(([prefix, before]) => ({
  form: new RegExp(`^(?:${prefix})\\.?${NUMBER}(?:[-–~至到]${NUMBER})?${SUFFIX}$`),
  before,
}));

/** Whether a cell says that there is no grade. */
export function isBlankGrade(cell: string): boolean {
  return /^(?:[-–—?？/]*|n\/?a|#[a-z\d/]+[!?]?|nan|none|null|unknown|tbd|[无無]|未知|不[详詳])$/i.test(
    cell.trim(),
  );
}

/** A school grade as people write it: 4, "4,5", Grade 4, 4th, 四年级上册, 國一, 高二. A span such as 3-4 gives its middle. */
export function parseGrade(cell: string): number | undefined {
  const lower = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^'|^="|"$/g, '');
  const plain = ENGLISH_NUMBERS.reduce((text, names, index) => text.replace(names, `${index + 1}`), lower)
    .replace(/十[一二]?|[一二三四五六七八九]/g, (numeral) => `${HAN_NUMBERS.indexOf(numeral) + 1}`)
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, '')
    .replace(/^grades/, 'grade');
  if (/^(?:(?:grade)?k|kindergarten|幼[儿兒稚][园園])$/.test(plain)) return 0;
  for (const { form, before } of FORMS) {
    const [, from, to = from] = form.exec(plain) ?? [];
    if (from === undefined) continue;
    const year = (Number(from.replace(',', '.')) + Number(to.replace(',', '.'))) / 2;
    // 初中七年级 counts from the start of school already.
    const grade = year > 6 ? year : before + year;
    return grade <= HIGHEST ? grade : undefined;
  }
  return undefined;
}
