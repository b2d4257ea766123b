import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The full path of the first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) =>
      folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]),
    )
    .find((path) => existsSync(path));
}

/** `.ci/run` installs every compiler and browser, so there a missing one fails and is not skipped. */
export const MAY_SKIP = process.env.HITBOX_SKIP_NOTHING !== '1';
