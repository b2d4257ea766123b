import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram } from './programs.ts';

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function find() {
  return (
    process.env.CHROMIUM_PATH ??
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    [...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}

function install() {
  const canUseApt = process.getuid?.() === 0 && findProgram('apt-get');
  const command = canUseApt
    ? 'apt-get update && apt-get install -y --no-install-recommends chromium fonts-dejavu-core'
    : 'npx playwright install chromium';
  console.log(`Chromium was not found. Installing it: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return find();
}

/** Launch options for the Chromium in CHROMIUM_PATH or on the PATH, installing one if need be. */
export function chromiumOptions() {
  const executablePath = find() ?? install();
  if (!executablePath) throw new Error('No Chromium. Install it, or set CHROMIUM_PATH to yours.');
  return { executablePath, args: ['--disable-quic'] };
}
