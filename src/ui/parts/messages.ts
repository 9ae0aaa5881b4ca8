import type { Failure, Limit } from '../../text/types.ts';
import { defineMessages, formatNumber, plural } from './i18n.ts';

type LimitWords = Record<Limit, (most: number) => string>;
type FailureWords = Record<Failure['code'], string>;

const megabytes = (bytes: number): string => `${formatNumber(bytes / 2 ** 20)} MB`;

export const partsMessages = defineMessages({
  en: {
    working: 'Working…',
    tryAgain: 'Try again',
    cancel: 'Cancel',
    close: 'Close',
    undo: 'Undo',
    copied: 'Copied',
    copyRefused: 'The browser did not allow copying. Select the text and copy it yourself.',
    showTable: 'Show as a table',
    save: (format: string) => `Save as ${format}`,
    showMore: (left: number) => `Show more (${formatNumber(left)} left)`,
    trySample: 'Or try a sample',
    amount: {
      words: (count: number) => plural(count, 'word'),
      characters: (count: number) => plural(count, 'character'),
      sentences: (count: number) => plural(count, 'sentence'),
    },
    languages: {
      zh: 'Chinese',
      Hans: 'Simplified Chinese',
      Hant: 'Traditional Chinese',
      en: 'English',
      no: 'Norwegian',
      other: 'Another language',
    },
    failures: {
      'bad-request': 'This cannot be analysed as it stands.',
      'too-large': 'This is too large.',
      'no-text':
        'This file holds no text. It may be a scan or a photograph: run it through text recognition (OCR) first.',
      'unsupported-file': 'Wendu cannot read this kind of file. Save it as Word, PDF or plain text.',
      'locked-file': 'This file is locked with a password or copy protection. Save an unlocked copy.',
      'damaged-file': 'This file is damaged or incomplete. Save or download it again.',
      internal: 'Something went wrong in Wendu. Your text is safe.',
    } satisfies FailureWords,
    limits: {
      textCharacters: (most) =>
        `A text can have up to ${formatNumber(most)} characters. Split it into parts.`,
      fileBytes: (most) => `A file can be up to ${megabytes(most)}.`,
      unpackedBytes: (most) => `A file can unpack to at most ${megabytes(most)}.`,
      texts: (most) => `Wendu takes up to ${formatNumber(most)} texts.`,
      problemCharacters: (most) => `A problem can have up to ${formatNumber(most)} characters.`,
    } satisfies LimitWords as LimitWords,
  },
  'zh-Hans': {
    working: '正在处理…',
    tryAgain: '重试',
    cancel: '取消',
    close: '关闭',
    undo: '撤销',
    copied: '已复制',
    copyRefused: '浏览器不允许复制，请选中文字后自行复制。',
    showTable: '以表格显示',
    save: (format) => `保存为 ${format}`,
    showMore: (left) => `显示更多（还有 ${formatNumber(left)} 项）`,
    trySample: '或者试试示例',
    amount: {
      words: (count) => `${formatNumber(count)} 词`,
      characters: (count) => `${formatNumber(count)} 字`,
      sentences: (count) => `${formatNumber(count)} 句`,
    },
    languages: {
      zh: '中文',
      Hans: '简体中文',
      Hant: '繁体中文',
      en: '英语',
      no: '挪威语',
      other: '其他语言',
    },
    failures: {
      'bad-request': '目前的内容无法分析。',
      'too-large': '内容太大。',
      'no-text': '文件里没有文字，可能是扫描件或照片。请先做文字识别。',
      'unsupported-file': '文度无法读取这种文件。请另存为 Word、PDF 或纯文本。',
      'locked-file': '文件有密码或版权保护。请另存一份未加密的副本。',
      'damaged-file': '文件已损坏或不完整。请重新保存或下载。',
      internal: '文度出了点问题，您的文本没有丢失。',
    },
    limits: {
      textCharacters: (most) => `每篇文本最多 ${formatNumber(most)} 个字符，请分成几部分。`,
      fileBytes: (most) => `每个文件最大 ${megabytes(most)}。`,
      unpackedBytes: (most) => `文件解压后最大 ${megabytes(most)}。`,
      texts: (most) => `文度最多容纳 ${formatNumber(most)} 篇文本。`,
      problemCharacters: (most) => `每道题最多 ${formatNumber(most)} 个字符。`,
    },
  },
  'zh-Hant': {
    working: '處理中…',
    tryAgain: '再試一次',
    cancel: '取消',
    close: '關閉',
    undo: '復原',
    copied: '已複製',
    copyRefused: '瀏覽器不允許複製，請選取文字後自行複製。',
    showTable: '以表格顯示',
    save: (format) => `儲存為 ${format}`,
    showMore: (left) => `顯示更多（還有 ${formatNumber(left)} 項）`,
    trySample: '或試試範例',
    amount: {
      words: (count) => `${formatNumber(count)} 詞`,
      characters: (count) => `${formatNumber(count)} 字`,
      sentences: (count) => `${formatNumber(count)} 句`,
    },
    languages: {
      zh: '中文',
      Hans: '簡體中文',
      Hant: '繁體中文',
      en: '英文',
      no: '挪威文',
      other: '其他語言',
    },
    failures: {
      'bad-request': '目前的內容無法分析。',
      'too-large': '內容太大。',
      'no-text': '檔案裡沒有文字，可能是掃描檔或照片。請先進行文字辨識。',
      'unsupported-file': '文度無法讀取這種檔案。請另存為 Word、PDF 或純文字。',
      'locked-file': '檔案有密碼或版權保護。請另存一份未加密的副本。',
      'damaged-file': '檔案已損毀或不完整。請重新儲存或下載。',
      internal: '文度發生問題，您的文本沒有遺失。',
    },
    limits: {
      textCharacters: (most) => `每篇文本最多 ${formatNumber(most)} 個字元，請分成幾個部分。`,
      fileBytes: (most) => `每個檔案最大 ${megabytes(most)}。`,
      unpackedBytes: (most) => `檔案解壓縮後最大 ${megabytes(most)}。`,
      texts: (most) => `文度最多容納 ${formatNumber(most)} 篇文本。`,
      problemCharacters: (most) => `每道題目最多 ${formatNumber(most)} 個字元。`,
    },
  },
});
