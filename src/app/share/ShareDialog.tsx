import type { ReactNode } from 'react';
import { Dialog } from '../../ui/controls/Dialog.tsx';

export function ShareDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>{location.href}</p>
    </Dialog>
  );
}
