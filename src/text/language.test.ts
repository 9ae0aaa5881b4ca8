import { expect, test } from 'vitest';
import { detectLanguage } from './language.ts';

const TEXTS = {
  en: [
    'Hello',
    'Dogs bark.',
    '2 cups flour\n1 tsp salt\n3 eggs\nolive oil\nfresh basil',
    'Prep time: 10 min\nCook time: 20 min',
    'La la la, sang the little bird.',
    'Photosynthesis converts electromagnetic radiation.',
    'Maria Gonzalez visited Rio de Janeiro.',
    'The word 朋友 means friend.',
    'apple\nbanana\ntomato\npotato\ncarrot\nonion',
    'Men die at war.',
  ],
  zh: [
    '好',
    '我用iPhone和MacBook写Python。',
    'wǒ ài dú shū\n我爱读书',
    '我ㄨㄛˇ的˙ㄉㄜ書ㄕㄨ',
    '學而時習之',
    '\u2f29\u2f7a',
  ],
  no: [
    'Jeg liker å lese bøker om kvelden.',
    'Det var en gang en gutt som ikke ville gå på skolen.',
    'Eg veit ikkje kva han heiter.',
    'Han kunde ikke sige, hvad der var hændt paa Gaarden, og saa gik han ud af Stuen.',
  ],
  other: [
    'Le chat dort sur la table pendant que les enfants jouent.',
    'Je suis très content.',
    'Der Hund läuft schnell durch den Garten.',
    'Ich habe Hunger.',
    'El perro corre por el parque con los niños.',
    'Il gatto dorme sul divano tutto il giorno.',
    'O menino comprou um livro para a mãe.',
    'De kinderen spelen in het park met een bal.',
    'Jag tycker om att läsa böcker och det är roligt.',
    'Jeg ved ikke, hvad der blev af ham efter mødet, men nu er han væk.',
    'Lapset leikkivät puistossa koko päivän.',
    'Dzieci bawią się w ogrodzie.',
    'Hôm nay trời rất đẹp và chúng tôi đi chơi.',
    'Saya suka membaca buku di perpustakaan.',
    '東京大学は日本の国立大学です。',
    '오늘은 날씨가 좋습니다.',
    'Сегодня хорошая погода.',
    'الطقس جميل اليوم',
  ],
};

test.each(Object.entries(TEXTS).flatMap(([language, texts]) => texts.map((text) => [language, text])))(
  '%s: %j',
  (language, text) => {
    expect(detectLanguage(text)).toBe(language);
  },
);

test('a hint decides only where the text cannot', () => {
  expect(detectLanguage('123', 'zh')).toBe('zh');
  expect(detectLanguage('Fine fjell', 'no')).toBe('no');
  expect(detectLanguage('The cat is on the mat.', 'zh')).toBe('en');
  expect(detectLanguage('The cat is on the mat.', 'no')).toBe('en');
  expect(detectLanguage('小猫在睡觉。', 'en')).toBe('zh');
});

test('a preface or a long gap does not decide', () => {
  expect(detectLanguage('This is the preface. '.repeat(30) + '小猫在窗台上睡觉。'.repeat(2000))).toBe('zh');
  expect(detectLanguage(`1${'\n'.repeat(3000)}小猫在睡觉。${'\n'.repeat(90_000)}2`)).toBe('zh');
});
