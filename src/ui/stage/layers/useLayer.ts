import type { Focus } from '../../../scene/focus.ts';
import type { Layer } from '../../../scene/scene.ts';
import { useScene } from '../../stores.ts';

/** Whether a layer that gives the answer away is drawn: it is on, and no prediction is open. */
export function useAnswerLayer(layer: Layer): boolean {
  return useScene(({ scene, revealed }) => revealed === null && scene.layers.includes(layer));
}

/** The pair in focus, or null while that layer is not drawn. */
export function useFocusFor(layer: Layer): Focus | null {
  const isDrawn = useAnswerLayer(layer);
  return useScene((state) => (isDrawn ? state.focus : null));
}
