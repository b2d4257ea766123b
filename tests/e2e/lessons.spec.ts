import type { Frame, Page } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { isQuestion, rightChoice, type Lesson, type Step } from '../../src/views/lessons/lesson.ts';
import {
  boxOf,
  dragBox,
  expect,
  expectAccessible,
  messagesOf,
  mouseDrag,
  pathOf,
  press,
  scrollersIn,
  swipe,
  test,
} from './lab.ts';

const COURSE = new URL('../../src/views/lessons/course/', import.meta.url);
const LESSONS: Lesson[] = await Promise.all(
  readdirSync(COURSE)
    .sort()
    .map(async (file) => (await import(new URL(file, COURSE).href)).default),
);

/** Solves a step as a learner would: by a button, or by whichever control its solution needs. */
async function solve(scope: Page | Frame, step: Step) {
  if (isQuestion(step)) return press(scope, rightChoice(step).replaceAll('`', ''));

  const { scene } = step;
  const wanted = step.solution(scene);
  for (const [index, { name, x, y, angle, hitbox }] of wanted.boxes.entries()) {
    const before = scene.boxes[index];
    if (x !== before.x || y !== before.y) await dragBox(scope, name, x, y);
    else if (angle !== before.angle) await scope.getByLabel('Turn').fill(String(angle));
    else if (hitbox?.width !== before.hitbox?.width) await press(scope, 'cockpit');
  }
  if (wanted.reading !== scene.reading) await scope.getByLabel('All four hold').check();
  if (wanted.touching !== scene.touching) await scope.getByLabel('Miss (<)').check();
  if (wanted.checks !== scene.checks)
    await scope.getByLabel(wanted.checks[0].join(' against ')).check();
  if (wanted.fps !== scene.fps)
    await scope.getByLabel('Frames a second').selectOption(`${wanted.fps}`);
}

const expectFeedback = (scope: Page | Frame, kind: string) =>
  expect(scope.locator('.feedback')).toHaveAttribute('data-feedback', kind);

test('the whole course can be played, fits a laptop, and ends in Check my code', async ({
  page,
  open,
}) => {
  test.slow();
  await open('view=lessons');
  await page.getByRole('link', { name: 'Start' }).click();
  for (const step of LESSONS.flatMap((lesson) => lesson.steps)) {
    await test.step(step.id, async () => {
      await expect(page.locator('.ask')).toHaveText(step.text.replaceAll('`', ''));
      await solve(page, step);
      await expectFeedback(page, 'solved');
      expect(await scrollersIn(page)).toEqual([]);
      await page.locator('.next').click();
    });
  }
  await expect(page).toHaveURL(/view=check/);
  await open('view=lessons');
  await expect(page.getByText('✓ Done')).toHaveCount(LESSONS.length);
});

for (const { id, steps } of LESSONS) {
  test(`${id} fits a sandboxed 600 × 400 embed, which tells its host`, async ({ page, embed }) => {
    const frame = await embed(`view=lessons&lesson=${id}`);
    for (const [at, step] of steps.entries()) {
      if (at > 0) await frame.getByRole('link', { name: 'Next' }).click();
      expect(await scrollersIn(frame), step.id).toEqual([]);
      await solve(frame, step);
      await expect(frame.getByRole('link', { name: `Step ${at + 1}, solved` })).toBeVisible();
      expect(await scrollersIn(frame), step.id).toEqual([]);
    }
    await expect
      .poll(() => messagesOf(page, 'solved'))
      .toMatchObject(steps.map((step) => ({ kind: 'step', lesson: id, step: step.id })));
  });
}

test('a narrow embed takes no focus, and asks for a height that shows everything', async ({
  page,
  embed,
}) => {
  const frame = await embed('view=lessons&lesson=touching&step=strict', 320, 250);
  expect(await frame.evaluate(() => document.activeElement?.tagName)).toBe('BODY');
  const scrollersAtAskedHeight = async () => {
    const height = String((await messagesOf(page, 'resize')).at(-1)?.height);
    await page.locator('iframe').evaluate((it, value) => it.setAttribute('height', value), height);
    return scrollersIn(frame);
  };
  await expect.poll(scrollersAtAskedHeight).toEqual([]);
  await frame.getByRole('button', { name: 'Show me' }).click();
  await expect.poll(scrollersAtAskedHeight).toEqual([]);
  expect((await messagesOf(page, 'resize')).at(-1)?.height).toBeLessThan(720);
});

test('a drag is judged where it ends', async ({ page, open }) => {
  await open('view=lessons&lesson=intervals');
  await mouseDrag(page, ...(await pathOf(page, 'A', 180, 0)), { release: false });
  const [, past] = await pathOf(page, 'A', 300, 0);
  await page.mouse.move(past.x, past.y);
  await page.mouse.up();
  await expect(page.locator('.feedback')).toContainText('gap of 30');
});

test('a step can be solved by keyboard, and the next one takes the focus', async ({
  page,
  open,
}) => {
  await open('view=lessons&lesson=intervals');
  await page.locator('[data-box="A"]').focus();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press('Shift+ArrowRight');
  await expectFeedback(page, 'solved');
  await page.getByRole('link', { name: 'Next' }).press('Enter');
  await expect(page.locator('.ask')).toBeFocused();
  await expect(page).toHaveURL(/lesson=intervals&step=right-edge/);
});

test('two tabs add to the same progress', async ({ page, open, site, context }) => {
  await open('view=lessons&lesson=inside&step=equal');
  const other = await context.newPage();
  await other.goto(`${site}#view=lessons&lesson=inside&step=still-a-hit`);
  await other.getByRole('button', { name: 'Yes' }).click();
  await expect(page.getByRole('link', { name: 'Step 2, solved' })).toBeVisible();
  await page.getByRole('button', { name: 'Yes' }).click();
  await expect(other.getByRole('link', { name: /solved/ })).toHaveCount(2);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test('a finger solves a step, and nothing spills sideways', async ({ page, open }) => {
    await open('view=lessons&lesson=two-axes&step=four-ways');
    await swipe(page, ...(await pathOf(page, 'A', 40, 20)));
    await expectFeedback(page, 'solved');
    await expect(page.locator('.feedback')).toBeInViewport({ ratio: 0.9 });
    expect((await boxOf(page, 'A')).slice(2)).toEqual([70, 60]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

for (const theme of ['light', 'dark']) {
  test(`the contents and each kind of step are accessible in the ${theme} theme`, async ({
    page,
    open,
  }) => {
    await open(`view=lessons&theme=${theme}`);
    await expectAccessible(page);
    for (const link of ['turning-it-round', 'hitboxes&step=fit', 'tunnelling&step=when&embed=1']) {
      await open(`view=lessons&theme=${theme}&lesson=${link}`);
      await page.getByRole('button', { name: 'Show me' }).click();
      await expectAccessible(page);
    }
  });
}
