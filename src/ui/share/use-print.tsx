import { type ComponentChildren, render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Makes `page` what the browser prints, by its own command too, for as long as the caller is on screen. */
export function usePrint(page: ComponentChildren): () => void {
  const latest = useRef(page);
  latest.current = page;
  const paper = useRef<HTMLElement | null>(null);

  function lay(): void {
    paper.current ??= document.body.appendChild(document.createElement('div'));
    paper.current.className = 'share-paper';
    render(latest.current, paper.current);
  }

  useEffect(() => {
    addEventListener('beforeprint', lay);
    return () => {
      removeEventListener('beforeprint', lay);
      paper.current?.remove();
    };
  }, []);

  return () => {
    lay();
    print();
  };
}
