import { saveFile } from './save.ts';

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 16;
const TITLE_HEIGHT = 28;
const PNG_SCALE = 3;
const KEPT_STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-dasharray',
  'opacity',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'paint-order',
];

function element(name: string, attributes: Record<string, string | number>, text = ''): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/** A copy that needs no style sheet, placed where the original stands relative to `origin`. */
function standalone(svg: SVGSVGElement, origin: DOMPoint): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll('*');
  svg.querySelectorAll('*').forEach((original, index) => {
    const style = getComputedStyle(original);
    copies[index].removeAttribute('style');
    for (const name of KEPT_STYLES) copies[index].setAttribute(name, style.getPropertyValue(name));
  });
  const { x, y, width, height } = svg.getBoundingClientRect();
  copy.removeAttribute('style');
  for (const [key, value] of Object.entries({ x: x - origin.x, y: y - origin.y, width, height })) {
    copy.setAttribute(key, String(value));
  }
  return copy;
}

/** The title, plot and legend of a `ChartFrame` as one picture, laid out as on the screen. */
function picture(figure: HTMLElement, title: string): { svg: SVGElement; width: number; height: number } {
  const plot = figure.querySelector('.chart-plot') as HTMLElement;
  const box = plot.getBoundingClientRect();
  const origin = new DOMPoint(box.x - MARGIN, box.y - MARGIN - TITLE_HEIGHT);
  const bottom = (figure.querySelector('.chart-legend') ?? plot).getBoundingClientRect().bottom;
  const titleWidth = figure.querySelector('.chart-title')?.getBoundingClientRect().width ?? 0;
  const [width, height] = [Math.max(box.width, titleWidth) + 2 * MARGIN, bottom - origin.y + MARGIN].map(
    Math.ceil,
  );
  const { fontFamily, fontSize, color } = getComputedStyle(plot);

  const svg = element('svg', {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'font-family': fontFamily,
    fill: color,
  });
  svg.append(
    element('rect', { width, height, fill: 'white' }),
    element('text', { x: MARGIN, y: MARGIN + 14, 'font-size': fontSize, 'font-weight': 600 }, title),
    standalone(plot.querySelector('svg') as SVGSVGElement, origin),
  );
  for (const entry of figure.querySelectorAll('.chart-legend li')) {
    const swatch = entry.querySelector('svg') as SVGSVGElement;
    const { right, bottom: baseline } = swatch.getBoundingClientRect();
    const place = {
      x: right + 6 - origin.x,
      y: baseline - 1 - origin.y,
      'font-size': getComputedStyle(entry).fontSize,
    };
    svg.append(standalone(swatch, origin), element('text', place, entry.textContent));
  }
  return { svg, width, height };
}

/** Saves a chart, always in the light colours, which suit a report. */
export async function saveChart(figure: HTMLElement, title: string, format: 'svg' | 'png'): Promise<void> {
  figure.dataset.theme = 'light';
  const { svg, width, height } = picture(figure, title);
  delete figure.dataset.theme;
  const source = new XMLSerializer().serializeToString(svg);
  if (format === 'svg') return saveFile(`${title}.svg`, new Blob([source], { type: 'image/svg+xml' }));

  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  saveFile(`${title}.png`, await canvas.convertToBlob());
}
