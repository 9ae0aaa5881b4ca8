import type { Unread } from '../../files/types.ts';
import type { TableProblem } from '../../text/types.ts';
import { defineMessages, formatNumber, plural } from '../parts/i18n.ts';

type TableWords = Record<TableProblem['cause'], (problem: TableProblem) => string>;
type UnreadWords = Record<Unread['part'], (names: string) => string>;

/** The encodings on offer, by the names that detection gives them. */
const encodings = (
  ...[simplified, traditional, western, central, cyrillic, japanese]: string[]
): Record<string, string> => ({
  'utf-8': 'UTF-8',
  GB18030: `GBK (${simplified})`,
  Big5: `Big5 (${traditional})`,
  'Windows-1252': `Windows-1252 (${western})`,
  'utf-16-le': 'UTF-16',
  'utf-16-be': 'UTF-16 BE',
  'Windows-1250': `Windows-1250 (${central})`,
  'Windows-1251': `Windows-1251 (${cyrillic})`,
  CP932: `Shift JIS (${japanese})`,
});

export const reportMessages = defineMessages({
  en: {
    done: 'Done',
    comma: ', ',
    cancelled: (count: number) => `You cancelled the other ${plural(count, 'file')}.`,
    empty: 'This file is empty.',
    unreachable: 'The browser could not open this. Copy it to this computer, and choose it with the buttons.',
    noRoom: ' Nothing from this file was added: delete some texts or split the table, and add it again.',
    encoding: 'Garbled? Read it as',
    whichEncoding: 'This file does not say how its characters are stored. Choose the line that reads right.',
    detected: 'Detected',
    encodings: encodings(
      'Simplified Chinese',
      'Traditional Chinese',
      'Western',
      'Central European',
      'Cyrillic',
      'Japanese',
    ),
    unmatched: (titles: string) => `These titles match no text, or more than one: ${titles}`,
    unread: {
      pages: (names) => `There is no text to read on page ${names}. It may be a picture or a scan.`,
      rows: (names) => `Left out for having no text: row ${names}.`,
      sheets: (names) => `Sheets with no table of texts, which were left out: ${names}`,
    } satisfies UnreadWords as UnreadWords,
    tables: {
      'no-texts': () => 'No column holds texts. Put one text in each row, under the header “text”.',
      'which-text': ({ value }) =>
        `Columns ${value} could each hold the texts. Give only one the header “text”.`,
      'which-grade': ({ value }) =>
        `Columns ${value} could each hold the grades. Give only one the header “grade”.`,
      'bad-grade': ({ row, value }) =>
        `Row ${row} has the grade “${value}”. Write a school grade such as 4, or leave it empty.`,
      'extra-cells': ({ row }) =>
        `Row ${row} has more cells than the header. Put its text in quotes, or save the table from Excel.`,
      'open-quote': ({ row }) =>
        `A quote in row ${row} is not closed where its cell ends. Inside quotes, write a quote twice.`,
    } satisfies TableWords as TableWords,
  },
  'zh-Hans': {
    done: '完成',
    comma: '、',
    cancelled: (count) => `其余 ${formatNumber(count)} 个文件已取消。`,
    empty: '这个文件是空的。',
    unreachable: '浏览器无法打开它。请先复制到这台电脑，再用按钮选择。',
    noRoom: '这个文件的内容都没有添加。请删除一些文本或拆分表格，再重新添加。',
    encoding: '有乱码？改用',
    whichEncoding: '无法判断这个文件的编码。请选择显示正常的一行。',
    detected: '自动识别',
    encodings: encodings('简体中文', '繁体中文', '西文', '中欧', '西里尔文', '日文'),
    unmatched: (titles) => `这些标题找不到对应的文本，或对应不止一篇：${titles}`,
    unread: {
      pages: (names) => `第 ${names} 页没有可读取的文字，可能是图片或扫描页。`,
      rows: (names) => `第 ${names} 行没有正文，已跳过。`,
      sheets: (names) => `这些工作表里没有文本表格，已跳过：${names}`,
    },
    tables: {
      'no-texts': () => '表格里找不到正文。请每行放一篇，并把这一列的表头写作“正文”。',
      'which-text': ({ value }) => `${value} 列都可能是正文。请只把其中一列的表头写作“正文”。`,
      'which-grade': ({ value }) => `${value} 列都可能是年级。请只把其中一列的表头写作“年级”。`,
      'bad-grade': ({ row, value }) => `第 ${row} 行的年级是“${value}”。请写成 4 或“四年级”，或者留空。`,
      'extra-cells': ({ row }) =>
        `第 ${row} 行的单元格比表头多。请给正文加上英文双引号，或用 Excel 另存表格。`,
      'open-quote': ({ row }) => `第 ${row} 行的英文双引号没有在单元格末尾闭合。引号内的双引号要连写两个。`,
    },
  },
  'zh-Hant': {
    done: '完成',
    comma: '、',
    cancelled: (count) => `其餘 ${formatNumber(count)} 個檔案已取消。`,
    empty: '這個檔案是空的。',
    unreachable: '瀏覽器無法開啟它。請先複製到這部電腦，再用按鈕選取。',
    noRoom: '這個檔案的內容都沒有加入。請刪除一些文本或分割表格，再重新加入。',
    encoding: '有亂碼？改用',
    whichEncoding: '無法判斷這個檔案的編碼。請選擇顯示正常的一行。',
    detected: '自動偵測',
    encodings: encodings('簡體中文', '繁體中文', '西歐語系', '中歐語系', '斯拉夫語系', '日文'),
    unmatched: (titles) => `這些標題找不到對應的文本，或對應不只一篇：${titles}`,
    unread: {
      pages: (names) => `第 ${names} 頁沒有可讀取的文字，可能是圖片或掃描頁。`,
      rows: (names) => `第 ${names} 列沒有內文，已略過。`,
      sheets: (names) => `這些工作表裡沒有文本表格，已略過：${names}`,
    },
    tables: {
      'no-texts': () => '表格裡找不到內文。請每列放一篇，並把這一欄的標題寫成「內文」。',
      'which-text': ({ value }) => `${value} 欄都可能是內文。請只把其中一欄的標題寫成「內文」。`,
      'which-grade': ({ value }) => `${value} 欄都可能是年級。請只把其中一欄的標題寫成「年級」。`,
      'bad-grade': ({ row, value }) => `第 ${row} 列的年級是「${value}」。請寫成 4 或「四年級」，或者留空。`,
      'extra-cells': ({ row }) =>
        `第 ${row} 列的儲存格比標題列多。請替內文加上半形雙引號，或用 Excel 另存表格。`,
      'open-quote': ({ row }) => `第 ${row} 列的半形雙引號沒有在儲存格結尾閉合。引號內的雙引號要連寫兩個。`,
    },
  },
});
