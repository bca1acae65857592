import type { JSX } from 'preact';
import { barred } from '../../../../machines/pawn';
import type { ActionOf } from '../../../rules/pawn/action';
import { isUsable, tradeText } from '../../../rules/pawn/belongings';
import type { Campaign } from '../../../rules/pawn/campaign';
import { WEARABLE } from '../../../rules/pawn/gear';
import { type Item, ItemKind } from '../../../rules/pawn/item';
import { carriedAs, stackText } from '../../../rules/pawn/pack';
import type { Carried } from '../../../rules/pawn/pawn';
import { and, named, sameName } from '../../../rules/words';
import { deliveriesTo } from '../../../store/trades';
import { NumberField, SelectField, TextField } from '../../kit/fields';
import { type Editing, keysOf } from '../../kit/list-field';
import { Section } from '../../kit/sections';
import { useLive } from '../../kit/use-live';
import { usePawn } from '../context';
import { BLANK_ITEM, ItemFields } from '../forms/items';
import { MustTick } from '../forms/must-tick';
import { filledIn, namesOf, StacksField } from '../forms/rewards';
import { isBlank, itemText, verbFor } from '../labels';
import { ActButton } from '../parts';
import { Edit, Listed } from './edit';

function CarriedFields(carried: Editing<{ item: Item; count: number }>): JSX.Element {
  const { campaign } = usePawn();
  const at = keysOf(carried);
  const { value, onChange } = at('item');
  // Typing the name of one of the campaign's items fills in the rest.
  const fillIn = (item: Item): void =>
    onChange((!sameName(item.name, value.name) && named(campaign.items, item.name)) || item);
  return (
    <>
      <ItemFields campaign={campaign} value={value} onChange={fillIn} />
      <NumberField label="How many you have" min={1} {...at('count')} />
    </>
  );
}

function TradeFields(trade: Editing<ActionOf<'trade'>>): JSX.Element {
  const { pawn, campaign, table } = usePawn();
  const at = keysOf(trade);
  const delivered = useLive(() => deliveriesTo(table.sheet)) ?? [];
  const isRepeated = ({ gets }: ActionOf<'trade'>): boolean => gets.some(({ name }) => named(trade.value.gets, name));
  const strange = namesOf(filledIn(trade.value.gets)).filter(
    (name) => !carriedAs([...pawn.pack, ...campaign.items], name),
  );
  return (
    <>
      <SelectField
        label="This is"
        options={[
          ['trade', 'A trade or a gift'],
          ['craft', 'Crafting'],
        ]}
        {...at('how')}
      />
      {trade.value.how === 'trade' && (
        <TextField
          label="With"
          hint={campaign.run === 'gm' ? 'Another player records their side too.' : undefined}
          {...at('partner')}
          value={trade.value.partner ?? ''}
        />
      )}
      <StacksField required={false} label="Out of the pack" suggestions={namesOf(pawn.pack)} {...at('gives')} />
      <StacksField required={false} label="Into the pack" suggestions={namesOf(pawn.pack)} {...at('gets')} />
      {delivered
        .filter((gift) => !filledIn(trade.value.gives)[0] || isRepeated(gift))
        .map((gift) => (
          <small key={gift.n} class="bad">
            Already in your pack: {tradeText(gift)}
          </small>
        ))}
      {delivered.some(isRepeated) && <MustTick label="This is another gift" or="close this if it is the same one" />}
      {strange.length > 0 && (
        <small>
          This phone has no stats for {and(strange)}. Set them with the pen in your pack
          {campaign.run === 'gm' && ', or wait for your GM’s next update'}.
        </small>
      )}
      <TextField label="Note" long {...at('note')} />
    </>
  );
}

const CarriedLine = ({ item, campaign }: { item: Carried; campaign: Campaign }): JSX.Element => (
  <Listed
    name={`${stackText(item)}${item.equipped ? ` (${item.count > 1 ? 'one ' : ''}equipped)` : ''}`}
    notes={[itemText(item, campaign), item.text]}
  >
    {WEARABLE.includes(item.kind) && (item.equipped || !isBlank(item)) && (
      <ActButton
        action={{ do: 'equip', item: item.name, on: !item.equipped }}
        name={`${item.equipped ? 'Put away' : 'Equip'} ${item.name}`}
      >
        {item.equipped ? 'Put away' : 'Equip'}
      </ActButton>
    )}
    {isUsable(item) && (
      <ActButton action={{ do: 'use', item: item.name }} name={`${verbFor(item)} ${item.name}`}>
        {verbFor(item)}
      </ActButton>
    )}
    <Edit<{ item: Item; count: number }>
      title={`Edit ${item.name}`}
      initial={{ item, count: item.count }}
      action={(carried) => ({ do: 'note-item', ...carried, was: item.name })}
      remove={{ label: 'Drop', action: { do: 'note-item', item, count: 0, was: item.name } }}
    >
      {(carried) => <CarriedFields {...carried} />}
    </Edit>
  </Listed>
);

export function Pack(): JSX.Element {
  const { pawn, campaign, moment } = usePawn();
  const { pack } = pawn;
  const one = [{ name: '', count: 1 }];
  return (
    <Section
      title="Pack"
      actions={
        <>
          <Edit<ActionOf<'trade'>>
            title="Record a trade"
            label="Record a trade"
            submit="Record it"
            barred={barred(moment, 'trade')}
            initial={{ do: 'trade', how: 'trade', gives: one, gets: one, note: '' }}
            action={(trade) => ({ ...trade, gives: filledIn(trade.gives), gets: filledIn(trade.gets) })}
          >
            {(trade) => <TradeFields {...trade} />}
          </Edit>
          <Edit
            title="Add an item"
            label="Add"
            initial={{ item: BLANK_ITEM, count: 1 }}
            action={(carried) => ({ do: 'note-item', ...carried })}
          >
            {(carried) => <CarriedFields {...carried} />}
          </Edit>
        </>
      }
    >
      {pack.length === 0 && (
        <p class="faint">Empty. Loot, harvest and discoveries fill it, or add what you already own.</p>
      )}
      <ul class="list">
        {ItemKind.options
          .toSorted((a, b) => (pawn.fight ? Number(b === 'food') - Number(a === 'food') : 0))
          .flatMap((kind) =>
            pack
              .filter((item) => item.kind === kind)
              .map((item) => <CarriedLine key={item.name} item={item} campaign={campaign} />),
          )}
      </ul>
    </Section>
  );
}
