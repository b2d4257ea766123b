export const LANGUAGES = [
  'javascript',
  'typescript',
  'python',
  'c',
  'java',
  'csharp',
  'gdscript',
  'lua',
  'haxe',
] as const;
export type Language = (typeof LANGUAGES)[number];

/** How a program stores a box: corner and size, two corners, or centre and half-size. */
export const BOX_FORMS = ['size', 'corners', 'centre'] as const;
export type BoxForm = (typeof BOX_FORMS)[number];
