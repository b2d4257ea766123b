import type { ReactNode } from 'react';
import type { Rect, Vector } from '../../../geometry/rect.ts';
import { boundingBox } from '../../../scene/body.ts';
import { useScene } from '../../stores.ts';
import { FEW_BOXES } from '../gestures/grips.ts';
import { rectToPixels, useViewport } from '../viewport.ts';
import { Label, labelWidth } from './marks.tsx';

export function Names(): ReactNode {
  const viewport = useViewport();
  const boxes = useScene((state) => state.scene.boxes);
  const focus = useScene((state) => state.focus);
  const shown =
    boxes.length > FEW_BOXES && focus
      ? [focus.a, focus.b]
      : boxes.map((box, index) => ({ index, box }));

  return shown.map(({ index, box }) => {
    const rect = rectToPixels(viewport, boundingBox(box));
    const width = labelWidth(box.name) * 1.2;
    const fitsInside = !box.sprite && rect.width > width + 12 && rect.height > 22;
    // Neighbours in the list take opposite corners, so that equal boxes both show their names.
    const at = fitsInside ? corner(rect, width, index % 2 === 1) : above(rect);
    return <Label key={index} className="name" at={at} text={box.name} color={box.color} />;
  });
}

function corner({ x, y, width, height }: Rect, textWidth: number, isFar: boolean): Vector {
  const inset = textWidth / 2 + 8;
  return isFar ? { x: x + width - inset, y: y + height - 13 } : { x: x + inset, y: y + 14 };
}

function above({ x, y, width }: Rect): Vector {
  return { x: x + width / 2, y: y - 11 };
}
