import type { JSX } from 'preact';
import { sentencesOf } from '../../../formats/table/plain';
import { mentions } from '../../../rules/words';
import { CheckField } from '../../kit/fields';
import { usePawn } from '../context';

/** The GM's sentences, to pin with a tap. The `rulings` among them are offered first. */
export function Pinning({ words, rulings }: { words: string; rulings: readonly string[] }): JSX.Element | null {
  const { pawn, act } = usePawn();
  const sentences = [...new Set(sentencesOf(words))].filter((sentence) => sentence.includes(' '));
  const likely = sentences.filter((sentence) => rulings.some((ruling) => mentions(ruling, sentence)));
  const others = sentences.filter((sentence) => !likely.includes(sentence));
  const offer = (text: string): JSX.Element => (
    <CheckField
      key={text}
      label={`Pin to Play: “${text}”`}
      value={pawn.pins?.includes(text) ?? false}
      onChange={(on) => act(on ? { do: 'pin', text } : { do: 'pin', was: text })}
    />
  );
  return (
    <>
      {likely[0] && <small class="bad">The app cannot apply this, but it can remind you.</small>}
      {likely.map(offer)}
      {others.length > 0 && (
        <details>
          <summary>Pin {likely.length > 0 ? 'another' : 'a'} ruling, as a reminder</summary>
          {others.map(offer)}
        </details>
      )}
    </>
  );
}
