/** Word's number formats, by their names in docx and their codes in doc. Any other is written in digits. */
const FORMATS: [style: string, names: RegExp, codes: number[]][] = [
  ['', /^(?:bullet|none)$/, [23, 255]],
  ['I', /^upperRoman$/, [1]],
  ['i', /^lowerRoman$/, [2]],
  ['A', /^upperLetter$/, [3]],
  ['a', /^lowerLetter$/, [4]],
  ['①', /^decimalEnclosedCircle/, [18, 28]],
  ['甲', /^ideographTraditional$/, [30]],
  ['一', /^(?:chinese|taiwanese|japanese|ideograph)/, [10, 11, 33, 34, 35, 36, 37, 38, 39]],
];

export function numberStyle(format: string | number): string {
  const found = FORMATS.find(([, names, codes]) =>
    typeof format === 'string' ? names.test(format) : codes.includes(format),
  );
  return found?.[0] ?? '1';
}
