import type { JSX } from 'preact';
import { fighterOf } from '../../../rules/pawn/gear';
import { countToward } from '../../../rules/pawn/pack';
import type { Pawn } from '../../../rules/pawn/pawn';
import type { Quest } from '../../../rules/pawn/reward';
import { and } from '../../../rules/words';
import { Section } from '../../kit/sections';
import { usePawn } from '../context';
import { BLANK_MOVE, MoveFields } from '../forms/items';
import { QuestFields } from '../forms/rewards';
import { moveText, promiseText } from '../labels';
import { ActButton } from '../parts';
import { Edit, Listed } from './edit';

export function Moves(): JSX.Element {
  const { pawn } = usePawn();
  return (
    <Section
      title="Moves"
      actions={
        <Edit
          title="Add a learned move"
          label="Add"
          initial={BLANK_MOVE}
          action={(move) => ({ do: 'note-move', move })}
        >
          {(move) => <MoveFields {...move} />}
        </Edit>
      }
    >
      <ul class="list">
        {fighterOf(pawn).moves.map((move) => (
          <Listed key={move.name} name={move.name} notes={[moveText(move)]}>
            {pawn.moves.includes(move) && (
              <Edit
                title={`Edit ${move.name}`}
                initial={move}
                action={(next) => ({ do: 'note-move', move: next, was: move.name })}
                remove={{ label: 'Forget', action: { do: 'note-move', was: move.name } }}
              >
                {(editing) => <MoveFields {...editing} />}
              </Edit>
            )}
          </Listed>
        ))}
      </ul>
    </Section>
  );
}

function QuestLine({ quest }: { quest: Pawn['quests'][number] }): JSX.Element {
  const { pawn, campaign } = usePawn();
  const { name, wants, rewards, done } = quest;
  if (done) return <Listed name={name} notes={[`Finished. ${quest.ending ?? ''}`]} />;
  const reward = rewards.length > 0 && `Reward: ${and(rewards.map((gift) => promiseText(gift, campaign)))}.`;
  const task = wants
    ? `You have ${countToward(pawn, wants.name)} of ${wants.count} ${wants.name}`
    : 'Finish it when it is done';
  return (
    <Listed name={name} notes={[quest.text, `${task}.`, reward]}>
      <ActButton action={{ do: 'finish-quest', name }} name={`Finish ${name}`}>
        Finish
      </ActButton>
      <Edit<Quest>
        title={`Edit ${name}`}
        initial={quest}
        action={(next) => ({ do: 'note-quest', quest: next, was: name })}
        remove={{ label: 'Give up', action: { do: 'note-quest', was: name } }}
      >
        {(editing) => <QuestFields campaign={campaign} {...editing} />}
      </Edit>
    </Listed>
  );
}

export function Quests({ quests }: { quests: Pawn['quests'] }): JSX.Element {
  const { campaign } = usePawn();
  return (
    <Section
      title="Quests"
      actions={
        <Edit<Quest>
          title="Add a quest"
          label="Add"
          initial={{ name: '', text: '', wants: { name: '', count: 3 }, rewards: [] }}
          action={(quest) => ({ do: 'note-quest', quest })}
        >
          {(quest) => <QuestFields campaign={campaign} {...quest} />}
        </Edit>
      }
    >
      {quests.length === 0 && <p class="faint">None yet. Ask around in town, or add one that your GM has set.</p>}
      <ul class="list">
        {quests
          .toSorted((a, b) => Number(a.done) - Number(b.done))
          .map((quest) => (
            <QuestLine key={quest.name} quest={quest} />
          ))}
      </ul>
    </Section>
  );
}
