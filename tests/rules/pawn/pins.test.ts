import { expect, it } from 'vitest';
import { sampleCampaign } from '../../../src/content/sample';
import { pinsHere } from '../../../src/rules/pawn/pins';
import { zoneHere } from '../../../src/rules/pawn/whereabouts';
import { playedPawn } from '../../store/played';
import { tableOf } from './table';

it('pins words once, edits them and unpins them', () => {
  const table = tableOf();
  table.do({ do: 'pin', text: ' No  huts. ' }).do({ do: 'pin', text: 'No huts.' }).do({ do: 'pin', text: 'Rain.' });
  expect(table.pawn.pins).toEqual(['No huts.', 'Rain.']);
  table.do({ do: 'pin', text: 'One hut.', was: 'No huts.' }).do({ do: 'pin', was: 'Rain.' });
  expect(table.pawn.pins).toEqual(['One hut.']);
  expect(table.refusal({ do: 'pin', text: ' ' })).toBe('nothing-said');
});

it('shows a pin only in the zone or the fight that it names', () => {
  const pawnAfter = (actions) => playedPawn({ actions }).sheets[0].state;
  const calm = pawnAfter([]);
  const here = zoneHere(calm, sampleCampaign);
  const far = sampleCampaign.zones.find(({ id }) => id !== here.id);
  const pins = [
    `Leaving ${here.name} costs 2 coins.`,
    `No attacks in ${far.name}.`,
    'Kibitzers never flee.',
    'Woodworms deal double damage.',
    'Defend costs 1 AP.',
    'Post by Friday.',
    `No naps in the ${far.name.split(' ').at(-1)}.`,
  ];
  const shown = (pawn) => pinsHere({ ...pawn, pins }, sampleCampaign).map((text) => pins.indexOf(text));
  expect(shown(calm)).toEqual([0, 5]);
  expect(shown(pawnAfter([{ do: 'ambush', enemies: ['Kibitzer'] }]))).toEqual([2, 4]);
});
