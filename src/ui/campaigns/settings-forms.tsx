import type { JSX } from 'preact';
import * as v from 'valibot';
import { type Campaign, Settings } from '../../rules/pawn/campaign';
import { nightHealText, safeDiceText, TO_FULL } from '../../rules/pawn/healing';
import { duration, plural } from '../../rules/words';
import { CheckField, NumberField, optionsOf, SelectField } from '../kit/fields';
import { type Editing, keysOf } from '../kit/list-field';

export const RUNS: Record<Campaign['run'], string> = {
  gm: 'A GM decides loot and finds',
  solo: 'Solo: the app rolls loot and finds',
};

export const Clock = v.pick(Settings, ['clock', 'dayEndsAt', 'timeZone']);
export const HouseRules = v.omit(Settings, ['clock', 'dayEndsAt', 'timeZone']);

const CLOCKS: Record<Settings['clock'], string> = {
  table: 'At the table: time can be skipped',
  post: 'By post: real time, days end by hand',
  clock: 'By the clock: days end at a set hour',
};
const LOST = { throw: 'After the whole throw', worst: 'After every die; the worst counts' };
const AP = { end: 'At the end of a round', start: 'At the start of a round' };
const SCARS = { throw: 'One for a throw with any 1', die: 'One for each 1' };
const EXP = { bundle: 'Enough for the next bundle', ten: 'Any ten' };

const hourText = (hour: number): string => `${`${hour}`.padStart(2, '0')}:00`;

export const clockLines = ({ clock, dayEndsAt, timeZone }: Settings): string[] => [
  `${CLOCKS[clock]}.`,
  clock === 'clock' ? `That is ${hourText(dayEndsAt)}, ${timeZone}.` : '',
];

export function ClockFields(clock: Editing<v.InferOutput<typeof Clock>>): JSX.Element {
  const at = keysOf(clock);
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([clock.value.timeZone, here, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <>
      <SelectField
        label="Time runs"
        options={optionsOf(Clock.entries.clock.wrapped.options, CLOCKS)}
        {...at('clock')}
      />
      {clock.value.clock === 'clock' && (
        <div class="columns wide">
          <SelectField
            label="Days end at"
            options={Array.from({ length: 24 }, (_, hour) => [hour, hourText(hour)])}
            {...at('dayEndsAt')}
          />
          <SelectField label="Time zone" options={[...zones].map((zone) => [zone, zone])} {...at('timeZone')} />
        </div>
      )}
    </>
  );
}

export const houseLines = (settings: Settings): string[] => [
  `Getting lost is checked: ${LOST[settings.lostCheck].toLowerCase()}.`,
  settings.daylight > 0 ? `Exploring ends for the day after ${plural(settings.daylight, 'hour')} spent lost.` : '',
  `A point above 20 loses ${duration(settings.lostAbove)}, and one below 0 ${duration(settings.lostBelow)}.`,
  settings.nightHeal > 0 ? `${nightHealText(settings.nightHeal)}.` : '',
  `AP is gained: ${AP[settings.apGain].toLowerCase()}.`,
  `Scars from healing: ${SCARS[settings.scars].toLowerCase()}.`,
  `A healing die restores ${settings.healPerDie} HP${settings.safeDice ? `, and ${safeDiceText(settings.safeDice)}` : ''}.`,
  `Too much EXP: ${EXP[settings.tooMuchExp].toLowerCase()}.`,
  `Duels begin on day ${settings.pvpFromDay}.`,
  `A solo find takes ${plural(settings.pointsPerFind, 'Discovery Point')}.`,
  settings.showOdds ? 'Players may see odds.' : 'Odds are forbidden.',
];

export function HouseFields(rules: Editing<v.InferOutput<typeof HouseRules>>): JSX.Element {
  const at = keysOf(rules);
  const { lostCheck, apGain, scars, tooMuchExp } = HouseRules.entries;
  return (
    <>
      <SelectField
        label="Getting lost is checked"
        options={optionsOf(lostCheck.wrapped.options, LOST)}
        {...at('lostCheck')}
      />
      <NumberField
        label="Hours of daylight"
        hint="After this long lost in one day, a pawn cannot explore until the next. 0 is no limit, as in the published rules."
        max={24}
        {...at('daylight')}
      />
      <div class="columns wide">
        <NumberField label="Minutes lost a point above 20" min={1} max={1440} {...at('lostAbove')} />
        <NumberField label="Minutes lost a point below 0" min={1} max={1440} {...at('lostBelow')} />
      </div>
      <NumberField label="HP healed overnight" hint={`${TO_FULL} heals to full.`} {...at('nightHeal')} />
      <SelectField label="AP is gained" options={optionsOf(apGain.wrapped.options, AP)} {...at('apGain')} />
      <SelectField label="Scars from healing" options={optionsOf(scars.wrapped.options, SCARS)} {...at('scars')} />
      <NumberField label="HP for each healing die" min={1} {...at('healPerDie')} />
      <NumberField label="Most healing dice that never scar" {...at('safeDice')} />
      <SelectField label="Too much EXP" options={optionsOf(tooMuchExp.wrapped.options, EXP)} {...at('tooMuchExp')} />
      <div class="columns wide">
        <NumberField label="Duels begin on day" min={1} {...at('pvpFromDay')} />
        <NumberField label="Points for a solo find" min={1} {...at('pointsPerFind')} />
      </div>
      <CheckField label="Players may see odds" {...at('showOdds')} />
    </>
  );
}
