const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

const isUsable = (element: Element): boolean =>
  element.getClientRects().length > 0 && !element.matches(':disabled');

/** An element's ancestors, nearest first, each with the place among its children that leads to the element. */
function trailOf(element: Element): [parent: HTMLElement, place: number][] {
  const parent = element.parentElement;
  return parent ? [[parent, [...parent.children].indexOf(element)], ...trailOf(parent)] : [];
}

/** The control now at the end of a trail or after it, else the one before, else a region that takes the focus. */
function heirOf(trail: ReturnType<typeof trailOf>): HTMLElement | undefined {
  for (const [parent, place] of trail.filter(([each]) => isUsable(each))) {
    // A dialog or a toast has no neighbours: the end of the page would be a strange place to go on from.
    if (parent.matches('body, .toasts')) return document.querySelector<HTMLElement>('.panel') ?? undefined;
    const controls = [...parent.querySelectorAll<HTMLElement>(CONTROLS)].filter(
      (control) => control.tabIndex >= 0 && isUsable(control),
    );
    const later = [...parent.children].slice(place);
    const heir =
      controls.find((control) => later.some((child) => child.contains(control))) ?? controls.at(-1);
    if (heir || parent.hasAttribute('tabindex')) return heir ?? parent;
  }
  return undefined;
}

/** When the control that has the keyboard is removed, hidden or disabled, the keyboard goes on from its place. */
export function keepFocus(): void {
  let byKeyboard = false;
  let last: { control: Element; trail: ReturnType<typeof trailOf> } | undefined;
  const remember = (): void => {
    const control = document.activeElement;
    last =
      byKeyboard && control && control !== document.body ? { control, trail: trailOf(control) } : undefined;
  };
  for (const type of ['keydown', 'pointerdown']) {
    const listener = (): void => {
      byKeyboard = type === 'keydown';
      remember();
    };
    document.addEventListener(type, listener, true);
  }
  document.addEventListener('focusin', remember);
  new MutationObserver(() => {
    // Looking at the editor would force a layout at every keystroke, and it is never removed.
    if (last && !last.control.matches('.cm-content') && !isUsable(last.control)) heirOf(last.trail)?.focus();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled', 'data-drawer'] });
}
