import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../support/chromium.ts';
import { findProgram } from '../support/programs.ts';

type Point = { x: number; y: number };

/** The little that the smoke test asks of a browser. Playwright drives neither of Debian's others. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of an expression in the page, or in its first frame. */
  evaluate(expression: string, inFrame?: boolean): Promise<unknown>;
  drag(from: Point, to: Point): Promise<unknown>;
  close(): Promise<unknown>;
}

async function throughPuppeteer(options: Parameters<typeof puppeteer.launch>[0]): Promise<Driver> {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: { width: 1100, height: 700 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression, inFrame) => page.frames()[inFrame ? 1 : 0].evaluate(expression),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function throughWebKitDriver(): Promise<Driver> {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x900x24', 'WebKitWebDriver', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const stop = () => driver.pid && process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => send('/status')).toPass({ timeout: 30_000 });
    base += `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => send('/url', { url }),
    async evaluate(expression, inFrame) {
      if (inFrame) await send('/frame', { id: 0 });
      try {
        return await send('/execute/sync', { script: `return (${expression})`, args: [] });
      } finally {
        if (inFrame) await send('/frame', { id: null });
      }
    },
    drag(from, to) {
      const actions = [
        { type: 'pointerMove', ...from },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', ...to },
        { type: 'pointerUp', button: 0 },
      ];
      return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}

const firefox = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');

export const BROWSERS = {
  Chromium: {
    isInstalled: true,
    start() {
      const { executablePath, args } = chromiumOptions();
      // Chromium refuses to run as root with its sandbox on.
      const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
      return throughPuppeteer({
        executablePath,
        args: [...args, '--disable-component-update', ...asRoot],
      });
    },
  },
  Firefox: {
    isInstalled: Boolean(firefox),
    start: () => throughPuppeteer({ browser: 'firefox', executablePath: firefox }),
  },
  WebKitGTK: {
    isInstalled: Boolean(findProgram('WebKitWebDriver') && findProgram('xvfb-run')),
    start: throughWebKitDriver,
  },
};
