import jsQR from 'jsqr';
import { type Refusal, refuse } from '../rules/refusal';

const PAUSE_MS = 30;
const WIDEST = 960;
/** jsQR misjudges a dense code at some sizes and reads it at others, so each look tries another. */
const ZOOMS = [1, 0.8, 1.3, 0.67, 1.14, 0.9];

export async function openCamera(): Promise<MediaStream | Refusal> {
  if (!navigator.mediaDevices) return refuse('no-camera', 'The camera needs an https address. Paste the link instead.');
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
  } catch (error) {
    return error instanceof DOMException && error.name === 'NotAllowedError'
      ? refuse(
          'camera-barred',
          'The app may not use the camera. Allow it in the browser’s settings, or paste the link.',
        )
      : refuse('no-camera', 'No camera could be opened. Paste the link instead.');
  }
}

export function closeCamera(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** Calls `onCode` with the text of every QR code that `video` shows, until the function it returns is called. */
export function watchForCodes(video: HTMLVideoElement, onCode: (text: string) => void): () => void {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true });
  let looks = 0;
  let timer = setTimeout(look, 0);

  function read(): string | undefined {
    if (!context || video.videoWidth === 0) return undefined;
    const scale = Math.min(1, WIDEST / video.videoWidth) * (ZOOMS[looks++ % ZOOMS.length] ?? 1);
    canvas.width = video.videoWidth * scale;
    canvas.height = video.videoHeight * scale;
    context.drawImage(video, 0, 0, canvas.width, canvas.height);
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
  }

  function look(): void {
    const text = read();
    timer = setTimeout(look, PAUSE_MS);
    if (text) onCode(text);
  }

  return () => clearTimeout(timer);
}
