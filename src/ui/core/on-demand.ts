import type { ComponentType } from 'preact';
import { lazy } from '../kit/lazy';
import type * as Later from './later';

const later = <Props extends object>(
  pick: (all: typeof Later) => ComponentType<Props>,
): ReturnType<typeof lazy<Props>> => lazy(async () => pick(await import('./later')));

export const AddDialog = later((all) => all.AddDialog);
export const Aftermath = later((all) => all.Aftermath);
export const ArmouryTable = later((all) => all.ArmouryTable);
export const AskReach = later((all) => all.AskReach);
export const CharacterSheet = later((all) => all.CharacterSheet);
export const FaceDialog = later((all) => all.FaceDialog);
export const FigureDialog = later((all) => all.FigureDialog);
export const Figures = later((all) => all.Figures);
export const GmDialog = later((all) => all.GmDialog);
export const Journal = later((all) => all.Journal);
export const MapKey = later((all) => all.MapKey);
export const MoreDialog = later((all) => all.MoreDialog);
export const PaceDialog = later((all) => all.PaceDialog);
export const Painting = later((all) => all.Painting);
export const SheetsOffer = later((all) => all.SheetsOffer);
export const Ties = later((all) => all.Ties);

export const ShareCharacter = lazy(async () => (await import('./share')).ShareCharacter);
export const ShareFight = lazy(async () => (await import('./share')).ShareFight);
