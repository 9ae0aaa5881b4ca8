import type { Locale } from '../parts/settings.ts';

interface SampleSet {
  title: string;
  lang: Locale;
  texts: { title: string; text: string }[];
}

/** Written for Wendu. */
export const SAMPLES: SampleSet[] = [
  {
    title: 'Why bees are in trouble',
    lang: 'en',
    texts: [
      {
        title: 'Wild bees are disappearing',
        text: `Wild bees are declining in many parts of the world, and scientists warn that the loss could harm our food supply. About three quarters of the world's leading food crops depend at least partly on bees and other pollinators. Apples, almonds and strawberries would all become scarce without them.
The main cause of the decline is the loss of habitat. Flower meadows have been ploughed up or built over, so bees find less food and fewer places to nest. A bumblebee with a full stomach can fly for less than an hour. It needs flowers all along its way.
Pesticides add to the problem. Even small doses can damage a bee's memory, so that it cannot find its way back to the nest. The European Union banned the outdoor use of three such pesticides in 2018.
Photo: A bumblebee on red clover.`,
      },
      {
        title: 'A year with a beekeeper',
        text: `Beekeepers lose many of their honey bee colonies every winter, and a tiny mite is often to blame. The varroa mite feeds on young bees and spreads viruses through the hive. It is no bigger than a pinhead. Without treatment, most colonies with mites die within three years.
A keeper's year begins in early spring, when she opens each hive to look for the queen. In June the boxes are heavy with honey. By autumn it is time to count mites again.
Honey bees also suffer from pesticides and from the loss of habitat, just as wild bees do. Large fields of a single crop give plenty of food for a few weeks and nothing for the rest of the year. Hungry bees are more likely to fall ill. But keeping more hives will not save wild bees, because honey bees compete with them for flowers.`,
      },
      {
        title: 'How schools can help pollinators',
        text: `Gardens, parks and school grounds can give bees and other pollinators the habitat they have lost. The simplest way to help is to plant native flowers that bloom from early spring to late autumn. Even a window box makes a difference. Mowing the grass less often lets clover and dandelions flower, and it costs nothing.
Most wild bees live alone and nest in bare ground or hollow stems. They rarely sting. Pupils can build a nest from a bundle of canes and hang it on a sunny wall.
Climate change is making life harder for bees, because warm springs bring some flowers out before the bees are awake. Scientists need more records to follow these changes. Any class can help by counting the bees that visit one patch of flowers for ten minutes. Avoiding pesticides matters too, since a garden that feeds bees should not poison them.`,
      },
    ],
  },
  {
    title: '珊瑚礁为什么变白',
    lang: 'zh-Hans',
    texts: [
      {
        title: '海水变暖与珊瑚白化',
        text: `海水温度持续升高，世界各地的珊瑚礁正在大面积白化。珊瑚体内住着一种叫虫黄藻的微小藻类，虫黄藻通过光合作用为珊瑚提供大部分养分。它们也给珊瑚带来了鲜艳的颜色。
海水过热时，珊瑚会排出虫黄藻，露出白色的骨骼，这就是珊瑚白化。白化的珊瑚还没有死。如果水温及时下降，虫黄藻可以回来，珊瑚就能慢慢恢复。但是高温持续几个星期以上，珊瑚就可能饿死。
图为一片白化的鹿角珊瑚。`,
      },
      {
        title: '海洋里的热带雨林',
        text: `珊瑚礁的面积不到海底的百分之一，却养育着大约四分之一的海洋生物。小鱼在珊瑚的枝杈间躲避天敌，海龟也常来这里觅食。因此，人们把珊瑚礁叫作海洋里的热带雨林。
珊瑚礁能削弱海浪、保护海岸，还为沿海居民带来渔业和旅游收入。珊瑚白化以后，鱼类失去栖息地，渔民的收成也会减少。除了海水变暖，污水排放和过度捕捞也在威胁珊瑚礁。一片珊瑚礁要长成，往往需要成百上千年。`,
      },
      {
        title: '在海底种珊瑚',
        text: `为了修复受损的珊瑚礁，科学家在海底建起苗圃，把培育好的珊瑚移植到礁石上。潜水员先收集折断的珊瑚枝，再把它们固定在架子上。这项工作十分辛苦，一次下水只能种几十株。研究人员还在挑选更耐高温的珊瑚，希望它们能适应变暖的海水。
人工种植的速度远远赶不上珊瑚白化的速度。保护珊瑚礁最根本的办法是减少温室气体排放，减缓海水变暖。我们每个人都可以出一份力。到海边游玩时，不要踩踏珊瑚，也不要购买珊瑚制品。`,
      },
    ],
  },
  {
    title: '認識臺灣的地震',
    lang: 'zh-Hant',
    texts: [
      {
        title: '臺灣為什麼常有地震',
        text: `臺灣位於歐亞板塊和菲律賓海板塊的交界，板塊互相擠壓，使地震十分頻繁。岩層長期受力，一旦承受不住就會沿著斷層錯動，把能量以地震波的形式釋放出來。這樣的擠壓也造就了高聳的中央山脈。
臺灣的地震大多發生在東部和東部外海。西部的地震次數較少，但震源淺、人口密集，往往造成嚴重的災害。一九九九年的九二一大地震，就是車籠埔斷層錯動引起的。`,
      },
      {
        title: '搶在搖晃之前的幾秒鐘',
        text: `目前的科技還無法預測地震，但是地震預警系統能在強烈搖晃到達之前發出警報。地震波分成好幾種，跑得最快的縱波破壞力小，較慢的橫波才會帶來強烈搖晃。測站偵測到縱波以後，電腦立刻估算地震的規模和位置，再把警報傳到手機和學校。
預警爭取到的時間通常只有幾秒到幾十秒。這段時間足以讓列車減速，也讓學生躲到桌子底下。離震央很近的地區，可能來不及收到警報。`,
      },
      {
        title: '地震來了怎麼辦',
        text: `地震發生時，最重要的是立刻趴下、掩護、穩住，保護頭部和頸部。許多人受傷，是被掉落的物品或倒下的家具砸到。因此，搖晃還沒停止時不要急著往外跑，也不要搭電梯。
平時做好防災準備，可以大幅減少地震造成的災害。家裡的書櫃和電視應該固定好，緊急避難包要放在容易拿到的地方。避難包裡要有飲用水、乾糧、手電筒和哨子。學校每年都會舉行地震演練，讓學生熟悉疏散路線。`,
      },
    ],
  },
  {
    title: 'The lighthouse keeper’s daughter',
    lang: 'en',
    texts: [
      {
        title: 'The lighthouse keeper’s daughter',
        text: `Mara lived with her father in a lighthouse on a small, rocky island. Every evening she followed him up the ninety steps and watched him light the great lamp. She knew each part of it by heart.
One autumn morning her father rowed to the mainland to buy oil. "I will be home before dark," he said. By noon the sky had turned the colour of slate. A storm rose so fast that no boat could leave the harbour, and Mara was left alone in the lighthouse.
Night was coming, and the fishing boats were still at sea. Mara had never been allowed to touch the lamp. Her hands shook as she climbed the steps. She trimmed the wick, poured in the last of the oil and struck a match. The beam swept out over the waves.
At midnight the clockwork that turned the lamp broke. Mara pushed the heavy lamp round by hand until dawn, counting the seconds as her father had taught her. Her arms ached. The cat slept through it all.
In the morning her father came home with the news that all seven fishing boats had followed the light safely into the harbour. He looked at her blistered hands for a long time. From that day on, Mara and her father took turns to light the lamp.`,
      },
    ],
  },
];
