import { addText, editor, expect, expectAccessible, paste, savedBy, test } from './helpers.ts';
import { press, reach } from './keyboard.ts';

const library = (page) => page.getByRole('complementary', { name: 'Library' });
const entry = (page, name) => library(page).getByRole('button', { name, exact: true });

/** The wording of every text that the database holds. */
const stored = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('wendu'));
    const texts = await result(database.transaction('texts').objectStore('texts').getAll());
    database.close();
    return texts.map(({ title, text }) => `${title}: ${text}`).sort();
  });

async function restore(page, file) {
  await page.getByRole('button', { name: 'Back up or erase' }).click();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
}

test('texts survive a reload, and deleting can be undone @offline', async ({ page, open }) => {
  await open();
  await addText(page, 'First', 'One fine day.');
  await addText(page, 'Second', '今天天气很好。');
  await expect.poll(() => stored(page)).toHaveLength(2);
  await page.getByRole('button', { name: 'Delete “First”' }).click();
  await expect.poll(() => stored(page)).toEqual(['Second: 今天天气很好。']);
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect.poll(() => stored(page)).toHaveLength(2);
  await page.reload();
  await expect(editor(page)).toHaveText('今天天气很好。');
  await entry(page, 'First').click();
  await expect(editor(page)).toHaveText('One fine day.');
});

test('two tabs see each other, and neither overwrites the other', async ({ page, context, open }) => {
  await open();
  await addText(page, 'Shared', 'The first wording.');
  await expect.poll(() => stored(page)).toEqual(['Shared: The first wording.']);
  const second = await context.newPage();
  await second.goto(page.url());
  await paste(second, 'The second wording.');
  await expect(editor(page)).toHaveText('The second wording.');

  // A tab that the browser had put to sleep hears nothing.
  await second.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await paste(second, 'Unheard.');
  await expect.poll(() => stored(page)).toEqual(['Shared: Unheard.']);
  await paste(page, 'The last wording.');
  await expect
    .poll(() => stored(page))
    .toEqual(['Shared (from another tab): Unheard.', 'Shared: The last wording.']);
});

test('a write that fails midway changes nothing, is reported, and is made good later', async ({
  page,
  open,
}) => {
  await open();
  await addText(page, 'Kept', 'Safe and sound.');
  await expect.poll(() => stored(page)).toEqual(['Kept: Safe and sound.']);
  await page.evaluate(() => {
    window.commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  await paste(page, 'Not saved yet.');
  await expect(page.getByRole('alert')).toContainText('Make a backup');
  expect(await stored(page)).toEqual(['Kept: Safe and sound.']);
  await page.evaluate(() => {
    IDBTransaction.prototype.commit = window.commit;
  });
  await addText(page, 'Later', 'Saved again.');
  await expect.poll(() => stored(page)).toEqual(['Kept: Not saved yet.', 'Later: Saved again.']);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('with storage blocked, the page says so and works in memory', async ({ page, open }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, 'localStorage', { get: refuse });
  });
  await open();
  await expect(page.getByRole('alert')).toContainText('not letting Wendu save');
  await paste(page, 'The cat sat on the mat and looked at the rain.');
  await expect(page.getByText('Reading grade')).toBeVisible();
});

test('a full store is named as such', async ({ page, context, open }) => {
  await open();
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize: 1 });
  await paste(page, 'There is no room for this.');
  await expect(page.getByRole('alert')).toContainText('storage is full');
});

test('what the browser clears away under an open page is saved again', async ({ page, context, open }) => {
  await open();
  await addText(page, 'Kept', 'Safe and sound.');
  await expect.poll(() => stored(page)).toHaveLength(1);
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', {
    origin: new URL(page.url()).origin,
    storageTypes: 'indexeddb',
  });
  await addText(page, 'Later', 'Saved too.');
  await expect.poll(() => stored(page)).toEqual(['Kept: Safe and sound.', 'Later: Saved too.']);
});

test('a later release may upgrade the database, and the page then says that it cannot save', async ({
  page,
  open,
}) => {
  await open();
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.open('wendu', 99).addEventListener('success', () => resolve(0))),
  );
  await paste(page, 'Typed too late.');
  await expect(page.getByRole('alert')).toContainText('A newer Wendu');
});

