import type { Messages } from '../../parts/i18n.ts';

interface SampleStudy {
  title: string;
  groups: { name: string; texts: { title: string; text: string }[] }[];
}

/** Written for Wendu. The abstracts report no real research. */
export const SAMPLE_STUDIES: Messages<SampleStudy> = {
  en: {
    title: 'Stories and abstracts',
    groups: [
      {
        name: 'Stories',
        texts: [
          {
            title: 'The Key',
            text: 'Tom found the key on the day they came to clear the house. It lay at the back of a drawer, tied to a bit of red wool, and it did not fit any door that he could see. His aunt told him to throw it out with the rest. He said that he would, and put it in his sock. That night, when the others had gone to bed, he took a lamp and went up the back stairs. He had always been told that there was nothing at the top but the water tank, and he had never once thought to ask why it hummed.',
          },
          {
            title: 'Low Tide',
            text: 'When the tide went out, Ada walked to the wreck with her shoes in her hand. The sand was cold and ribbed, and a long way off a dog was barking at the gulls. She had promised to be home by five. But the old ship looked so near, and she had wanted for such a long time to touch it, that she kept on without turning her head. It was only when she had laid her palm on the black wood that she heard the small sound behind her, like someone softly filling a bath.',
          },
          {
            title: 'The New Boy',
            text: 'He came in the middle of the term, with a coat too big for him and no bag. Miss Lane put him next to me because I was the only one who had a desk to myself. For three days he did not say a word. On the fourth he slid a piece of paper under my arm, and on it he had drawn me, just as I was, with my chin on my fist and my tie round the wrong way. I had not known that I looked so sad. I turned it over and wrote, do the teacher.',
          },
          {
            title: 'Night Train',
            text: 'The train stopped some time after two, and the lights went out. Mrs. Bell woke and felt for her purse. Across from her the young man was sitting just as he had sat since the border, with the box on his knees and both hands flat on the lid. Outside there was snow, and one thin tree. She asked him if he knew where they were. He said that he was sorry, he did not; and then, in a lower voice, he asked if she would be so kind as to say that he was her son.',
          },
          {
            title: 'The Orchard',
            text: 'My grandfather would not sell the orchard, though the trees were old and the fruit was hard and sour. Every spring a man drove out from town to ask, and every spring they sat on the porch and drank tea and talked about the rain. I used to listen from under the steps. I thought that they must hate each other. But the year the man did not come, my grandfather put on his good hat, walked the six miles in to town, and stood for a long time outside the shut door of the office.',
          },
          {
            title: 'Fog',
            text: "By noon the fog was so thick that they could not see the front of the boat. Nils cut the engine and told the girl to keep still and use her ears. She heard water, and her own breath, and the drip from the nets. Then, far to the left, where no land should have been, a cow lowed. Her father's face did not change, but she saw him wipe his hand slowly down his leg before he took up the oar. Well, he said, either she is lost or we are.",
          },
        ],
      },
      {
        name: 'Abstracts',
        texts: [
          {
            title: 'Urban Bees',
            text: 'Urban gardens may provide important habitat for declining pollinator populations, although their contribution has rarely been quantified. We surveyed wild bees in sixty residential gardens during two consecutive summers and recorded vegetation, management and surrounding land use. Species richness increased with floral diversity and decreased with mowing frequency, whereas garden size had no detectable effect. Native plants attracted significantly more specialist species than ornamental varieties. These results indicate that relatively simple changes in management could substantially improve the conservation value of cities.',
          },
          {
            title: 'Reading on Screens',
            text: 'Previous research comparing digital and printed reading has produced inconsistent results. This experiment investigated whether comprehension depends on the medium when reading time is controlled. Participants were randomly assigned to study narrative and informational passages on paper or on tablets. Comprehension of informational material was moderately higher in the paper condition, while no difference emerged for narratives. Readers using tablets also overestimated their performance. The findings suggest that inaccurate monitoring, rather than visual fatigue, explains the disadvantage associated with screens.',
          },
          {
            title: 'Plastic in Rivers',
            text: 'Rivers transport considerable quantities of microplastic to the ocean, but seasonal variation in this process is poorly documented. Water and sediment samples were collected monthly at twelve locations along a lowland river. Particle concentrations were highest downstream of wastewater treatment facilities and increased sharply following heavy rainfall. Synthetic fibres accounted for approximately two thirds of the material identified. We conclude that occasional sampling underestimates annual transport, and recommend that monitoring programmes include measurements taken during flood events.',
          },
          {
            title: 'Medieval Trade',
            text: 'This article reconsiders the organisation of coastal trade in northern Europe during the fourteenth century. Drawing on customs accounts and recently excavated pottery, it argues that smaller harbours played a more significant role than historians have generally assumed. Local merchants maintained independent networks that survived both political conflict and epidemic disease. Comparison of three regions reveals considerable differences in the commodities exchanged. The evidence challenges conventional interpretations of economic decline and demonstrates the value of combining archaeological and documentary sources.',
          },
          {
            title: 'Better Batteries',
            text: 'Sodium batteries are a promising alternative to lithium technology, but their practical application is limited by rapid capacity loss. Here we report a porous carbon electrode produced from agricultural waste using a simple thermal treatment. Electron microscopy revealed an interconnected structure that accommodates expansion during charging. The resulting cells retained most of their initial capacity after one thousand cycles and operated reliably at low temperatures. This approach offers an inexpensive and scalable route towards sustainable materials for stationary energy storage.',
          },
          {
            title: 'Young Voters',
            text: 'Does lowering the voting age increase political participation in later life? We address this question using administrative records from municipalities that introduced the reform at different times. Citizens who became eligible at sixteen were more likely to participate in subsequent national elections than comparable individuals who became eligible at eighteen. The effect persisted for at least a decade and was largest among those from disadvantaged households. Our analysis supports theories of habit formation and has direct implications for current debates about electoral reform.',
          },
        ],
      },
    ],
  },
  'zh-Hans': {
    title: '故事与论文摘要',
    groups: [
      {
        name: '故事',
        texts: [
          {
            title: '钥匙',
            text: '搬家那天，小满在抽屉的最里头找到一把钥匙，上面还拴着一根红线。他把家里的门都试了一遍，哪一扇也打不开。姑姑说，没用的东西就扔了吧。他嘴上答应着，却悄悄把它塞进了袜子里。等到夜里大家都睡了，他拿着手电，一步一步上了阁楼。从小大人就说上面什么也没有，可他从来没想过，那里为什么总有人在轻轻地唱歌。',
          },
          {
            title: '退潮',
            text: '潮水退了，阿青提着鞋，朝那条破船走去。沙子又湿又凉，远处有一只狗在追海鸟。她答应过妈妈，天黑以前一定回家。可是那条船看上去那么近，她又想了那么久，就头也不回地往前走。等她终于把手放在黑黑的船板上，才听见身后有一点很小的声音，像是谁在慢慢地往盆里倒水。她回过头，来时的脚印已经不见了。',
          },
          {
            title: '新同学',
            text: '他是学期过了一半才来的，穿着一件很大的外套，连书包也没有。老师让他坐在我旁边，因为全班只有我没有同桌。头三天，他一句话也没说。到了第四天，他把一张纸推到我的胳膊底下，上面画的是我，正托着下巴看窗外。我从来不知道自己的样子那么难过。我想了想，把纸翻过来，写了几个字：再画一个老师吧。',
          },
          {
            title: '夜车',
            text: '半夜两点多，火车忽然停了，灯也灭了。周太太醒过来，先伸手摸了摸自己的包。对面那个年轻人还是那样坐着，把一个木盒放在腿上，两只手紧紧地按着。窗外只有雪和一棵很瘦的树。她问他这是到了哪里，他说他也不知道。过了一会儿，他又低声问，要是有人来查，她能不能说他是她的儿子。她看了他很久，没有说话。',
          },
          {
            title: '果园',
            text: '爷爷怎么也不肯卖那片果园，虽然树都老了，结的果子又小又酸。每年春天，都有一个人从城里来问，两个人就坐在门口喝茶，说说今年的雨。我常躲在门后偷听，心想他们一定很讨厌对方。可是有一年，那个人没有来。爷爷等到桃花都落了，便戴上他最好的帽子，走了十里路进城，在那扇关着的门外站了很久很久。',
          },
          {
            title: '大雾',
            text: '到了中午，雾大得连船头都看不见了。父亲关了机器，叫女儿别动，用耳朵听。她听见水声，听见自己在喘气，还听见渔网上的水一滴一滴往下掉。忽然，在左边很远的地方，有一头牛叫了一声，可那边本来是不该有岸的。父亲的脸上看不出什么，只把手在裤子上慢慢擦了擦，拿起桨说：不是它迷了路，就是咱们迷了路。',
          },
        ],
      },
      {
        name: '论文摘要',
        texts: [
          {
            title: '城市里的蜜蜂',
            text: '城市绿地是传粉昆虫的重要栖息场所，但其保护作用尚缺乏定量研究。本文连续两年调查了六十处居民庭院的野生蜜蜂，并记录植被组成、管理方式及周边土地利用情况。结果表明，物种丰富程度随开花植物种类增加而提高，随修剪频率增加而下降，庭院面积没有显著影响。本地植物吸引的专性物种明显多于观赏品种。研究认为，调整日常管理措施可以有效提升城市的生态价值。',
          },
          {
            title: '屏幕阅读',
            text: '关于数字阅读与纸质阅读的比较研究尚未形成一致结论。本实验在控制阅读时间的条件下，考察阅读媒介对理解水平的影响。参与者被随机分配到纸张组或屏幕组，分别阅读叙事材料和说明材料。结果显示，纸张组对说明材料的理解成绩较高，两组在叙事材料上没有显著差异，屏幕组普遍高估自身表现。研究提示，自我监控不足可能是屏幕阅读效果较差的主要原因。',
          },
          {
            title: '河流中的塑料',
            text: '河流是塑料颗粒进入海洋的主要途径，其输送过程的季节变化仍有待阐明。本研究在平原河流沿线设置十二个监测断面，逐月采集水体和沉积物样品。分析发现，污水处理设施下游的颗粒浓度最高，强降雨之后浓度迅速上升，合成纤维约占检出总量的三分之二。因此，间断采样会明显低估年度输送总量，建议将洪水期间的观测纳入常规监测方案。',
          },
          {
            title: '古代的贸易',
            text: '本文利用税收档案和新近出土的陶瓷资料，重新考察十四世纪沿海贸易的组织方式。研究发现，中小港口发挥的作用远远超过以往学界的估计，地方商人建立了相对独立的经营网络，并在政治冲突和疾病流行期间保持运转。三个区域的比较显示，商品结构存在明显差异。上述证据对传统的经济衰退观点提出质疑，也说明考古材料与历史文献相互结合具有重要意义。',
          },
          {
            title: '更好的电池',
            text: '钠离子电池具有成本低廉、资源丰富等优势，但容量衰减问题限制了其实际应用。本文以农业废弃物为原料，采用简单的高温处理工艺制备多孔电极材料。显微分析表明，材料内部形成相互连通的结构，能够有效缓解充电过程中的体积膨胀。所得电池经过一千次循环仍保持较高容量，低温性能稳定。该方法为开发可持续的大规模储能材料提供了新的技术路线。',
          },
          {
            title: '运动与成绩',
            text: '为探讨课间体育活动对学业表现的长期影响，本研究收集了四十所学校连续五年的追踪数据，比较政策实施前后学生的成绩变化。在控制家庭背景和师资条件之后，增加活动时间的学校数学成绩显著提高，课堂注意水平同步改善，其中基础薄弱学生受益最为明显。研究结果支持运动促进认知发展的理论假设，对优化课程安排和制定教育政策具有参考价值。',
          },
        ],
      },
    ],
  },
  'zh-Hant': {
    title: '故事與論文摘要',
    groups: [
      {
        name: '故事',
        texts: [
          {
            title: '鑰匙',
            text: '搬家那天，小滿在抽屜的最裡頭找到一把鑰匙，上面還拴著一根紅線。他把家裡的門都試了一遍，哪一扇也打不開。姑姑說，沒用的東西就扔了吧。他嘴上答應著，卻悄悄把它塞進了襪子裡。等到夜裡大家都睡了，他拿著手電筒，一步一步上了閣樓。從小大人就說上面什麼也沒有，可他從來沒想過，那裡為什麼總有人在輕輕地唱歌。',
          },
          {
            title: '退潮',
            text: '潮水退了，阿青提著鞋，朝那條破船走去。沙子又濕又涼，遠處有一隻狗在追海鳥。她答應過媽媽，天黑以前一定回家。可是那條船看上去那麼近，她又想了那麼久，就頭也不回地往前走。等她終於把手放在黑黑的船板上，才聽見身後有一點很小的聲音，像是誰在慢慢地往盆裡倒水。她回過頭，來時的腳印已經不見了。',
          },
          {
            title: '新同學',
            text: '他是學期過了一半才來的，穿著一件很大的外套，連書包也沒有。老師讓他坐在我旁邊，因為全班只有我沒有同桌。頭三天，他一句話也沒說。到了第四天，他把一張紙推到我的胳膊底下，上面畫的是我，正托著下巴看窗外。我從來不知道自己的樣子那麼難過。我想了想，把紙翻過來，寫了幾個字：再畫一個老師吧。',
          },
          {
            title: '夜車',
            text: '半夜兩點多，火車忽然停了，燈也滅了。周太太醒過來，先伸手摸了摸自己的包。對面那個年輕人還是那樣坐著，把一個木盒放在腿上，兩隻手緊緊地按著。窗外只有雪和一棵很瘦的樹。她問他這是到了哪裡，他說他也不知道。過了一會兒，他又低聲問，要是有人來查，她能不能說他是她的兒子。她看了他很久，沒有說話。',
          },
          {
            title: '果園',
            text: '爺爺怎麼也不肯賣那片果園，雖然樹都老了，結的果子又小又酸。每年春天，都有一個人從城裡來問，兩個人就坐在門口喝茶，說說今年的雨。我常躲在門後偷聽，心想他們一定很討厭對方。可是有一年，那個人沒有來。爺爺等到桃花都落了，便戴上他最好的帽子，走了十里路進城，在那扇關著的門外站了很久很久。',
          },
          {
            title: '大霧',
            text: '到了中午，霧大得連船頭都看不見了。父親關了機器，叫女兒別動，用耳朵聽。她聽見水聲，聽見自己在喘氣，還聽見漁網上的水一滴一滴往下掉。忽然，在左邊很遠的地方，有一頭牛叫了一聲，可那邊本來是不該有岸的。父親的臉上看不出什麼，只把手在褲子上慢慢擦了擦，拿起槳說：不是它迷了路，就是咱們迷了路。',
          },
        ],
      },
      {
        name: '論文摘要',
        texts: [
          {
            title: '城市裡的蜜蜂',
            text: '城市綠地是傳粉昆蟲的重要棲息場所，但其保護作用尚缺乏定量研究。本文連續兩年調查了六十處居民庭院的野生蜜蜂，並記錄植被組成、管理方式及周邊土地利用情況。結果表明，物種豐富程度隨開花植物種類增加而提高，隨修剪頻率增加而下降，庭院面積沒有顯著影響。本地植物吸引的專性物種明顯多於觀賞品種。研究認為，調整日常管理措施可以有效提升城市的生態價值。',
          },
          {
            title: '螢幕閱讀',
            text: '關於數字閱讀與紙質閱讀的比較研究尚未形成一致結論。本實驗在控制閱讀時間的條件下，考察閱讀媒介對理解水平的影響。參與者被隨機分配到紙張組或螢幕組，分別閱讀敘事材料和說明材料。結果顯示，紙張組對說明材料的理解成績較高，兩組在敘事材料上沒有顯著差異，螢幕組普遍高估自身表現。研究提示，自我監控不足可能是螢幕閱讀效果較差的主要原因。',
          },
          {
            title: '河流中的塑膠',
            text: '河流是塑膠顆粒進入海洋的主要途徑，其輸送過程的季節變化仍有待闡明。本研究在平原河流沿線設定十二個監測斷面，逐月採集水體和沉積物樣品。分析發現，汙水處理設施下游的顆粒濃度最高，強降雨之後濃度迅速上升，合成纖維約佔檢出總量的三分之二。因此，間斷取樣會明顯低估年度輸送總量，建議將洪水期間的觀測納入常規監測方案。',
          },
          {
            title: '古代的貿易',
            text: '本文利用稅收檔案和新近出土的陶瓷資料，重新考察十四世紀沿海貿易的組織方式。研究發現，中小港口發揮的作用遠遠超過以往學界的估計，地方商人建立了相對獨立的經營網路，並在政治衝突和疾病流行期間保持運轉。三個區域的比較顯示，商品結構存在明顯差異。上述證據對傳統的經濟衰退觀點提出質疑，也說明考古材料與歷史文獻相互結合具有重要意義。',
          },
          {
            title: '更好的電池',
            text: '鈉離子電池具有成本低廉、資源豐富等優勢，但容量衰減問題限制了其實際應用。本文以農業廢棄物為原料，採用簡單的高溫處理工藝製備多孔電極材料。顯微分析表明，材料內部形成相互連通的結構，能夠有效緩解充電過程中的體積膨脹。所得電池經過一千次迴圈仍保持較高容量，低溫效能穩定。該方法為開發可持續的大規模儲能材料提供了新的技術路線。',
          },
          {
            title: '運動與成績',
            text: '為探討課間體育活動對學業表現的長期影響，本研究收集了四十所學校連續五年的追蹤資料，比較政策實施前後學生的成績變化。在控制家庭背景和師資條件之後，增加活動時間的學校數學成績顯著提高，課堂注意水平同步改善，其中基礎薄弱學生受益最為明顯。研究結果支援運動促進認知發展的理論假設，對最佳化課程安排和制定教育政策具有參考價值。',
          },
        ],
      },
    ],
  },
};
