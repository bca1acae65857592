import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Format, wrap, writeText } from '../../formats/envelope';
import { pack } from '../../formats/link';
import { fileName, shareFile } from '../../platform/files';
import { useAnswer } from './job';
import { Routes } from './routes';

interface Props<Body> {
  format: Format<Body>;
  body: Body;
  title: string;
  onSent?: () => unknown;
}

/** The three routes for what has no journal: an update, a duel's result or a campaign. */
export function SendNote<Body>({ format, body, title, onSent }: Props<Body>): JSX.Element {
  const text = useMemo(() => writeText(format, body), [body]);
  const packed = useAnswer(() => pack(wrap(format, body)), text);
  const sendFile = async (): Promise<unknown> =>
    (await shareFile(fileName([title]), text)) === 'cancelled' || onSent?.();
  return (
    <Routes key={text} packed={packed} title={title} onSent={onSent}>
      <button type="button" onClick={sendFile}>
        Send file
      </button>
    </Routes>
  );
}
