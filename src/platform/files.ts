const KEPT_FOR_MS = 60_000;

/** "Mira the Bold", "day 4" and "json" give "Mira-the-Bold-day-4.json", which every system takes. */
export function fileName(words: readonly string[], extension: string = 'json'): string {
  const stem = words
    .join(' ')
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-');
  return `${stem ?? 'pawn-companion'}.${extension}`;
}

export function downloadFile(name: string, content: Blob | string, type: string = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only once its own prompt has been answered.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR_MS);
}

export const canShareFiles = (): boolean =>
  'canShare' in navigator && navigator.canShare({ files: [new File([''], 'a.txt', { type: 'text/plain' })] });

/** Offers the phone's share sheet, and downloads the file where there is none or it refuses. */
export async function shareFile(name: string, content: Blob | string): Promise<'shared' | 'cancelled' | 'downloaded'> {
  if (canShareFiles()) {
    try {
      // Chromium shares only a few listed types, and JSON is not one of them.
      await navigator.share({ files: [new File([content], name.replace(/\.json$/, '.txt'), { type: 'text/plain' })] });
      return 'shared';
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
    }
  }
  downloadFile(name, content);
  return 'downloaded';
}
