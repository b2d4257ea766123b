import type { Box, GroupCheck, Scene } from './scene.ts';

/** Whether the scene tests these two boxes against each other at all. */
export function isChecked(scene: Scene, a: Box, b: Box): boolean {
  return scene.checks.length === 0 || scene.checks.some((check) => joins(check, a.group, b.group));
}

export function joins([first, second]: GroupCheck, a?: string, b?: string): boolean {
  return (first === a && second === b) || (first === b && second === a);
}

/** Every group that a box or a check names. */
export function groupsOf(scene: Scene): string[] {
  const named = [...scene.boxes.flatMap((box) => box.group ?? []), ...scene.checks.flat()];
  return [...new Set(named)];
}
