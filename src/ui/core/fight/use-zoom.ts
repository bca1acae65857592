import { signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

export const ZOOM_STEP = 1.3;
const THUMB = 44;
/** To see the whole map is worth smaller squares, since a first tap on one only chooses it. */
const SNUG = 30;
const ROOMY = 76;
/** At the least, 40 squares fit across a small phone. */
const [LEAST_ZOOM, MOST_ZOOM] = [0.19, 2.3];

const zoom = signal(1);

const within = (least: number, most: number, value: number): number => Math.min(most, Math.max(least, value));

export function zoomBy(factor: number): void {
  zoom.value = within(LEAST_ZOOM, MOST_ZOOM, zoom.value * factor);
}

export function resetZoom(): void {
  zoom.value = 1;
}

function spread(touches: TouchList): number {
  const [a, b] = [touches[0], touches[1]];
  return a && b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
}

/** Two fingers, or a trackpad's pinch, which arrives as Ctrl and the wheel. One finger is left to scroll. */
function listenForPinch(box: HTMLElement, signal: AbortSignal): void {
  let last = 0;
  function pinch(event: TouchEvent): void {
    const now = spread(event.touches);
    if (now > 0 && event.cancelable) event.preventDefault();
    if (now > 0 && last > 0 && event.type === 'touchmove') zoomBy(now / last);
    last = now;
  }
  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-within(-30, 30, event.deltaY) / 150));
  }
  const options = { signal, passive: false };
  box.addEventListener('touchstart', pinch, options);
  box.addEventListener('touchmove', pinch, options);
  box.addEventListener('wheel', wheel, options);
}

/**
 * The side of a square in pixels: as large as fits the window, or a thumb's width on a large map, times the zoom.
 * The window is measured only when the map or the screen changes, so that squares never move under a tap.
 */
export function useZoom(view: RefObject<HTMLElement | null>, columns: number, rows: number): number {
  const [fitted, setFitted] = useState(THUMB);
  useLayoutEffect(() => {
    const box = view.current;
    if (!box) return undefined;
    const stop = new AbortController();
    const fit = (): void => {
      const whole = Math.floor(Math.min(box.offsetWidth / columns, box.offsetHeight / rows));
      setFitted(whole < SNUG ? THUMB : Math.min(ROOMY, whole));
    };
    fit();
    addEventListener('resize', fit, { signal: stop.signal });
    listenForPinch(box, stop.signal);
    return () => stop.abort();
  }, [columns, rows]);

  // The middle of the view is noted before the squares change size, and put back in the middle afterwards.
  const size = Math.round(fitted * zoom.value);
  const drawn = useRef(size);
  const middle = useMemo(() => {
    const { scrollLeft = 0, scrollTop = 0, clientWidth = 0, clientHeight = 0 } = view.current ?? {};
    return { x: (scrollLeft + clientWidth / 2) / drawn.current, y: (scrollTop + clientHeight / 2) / drawn.current };
  }, [size]);
  useLayoutEffect(() => {
    const box = view.current;
    if (!box || drawn.current === size) return;
    box.scrollTo(middle.x * size - box.clientWidth / 2, middle.y * size - box.clientHeight / 2);
    drawn.current = size;
  }, [size]);
  return size;
}
