// All that a turn or a character's checks do not need for their first paint. It is one file in the build, since many
// small ones weigh more. Core's pages start here, and need the styles and the parts that come with a fight.
import './screens';
import './fight/fight-screens';

export { Journal } from '../journal/journal';
export { ArmouryTable } from './armoury/armoury-screen';
export { CharacterSheet } from './character/character-sheet';
export { AddDialog } from './fight/add-dialog';
export { Aftermath, Ties } from './fight/between';
export { FaceDialog } from './fight/compass';
export { FigureDialog } from './fight/figure-dialog';
export { Figures, SheetsOffer } from './fight/figures';
export { GmDialog } from './fight/gm-dialog';
export { MapKey } from './fight/map-key';
export { MoreDialog, PaceDialog } from './fight/more-dialog';
export { Painting } from './fight/painting';
export { AskReach } from './fight/strike-dialogs';
export { CorePage } from './pages';
