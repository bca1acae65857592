import './rules.css';
import type { JSX } from 'preact';
import { Section } from '../kit/sections';

interface Props {
  id?: string;
  title: string;
  /** A plain string is the game's own rule. */
  points: readonly (string | { readonly mark: string; readonly text: string })[];
}

/** One heading's worth of either game's rules. */
export const RulesPart = ({ id, title, points }: Props): JSX.Element => (
  <div id={id} class="rules-part">
    <Section title={title}>
      {points.map((point, index) =>
        typeof point === 'string' ? (
          <p key={index}>{point}</p>
        ) : (
          <p key={index} class="rules-marked">
            <b data-mark={point.mark}>{point.mark}</b> {point.text}
          </p>
        ),
      )}
    </Section>
  </div>
);
