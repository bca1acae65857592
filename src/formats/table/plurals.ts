import { sameName } from '../../rules/words';

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(\b[pt]|cook|smooth|zomb|pix|fa?er|brown|kelp|selk|magp|gen|nix)ies$/i, '$1ie'],
  [/ies$/i, 'y'],
  [/((?<![sv]a)l|ar|ie)ves$/i, '$1f'],
  [/(ch|sh|[oiy]x|nx|ss|us)es$/i, '$1'],
  [/(?<!sha|o)men$|(?<=wo)men$/i, 'man'],
  [/(g)eese$/i, '$1oose'],
  [/([ml])ice$/i, '$1ouse'],
  [/(?<!s|u|i|clop)s$/i, ''],
];

export const singulars = (name: string): string[] =>
  PLURALS.filter(([ending]) => ending.test(name)).map(([ending, single]) => name.replace(ending, single));

/** Whether `written` is the name, or its plural. */
export const isFormOf = (written: string, name: string): boolean =>
  [written, ...singulars(written)].some((form) => sameName(form, name));

/** One writes "3 Buttons" where another writes "3 Button". */
export const isSameItem = (a: string, b: string): boolean => isFormOf(a, b) || isFormOf(b, a);
