import type { JSX } from 'preact';
import { type Format, wrap, writeText } from '../../formats/envelope';
import { pack } from '../../formats/link';
import { fileName, shareFile } from '../../platform/files';
import { useAnswer } from './job';
import { Routes } from './routes';

interface Props<Body> {
  format: Format<Body>;
  body: Body;
  title: string;
}

/** The three routes for something small, such as an update or a duel's result. */
export function SendNote<Body>({ format, body, title }: Props<Body>): JSX.Element {
  const text = writeText(format, body);
  const packed = useAnswer(() => pack(wrap(format, body)), text);
  return (
    <Routes key={text} packed={packed} title={title}>
      <button type="button" onClick={() => shareFile(fileName([title]), text)}>
        Send file
      </button>
    </Routes>
  );
}
