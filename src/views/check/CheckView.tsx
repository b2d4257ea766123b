import type { ReactNode } from 'react';

export function CheckView(): ReactNode {
  return <p>This view is not built yet.</p>;
}
