import type { ReactNode } from 'react';
import { Words } from './Words.tsx';

const OPENINGS = {
  solved: '✓ Right.',
  wrong: 'Not yet.',
  missed: '✕ Not quite.',
  hint: 'Hint.',
  shown: 'Solution.',
};

export type Reply = [kind: keyof typeof OPENINGS, text: string];

interface FeedbackProps {
  reply: Reply | null;
  /** Stands in until there is a reply, so that the buttons below stay where they are. */
  waiting: string;
  children?: ReactNode;
}

export function Feedback({ reply, waiting, children }: FeedbackProps): ReactNode {
  return (
    <p className="callout feedback" role="status" data-feedback={reply?.[0]}>
      {reply ? (
        <>
          <strong>{OPENINGS[reply[0]]}</strong> <Words text={reply[1]} /> {children}
        </>
      ) : (
        <span className="muted">{waiting}</span>
      )}
    </p>
  );
}
