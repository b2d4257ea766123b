import { parseArgs } from 'node:util';

export interface Options {
  port: number;
  host: string;
  open: boolean;
  help: boolean;
  version: boolean;
}

export const EVERY_ADDRESS = '0.0.0.0';
const LOOPBACK = '127.0.0.1';
const DEFAULT_PORT = '4173';

export const HELP = `Usage: hitbox-lab [--port N] [--host [ADDRESS]] [--open]

Serves Hitbox Lab and prints its address.

  --port N          the port to listen on (${DEFAULT_PORT}); 0 picks a free one
  --host [ADDRESS]  let other devices in, on one address or on all of them
  --open            open the page in the browser
  --help            show this text
  --version         show the version`;

/** Throws an error that says what is wrong with the arguments. */
export function readOptions(args: string[]): Options {
  // parseArgs has no optional values, so a bare --host is given one first.
  const isBareHost = (arg: string, at: number): boolean =>
    arg === '--host' && (args[at + 1] ?? '-').startsWith('-');
  const { values } = parseArgs({
    args: args.map((arg, at) => (isBareHost(arg, at) ? `--host=${EVERY_ADDRESS}` : arg)),
    options: {
      port: { type: 'string', short: 'p', default: DEFAULT_PORT },
      host: { type: 'string', default: LOOPBACK },
      open: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
      version: { type: 'boolean', short: 'v', default: false },
    },
  });
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${values.port}".`);
  }
  return { ...values, host: values.host || LOOPBACK, port: Number(values.port) };
}
