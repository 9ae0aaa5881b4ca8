/** Small model-written word lists, in Simplified. A word may stand in several. */
const LISTS = {
  personalPronoun: '我 你 您 他 她 它 我们 你们 他们 她们 它们 咱 咱们 俺 俺们 自己 大家 人家 吾 汝',
  firstPerson: '我 我们 咱 咱们 俺 俺们',
  secondPerson: '你 您 你们',
  thirdPerson: '他 她 它 他们 她们 它们',
  demonstrative: '这 那 这个 那个 这些 那些 这样 那样 这种 那种 这里 那里 这儿 那儿 此 该 如此 前者 后者',
  negation: '不 没 没有 无 非 未 别 莫 勿 不是 不能 不会 并非 并不 决不 绝不 毫无 从未 未必 无法 不曾 未曾',
  causal:
    '因为 所以 因此 因而 由于 于是 从而 以致 以至 以至于 既然 可见 故 故而 之所以 为了 以便 以免 免得 结果 缘故 导致',
  contrastive:
    '但 但是 可是 然而 却 不过 虽然 虽 虽说 尽管 固然 反而 相反 反之 只是 其实 否则 不然 与其 不如 宁可 宁愿 而是 倒是',
  conditional:
    '如果 假如 假若 假使 倘若 倘 若 若是 要是 只要 只有 除非 无论 不论 不管 即使 即便 哪怕 纵然 纵使 一旦 万一 就算',
  additive:
    '而且 并且 并 不但 不仅 不只 甚至 何况 况且 此外 另外 以及 及 与 或 或者 同时 而 且 尤其 乃至 加之 总之 例如 譬如 比如',
  temporal:
    '然后 接着 后来 随后 首先 其次 最后 终于 这时 那时 当时 从前 以前 以后 之前 之后 忽然 突然 不久 一会儿 从此 起初 顿时',
  simile: '像 好像 就像 像是 好似 似的 仿佛 犹如 宛如 宛若 如同 好比 恰似 般 一般 似 有如 俨然',
  pleasant:
    '高兴 快乐 开心 愉快 欢乐 欢喜 喜欢 喜爱 喜悦 幸福 兴奋 激动 感动 满意 满足 得意 自豪 骄傲 欣慰 欣喜 欢快 欢欣 热爱 爱 ' +
    '疼爱 温暖 温馨 亲切 甜蜜 舒服 舒畅 畅快 痛快 惬意 安心 放心 感激 感谢 敬佩 佩服 赞美 赞叹 陶醉 希望 盼望 向往 憧憬 ' +
    '微笑 笑 欢笑 欢呼 惊喜 快活 慰藉 欣然 怡然 眷恋 依恋 钦佩 崇敬 热情 深情',
  unpleasant:
    '难过 伤心 悲伤 悲哀 悲痛 悲凉 悲惨 哀伤 痛苦 忧伤 忧愁 忧郁 忧虑 愁 烦恼 苦恼 苦闷 烦躁 着急 焦急 焦虑 担心 紧张 不安 ' +
    '害怕 怕 恐惧 恐怖 惊慌 惊恐 惶恐 生气 愤怒 气愤 恼怒 悲愤 恨 仇恨 憎恶 厌恶 讨厌 失望 绝望 沮丧 孤独 寂寞 凄凉 惆怅 ' +
    '怅惘 惘然 迷惘 空虚 无聊 后悔 懊悔 悔恨 惭愧 羞愧 内疚 委屈 遗憾 惋惜 嫉妒 哭 哭泣 叹息 眼泪 泪水 辛酸 无奈 怜悯',
  colour:
    '红 黄 蓝 绿 白 黑 紫 青 灰 金色 银色 红色 黄色 蓝色 绿色 白色 黑色 紫色 灰色 褐色 金黄 雪白 洁白 碧绿 翠绿 嫩绿 火红 ' +
    '鲜红 通红 粉红 绯红 蔚蓝 湛蓝 漆黑 乌黑 苍白 苍翠 银白 彩色 五颜六色 五彩缤纷 红红的 绿油油 金灿灿 白茫茫',
  sensory:
    '明亮 闪闪 闪烁 闪耀 耀眼 灿烂 晶莹 透明 清澈 朦胧 昏暗 黑暗 鲜艳 响亮 清脆 悦耳 寂静 宁静 沉寂 喧闹 嘈杂 轰鸣 低沉 ' +
    '悠扬 婉转 香 芳香 清香 芬芳 臭 甜 酸 苦 辣 咸 香甜 苦涩 冷 热 凉 寒冷 冰冷 冰凉 清凉 炎热 滚烫 暖和 柔软 坚硬 光滑 ' +
    '粗糙 湿润 潮湿 干燥 毛茸茸 沉甸甸 轻盈 飘 摇曳 荡漾 弥漫',
  scenery:
    '太阳 月亮 星星 阳光 月光 月色 夕阳 朝霞 晚霞 彩虹 天空 蓝天 白云 云 风 雨 雪 雾 霜 露珠 雪花 春风 秋风 山 高山 山峰 ' +
    '山谷 河 小河 小溪 溪水 湖 湖水 江 海 大海 波浪 浪花 瀑布 森林 树林 树 树叶 叶子 落叶 花 花儿 花朵 花瓣 草 小草 草地 ' +
    '草原 田野 原野 沙漠 大地 黄昏 黎明 暮色 夜色 炊烟',
  abstract:
    '社会 历史 文化 文明 精神 思想 观念 概念 理论 意义 价值 本质 现象 性质 关系 形式 内容 结构 系统 制度 原则 规律 逻辑 ' +
    '哲学 艺术 文学 政治 经济 道德 理性 意识 真理 存在 命运 灵魂 人生 人类 人性 时代 传统 现实 因素 过程 程度 领域 境界 ' +
    '态度 情感 主义 个性 自我 意志 矛盾 必然 具体 抽象 普遍 客观 主观 所谓',
  childlike:
    '妈妈 爸爸 爷爷 奶奶 哥哥 姐姐 弟弟 妹妹 叔叔 阿姨 小朋友 宝宝 娃娃 老师 同学 伯伯 婆婆 公公 小兔 小鸟 小猫 小狗 ' +
    '小熊 小鸡 小猴 小鱼 兔子 狐狸 青蛙 猴子 松鼠 老虎 蚂蚁',
  speech: '说 问 回答 喊 叫 答 说道 问道 答道 喊道 叫道 告诉 嚷 曰',
  modalParticle: '吗 呢 吧 啊 呀 啦 哇 哪 嘛 哦 哟 咦 哎 唉 喂 嗯',
} as const;

export type WordKind = keyof typeof LISTS;

const WORD_KINDS = Object.keys(LISTS) as WordKind[];

const kinds = new Map<string, WordKind[]>();
for (const kind of WORD_KINDS) {
  for (const form of LISTS[kind].split(' ')) kinds.set(form, [...(kinds.get(form) ?? []), kind]);
}

export function kindsOf(form: string): readonly WordKind[] {
  return kinds.get(form) ?? [];
}

/** Function characters of 文言, and those that only the vernacular uses much. */
export const CLASSICAL_CHARACTERS = '之乎者也矣焉哉兮曰其而以于乃则皆亦吾汝尔弗勿未何岂欲遂故所为与若此';
export const VERNACULAR_CHARACTERS = '的了着们这那么吗呢吧啊呀你她它很个把被在是就都还没说';
