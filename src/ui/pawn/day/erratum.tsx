import type { JSX } from 'preact';
import type { Erratum } from '../../../formats/told-errata';
import { isSame } from '../../../rules/changes';
import { and, named } from '../../../rules/words';
import { amendEnemy } from '../amend-enemy';
import { usePawn } from '../context';

/** It edits the campaign, so it takes effect at the tap and not with the form. */
export function ErratumButton({ erratum }: { erratum: Erratum }): JSX.Element {
  const { campaign } = usePawn();
  const { name, hp, level } = erratum;
  const enemy = named(campaign.enemies, name);
  const figures = and([level && `level ${level}`, hp && `${hp} HP`].flatMap((figure) => figure || []));
  return isSame(enemy, { ...enemy, ...erratum }) ? (
    <small class="good" role="status">
      {name} now has {figures}.
    </small>
  ) : (
    <button type="button" onClick={() => amendEnemy(campaign, name, (old) => ({ ...old, ...erratum }))}>
      Give {name} {figures} <small>Changes this enemy, from its next fight</small>
    </button>
  );
}
