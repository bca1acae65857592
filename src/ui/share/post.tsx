import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { CHAT_LIMIT } from '../../formats/link';
import { MARKUPS, type PostLine, writePost } from '../../formats/post';
import { copyText } from '../../platform/clipboard';
import { preference } from '../../platform/preferences';
import { optionsOf, SelectField } from '../kit/fields';
import { Icon } from '../kit/icon';
import { trouble } from '../kit/trouble';
import { Selectable } from './routes';

const FORUM_LIMIT = 60_000;
const LIMITS = [
  [500, '500'],
  [CHAT_LIMIT, '2k: Discord'],
  [4000, '4k: Telegram'],
  [10_000, '10k'],
  [FORUM_LIMIT, '60k: forums'],
] as const;

const markup = preference('post-markup', v.picklist(MARKUPS), 'text');
const limit = preference<number>('post-limit', v.picklist(LIMITS.map(([length]) => length)), FORUM_LIMIT);

/** A post in the chosen markup, as messages to copy one by one. */
export function Post({ lines, onSent }: { lines: readonly PostLine[]; onSent?: () => unknown }): JSX.Element {
  const [copied, setCopied] = useState<readonly string[]>([]);
  const parts = writePost(lines, markup.value, limit.value);

  async function copy(part: string): Promise<void> {
    const isCopied = await copyText(part);
    await onSent?.();
    if (isCopied) setCopied([...copied, part]);
    else trouble.value = 'This browser will not let the app copy. Select the text and copy it yourself.';
  }

  return (
    <>
      <div class="columns wide">
        <SelectField
          label="Written as"
          options={optionsOf(MARKUPS, { text: 'Plain text', bbcode: 'BBCode', markdown: 'Markdown' })}
          value={markup.value}
          onChange={(chosen) => {
            markup.value = chosen;
            if (chosen === 'bbcode' && limit.value === CHAT_LIMIT) limit.value = FORUM_LIMIT;
            if (chosen === 'markdown' && limit.value === FORUM_LIMIT) limit.value = CHAT_LIMIT;
          }}
        />
        <SelectField<number>
          label="Longest message"
          options={LIMITS}
          value={limit.value}
          onChange={(chosen) => {
            limit.value = chosen;
          }}
        />
      </div>
      {parts.map((part, index) => {
        const name = parts.length === 1 ? 'post' : `message ${index + 1} of ${parts.length}`;
        return (
          <div key={index} class="stack tight">
            <Selectable label={`The ${name}`} text={part} rows={parts.length === 1 ? 9 : 4} />
            <button type="button" class="primary" onClick={() => copy(part)}>
              {copied.includes(part) && <Icon name="tick" />} {copied.includes(part) ? 'Copied' : 'Copy'} {name}
            </button>
          </div>
        );
      })}
    </>
  );
}
