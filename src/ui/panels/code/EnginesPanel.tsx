import type { ReactNode } from 'react';

export function EnginesPanel(): ReactNode {
  return <p>This panel is not built yet.</p>;
}
