import type { JSX } from 'preact';
import { usesOwnDice } from '../../../platform/preferences';
import type { ActionInput } from '../../../rules/pawn/action';
import { matterText, type Question, questionText } from '../../../rules/pawn/question';
import type { Reward } from '../../../rules/pawn/reward';
import { isUncharted } from '../../../rules/pawn/whereabouts';
import { answersTo, mentions } from '../../../rules/words';
import { CheckField, SelectField } from '../../kit/fields';
import { Stage } from '../../kit/frame';
import type { Editing } from '../../kit/list-field';
import { Opener } from '../../kit/opener';
import { href } from '../../kit/route';
import { usePawn } from '../context';
import { OwnWords } from '../own-words';
import { ActButton, Heading } from '../parts';
import { EquipChip } from '../play/chips';
import { NewLifeDialog } from '../play/dead';
import { Edit, Listed } from '../sheet/edit';
import { useTableHandOver, WordFields } from './gm-word';
import { asSaid, type Word } from './word';

/** The form opens on the usual sort of answer, which gives nothing until it is named. */
const USUAL: Partial<Record<Question['about']['kind'], Reward>> = {
  loot: { kind: 'item', name: '', count: 1 },
  discovery: { kind: 'item', name: '', count: 1 },
  'long-lost': { kind: 'fight', name: '' },
};

const SPEAKS_OF: Partial<Record<Question['about']['kind'], RegExp>> = {
  loot: /\bloot|\bdrop(?:s|ped)\b/i,
  discovery: /\bDP|discover|found:|\b(?:public|private)\b|\bfinds? .*\. .*\bloot/i,
  'level-down': /level.?down/i,
};

/** "The crab had nothing" is about the Gravel Crab's loot. */
const namesEnemy = (words: string, enemy: string): boolean => mentions(words, enemy.replace(/.* /, ''));

const speaksOf = ({ about }: Question, words: string): boolean =>
  SPEAKS_OF[about.kind]?.test(words) || (about.kind === 'loot' && namesEnemy(words, about.enemy));

/** A GM who answers loot rolls by their numbers may have forgotten one. */
function isPassedOver({ about }: Question, all: readonly Question[], words: string): boolean {
  const told = all.flatMap((one) =>
    one.about.kind === 'loot' && mentions(words, `${one.about.face}`) ? one.about : [],
  );
  if (about.kind !== 'loot' || !told[0] || told.includes(about) || /\b(?:others?|the rest|both|else)\b/i.test(words))
    return false;
  return told.some(({ enemy }) => enemy === about.enemy) || !namesEnemy(words, about.enemy);
}

const PUT_OFF = /[^.!?\n]*\b(?:tomorrow|later)\b[^.!?\n]*/gi;

const isSearch = ({ about }: Question): boolean => about.kind === 'loot' || about.kind === 'discovery';

const isFall = ({ about }: Question): boolean => about.kind === 'level-down';

interface Answer extends Word {
  /** The ids of the other questions that it answers, and of the one in whose zone its pools and places lie. */
  also?: string[];
  foundBy?: string;
}

function FoundIn({
  value,
  onChange,
  answered,
}: Editing<Answer> & { answered: readonly Question[] }): JSX.Element | null {
  const zones = answered.flatMap(({ id, about }) =>
    about.kind === 'discovery' ? [[id, about.zoneName] as const] : [],
  );
  if (
    new Set(zones.map(([, name]) => name)).size < 2 ||
    !value.rewards.some(({ kind }) => kind === 'pool' || kind === 'place')
  )
    return null;
  return (
    <SelectField
      label="Found in"
      options={zones.filter(([, name], at) => zones.findIndex((zone) => zone[1] === name) === at)}
      value={value.foundBy ?? zones[0]?.[0] ?? ''}
      onChange={(foundBy) => onChange({ ...value, foundBy })}
    />
  );
}

/** A discovery takes the gifts, since it knows in which zone a pool or a place lies. */
function answerTo(asked: Question, all: readonly Question[], word: Answer): ActionInput {
  const searches = all.filter(({ about }) => about.kind === 'discovery');
  const main = searches.find(({ id }) => id === word.foundBy) ?? searches[0] ?? asked;
  const also = all.filter((question) => question !== main).map(({ id }) => id);
  const totals = all.some(isFall);
  return { do: 'answer', question: main.id, ...(totals && { totals }), ...(also[0] && { also }), ...asSaid(word) };
}

