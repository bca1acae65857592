import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fightPost } from '../../formats/fight-post';
import { MARKUPS, type Markup } from '../../formats/post';
import { copyText } from '../../platform/clipboard';
import { type Character, characterKind } from '../../rules/core/character';
import { healthText } from '../../rules/core/health';
import { fightText, figureText, turnText } from '../../rules/core/map-text';
import { armorOf, defenseOf } from '../../rules/core/numbers';
import { figuresInOrder, type Skirmish, skirmishKind } from '../../rules/core/skirmish';
import type { Sheet } from '../../rules/journal';
import { optionsOf, SelectField } from '../kit/fields';
import { Section, Stage } from '../kit/frame';
import { lazy } from '../kit/lazy';
import { trouble } from '../kit/trouble';
import { SendSheet } from '../share/send-sheet';
import { Belongings, Numbers, sortText, statsText } from './parts/facts';

// It reads both games' files, so it stays out of Core's own bundle.
const ImportField = lazy(async () => (await import('../receive/import-field')).ImportField);

export function ShareCharacter({ sheet }: { sheet: Sheet<Character> }): JSX.Element {
  const who = sheet.state;
  const carried = [who.weapon?.name, who.wears && `${who.wears.name} armor`, ...who.traits.map(({ name }) => name)];
  const summary = [
    statsText(who),
    healthText(who),
    `Defense ${defenseOf(who).total}, Armor ${armorOf(who, who.settings).total}`,
    carried.filter(Boolean).join(', '),
  ].filter(Boolean);
  const printed = (
    <div class="stack">
      <h1>{who.name}</h1>
      <p>
        {sortText(who)} for Core Reconstruct. {statsText(who)}. {healthText(who)}.
      </p>
      <Numbers who={who} settings={who.settings} />
      <Belongings who={who} />
    </div>
  );
  return (
    <Stage label="Share">
      <SendSheet kind={characterKind} sheet={sheet} summary={summary} printed={printed}>
        <ImportField />
      </SendSheet>
    </Stage>
  );
}

function MapPost({ fight }: { fight: Skirmish }): JSX.Element {
  const [markup, setMarkup] = useState<Markup>('text');
  const [copied, setCopied] = useState('');
  const text = fightPost(fight, markup);
  async function copy(): Promise<void> {
    if (await copyText(text)) setCopied(text);
    else trouble.value = 'The app may not copy here. Select the fight’s text and copy it yourself.';
  }
  return (
    <Section title="The fight as text">
      <textarea class="core-fixed" aria-label="The fight as text" readOnly wrap="off" rows={8} value={text} />
      <div class="columns wide core-level">
        <SelectField
          label="For"
          options={optionsOf(MARKUPS, { text: 'Anywhere', bbcode: 'A forum', markdown: 'A chat' })}
          value={markup}
          onChange={setMarkup}
        />
        <button type="button" class="primary core-deed" onClick={copy}>
          <span>{copied === text ? 'Copied' : 'Copy'}</span> <small>{text.length} characters</small>
        </button>
      </div>
    </Section>
  );
}

export function ShareFight({ sheet }: { sheet: Sheet<Skirmish> }): JSX.Element {
  const fight = sheet.state;
  return (
    <Stage label="Share">
      <MapPost fight={fight} />
      <SendSheet
        kind={skirmishKind}
        sheet={sheet}
        summary={[turnText(fight), ...figuresInOrder(fight).map(figureText)]}
        printed={<pre class="core-fixed core-paper">{fightText(fight)}</pre>}
      >
        <ImportField />
      </SendSheet>
    </Stage>
  );
}
