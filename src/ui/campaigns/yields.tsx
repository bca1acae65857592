import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { zoneYields } from '../../odds/pawn/explore';
import { percent } from '../../odds/percent';
import type { Settings } from '../../rules/pawn/campaign';
import { HIGHEST_SAFE_NUMBER } from '../../rules/pawn/pawn';
import type { Zone } from '../../rules/pawn/zone';
import { isRefusal } from '../../rules/refusal';
import { Field } from '../kit/fields';
import { Section } from '../kit/sections';

const mean = (value: number): string => (value > 0 && value < 0.05 ? '<0.1' : value.toFixed(1));

export function Yields({ zone, settings }: { zone: Zone; settings: Settings }): JSX.Element {
  const [start, setStart] = useState(0);
  return (
    <Section title="What each die yields">
      <Field label={`From Explore Number ${start}`}>
        {(wiring) => (
          <input
            {...wiring}
            class="campaign-slider"
            type="range"
            min={0}
            max={HIGHEST_SAFE_NUMBER}
            value={start}
            onInput={(event) => setStart(event.currentTarget.valueAsNumber)}
          />
        )}
      </Field>
      <table class="campaign-yields">
        <thead>
          <tr>
            {['Die', 'Mean DP', 'Fight', 'Lost', 'Mean min. lost'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {zoneYields(zone, settings, start).map(({ sides, odds }) => (
            <tr key={sides}>
              <th scope="row">d{sides}</th>
              {isRefusal(odds) ? (
                <td colSpan={4} class="faint">
                  {odds.reason}
                </td>
              ) : (
                [mean(odds.discovery), percent(odds.fight), percent(odds.lost), mean(odds.lostMinutes)].map(
                  (figure, index) => <td key={index}>{figure}</td>,
                )
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
