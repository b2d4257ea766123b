import { expect, it } from 'vitest';
import { readOptions } from '../../src/cli/options.ts';

it.each([
  [[], { host: '127.0.0.1', port: 4173, open: false }],
  [['--port', '80', '--open'], { port: 80, open: true }],
  [['--host'], { host: '0.0.0.0' }],
  [['--host', '--port=0'], { host: '0.0.0.0', port: 0 }],
  [['--host', '::1'], { host: '::1' }],
])('reads %j', (args, options) => expect(readOptions(args)).toMatchObject(options));

it.each([
  [['--port', 'abc'], 'whole number'],
  [['--port', '70000'], '65535'],
  [['--prot', '1'], '--prot'],
])('refuses %j', (args, words) => expect(() => readOptions(args)).toThrow(words));
