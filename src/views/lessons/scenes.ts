import { changeBox, type Edit } from '../../scene/edits.ts';
import {
  makeScene,
  type BoxExtras,
  type BoxRow,
  type GoalKind,
  type Scene,
} from '../../scene/scene.ts';

type Place = readonly [x: number, y: number, width: number, height: number, extras?: BoxExtras];
type Options = Partial<Scene>;

/** A scene to look at: nothing in it moves. */
export function still(rows: BoxRow[], options?: Options): Scene {
  const scene = makeScene(rows, { layers: ['shadows', 'edges', 'gap'], ...options });
  return { ...scene, boxes: scene.boxes.map((box) => ({ ...box, locked: true })) };
}

export function pair(a: Place, b: Place, options?: Options): Scene {
  return still(
    [
      ['A', ...a],
      ['B', ...b],
    ],
    options,
  );
}

/** Lets the learner move one box, with the goal of standing to the other as `is` says. */
export function movable(scene: Scene, is: GoalKind, index = 0): Scene {
  const goals = [{ a: scene.boxes[index].name, is, b: scene.boxes[1 - index].name }];
  return changeBox(index, { locked: false })({ ...scene, goals });
}

export function placeAt(x: number, y: number, index = 0): Edit {
  return changeBox(index, { x, y });
}
