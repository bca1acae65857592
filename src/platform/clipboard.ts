/** Answers whether it was copied. Over plain HTTP there is no clipboard, and the text must be shown instead. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
