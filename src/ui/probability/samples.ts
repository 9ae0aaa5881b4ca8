import { defineMessages } from '../parts/i18n.ts';

interface Sample {
  title: string;
  about: string;
  text: string;
  lang?: string;
}

const BALLS =
  '一个不透明的袋子里装有3个红球和2个白球，它们除颜色外完全相同。从中随机摸出一个球，不放回，再摸出一个球。求两次都摸到红球的概率。';
const DICE =
  '同时掷两枚质地均匀的骰子。\n（1）求两枚骰子点数之和为8的概率；\n（2）求至少有一枚骰子的点数是5的概率。';
const WORKSHEET = `1. 盒子里有4支黑笔和6支蓝笔，从中任取一支，取到黑笔的概率是（　　）
A. 1/4　B. 2/5　C. 3/5　D. 2/3
2. 连续抛掷一枚质地均匀的硬币三次，求恰有两次正面朝上的概率。
3. 四张卡片上分别写有数字2，3，5，8，从中随机抽取两张。
（1）求两张卡片上的数字之和是偶数的概率；
（2）求两张卡片上的数字之积大于12的概率。
4. 袋中有6个黄球和若干个绿球，从中任意摸出一个球是黄球的概率为2/7，求绿球的个数。
5. 某射手每次射击命中的概率是0.7，他射击4次，求恰好命中3次的概率。`;

export const SAMPLES = defineMessages<Sample[]>({
  en: [
    {
      title: 'Two marbles',
      about: 'Drawing without replacement, set out in a table',
      text: 'A bag contains 3 red marbles and 2 white marbles. Two marbles are drawn without replacement. What is the probability that both are red?',
    },
    { title: '两枚骰子', lang: 'zh-Hans', about: 'A Chinese problem in two parts', text: DICE },
    {
      title: '概率练习',
      lang: 'zh-Hans',
      about: 'A worksheet of five problems, with an answer key to print',
      text: WORKSHEET,
    },
  ],
  'zh-Hans': [
    { title: '摸两个球', about: '不放回地摸球：列表法与树状图', text: BALLS },
    { title: '两枚骰子', about: '一题两问，骰子的点数按常识补出', text: DICE },
    {
      title: '抽查产品',
      about: '结果太多时，用组合数和对立事件',
      text: '一批产品共20件，其中有3件次品。从中任意抽取4件，求至少有1件次品的概率。',
    },
    { title: '概率练习', about: '一份五道题的练习，可以打印答案', text: WORKSHEET },
  ],
  'zh-Hant': [
    {
      title: '取兩顆球',
      about: '取後不放回：列表法與樹狀圖',
      text: '袋中有3顆紅球和2顆白球，每顆球被取出的機會相等。每次取一顆，取後不放回，連取兩次，求兩次都取到紅球的機率。',
    },
    {
      title: '兩顆骰子',
      about: '一題兩問，骰子的點數依常識補上',
      text: '同時投擲兩顆公正的骰子。\n（1）求點數和為8的機率；\n（2）求至少有一顆骰子的點數是5的機率。',
    },
    {
      title: '機率練習',
      about: '一份三道題的學習單，可以列印解答',
      text: `1. 盒子裡有4枝黑筆和6枝藍筆，從中任取一枝，取到黑筆的機率為何？
(A) 1/4　(B) 2/5　(C) 3/5　(D) 2/3
2. 連續投擲一枚公正的硬幣三次，求恰有兩次出現正面的機率。
3. 一批產品共20件，其中有3件不良品。從中任取4件，求至少有1件不良品的機率。`,
    },
  ],
});
