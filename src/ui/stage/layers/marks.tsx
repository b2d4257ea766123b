import type { ReactNode } from 'react';
import { clamp, type Vector } from '../../../geometry/rect.ts';
import { inColor } from '../../theme/theme.ts';
import { useViewport } from '../viewport.ts';

const LETTER_PIXELS = 7.5;

/** Roughly how wide a label is, which is enough to keep it on the stage. */
export function labelWidth(text: string): number {
  return text.length * LETTER_PIXELS;
}

interface LabelProps {
  /** The middle of the text, in pixels. */
  at: Vector;
  text: string;
  color?: string;
  className?: string;
}

export function Label({ at, text, color, className = '' }: LabelProps): ReactNode {
  const { width, height, gutter } = useViewport();
  const half = labelWidth(text) / 2 + 2;
  return (
    <text
      className={`label ${className}`}
      x={clamp(at.x, gutter + half, width - half)}
      y={clamp(at.y, gutter + 9, height - 9) + 4.5}
      style={color ? inColor(color) : undefined}
    >
      {text}
    </text>
  );
}

/** An arrow between two points given in pixels. */
export function Arrow({ from, to }: { from: Vector; to: Vector }): ReactNode {
  const direction = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.min(9, Math.hypot(to.x - from.x, to.y - from.y));
  const barb = (turn: number): string =>
    `${to.x - length * Math.cos(direction + turn)} ${to.y - length * Math.sin(direction + turn)}`;
  const tip = `${to.x} ${to.y}`;
  return (
    <path className="arrow" d={`M${from.x} ${from.y} ${tip}M${barb(0.5)} ${tip} ${barb(-0.5)}`} />
  );
}
