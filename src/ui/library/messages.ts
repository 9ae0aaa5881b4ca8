import { defineMessages, formatNumber, plural } from '../parts/i18n.ts';

export const libraryMessages = defineMessages({
  en: {
    library: 'Library',
    newText: 'New text',
    untitled: 'Untitled',
    search: 'Find a text',
    empty: 'Your texts will be listed here. They are kept in this browser and never leave the device.',
    noMatch: 'No text matches.',
    deleteText: (title: string) => `Delete “${title}”`,
    deleteGroup: (name: string) => `Delete all texts in “${name}”`,
    deleted: (count: number) => (count === 1 ? 'Deleted' : `Deleted ${formatNumber(count)} items`),
    undoDelete: 'Undo delete',
    otherVersion: (title: string) => `${title} (from another tab)`,
    storage: {
      full: 'The browser’s storage is full, so changes are not being saved. You can go on working. Make a backup before you close this page.',
      blocked:
        'The browser is not letting Wendu save. You can go on working. Make a backup before you close this page.',
    },
    keeping: 'Back up or erase',
    keepingAbout:
      'Texts, groups, exempt words, studies and your own scales are saved in this browser as you work. A backup is one file that holds them all. Restoring adds what is missing and replaces nothing.',
    backUp: 'Save a backup',
    restore: 'Restore a backup',
    restored: (added: number, present: number) =>
      `Restored ${plural(added, 'text')}.${present ? ` ${formatNumber(present)} already here.` : ''}`,
    backupProblems: {
      'not-a-backup': 'This file is not a Wendu backup. Nothing was changed.',
      newer: 'This backup is from a newer Wendu. Update Wendu to open it. Nothing was changed.',
      damaged: 'This backup is damaged or incomplete. Nothing was changed.',
    },
    eraseAbout: 'On a shared computer, erase everything when you have finished.',
    erase: 'Erase everything',
    eraseWarning: 'This removes all that Wendu keeps in this browser. It cannot be undone.',
    eraseNow: 'Erase now',
  },
  'zh-Hans': {
    library: '文库',
    newText: '新建文本',
    untitled: '未命名',
    search: '查找文本',
    empty: '您的文本会列在这里。它们只保存在这个浏览器中，不会离开本机。',
    noMatch: '没有符合的文本。',
    deleteText: (title) => `删除“${title}”`,
    deleteGroup: (name) => `删除“${name}”中的全部文本`,
    deleted: (count) => (count === 1 ? '已删除' : `已删除 ${formatNumber(count)} 项`),
    undoDelete: '撤销删除',
    otherVersion: (title) => `${title}（来自另一个标签页）`,
    storage: {
      full: '浏览器的存储空间已满，改动没有保存。您可以继续使用，关闭页面前请先备份。',
      blocked: '浏览器不允许文度保存。您可以继续使用，关闭页面前请先备份。',
    },
    keeping: '备份与清除',
    keepingAbout:
      '文本、分组、已学字词、研究和自定标尺会随时保存在这个浏览器中。备份是包含全部内容的一个文件。恢复时只补上缺少的内容，不会覆盖现有内容。',
    backUp: '保存备份',
    restore: '恢复备份',
    restored: (added, present) =>
      `已恢复 ${formatNumber(added)} 篇文本。${present ? `另有 ${formatNumber(present)} 篇已在文库中。` : ''}`,
    backupProblems: {
      'not-a-backup': '这不是文度的备份文件。文库没有改动。',
      newer: '这份备份来自更新版本的文度，请先更新。文库没有改动。',
      damaged: '这份备份已损坏或不完整。文库没有改动。',
    },
    eraseAbout: '在公用电脑上，用完后请清除全部内容。',
    erase: '清除全部内容',
    eraseWarning: '这会删除文度保存在这个浏览器中的全部内容，无法撤销。',
    eraseNow: '立即清除',
  },
  'zh-Hant': {
    library: '文庫',
    newText: '新增文本',
    untitled: '未命名',
    search: '搜尋文本',
    empty: '您的文本會列在這裡。它們只儲存在這個瀏覽器中，不會離開本機。',
    noMatch: '沒有符合的文本。',
    deleteText: (title) => `刪除「${title}」`,
    deleteGroup: (name) => `刪除「${name}」中的所有文本`,
    deleted: (count) => (count === 1 ? '已刪除' : `已刪除 ${formatNumber(count)} 項`),
    undoDelete: '復原刪除',
    otherVersion: (title) => `${title}（來自另一個分頁）`,
    storage: {
      full: '瀏覽器的儲存空間已滿，變更沒有儲存。您可以繼續使用，關閉頁面前請先備份。',
      blocked: '瀏覽器不允許文度儲存。您可以繼續使用，關閉頁面前請先備份。',
    },
    keeping: '備份與清除',
    keepingAbout:
      '文本、群組、已學字詞、研究和自訂量尺會隨時儲存在這個瀏覽器中。備份是包含所有內容的一個檔案。還原時只補上缺少的內容，不會覆寫現有內容。',
    backUp: '儲存備份',
    restore: '還原備份',
    restored: (added, present) =>
      `已還原 ${formatNumber(added)} 篇文本。${present ? `另有 ${formatNumber(present)} 篇已在文庫中。` : ''}`,
    backupProblems: {
      'not-a-backup': '這不是文度的備份檔。文庫沒有變更。',
      newer: '這份備份來自較新版本的文度，請先更新。文庫沒有變更。',
      damaged: '這份備份已損毀或不完整。文庫沒有變更。',
    },
    eraseAbout: '在公用電腦上，用完後請清除所有內容。',
    erase: '清除所有內容',
    eraseWarning: '這會刪除文度儲存在這個瀏覽器中的所有內容，無法復原。',
    eraseNow: '立即清除',
  },
});
