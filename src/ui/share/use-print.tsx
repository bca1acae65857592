import { type ComponentChildren, render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const paper = Object.assign(document.createElement('div'), { className: 'share-paper' });

// Paper is wider than a phone, so printing can rebuild the screen. The page stays until the user goes elsewhere.
addEventListener('hashchange', () => paper.remove());

/** Makes `page` what the browser prints, by its own command too, for as long as the caller is on screen. */
export function usePrint(page: ComponentChildren): () => void {
  const latest = useRef(page);
  latest.current = page;
  const lay = (): void => render(latest.current, document.body.appendChild(paper));

  useEffect(() => {
    addEventListener('beforeprint', lay);
    return () => removeEventListener('beforeprint', lay);
  }, []);

  return () => {
    lay();
    print();
  };
}
