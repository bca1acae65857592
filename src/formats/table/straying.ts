// Rows that set the Explore Number aside: "you are lost for 30 minutes", "it resets to 0".
import type { ExploreRow } from '../../rules/pawn/zone';
import { countOf, hasCondition, NUMBER_WORD } from './plain';

export type Straying = Pick<ExploreRow, 'resets' | 'lostFor'>;

const LOST = new RegExp(
  String.raw`(?<=^|[.,;:!¦(] ?|\b(?:and|but|then|so) |[–—-] )(?:you(?:['’]re| are| get| become|['’]ll be)? |get |become )?(?:\w+ly )?lost for (?<count>\d{1,4}|half an|an?|${NUMBER_WORD}) ?(?<unit>min(?:ute)?s?|h(?:ou)?rs?|h|days?)\b(?! (?:and )?\d)`,
  'i',
);
const EXPLORE = String.raw`(?:your |the )?(?:explor\w+(?: number| score| #)?|EN|number)`;
const RESET = new RegExp(
  String.raw`\b(?:${EXPLORE} (?:is )?(?:resets?(?: (?:back )?to (?:0|zero))?|(?:goes|drops|returns|set)(?: back)? to (?:0|zero))|resets? ${EXPLORE}(?: to (?:0|zero))?)\b(?! to| \d)`,
  'i',
);
const SET_TO = new RegExp(
  String.raw`\b${EXPLORE} (?:is )?(?:resets?|goes|drops|returns|set)(?: back)? to ([1-9]\d?)\b`,
  'i',
);
const MINUTES: Readonly<Record<string, number>> = { m: 1, h: 60, d: 24 * 60 };

/** The words stay in the story, between ⟦ and ⟧. Nothing is taken from a row with a condition. */
export function takeStraying(text: string): { straying: Straying; rest: string } {
  if (hasCondition(text)) return { straying: {}, rest: text };
  const { count = '', unit = '' } = LOST.exec(text)?.groups ?? {};
  const lostFor = (/half/i.test(count) ? 0.5 : countOf(count)) * (MINUTES[unit.charAt(0).toLowerCase()] ?? 0);
  return {
    straying: { ...((RESET.test(text) || SET_TO.test(text)) && { resets: true }), ...(lostFor >= 1 && { lostFor }) },
    rest: text.replace(SET_TO, '¦+$1¦').replace(RESET, '⟦$&⟧').replace(LOST, '⟦$&⟧'),
  };
}
