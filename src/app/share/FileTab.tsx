import type { ReactNode } from 'react';
import { exportPng, exportSvg } from '../../host/exportFigure.ts';
import { FileButtons } from '../../views/playground/FileButtons.tsx';

export function FileTab({ onOpen }: { onOpen: () => void }): ReactNode {
  function exportWith(write: (stage: SVGSVGElement) => unknown): void {
    const stage = document.querySelector<SVGSVGElement>('main [data-stage]');
    if (stage) write(stage);
  }
  return (
    <>
      <p>Keep the scene as a JSON file. You can also drop one anywhere on the page.</p>
      <FileButtons onOpen={onOpen} />
      <p>Take a picture of the stage for slides and worksheets.</p>
      <div className="row">
        <button onClick={() => exportWith(exportSvg)}>Export SVG</button>
        <button onClick={() => exportWith(exportPng)}>Export PNG</button>
      </div>
    </>
  );
}
