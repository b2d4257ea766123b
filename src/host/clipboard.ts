/** Copies text, and says whether that worked. */
export async function copyText(text: string): Promise<boolean> {
  // The old command goes first: it works in frames, where the clipboard API is refused.
  if (copyByCommand(text)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  field.className = 'unseen';
  // What is copied is the text as laid out, so its spaces must not collapse.
  field.style.whiteSpace = 'pre';
  // Nothing outside an open modal dialog can be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.select();
  try {
    return document.execCommand('copy');
  } catch {
    return false;
  } finally {
    field.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}
