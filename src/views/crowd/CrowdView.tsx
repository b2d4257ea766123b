import type { ReactNode } from 'react';

export function CrowdView(): ReactNode {
  return <p>This view is not built yet.</p>;
}
