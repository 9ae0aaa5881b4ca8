import { expect, test } from 'vitest';
import { collect } from './collection.ts';

const read = async (...texts) =>
  (
    await collect(
      texts.map((text) => ({ text })),
      () => {},
    )
  ).sentences;
const ENGLISH = 'The river rose through the night.';
const CHINESE = '河水在夜里不断上涨。';

test.each([
  ['OSLO (AP) _ ', ENGLISH],
  ['PORT ELIZA, Fla. (AP) -- ', ENGLISH],
  ['LIMA, June 4 (Xinhua) -- ', ENGLISH],
  ['SALT FLATS, Utah — ', ENGLISH],
  ['Dublin (CNN) — ', ENGLISH],
  ['(CNN)', ENGLISH],
  ['CAIRO, Jan 5 (Reuters) - ', ENGLISH],
  ['• ', ENGLISH],
  ['新华社武汉7月2日电（记者王小明）', CHINESE],
  ['新华社武汉7月2日电 ', CHINESE],
  ['本报讯（记者李华）', CHINESE],
  ['（中央社記者林小華台北2日電）', '河水在夜裡不斷上漲。'],
  ['〔記者林小華／宜蘭報導〕', '河水在夜裡不斷上漲。'],
])('the dateline %s is left out of the text and the offsets', async (dateline, report) => {
  const [{ text, start, end }] = await read(dateline + report);
  expect([text, start, end]).toEqual([report, dateline.length, dateline.length + report.length]);
});

test.each([
  'DNA — the code of life — is found in every cell.',
  'The World Health Organization (WHO) — a body of the United Nations — met today.',
  'Deoxyribonucleic acid (DNA): the molecule was first seen in 1869.',
  'Figure 2 shows how the river rose.',
  '5月3日电影院重新开门了。',
])('%s is running text, whole', async (text) => {
  expect(await read(text)).toMatchObject([{ text, flaw: null }]);
});

test.each([
  ['Photo: A boat in the main street.', 'caption'],
  ['Figure 3. The course of the river.', 'caption'],
  ['Soaked: Two residents wade along the main street on Monday', 'caption'],
  ['Why rivers flood', 'heading'],
  ['Copyright 2020 The River Post.', 'note'],
  ['Why did nobody warn the town?', 'question'],
  ['"We have lost all that we had.', 'quotation'],
  ['“We have lost all that we had.”', 'quotation'],
  ['“We have lost everything,” said the mayor of the town.', null],
  ['Not again.', 'fragment'],
])('%s is taken for: %s', async (line, flaw) => {
  expect((await read(`${ENGLISH}\n\n${line}`)).at(-1).flaw).toBe(flaw);
});

test.each([
  ['图为被淹的街道。', 'caption'],
  ['被淹的街道 王小明 摄', 'caption'],
  ['责任编辑：李华', 'note'],
  ['GPS帮助救援队找到了村民。', null],
])('%s is taken for: %s', async (line, flaw) => {
  expect((await read(`${CHINESE}\n\n${line}`)).at(-1).flaw).toBe(flaw);
});

test.each([
  [
    'Ada built a raft. She tied it well. She pushed off. But the rope broke. Herons watched.',
    [-1, 0, 0, 2, -1],
  ],
  ['The town flooded. It is clear that dams help. This year was wet. This angered many.', [-1, -1, -1, 2]],
  ['小明做了木筏。他把它绑好。但是绳子断了。其实河水不深。這讓大家很著急。', [-1, 0, 1, -1, 3]],
  ['天黑了。“快回家！”妈妈大声喊道。小明说他还想玩。', [-1, -1, 1, -1]],
  ['He woke early. The sun was up.', [-1, -1]],
])('antecedents in %s', async (text, antecedents) => {
  expect((await read(text)).map(({ antecedent }) => antecedent)).toEqual(antecedents);
});

test('a second copy of a document is not counted, in either script', async () => {
  const flaws = (await read(CHINESE, '河水在夜裡不斷上漲。', '村民连夜搬到了山上。')).map(({ flaw }) => flaw);
  expect(flaws).toEqual([null, 'copy', null]);
});

test.each([
  [
    'Lava is hot.[1] It cools[2] into dark rock.[3][citation needed]',
    ['Lava is hot.', 'It cools into dark rock.'],
  ],
  ['熊猫住在山区。[1]熊猫以竹子为主食[2-3]。', ['熊猫住在山区。', '熊猫以竹子为主食。']],
  ['The first item is list[0] in the code.', ['The first item is list[0] in the code.']],
])('footnote marks, and no other brackets, are left out of %s', async (text, expected) => {
  const sentences = await read(text);
  expect(sentences.map((sentence) => sentence.text)).toEqual(expected);
  expect(text.slice(sentences[0].start, sentences[0].end)).toBe(expected[0]);
});

test.each([
  'Questions\n1. Explain why the river rose.\n2. Name two towns on the river.',
  'References\n\nLane, R. (2004). The rivers of the north. Leeds: Moor Press.\n\n2. The next chapter',
  'Activity: Measure the rain for a week.',
  'Main article: Floods in the north',
  '思考与练习\n1. 说一说河水为什么上涨。\n2. 画出河流的示意图。',
  '注释\n①〔堤〕沿河修筑的挡水的土坝。\n②〔汛〕河流定期的涨水。',
  'Notes\n[1] A levee is a bank of earth beside a river.',
  '想一想：河水为什么会上涨？',
])('%s is left out, and the text goes on after it', async (aside) => {
  const [before, after] = /^\w/.test(aside)
    ? [ENGLISH, 'By noon the town was dry again.']
    : [CHINESE, '到了中午洪水才慢慢退去。'];
  const sentences = await read([before, aside, after].join('\n\n'));
  expect(sentences.filter(({ terms }) => terms.length > 0).map(({ text }) => text)).toEqual([before, after]);
});

test.each([
  [
    'prose',
    'And so the fox ran to her den. And there she slept. So the hens were safe. And the farmer was glad.',
  ],
  ['speech', 'And so we need a plan. And I think it can work. So let us start. And then we will see.'],
  ['prose', '1903年，两兄弟造出了飞机。飞机飞了起来。人们都来观看。'],
  ['report', '本月3日，一架飞机迫降。飞机上无人受伤。'],
])('takes for %s: %s', async (genre, text) => {
  expect((await collect([{ text }], () => {})).documents[0].genre).toBe(genre);
});
