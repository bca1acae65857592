import type { JSX } from 'preact';

const PATHS = {
  pawn: 'M12 3a3.2 3.2 0 0 0-2 5.7L8.5 10.5h7L14 8.7A3.2 3.2 0 0 0 12 3zM10 10.5c0 3-.8 5.2-2.5 7h9c-1.7-1.8-2.5-4-2.5-7M6 21v-1.5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2V21z',
  die: 'M12 2.5l8.5 4.8v9.4L12 21.5l-8.5-4.8V7.3zM12 7l5 8.5H7zM12 2.5V7M3.5 16.7L7 15.5M20.5 16.7L17 15.5',
  board: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  journal: 'M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5zM12 6v14',
  share: 'M21 3L3 10.5l7 3.5 3.5 7zM21 3L10 14',
  sword: 'M20 4h-4l-8 9 3 3 9-8zM6 11l7 7M9.5 14.5L4 20',
  shield: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6z',
  bolt: 'M13 2L5 14h6l-1 8 9-12h-6z',
  heart: 'M12 20C5 15 3 11.5 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 2.5-2 6-9 11z',
  boot: 'M7 3h7v9l6 3.5V20H5v-5l2-3zM5 17h15M11 7h3',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z',
  flag: 'M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0',
  bag: 'M9 7L7.5 3h9L15 7zM9 7c-3 2-5 5.5-5 9 0 3.5 2.5 5 8 5s8-1.5 8-5c0-3.5-2-7-5-9',
  compass: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM16 8l-2.5 5.5L8 16l2.5-5.5z',
  crown: 'M3 7l4.5 4L12 4l4.5 7L21 7l-2 12H5z',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.7v.1',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  pen: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  pin: 'M8 3h8M10 3v6l-4 5h12l-4-5V3M12 14v7',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  inbox: 'M12 3v11M7.5 10l4.5 4.5 4.5-4.5M4 15v5h16v-5',
  undo: 'M8 5L3.5 9.5 8 14M4 9.5h10a5 5 0 0 1 0 10h-3',
  redo: 'M16 5l4.5 4.5L16 14M20 9.5H10a5 5 0 0 0 0 10h3',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  tick: 'M4 12.5l5.5 5.5L20 6.5',
  close: 'M6 6l12 12M18 6L6 18',
  back: 'M15 5l-7 7 7 7',
  down: 'M6 9.5l6 6 6-6',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
