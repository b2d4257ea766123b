import type { Page } from '@playwright/test';
import { runInNewContext } from 'node:vm';
import { BOX_FORMS, LANGUAGES } from '../../src/formula/styles.ts';
import { dragBox, expect, expectAccessible, scrollersIn, test } from './lab.ts';

const PAIR = 'box=A,10,10,50,60&box=B,100,20,70,30';

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

test('the marks follow a drag, and nothing under them moves', async ({ page, open }) => {
  await open(PAIR);
  await openTab(page, 'Code');
  const marks = page.locator('[data-mark] small');
  const copy = page.getByRole('button', { name: 'Copy', exact: true });
  await expect(marks).toHaveText(['true', 'false', 'never reached', 'never reached']);
  const before = await copy.boundingBox();
  await dragBox(page, 'A', 70, 10);
  await expect(marks).toHaveText(['true', 'true', 'true', 'true']);
  expect(await copy.boundingBox()).toEqual(before);

  await page.locator('[data-mark]').first().focus();
  await expect(page.locator('[data-lit]')).toHaveCount(2);
});

test('the copied test passes under the copied code', async ({ page, context, open }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open('form=centre&box=A,0,0,50,60,hitbox:5:5:20:20&box=B,25,10,70,30');
  await openTab(page, 'Code');
  let program = '';
  for (const name of ['Copy', 'Copy this scene as a test']) {
    await page.getByRole('button', { name, exact: true }).click();
    program += await page.evaluate(() => navigator.clipboard.readText());
  }
  expect(program).toContain('\n  return (\n    a.cx ');
  expect(runInNewContext(`${program}; overlaps(a, b)`)).toBe(true);
});

test('choices go into the link, and y up turns the stage over', async ({ page, open }) => {
  await open(PAIR);
  await openTab(page, 'Code');
  await page.getByLabel('Language').selectOption('lua');
  await page.getByLabel('y up').check();
  await expect(page.locator('pre')).toContainText('bottom-left corner');
  await expect(page.locator('g[transform="scale(1 -1)"]').first()).toBeAttached();
  await expect(page).toHaveURL(/lang=lua/);
});

test('on a phone no line of code wraps or scrolls sideways', async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open('reading=inside&containment=inclusive&box=A,0,0,9,9,hitbox:1:1:2:2&box=B,0,0,5,5');
  await openTab(page, 'Code');
  for (const language of LANGUAGES) {
    await page.getByLabel('Language').selectOption(language);
    for (const form of BOX_FORMS) {
      await page.getByLabel('How a box is stored').selectOption(form);
      const wrapped = await page
        .locator('pre > span')
        .evaluateAll((lines) =>
          lines.filter((line) => line.clientHeight > 28).map((line) => line.textContent),
        );
      expect(wrapped).toEqual([]);
    }
  }
  expect(await scrollersIn(page)).not.toContain('PRE.listing');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test('the words beside the comparisons never cover the code', async ({ page, open }) => {
  await open(PAIR);
  await openTab(page, 'Code');
  for (const language of ['javascript', 'python', 'gdscript']) {
    await page.getByLabel('Language').selectOption(language);
    const line = page.locator('[data-mark]').nth(2);
    const room = await line.evaluate((element) => {
      const code = document.createRange();
      code.selectNodeContents(element);
      code.setEnd(element, element.childNodes.length - 1);
      const word = element.querySelector('small')?.getBoundingClientRect();
      return (word?.left ?? 0) - code.getBoundingClientRect().right;
    });
    expect(room).toBeGreaterThan(2);
  }
});

test('picking an engine changes the verdict, by keyboard too', async ({ page, open }) => {
  await open('box=A,0,0,50,50&box=B,50,0,50,50');
  await openTab(page, 'Engines');
  const stage = page.locator('svg[data-stage]');
  await page.getByLabel('Rect2.intersects, encloses').check();
  await expect(stage).toHaveAttribute('data-state', 'clear');
  await page.keyboard.press('ArrowDown');
  await expect(stage).toHaveAttribute('data-state', 'collision');
});

for (const theme of ['light', 'dark']) {
  test(`both panels are accessible in the ${theme} theme`, async ({ page, open }) => {
    await open(`theme=${theme}&touching=miss&box=A,0,0,50,50&box=B,50,0,50,50`);
    for (const name of ['Code', 'Engines']) {
      await openTab(page, name);
      await expectAccessible(page);
    }
  });
}
