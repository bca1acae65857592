// Apart from their shapes, so that a sheet's kind can be told without loading every kind.
export const ARMOURY_KIND = 'core-armoury';
export const SKIRMISH_KIND = 'core-skirmish';
