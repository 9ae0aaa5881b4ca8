import { defineMessages, formatNumber, plural } from '../parts/i18n.ts';

export const importMessages = defineMessages({
  en: {
    addFiles: 'Add files',
    addFolder: 'Add a folder',
    report: 'Latest files',
    drop: 'Drop files or folders to add them',
    formats: 'Word, PDF, text, web pages, e-books, and tables with one text a row. They stay on this device.',
    reading: (number: number, count: number) =>
      `Reading file ${formatNumber(number)} of ${formatNumber(count)}`,
    noFiles: 'There are no files to read there.',
    between: ' ',
    counts: {
      added: (count: number) => `Added ${plural(count, 'text')}.`,
      labelled: (count: number) => `Gave ${plural(count, 'text')} a grade or group.`,
      known: (count: number) => `${plural(count, 'text was', 'texts were')} in the library already.`,
      failed: (count: number) => `${plural(count, 'file was', 'files were')} not added.`,
    },
  },
  'zh-Hans': {
    addFiles: '添加文件',
    addFolder: '添加文件夹',
    report: '最近添加的文件',
    drop: '松开即可添加文件或文件夹',
    formats: '支持 Word、PDF、纯文本、网页、电子书，以及每行一篇的表格。文件不会离开这台设备。',
    reading: (number, count) => `正在读取第 ${formatNumber(number)} 个文件，共 ${formatNumber(count)} 个`,
    noFiles: '里面没有可以读取的文件。',
    between: '',
    counts: {
      added: (count) => `已添加 ${formatNumber(count)} 篇。`,
      labelled: (count) => `已为 ${formatNumber(count)} 篇标注年级或分组。`,
      known: (count) => `${formatNumber(count)} 篇先前已经添加过。`,
      failed: (count) => `${formatNumber(count)} 个文件未能添加。`,
    },
  },
  'zh-Hant': {
    addFiles: '加入檔案',
    addFolder: '加入資料夾',
    report: '最近加入的檔案',
    drop: '放開即可加入檔案或資料夾',
    formats: '支援 Word、PDF、純文字、網頁、電子書，以及每列一篇的表格。檔案不會離開這部裝置。',
    reading: (number, count) => `正在讀取第 ${formatNumber(number)} 個檔案，共 ${formatNumber(count)} 個`,
    noFiles: '裡面沒有可以讀取的檔案。',
    between: '',
    counts: {
      added: (count) => `已加入 ${formatNumber(count)} 篇。`,
      labelled: (count) => `已為 ${formatNumber(count)} 篇標註年級或群組。`,
      known: (count) => `${formatNumber(count)} 篇先前已經加入過。`,
      failed: (count) => `${formatNumber(count)} 個檔案未能加入。`,
    },
  },
});
