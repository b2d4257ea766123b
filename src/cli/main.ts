#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { EVERY_ADDRESS, HELP, readOptions, type Options } from './options.ts';
import { serve } from './serve.ts';

// Once built, this file is dist/lib/cli/main.js.
const PAGE_FOLDER = fileURLToPath(new URL('../..', import.meta.url));
const PACKAGE_FILE = new URL('../../../package.json', import.meta.url);

async function run(options: Options): Promise<void> {
  if (options.help) return console.log(HELP);
  if (options.version) {
    const { version } = JSON.parse(readFileSync(PACKAGE_FILE, 'utf8')) as { version: string };
    return console.log(version);
  }
  const server = await serve(PAGE_FOLDER, options.port, options.host).catch(
    (error: NodeJS.ErrnoException) => {
      throw new Error(listenProblem(error, options));
    },
  );
  const { port } = server.address() as AddressInfo;
  const [first, ...others] = hostsOf(options.host).map((host) => `http://${host}:${port}/`);
  console.log(`Hitbox Lab is at ${first}`);
  for (const other of others) console.log(`On this network:  ${other}`);
  if (options.open) openBrowser(first);
}

function hostsOf(host: string): string[] {
  if (host !== EVERY_ADDRESS) return [host.includes(':') ? `[${host}]` : host];
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['127.0.0.1', ...outward.map(({ address }) => address)];
}

function listenProblem(error: NodeJS.ErrnoException, { port, host }: Options): string {
  if (error.code === 'EADDRINUSE') {
    return `Port ${port} is already in use. Choose another with --port N, or a free one with --port 0.`;
  }
  if (error.code === 'EACCES') return `Port ${port} needs more rights. Choose one above 1023.`;
  return `Cannot listen on "${host}": it is not an address of this computer (${error.code}).`;
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('No browser could be started. Open the address yourself.'))
    .unref();
}

try {
  await run(readOptions(process.argv.slice(2)));
} catch (error) {
  console.error(`hitbox-lab: ${error instanceof Error ? error.message : String(error)}`);
  console.error('Run hitbox-lab --help for the options.');
  process.exitCode = 1;
}
