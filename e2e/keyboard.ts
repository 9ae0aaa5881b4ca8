import { expect, type Locator } from '@playwright/test';

// Works the page by keys alone. Each step fails if its control cannot be reached, or the focus is unseen or lost.

const MOST_STOPS = 150;

/** Runs in the page: the key that leads towards `target`, or null once it has the focus. */
function keyTowards(target: Element): string | null {
  const focused = document.activeElement ?? document.body;
  if (focused === target) return null;
  if (focused.matches(':focus-visible')) {
    const framed = [focused, focused.closest('.segmented label, .sheet:has(.cm-content:focus)')];
    if (!framed.some((each) => each && getComputedStyle(each).outlineStyle !== 'none'))
      throw new Error(`The focus is unseen on ${focused.outerHTML.slice(0, 200)}`);
  }
  const isAfter = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  // Tab stops once in a group of radio buttons, and once in the library's list.
  const group = target.closest('[role=radiogroup], .library-list');
  if (group?.contains(focused) && focused.matches('input, .library-open'))
    return isAfter ? 'ArrowDown' : 'ArrowUp';
  const entry = group?.querySelector(':checked, .library-open[tabindex="0"]') ?? target;
  return focused.compareDocumentPosition(entry) & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
}

export async function reach(control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  const target = await control.elementHandle();
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    const key = await target?.evaluate(keyTowards);
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The keyboard does not reach ${control}`);
}

export async function press(control: Locator, key = 'Enter'): Promise<void> {
  await reach(control);
  await control.page().keyboard.press(key);
  await expect(control.page().locator(':focus')).toBeVisible();
}

export async function type(field: Locator, text: string): Promise<void> {
  await press(field, 'ControlOrMeta+a');
  await field.page().keyboard.insertText(text);
}

export async function choose(select: Locator, label: string): Promise<void> {
  await reach(select);
  const steps = await select.evaluate(
    ({ options, selectedIndex }: HTMLSelectElement, wanted) =>
      [...options].findIndex((option) => option.label === wanted) - selectedIndex,
    label,
  );
  for (let step = 0; step < Math.abs(steps); step++)
    await select.page().keyboard.press(steps > 0 ? 'ArrowDown' : 'ArrowUp');
  await expect(select.locator(':checked')).toHaveText(label);
}
