// Asks the real engines about every ordered pair of a set of boxes, and saves their answers.
// Each probe reads boxes.txt and prints `name|version|calls|overlap answers|contains answers`.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROBES = fileURLToPath(new URL('probes', import.meta.url));
const FIXTURE = new URL('../fixtures/engines.json', import.meta.url);
const JAVAFX = '/usr/share/java/javafx-base.jar:/usr/share/java/javafx-graphics.jar';

const COMMANDS = {
  pygame: '/usr/bin/python3 pygame_rect.py',
  godot: 'godot3-server -s rect2.gd',
  libraries: `node "${PROBES}/libraries.mjs"`,
  sdl2: 'gcc sdl.c $(pkg-config --cflags --libs sdl2) && ./a.out',
  sdl3: 'gcc -DSDL3 sdl.c $(pkg-config --cflags --libs sdl3) && ./a.out',
  java: `java -cp ${JAVAFX} Rectangles.java`,
};

// Corners in 0..3 give every order that edges can take, zero sizes included.
const spans = [0, 1, 2, 3].flatMap((start) =>
  [0, 1, 2, 3].filter((end) => end >= start).map((end) => [start, end - start]),
);
// These tell whole numbers, 32-bit numbers and 64-bit numbers apart.
const fractionalSpans = [-1.5, -0.7, 0.1, 0.3, 0.7, 0.8, 0.9, 999999.1, 999999.31].flatMap(
  (start) => [0.1, 0.2, 0.6, 1.6].map((size) => [start, size]),
);
const boxes = [
  ...spans.flatMap(([x, width]) => spans.map(([y, height]) => [x, y, width, height])),
  ...fractionalSpans.map(([x, width]) => [x, 0, width, 3]),
  ...fractionalSpans.map(([y, height]) => [0, y, 3, height]),
];

/** Eight answers to a byte, the first in the lowest bit. */
function packed(answers) {
  if (answers.length !== boxes.length ** 2) throw new Error('A probe missed some pairs.');
  const bytes = Buffer.alloc(Math.ceil(answers.length / 8));
  for (let at = 0; at < answers.length; at++) bytes[at >> 3] |= Number(answers[at]) << (at % 8);
  return bytes.toString('base64');
}

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !(name in COMMANDS));
if (unknown)
  throw new Error(`No probe "${unknown}". Choose from ${Object.keys(COMMANDS).join(', ')}.`);

// Engines that are not asked again keep their answers.
const engines = chosen.length > 0 ? JSON.parse(readFileSync(FIXTURE, 'utf8')).engines : {};
const folder = mkdtempSync(join(tmpdir(), 'hitbox-lab-'));
try {
  cpSync(PROBES, folder, { recursive: true });
  writeFileSync(join(folder, 'boxes.txt'), boxes.map((box) => `${box.join(' ')}\n`).join(''));
  for (const probe of chosen.length > 0 ? chosen : Object.keys(COMMANDS)) {
    const output = execSync(COMMANDS[probe], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
    const lines = output.split('\n').filter((line) => line.includes('|'));
    if (lines.length === 0) throw new Error(`The ${probe} probe gave no answers.`);
    for (const line of lines) {
      const [name, version, calls, overlaps, contains] = line.split('|');
      engines[`${name} ${calls}`] = {
        version,
        overlaps: packed(overlaps),
        contains: contains ? packed(contains) : null,
      };
      console.log(`Recorded ${name} ${version}: ${calls}`);
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}

const fixture = { boxes: boxes.map((box) => box.join(' ')), engines };
writeFileSync(FIXTURE, `${JSON.stringify(fixture, null, 2)}\n`);
