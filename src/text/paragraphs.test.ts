import { expect, test } from 'vitest';
import { sentencesOf } from './fixtures/reading.ts';
import { reflow } from './paragraphs.ts';

test.each([
  [
    'a poem',
    'The river runs beside the mill and sings\nOf all the summer days that it has known\nAnd every evening when the old bell rings\nIt carries off the leaves the wind has blown.',
  ],
  [
    'a poem in lower case',
    'i keep a stone from the shore,\ngrey as the morning we left,\nand when the city is too loud\ni hold it\nuntil the water comes back.',
  ],
  [
    'a ballad of even lines',
    [
      'The ferry left the quay at dawn,',
      'and gulls went crying round the mast',
      'till all the morning mist was gone.',
      'We watched the islands sliding past,',
      'the church, the mill, the empty lawn',
      'where we had played the summer last;',
      'and no one spoke. The tide was strong',
      'and drew us outward from the land,',
      'the day was cold, the way was long,',
      'my mother held my brother’s hand',
      'and hummed a half-forgotten song,',
      'of herring boats and silver sand,',
      'of nets that hung along the wall,',
      'of lamps that burned at evenfall.',
    ].join('\n'),
  ],
  [
    'ingredients',
    'two cups of plain white flour\none large spoon of brown sugar\na little salt\nthree eggs from the market',
  ],
  [
    'a list',
    'Bring these things to the lesson on Monday morning:\n- a pencil and a ruler that shows centimetres too\n- a notebook with squared paper and a hard cover',
  ],
  [
    'lettered clauses',
    'The council may decide on the opening hours of the library and\na. the fees that readers pay for books that come back late;\nb. the number of books that one reader may borrow.',
  ],
  [
    'dialogue',
    'Anna: Where did you put the blue umbrella\nBen: It is behind the door in the kitchen\nAnna: I looked there and I cannot see it',
  ],
  [
    'a sentence a line',
    'The sun warms the water in the sea.\nThe water rises and turns to cloud.\nThe cloud cools and the rain falls.',
  ],
  [
    'headings',
    'Chapter One\nHow the Bees Find Their Way Home Again\nBees steer by the sun. They remember trees too.',
  ],
  ['classical verse', '山前一片白云飞，溪上人家半掩扉。\n日暮渔舟归去晚，满江风雨湿蓑衣。'],
  [
    'unpunctuated verse',
    '我把一颗种子埋进春天的泥土里\n等它在细雨中慢慢地睁开眼睛\n等它在阳光下悄悄地伸出小手',
  ],
  ['a Chinese heading', '我们学校一年一度的秋季运动会\n运动会在十月举行。'],
  [
    'Chinese steps',
    '锅里倒油，放入姜片和葱段，小火炒出香味\n倒入鸡块，翻炒到变色\n加水没过鸡块，盖上锅盖，小火炖二十分钟\n放盐，出锅',
  ],
  [
    'Chinese dialogue',
    '小明：你明天下午有没有时间去图书馆\n小红：我明天下午要去学校练习钢琴呢\n小明：那我们后天上午再一起去好了。',
  ],
])('keeps the lines of %s', (_, text) => {
  expect(reflow(text)).toBe(text);
});

test('joins wrapped lines, and keeps headings and paragraphs', () => {
  const lines = [
    'Tides',
    'Twice a day the sea climbs up the beach and then',
    'slides back again. Sailors on the coast of New',
    'England knew this long before anyone could say',
    'why it happened.',
    'The moon is the cause. Its pull heaps up the wa-',
    'ter on one side of the planet, and the heap fol-',
    'lows it around.',
  ];
  expect(reflow(lines.join('\n')).split('\n')).toEqual([
    'Tides',
    lines.slice(1, 5).join(' '),
    'The moon is the cause. Its pull heaps up the water on one side of the planet, and the heap follows it around.',
  ]);
});

test('joins a sentence over the gap between two pages', () => {
  const [first, second] = [
    'The keeper climbed the stairs every evening and lit the lamp so that the',
    'boats could find the harbour.',
  ];
  expect(reflow(`${first}\n\n${second}`)).toBe(`${first} ${second}`);
});

test('joins Chinese without a space, and keeps an indented start', () => {
  const text =
    '　　村口有一棵老槐树，夏天的时候，人们\n都喜欢坐在树下乘凉，听老人讲过去的故\n事。\n　　后来村里修了公路，老槐树还是留了\n下来。';
  expect(reflow(text)).toBe(
    '　　村口有一棵老槐树，夏天的时候，人们都喜欢坐在树下乘凉，听老人讲过去的故事。\n　　后来村里修了公路，老槐树还是留了下来。',
  );
});

test('a line of Chinese verse that ends in a comma does not end its sentence', async () => {
  expect(await sentencesOf('山前白云飞，\n溪上掩柴扉。\n日暮渔舟晚，\n风雨湿蓑衣。')).toEqual([
    '山前白云飞，溪上掩柴扉。',
    '日暮渔舟晚，风雨湿蓑衣。',
  ]);
});
