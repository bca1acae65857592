import { withoutMarkup } from './plain';
import { openingRoll } from './rolls';

const LIST = /(?:\[(?:list=["']?1["']?|list type=decimal|olist|ol)\]|<ol>).*?(?:[[<]\/(?:o?list|ol)[\]>]|$)/gis;
const ITEM = /\[\*\]|[[<]li[\]>]/gi;

/** Writes out the numbers that a forum would show, unless the list's items have rolls of their own. */
export const withListNumbers = (text: string): string =>
  text.replace(LIST, (list) => {
    const items = list.split(ITEM).slice(1);
    const openings = items.map((item) => openingRoll(withoutMarkup(item).trim()));
    // "3 damage" opens with a number, but not with a roll.
    const rolled = openings.filter(
      (opening) => opening && (!opening.runsOn || opening.labelled || /\D/.test(opening.roll)),
    );
    const isNested = items.some((item) => /[[<](?:o?list|[ou]l)\b/i.test(item));
    let number = 0;
    return isNested || rolled.length * 2 > items.length ? list : list.replace(ITEM, (mark) => `${mark}${++number}: `);
  });

export const withoutNumberedLists = (text: string): string => text.replace(LIST, '');
