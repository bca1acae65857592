import type { JSX } from 'preact';
import { rulesText } from '../../content/core/rules-text';
import type { Settings } from '../../rules/core/settings';
import { href } from '../kit/route';
import { Page } from '../kit/sections';
import { RulesPart } from '../rules/part';

export const RulesPage = ({ settings }: { settings: Settings }): JSX.Element => (
  <Page title="Core’s rules" back={href('core')}>
    <p class="faint">
      Core Reconstruct is a draft. Unmarked lines are its own, in our words. <b>G5</b> marks a fact from its author’s
      pages of that name on the omf2097.com wiki. A <b>Ruling</b> is what the app does where both are silent. A{' '}
      <b>Setting</b> is shown as your <a href={href('core', 'armoury')}>armoury</a> has it now.
    </p>
    {Object.entries(rulesText(settings)).map(([title, rules]) => (
      <RulesPart key={title} title={title} points={rules.map(([text, mark]) => (mark ? { mark, text } : text))} />
    ))}
  </Page>
);
