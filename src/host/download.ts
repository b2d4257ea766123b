const TIME_TO_START_MS = 10_000;

export function download(fileName: string, content: string | Blob, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.download = fileName;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_START_MS);
}
