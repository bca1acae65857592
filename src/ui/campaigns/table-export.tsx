import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableFormat } from '../../formats/table/write';
import * as writers from '../../formats/table/write';
import { copyText } from '../../platform/clipboard';
import { downloadFile, fileName } from '../../platform/files';
import { Dialog } from '../kit/dialog';
import { Field, type Options, SelectField } from '../kit/fields';
import type { Writer } from './roll-table';

const FORMATS: Options<TableFormat> = [
  ['csv', 'CSV, for a spreadsheet'],
  ['markdown', 'Markdown'],
  ['bbcode', 'BBCode, for a forum'],
];
const EXTENSIONS = { csv: 'csv', markdown: 'md', bbcode: 'txt' };

export function TableExport({
  name,
  write,
  onClose,
}: {
  name: string;
  write: Writer;
  onClose: () => void;
}): JSX.Element {
  const [format, setFormat] = useState<TableFormat>('csv');
  const [said, say] = useState('');
  const text = write(writers, format);
  const copy = async (): Promise<void> =>
    say(
      (await copyText(text.replace(/^\ufeff/, '')))
        ? 'Copied.'
        : 'This browser will not copy. Select the text instead.',
    );
  const download = (): void =>
    downloadFile(fileName([name], EXTENSIONS[format]), text, format === 'csv' ? 'text/csv' : 'text/plain');
  return (
    <Dialog title="Export the table" onClose={onClose}>
      <SelectField
        label="Format"
        options={FORMATS}
        value={format}
        onChange={(next) => {
          setFormat(next);
          say('');
        }}
      />
      <Field label="Table">
        {(wiring) => <textarea {...wiring} class="campaign-source" rows={8} readOnly value={text} />}
      </Field>
      <p role="status">{said}</p>
      <div class="columns">
        <button type="button" onClick={download}>
          Download
        </button>
        <button type="button" class="primary" onClick={copy}>
          Copy
        </button>
      </div>
    </Dialog>
  );
}
