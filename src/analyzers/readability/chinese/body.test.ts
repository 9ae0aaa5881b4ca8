import { describe, expect, it } from 'vitest';
import { readDocument } from '../../../text/document.ts';
import { bodyOf } from './body.ts';

const PROSE = '天亮了，我们沿着小河出发。';
const MORE = '路很远，大家都不说累。';
const VERSE = ['我把一个梦', '折成小小的船', '放进窗外的雨里', '看它漂向远方'];

async function body(lines) {
  return bodyOf(await readDocument({ text: lines.join('\n'), language: 'zh' })).map(({ text }) => text);
}

describe('the body of a text', () => {
  it.each([
    ['a title and a name', ['3 远足', '佚名', PROSE], [PROSE]],
    ['a source', [PROSE, '（选自《远足集》）'], [PROSE]],
    ['numbered notes', [PROSE, '①〔沿着〕顺着。', '[2] 出发：动身。'], [PROSE]],
    ['notes that run on from the text', [`${PROSE}注释①〔沿着〕顺着。②〔出发〕动身。`], [PROSE]],
    ['a translation, in Traditional', [PROSE, '【譯文】', '天色已經亮了。'], [PROSE]],
    ['notes, up to the next title', [PROSE, '注释', '沿着：顺着', '归途', MORE], [PROSE, '归途', MORE]],
    ['new words', [PROSE, '生字', '沿 河 发', '远 累 亮'], [PROSE]],
    ['the title and byline of verse', ['纸船', '作者：佚名', ...VERSE], VERSE],
  ])('leaves out %s', async (_, lines, expected) => {
    expect(await body(lines)).toEqual(expected);
  });

  it.each([
    ['verse without punctuation', VERSE],
    ['verse with a little', ['我把一个梦', '折成小船。', '放进窗外的雨里', '看它漂向远方。']],
    ['numbered paragraphs', [`①${PROSE}`, '②他说：走吧。']],
    ['numbered steps', [PROSE, '①第一步：带好水。']],
    ['a text that is only a note', ['①〔沿着〕顺着。']],
  ])('keeps %s', async (_, lines) => {
    expect(await body(lines)).toEqual(lines);
  });

  it('goes on after long notes, though no title follows', async () => {
    const notes = Array.from({ length: 150 }, (_, at) => `这是第${at}条很长的说明。`);
    expect((await body([PROSE, '注释', ...notes, MORE])).at(-1)).toBe(MORE);
  });
});
