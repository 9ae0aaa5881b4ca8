/** Written for Wendu. */
export const SAMPLE_TEXTS = [
  {
    kind: 'en',
    lang: 'en',
    title: 'The Last Ferry',
    text: `It was nearly dark when Hester came down to the quay, and the last boat had already put out its lamps. She stood for some time with her bag at her feet, looking across at the island as though it might be persuaded to come nearer. She had not seen it for eleven years. It seemed to her much smaller than she remembered, and she was annoyed to find that this made no difference at all.
"You'll not get over tonight, miss," said a man who was coiling a rope on the steps.
"No," she said. "I suppose not."
He glanced at her coat, which was a good one, and then rather longer at her face. She saw him begin to know her. It had been foolish to think that nobody would; but she had thought so all the way from London, and had even been a little hurt by the idea.
"You'll be the doctor's daughter," he said at last. "We heard he was bad."
Hester did not answer. A light had appeared in one of the upper windows of the house on the point, and she found herself trying, quite calmly, to work out whose room it was.`,
  },
  {
    kind: 'en',
    lang: 'en',
    title: 'Sleep and Memory in Adolescents',
    text: `Insufficient sleep is common among adolescents, but its consequences for classroom learning remain poorly understood. This study examined whether sleep duration predicts the retention of newly acquired vocabulary. Secondary school students learned forty unfamiliar words and were tested after one week, while their sleep was recorded continuously with wrist monitors. Longer sleep during the first night was associated with significantly better recall, independently of prior achievement and reported study time. The association was strongest for abstract words and was absent for subsequent nights. These findings suggest that the period immediately following instruction is particularly important for memory consolidation. We discuss the implications for school timetables and identify several directions for future experimental research.`,
  },
  {
    kind: 'Hans',
    lang: 'zh-Hans',
    title: '小刺猬借月亮',
    text: `天黑了，小刺猬一个人在家，觉得有点儿害怕。他推开窗户，对月亮说：“月亮月亮，你能下来陪陪我吗？”月亮笑眯眯的，就是不说话。
小刺猬跑去找长颈鹿：“你的脖子长，帮我把月亮摘下来吧！”长颈鹿伸呀伸，怎么也够不着。小刺猬又去找小猴子：“你会爬树，帮我把月亮摘下来吧！”小猴子爬呀爬，爬到了树顶上，还是够不着。
小刺猬难过地哭了。这时候，青蛙奶奶端来一盆清水，说：“孩子，快来看，这是谁呀？”小刺猬低头一看，哈，圆圆的月亮正躺在盆里呢！他高兴极了，小心地把盆端回家，放在床边。
这天晚上，小刺猬睡得可香啦。第二天早上，盆里的月亮不见了。小刺猬一点儿也不着急，他说：“月亮一定是回家找妈妈去了。”`,
  },
] as const;
