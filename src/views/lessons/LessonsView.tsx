import type { ReactNode } from 'react';

export function LessonsView(): ReactNode {
  return <p>This view is not built yet.</p>;
}
