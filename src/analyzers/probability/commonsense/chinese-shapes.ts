// What is true of the figures, solids and functions that problems put on cards.

/** A class, and things known to be in it or outside it. It is used only if every thing in a problem is one or the other. */
interface ShapeClass {
  words: string[];
  yes: string[];
  no: string[];
}

function sorting(words: string, all: string, members: string): ShapeClass {
  const yes = members.split(' ');
  return { words: words.split(' '), yes, no: all.split(' ').filter((name) => !yes.includes(name)) };
}

const BOTH = '线段 圆 圆形 矩形 长方形 菱形 正方形 正四边形 正六边形 正八边形 正十边形 正十二边形';
const MIRRORED =
  '角 等腰三角形 等边三角形 正三角形 等腰直角三角形 等腰梯形 正五边形 正七边形 正九边形 扇形 半圆 五角星 正五角星';
const REGULAR =
  '正三角形 等边三角形 正方形 正四边形 正五边形 正六边形 正七边形 正八边形 正九边形 正十边形 正十二边形';
const SOLIDS = '正方体 长方体 圆柱 圆锥 球 球体 三棱柱 三棱锥 四棱锥 圆台';
/** Those whose front view does not depend on which way they face. */
const UPRIGHT = '正方体 长方体 圆柱 圆锥 球 球体 三棱柱 圆台';

export const SHAPE_CLASSES: ShapeClass[] = [
  sorting('轴对称 线对称', `${BOTH} ${MIRRORED} 平行四边形 直角梯形`, `${BOTH} ${MIRRORED}`),
  sorting(
    '中心对称 点对称',
    `${BOTH} ${MIRRORED} 平行四边形 三角形 直角三角形 梯形 直角梯形`,
    `${BOTH} 平行四边形`,
  ),
  sorting('铺满 镶嵌 密铺', REGULAR, '正三角形 等边三角形 正方形 正四边形 正六边形'),
  sorting('柱体', SOLIDS, '正方体 长方体 圆柱 三棱柱'),
  sorting('锥体', SOLIDS, '圆锥 三棱锥 四棱锥'),
  ...['主', '左'].flatMap((side) => [
    sorting(`${side}视图是三角形 ${side}视图为三角形`, UPRIGHT, '圆锥'),
    sorting(`${side}视图是圆 ${side}视图为圆`, SOLIDS, '球 球体'),
    sorting(`${side}视图是矩形 ${side}视图为矩形`, UPRIGHT, '正方体 长方体 圆柱 三棱柱'),
  ]),
  sorting('俯视图是圆 俯视图为圆', SOLIDS, '圆柱 圆锥 球 球体 圆台'),
];
