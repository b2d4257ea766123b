import type { ReactNode } from 'react';

export function CodePanel(): ReactNode {
  return <p>This panel is not built yet.</p>;
}
