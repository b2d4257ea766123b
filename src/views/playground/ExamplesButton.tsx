import { Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { moved } from '../../geometry/rect.ts';
import { EXAMPLES } from '../../scene/examples.ts';
import type { Scene } from '../../scene/scene.ts';
import { Dialog } from '../../ui/controls/Dialog.tsx';
import { Sprite } from '../../ui/stage/layers/Boxes.tsx';
import { useScene } from '../../ui/stores.ts';
import { inColor } from '../../ui/theme/theme.ts';

const SECTIONS = [...new Set(EXAMPLES.map((example) => example.section))];

export function ExamplesButton(): ReactNode {
  const load = useScene((state) => state.load);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Shapes /> Examples
      </button>
      {isOpen && (
        <Dialog title="Examples" className="examples" onClose={() => setOpen(false)}>
          {SECTIONS.map((section) => (
            <section key={section}>
              <h3>{section}</h3>
              {EXAMPLES.filter((example) => example.section === section).map(({ title, scene }) => (
                <button
                  key={title}
                  onClick={({ currentTarget }) => {
                    load(scene);
                    currentTarget.closest('dialog')?.close();
                  }}
                >
                  <Thumbnail scene={scene} />
                  {title}
                </button>
              ))}
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}

function Thumbnail({ scene }: { scene: Scene }): ReactNode {
  return (
    <svg viewBox="0 0 400 300" aria-hidden>
      {scene.boxes.map((box) => {
        if (box.sprite) return <Sprite key={box.name} box={box} />;
        const places = box.velocity ? [box, moved(box, box.velocity)] : [box];
        return places.map(({ x, y, width, height }, at) => (
          <rect
            key={box.name + at}
            style={inColor(box.color)}
            strokeDasharray={at > 0 ? 8 : undefined}
            {...{ x, y, width, height }}
          />
        ));
      })}
    </svg>
  );
}
