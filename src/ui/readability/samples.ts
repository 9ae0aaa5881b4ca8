/** Written for Wendu. */
export const SAMPLES = [
  {
    kind: 'Hans',
    lang: 'zh-Hans',
    title: '候鸟怎样认路',
    text: `每年秋天，成千上万的候鸟离开北方的湖泊和草原，浩浩荡荡地飞往温暖的南方。它们没有地图，也没有指南针，却能在第二年春天准确地回到原来的那片芦苇丛。候鸟究竟是怎样认路的呢？
科学家经过长期观察，发现候鸟有好几种本领。白天，它们根据太阳的位置辨别方向；夜晚，它们依靠星星继续赶路。蜿蜒的河流、连绵起伏的山脉和曲折的海岸线，都是它们熟悉的路标。
更令人惊讶的是，即使乌云密布，什么也看不见，有些鸟仍然不会迷失方向，因为它们能够感知地球的磁场，就像身体里藏着一枚小小的指南针。
迁徙的路上充满了危险。狂风暴雨会耗尽它们的体力，城市里彻夜不熄的灯光会干扰它们的判断，而沿途湿地的不断萎缩，又使筋疲力尽的鸟群找不到栖息和觅食的地方。
如果你在秋天的傍晚看见一群大雁从头顶飞过，请在心里祝它们一路平安。保护好每一片湿地，就是为这些勇敢的旅行家留下一个歇脚的驿站。`,
  },
  {
    kind: 'Hant',
    lang: 'zh-Hant',
    title: '阿嬤的菜園',
    text: `阿嬤家後面有一塊小小的菜園。每到星期六，我都會起個大早，跟著她去澆水。
清晨的菜園真熱鬧。絲瓜藤爬上了竹籬笆，開出一朵朵金黃的花；番茄躲在葉子底下，像一盞盞小燈籠；幾隻蜻蜓停在水桶邊，翅膀閃閃發亮。
有一天，我發現高麗菜的葉子被咬得千瘡百孔，急得大叫：「阿嬤，快來抓蟲！」阿嬤不慌不忙地走過來，笑著說：「蟲吃一點，我們吃一點，有什麼關係呢？」
過了兩個星期，菜園裡飛來許多白色的蝴蝶。阿嬤告訴我，牠們就是那些貪吃的小蟲變的。我看著蝴蝶在陽光下翩翩起舞，忽然覺得，葉子上的那些洞一點也不難看了。`,
  },
  {
    kind: 'en',
    lang: 'en',
    title: 'How Bees Share the News',
    text: `A honeybee that finds a field of flowers does not keep it a secret. She flies back to the hive and begins to dance.
The dance is a kind of map. The bee runs in a straight line, shaking her body from side to side, and then circles back to begin again. The angle of her run indicates the direction of the flowers in relation to the sun, while its duration tells her companions approximately how far they will have to travel before they arrive.
It is dark inside the hive, so the other bees cannot watch. Instead, they crowd around the dancer and interpret the vibrations with their antennae. They also taste the nectar that she has brought home. Within minutes, dozens of them are on their way.
When scientists first described this remarkable behaviour, many of their colleagues were sceptical that an insect could communicate such precise information. Later experiments showed that they were right. A bee has a brain no bigger than a grass seed, but she can give very good directions.`,
  },
] as const;
