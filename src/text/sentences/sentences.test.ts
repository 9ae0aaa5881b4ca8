import { expect, test } from 'vitest';
import { sentencesOf } from '../fixtures/reading.ts';

// A bar marks each boundary.
test.each([
  ['en', 'We met at 5 p.m.| Then we ate.'],
  ['en', 'The U.S. Army came at 5 p.m. Monday.'],
  ['en', 'She lives on Elm St.| Her aunt lives in St. Louis.'],
  ['en', 'He bought pens, ink, etc.| They were cheap.'],
  ['en', 'See No. 5 on p. 12.| I said no.| Tom agreed.'],
  ['en', 'J. A. Smith wrote it.| So did I.| Nobody read it.'],
  ['en', '"Stop!" Tom shouted.| "Why?" she asked.'],
  ['en', '"Stop!"| Tom ran after the bus.'],
  ['en', '"Is it far?"| Tom said, "Not very."'],
  ['en', 'Well... maybe not.| Wait . . .| What was that?'],
  ['en', 'It was built in 1850.[3]| It burned down (twice).| (Nobody was hurt.)| We went home.'],
  ['en', 'we went to the market.| it was closed.'],
  ['en', 'He hurt his ankle (n. 脚踝) and fell.| He darted (vi. 飞奔) out.'],
  ['en', 'I counted to 10.| Then I looked.'],
  ['en', 'How many were there?| 12.5 percent came.'],
  ['no', 'Vi kom 17. mai, bl.a. med Ola.| Det kostet ca. 50 kr. per barn.'],
  ['no', 'Kommer du? spør han.| Ja.'],
  ['zh', '他喊了一声“站住！”，就追了上去。|没追上。'],
  ['zh', '她说：“下雨了。|快回家吧。”|我们就走了。'],
  ['zh', '他问:"你去吗?"|"去。"'],
  ['zh', '桥建于唐代。[1][2]|后来重修过。'],
  ['zh', '他（真的吗？）走了。|（完。）|谢谢。'],
  ['zh', '“我……我不知道……”|他低下了头。'],
  ['zh', '括号（没有关上。|下一句还在。'],
  ['other', '今日は晴れです。|散歩に行きます。'],
  ['other', 'Это дом.| Он большой.'],
])('%s: %s', async (language, marked) => {
  const found = await sentencesOf(marked.replaceAll('|', ''), { language, clean: false });
  expect(found).toEqual(marked.split('|').map((sentence) => sentence.trim()));
});
