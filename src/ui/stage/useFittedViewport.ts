import { useMemo, useState } from 'react';
import { contains } from '../../geometry/contains.ts';
import { grown } from '../../geometry/rect.ts';
import { useScene, useSettledScene } from '../stores.ts';
import type { Size } from '../useSize.ts';
import { extentOf, frameFor, viewportFor, type Viewport } from './viewport.ts';

/** A viewport that moves only when asked to, or when a box has left it, and never during a drag. */
export function useFittedViewport(room: Size, zoom: number): Viewport {
  const scene = useSettledScene();
  const isDragging = useScene((state) => state.beforeGesture !== null);
  const fitCount = useScene((state) => state.fitCount);
  const [fitted, setFitted] = useState(() => ({ frame: frameFor(scene), scene, fitCount, room }));

  const { yUp, stage } = scene;
  const viewport = useMemo(() => {
    const size = { width: fitted.room.width / zoom, height: fitted.room.height / zoom };
    return viewportFor(fitted.frame, size, yUp, stage !== null);
  }, [fitted.frame, fitted.room, zoom, yUp, stage]);

  const isStale = fitted.scene !== scene || fitted.fitCount !== fitCount || fitted.room !== room;
  if (isStale && !isDragging) {
    const size = { width: room.width / zoom, height: room.height / zoom };
    const { world, scale } = viewportFor(fitted.frame, size, yUp, stage !== null);
    const extent = extentOf(scene);
    const isInView = !extent || contains(grown(world, 2 / scale), extent);
    const keepsFrame = isInView && fitted.fitCount === fitCount && fitted.scene.stage === stage;
    setFitted({ frame: keepsFrame ? fitted.frame : frameFor(scene), scene, fitCount, room });
  }
  return viewport;
}
