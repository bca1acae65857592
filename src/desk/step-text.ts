import { tradeText } from '../rules/pawn/belongings';
import { matterText } from '../rules/pawn/question';
import { blankRuling } from './desk';
import { rulingText } from './rulings';
import type { Step } from './update';

/** A ruling in the GM's terms, without running it. */
export function stepText({ action, faces }: Step): string {
  switch (action.do) {
    case 'level-down':
      return `${matterText({ kind: 'level-down' })}: ${rulingText(blankRuling({ faces }))}`;
    case 'new-life':
      return `A new life: ${rulingText(blankRuling({ stats: action.stats }))}`;
    case 'settle-pool':
      return `The count of the pool of ${action.name}`;
    case 'correct':
      return action.what === 'hp' ? 'Undoing a fall' : rulingText(blankRuling({ frees: true }));
    case 'trade':
      return tradeText(action);
    case 'put':
      return rulingText(blankRuling({ movesTo: action.at ?? undefined }));
    case 'answer':
    case 'grant': {
      const said = rulingText(blankRuling({ text: action.text, rewards: action.rewards }));
      return action.do === 'answer' && action.saw ? `${matterText(action.saw)}: ${said}` : said;
    }
    default:
      return 'A ruling';
  }
}