function Answers({ question }: { question: Question }): JSX.Element {
  const { id, about } = question;
  const { pawn, campaign, table } = usePawn();
  const text = matterText(about);
  const handOver = useTableHandOver();
  if (about.kind === 'new-life')
    return <Opener label="Enter stats">{(close) => <NewLifeDialog onClose={close} />}</Opener>;
  if (about.kind === 'reveal' && isUncharted(pawn, campaign))
    return (
      <a class="button" href={href('play')}>
        Name the zone
      </a>
    );
  // One day's level-downs are answered together, so the first stands for them all.
  const others = pawn.questions.filter(
    (other) => other.id !== id && isSearch(question) && (isSearch(other) || other === pawn.questions.find(isFall)),
  );
  // Until the player says otherwise, words that speak of loot answer the loot of the same day, or of one they name.
  // Rolls may be entered one by one, so the same kind takes a whole post, which names the pawn.
  const alsoIn = ({ also, text }: Answer): string[] =>
    also ??
    others.flatMap((other) =>
      (other.day === question.day || new RegExp(`(?:day|night) ${other.day}\\b`, 'i').test(text)) &&
      (other.about.kind !== about.kind || answersTo(pawn.name, text)) &&
      speaksOf(other, text.replace(PUT_OFF, '')) &&
      !isPassedOver(other, pawn.questions, text)
        ? other.id
        : [],
    );
  const answeredBy = (word: Answer): Question[] => [question, ...others.filter(({ id }) => alsoIn(word).includes(id))];
  const usual = USUAL[about.kind];
  const totals = about.kind === 'level-down';
  const [none, verb] = totals ? ['Waived', 'Enter totals'] : ['Nothing', 'Answer'];
  return (
    <div class="row">
      <ActButton class="quiet" action={{ do: 'answer', question: id }} name={`${none}: ${text}`}>
        {none}
      </ActButton>
      {totals && (
        <ActButton action={{ do: 'level-down', question: id }}>
          {usesOwnDice(table.sheet.id) ? 'Enter' : 'Roll'} the GM’s dice
        </ActButton>
      )}
      <Edit<Answer>
        class=""
        label={verb}
        title={`${verb}: ${text}`}
        onDone={handOver}
        initial={{ text: '', rewards: usual ? [usual] : [], items: {}, moves: {} }}
        action={(word) => answerTo(question, answeredBy(word), word)}
      >
        {(word) => (
          <>
            {totals && <p>The levels are taken already. Enter the stats lost for all of them together.</p>}
            <WordFields {...word} isLasting={answeredBy(word.value).some(isFall) || about.kind === 'food'} />
            {others.map((other) => {
              const also = alsoIn(word.value);
              return (
                <CheckField
                  key={other.id}
                  label={`It also answers: ${questionText(other, question.day)}`}
                  value={also.includes(other.id)}
                  onChange={(on) =>
                    word.onChange({
                      ...word.value,
                      also: on ? [...also, other.id] : also.filter((one) => one !== other.id),
                    })
                  }
                />
              );
            })}
            <FoundIn {...word} answered={answeredBy(word.value)} />
          </>
        )}
      </Edit>
    </div>
  );
}

export function QuestionsScreen(): JSX.Element {
  const { pawn, campaign } = usePawn();
  const advice =
    campaign.run === 'solo'
      ? 'Playing solo, you rule on these yourself.'
      : 'The GM’s update answers these for you, or you can enter what they said.';
  return (
    <Stage label="Questions for the GM">
      <Heading part="the-gm">For the GM</Heading>
      <p class="faint">
        {pawn.questions.length > 0
          ? `${advice} Play goes on meanwhile.`
          : 'Nothing is waiting. Whatever the campaign’s own tables cannot settle comes here at day’s end.'}
      </p>
      <EquipChip />
      <ul class="list">
        {pawn.questions.map((question) => (
          <Listed key={question.id} name={matterText(question.about)} notes={[`Day ${question.day}`]}>
            <Answers question={question} />
          </Listed>
        ))}
      </ul>
      <Edit<Word>
        class=""
        label="Something else from the GM"
        title="Something else from the GM"
        onDone={useTableHandOver()}
        initial={{ text: '', rewards: [], items: {}, moves: {} }}
        action={(word) => ({ do: 'grant', ...asSaid(word) })}
      >
        {(word) => <WordFields {...word} />}
      </Edit>
      {campaign.run === 'gm' && <OwnWords asks class="" />}
    </Stage>
  );
}
