import { focusOf } from '../../scene/focus.ts';
import { createSceneStore, type SceneStore } from '../../store/sceneStore.ts';
import { isQuestion, type Step } from './lesson.ts';

/** A store of the step's own, so that the playground's scene is left alone. */
export function createStepStore(step: Step): SceneStore {
  const store = createSceneStore(step.scene);
  const { edit, select } = store.getState();
  const { rule, scene } = step;

  store.setState({ revealed: isQuestion(step) ? 0 : null });
  if (rule) {
    store.setState({ edit: (change, continues) => edit((now) => rule(change(now)), continues) });
  }
  // The words speak of A against B, so picking B must not turn the comparisons round.
  store.subscribe(({ focus, analysis }) => {
    if (scene.boxes.length === 2 && focus?.a.index !== 0) {
      store.setState({ focus: focusOf(analysis, 0, 1) });
    }
  });
  select(scene.boxes[1].locked === false ? 1 : 0);
  return store;
}
