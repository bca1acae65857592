import { useState } from 'preact/hooks';

/** Makes a `useState` whose values outlive their form, so that a look at another tab loses nothing typed. */
export function drafts<Value>(): (key: string, blank: Value) => [Value, (value: Value) => void] {
  const kept = new Map<string, Value>();
  return function useDraft(key, blank) {
    const [, redraw] = useState<Value>();
    return [
      kept.get(key) ?? blank,
      (value) => {
        kept.set(key, value);
        redraw(value);
      },
    ];
  };
}
