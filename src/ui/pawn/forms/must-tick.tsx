import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CheckField } from '../../kit/fields';

/** Holds its form back until it is ticked, since a mere warning may be out of sight. */
export function MustTick({ label, or }: { label: string; or: string }): JSX.Element {
  const [isMeant, setMeant] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector('input')?.setCustomValidity(isMeant ? '' : `tick this, or ${or}.`);
  }, [isMeant]);
  return (
    <div ref={box}>
      <CheckField label={label} value={isMeant} onChange={setMeant} />
    </div>
  );
}
