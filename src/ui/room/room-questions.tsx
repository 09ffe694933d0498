import type { VNode } from 'preact';
import { Question } from '../pieces/question';

export interface RoomQuestionProps {
  cause: string;
  close: () => void;
}

export function NoRelayQuestion({ cause, close, playAlone }: RoomQuestionProps & { playAlone?: () => void }): VNode {
  return (
    <Question
      title="A troupe needs a relay"
      back={{ label: 'Back', act: close }}
      answers={playAlone ? [{ label: 'Play on alone', act: playAlone }] : []}
    >
      <p>{cause}</p>
      <p>
        The relay is a small server that passes the players’ moves between them. It comes with the game: run{' '}
        <code>circussy-one --host</code> on one computer, and everybody opens the address that it prints.
      </p>
    </Question>
  );
}

export function LeftRoomQuestion({ cause, close }: RoomQuestionProps): VNode {
  return (
    <Question title="Out of the room" back={{ label: 'Back', act: close }}>
      <p>{cause}</p>
    </Question>
  );
}
