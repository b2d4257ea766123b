import type { ReactNode } from 'react';

export function GameView(): ReactNode {
  return <p>This view is not built yet.</p>;
}
