import type { JSX } from 'preact';
import { sentencesOf } from '../../../formats/told-rewards';
import { CheckField } from '../../kit/fields';
import { usePawn } from '../context';

const SOUNDS_LIKE_A_RULING =
  /\b(?:rul(?:e|ing)s?\b|from (?:now|today|here on)|going forward|henceforth|no longer|any ?more|now (?:cost|take|give|count|heal|need)|until |(?:each|every) (?:time|day|night)|whenever)/i;

/** The GM's sentences, to pin with a tap. Those that sound like standing rulings are offered first. */
export function Pinning({ words, unread }: { words: string; unread: readonly string[] }): JSX.Element | null {
  const { pawn, act } = usePawn();
  const sentences = [...new Set(sentencesOf(words))].filter((sentence) => sentence.includes(' '));
  const likely = sentences.filter((sentence) => unread.includes(sentence) && SOUNDS_LIKE_A_RULING.test(sentence));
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
