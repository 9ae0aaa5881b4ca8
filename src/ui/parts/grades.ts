export const SCHOOL_GRADES: number[] = Array.from({ length: 12 }, (_, index) => index + 1);

export function nearestGrade(grade: number): number {
  return Math.min(SCHOOL_GRADES.length, Math.max(1, Math.round(grade)));
}

/** A grade in Chinese: 4 is 四年级. */
export function hanGrade(grade: number, script: 'Hans' | 'Hant'): string {
  const numerals = ['一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '十一', '十二'];
  return `${numerals[grade - 1] ?? `${grade} `}${script === 'Hans' ? '年级' : '年級'}`;
}
