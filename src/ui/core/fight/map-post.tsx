import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fightPost } from '../../../formats/fight-post';
import { CHAT_LIMIT } from '../../../formats/link';
import { MARKUPS, type Markup } from '../../../formats/post';
import { copyText } from '../../../platform/clipboard';
import type { Skirmish } from '../../../rules/core/skirmish';
import { optionsOf, SelectField } from '../../kit/fields';
import { Section } from '../../kit/sections';
import { trouble } from '../../kit/trouble';

const PLACES = optionsOf(MARKUPS, { text: 'Anywhere', bbcode: 'A forum', markdown: 'A chat' });

export function MapPost({ fight }: { fight: Skirmish }): JSX.Element {
  const [markup, setMarkup] = useState<Markup>('text');
  const [copied, setCopied] = useState<readonly string[]>([]);
  const parts = fightPost(fight, markup, markup === 'markdown' ? CHAT_LIMIT : Infinity);
  async function copy(part: string): Promise<void> {
    if (await copyText(part)) setCopied([...copied, part]);
    else trouble.value = 'The app may not copy here. Select the fight’s text and copy it yourself.';
  }
  return (
    <Section title="The fight as text">
      <textarea
        class="core-fixed"
        aria-label="The fight as text"
        readOnly
        wrap="off"
        rows={8}
        value={parts.join('\n\n')}
      />
      <div class="columns wide core-level">
        <SelectField label="For" options={PLACES} value={markup} onChange={setMarkup} />
        {parts.map((part, index) => (
          <button key={index} type="button" class="primary core-deed" onClick={() => copy(part)}>
            <span>
              {copied.includes(part) ? 'Copied' : 'Copy'} {parts.length > 1 && `${index + 1} of ${parts.length}`}
            </span>{' '}
            <small>{part.length} characters</small>
          </button>
        ))}
      </div>
    </Section>
  );
}
