import { expect, test } from '../e2e/lab.ts';

const WINDOWS = 3;
const WINDOW_MS = 1200;
// A 60 Hz screen that drops one frame in a window still counts.
const LEAST_FRAMES_A_SECOND = 59;

test('Crowd: moving, colliding and drawn', async ({ page, open }) => {
  // The crowd is drawn only after it has moved and been searched, so drawings are what is counted.
  await page.addInitScript(`
    drawings = 0;
    const { prototype } = CanvasRenderingContext2D;
    const put = prototype.putImageData;
    prototype.putImageData = function (...args) { drawings++; put.apply(this, args); };
  `);
  const session = await page.context().newCDPSession(page);

  async function sample() {
    const { metrics } = await session.send('Performance.getMetrics');
    const busy = 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
    const [frames, now] = await page.evaluate<number[]>('[drawings, performance.now()]');
    return { busy, frames, now };
  }

  async function medianWindow() {
    const windows = [];
    for (let index = 0; index < WINDOWS; index++) {
      const before = await sample();
      await page.waitForTimeout(WINDOW_MS);
      const after = await sample();
      const frames = after.frames - before.frames;
      windows.push({
        rate: (1000 * frames) / (after.now - before.now),
        busy: (after.busy - before.busy) / frames,
      });
    }
    return windows.sort((a, b) => a.rate - b.rate)[(WINDOWS - 1) / 2];
  }

  const rows: Record<string, unknown> = {};
  for (const spread of ['uniform', 'clustered', 'mixed']) {
    await open(`view=crowd&method=tuned&count=10&spread=${spread}`);
    await page.locator('.plot[aria-busy=false]').waitFor({ timeout: 0 });
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const slider = page.getByRole('slider', { name: 'Boxes' });
    for (const [key, count] of [
      ['End', '100,000'],
      ['ArrowLeft', '50,000'],
    ]) {
      await slider.press(key);
      await expect(slider).toHaveAttribute('aria-valuetext', count);
      await page.waitForTimeout(500);
      const { rate, busy } = await medianWindow();
      rows[`${count} ${spread}`] = {
        'frames a second': Number(rate.toFixed(1)),
        'main thread ms a frame': Number(busy.toFixed(1)),
        'times that fits in a frame': Number((1000 / 60 / busy).toFixed(1)),
        '60 a second met': rate >= LEAST_FRAMES_A_SECOND,
      };
    }
    await session.send('Performance.disable');
  }
  console.table(rows);
});
