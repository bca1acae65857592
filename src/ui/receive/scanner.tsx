import './receive.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { gather, NO_CODES, wholeOf } from '../../formats/codes';
import { closeCamera, openCamera, watchForCodes } from '../../platform/camera';
import { isRefusal } from '../../rules/refusal';
import { Alert } from '../kit/trouble';

/** The camera, until it has seen every code of a set. */
export function Scanner({ onRead }: { onRead: (text: string) => void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [seen, setSeen] = useState(NO_CODES);
  const [fault, setFault] = useState<string | null>(null);

  useEffect(() => {
    const screen = video.current;
    if (!screen) return undefined;
    const opening = openCamera();
    void opening.then((camera) => {
      if (isRefusal(camera)) setFault(camera.reason);
      else screen.srcObject = camera;
    });
    const stop = watchForCodes(screen, (code) => setSeen((old) => gather(old, code)));
    return () => {
      stop();
      void opening.then((camera) => isRefusal(camera) || closeCamera(camera));
    };
  }, []);

  const whole = wholeOf(seen);
  useEffect(() => {
    if (whole !== null) onRead(whole);
  }, [whole]);

  if (fault) return <Alert>{fault}</Alert>;
  const count = seen.pieces.filter((piece) => piece !== null).length;
  return (
    <>
      <video ref={video} class="receive-camera" aria-label="The camera’s view" autoplay muted playsInline />
      <p aria-live="polite">
        {count === 0 ? 'Point the camera at the code.' : `Read ${count} of ${seen.pieces.length} codes. Hold still.`}
      </p>
    </>
  );
}
