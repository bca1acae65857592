import type { JSX } from 'preact';
import { Icon } from './icon';
import { lazy } from './lazy';
import { Opener } from './opener';

const Menu = lazy(async () => (await import('../menu/menu')).Menu);

/** The open sheet's name, which leads to the other sheets and to the rest of the app. */
export const SheetButton = ({ name }: { name: string }): JSX.Element => (
  <div class="sheet-button">
    <h1 class="unseen">{name}</h1>
    <Opener
      class="quiet"
      name={`${name}: switch and menu`}
      label={
        <>
          <span class="numeral">{name}</span>
          <Icon name="down" />
        </>
      }
    >
      {(close) => <Menu onClose={close} />}
    </Opener>
  </div>
);