test('the page does not wait for ever for a database that does not open', async ({ page, open }) => {
  await page.addInitScript(() => {
    // A request that another connection holds up keeps every later request waiting.
    indexedDB.open('wendu', 1).onsuccess = ({ target }) => {
      window.holder = target.result;
    };
    indexedDB.deleteDatabase('wendu');
  });
  await open();
  await paste(page, 'Typed meanwhile.');
  await expect(page.getByRole('alert')).toContainText('not letting Wendu save');
  await page.evaluate(() => window.holder.close());
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await stored(page)).toEqual([': Typed meanwhile.']);
});

test('an emptied text goes when she leaves it', async ({ page, open }) => {
  await open();
  await paste(page, 'Gone soon.');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await addText(page, 'Next', 'Here to stay.');
  await expect.poll(() => stored(page)).toEqual(['Next: Here to stay.']);
});

test('on a projector the library is a drawer that the keyboard opens and leaves', async ({ page, open }) => {
  await open();
  for (const title of ['One', 'Two']) await addText(page, title, `${title} went by.`);
  await page.setViewportSize({ width: 1024, height: 768 });
  const toggle = page.getByRole('button', { name: 'Library' });
  await press(toggle);
  await press(page.getByRole('button', { name: 'New text' }), 'Escape');
  await expect(toggle).toBeFocused();
  await press(toggle);
  await press(entry(page, 'One'));
  await expect(library(page)).toBeHidden();
  await expect(page.getByRole('textbox', { name: 'Title', exact: true })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(editor(page)).toBeFocused();
  await expect(editor(page)).toHaveText('One went by.');
});

test('one file backs everything up, and one action erases it @offline', async ({ page, open }) => {
  await open();
  await addText(page, '課文', '今天天氣很好。');
  await press(page.getByRole('button', { name: 'Back up or erase' }));
  await expectAccessible(page);
  const { name, bytes } = await savedBy(page.getByRole('button', { name: 'Save a backup' }));
  await page.evaluate(() => sessionStorage.setItem('wendu-summary', '{}'));
  await press(page.getByRole('button', { name: 'Erase everything' }));
  await reach(page.getByRole('button', { name: 'Erase now' }));
  await page.keyboard.press('Enter');
  await expect(library(page)).toContainText('Your texts will be listed here');
  expect(await stored(page)).toEqual([]);
  expect(await page.evaluate(() => sessionStorage.getItem('wendu-summary'))).toBeNull();

  await restore(page, { name, mimeType: 'application/json', buffer: bytes.subarray(0, bytes.length - 20) });
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.keyboard.press('Escape');
  await restore(page, { name, mimeType: 'application/json', buffer: bytes });
  await expect.poll(() => stored(page)).toEqual(['課文: 今天天氣很好。']);
});

test('a version 1 backup opens, and all that it holds is in use', async ({ page, open }) => {
  await open();
  await restore(page, 'src/ui/library/fixtures/backup-v1.json');
  await expect(page.getByText('Restored 4 texts')).toBeVisible();
  await page.keyboard.press('Escape');
  await entry(page, '小河').click();
  await expect(page.getByRole('table', { name: 'Before and after' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Mark 蜿蜒 again' })).toBeVisible();
  await entry(page, 'The Kite').click();
  await expect(page.getByText('On your own scale')).toBeVisible();
  await entry(page, '摸球').click();
  await page.getByRole('link', { name: 'Probability' }).click();
  await expect(page.locator('.answer-value')).toContainText(/3\D*7/);
});

test('the list is one stop for Tab, and keeps the focus when a text is deleted', async ({ page, open }) => {
  await open();
  for (const title of ['One', 'Two', 'Three']) await addText(page, title, `${title} went by.`);
  const row = (name) => page.getByRole('button', { name, exact: true });
  await row('One').focus();
  await page.keyboard.press('ArrowDown');
  await expect(row('Two')).toBeFocused();
  await expect(page.locator('.library-open[tabindex="0"]')).toHaveCount(1);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(row('Two')).toHaveCount(0);
  await expect(row('Three')).toBeFocused();
});
