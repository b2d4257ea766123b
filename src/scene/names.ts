import { LIMITS } from './scene.ts';

/** The first of A, B, ... Z, A2, B2, ... that is not taken. */
export function freshName(taken: ReadonlySet<string>): string {
  for (let count = 0; ; count++) {
    const round = Math.floor(count / 26) + 1;
    const name = String.fromCharCode(65 + (count % 26)) + (round > 1 ? round : '');
    if (!taken.has(name)) return name;
  }
}

/** The name itself if it is free, or else the name with a number. */
export function distinctName(name: string, taken: ReadonlySet<string>): string {
  if (!taken.has(name)) return name;
  // Leaves room for a space and four digits.
  const stem = Array.from(name.replace(/ \d+$/, ''))
    .slice(0, LIMITS.name - 5)
    .join('');
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}
