import { hasToll, type Zone } from '../rules/pawn/zone';
import type { Applied } from './update';

/** Play shows only an update's last entry, so that one ends with the rule of a zone that the update has revealed. */
export function withEntering(deeds: Applied['deeds'], zone: Zone | undefined): Applied['deeds'] {
  if (!zone?.entering) return deeds;
  const text = `Entering ${zone.name}${hasToll(zone.entering) ? ' (apply by hand)' : ''}: ${zone.entering}`;
  return deeds.map(({ action, done }, index) => {
    const others = done.lines.filter((line) => line.text !== text);
    return { action, done: { ...done, lines: index === deeds.length - 1 ? [...others, { text }] : others } };
  });
}
