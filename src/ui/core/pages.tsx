import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ARMOURY_ID, ensureArmoury, loadArmoury } from '../../store/core';
import { attempt, Trouble } from '../kit/trouble';
import { useLive, useOpened } from '../kit/use-live';
import { ArmouryTable } from './armoury/armoury-screen';
import { Home, NewCharacter, NewSkirmish } from './begin';
import { RulesPage } from './rules-page';

function ArmouryPage(): JSX.Element {
  const opened = useOpened(ARMOURY_ID);
  useEffect(() => {
    if (opened === null) void attempt(() => ensureArmoury(Date.now()));
  }, [opened]);
  return opened ? <ArmouryTable opened={opened} /> : <Trouble />;
}

export function CorePage({ path: [name, from] }: { path: string[] }): JSX.Element | null {
  const armoury = useLive(loadArmoury);
  if (!armoury) return null;
  switch (name) {
    case 'character':
    case 'monster':
      return <NewCharacter key={name} armoury={armoury} monster={name === 'monster'} />;
    case 'skirmish':
      return <NewSkirmish armoury={armoury} from={from} />;
    case 'armoury':
      return <ArmouryPage />;
    case 'rules':
      return <RulesPage settings={armoury.settings} />;
    default:
      return <Home armoury={armoury} />;
  }
}
