import type { Lesson } from './lesson.ts';

/** Every file in course/, in the order of their names. */
export const LESSONS = Object.values(
  import.meta.glob<Lesson>('./course/*.ts', { eager: true, import: 'default' }),
);
