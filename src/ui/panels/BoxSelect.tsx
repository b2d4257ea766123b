import { memo, useMemo, type ReactNode } from 'react';
import { useScene } from '../stores.ts';
import { inColor } from '../theme/theme.ts';

interface BoxSelectProps {
  label: string;
  value: number;
  onChange: (index: number) => void;
}

/** A menu of the scene's boxes. Its options are built once, and not on every move. */
export const BoxSelect = memo(function BoxSelect(props: BoxSelectProps): ReactNode {
  const boxes = useScene((state) => (state.beforeGesture ?? state.scene).boxes);
  const options = useMemo(
    () =>
      boxes.map(({ name }, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      )),
    [boxes],
  );
  const box = boxes.at(props.value);
  return (
    <select
      className="box-select"
      aria-label={props.label}
      style={box && inColor(box.color)}
      value={props.value}
      onChange={(event) => props.onChange(Number(event.target.value))}
    >
      {options}
    </select>
  );
});
