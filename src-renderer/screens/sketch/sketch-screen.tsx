import { FolderOutput } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { writeSketch } from '../../../src-core/sketch/write-sketch';
import { useDocument } from '../../document/document-store';
import { exportSketch } from '../../files/file-actions';
import { ScreenHeading } from '../../widgets/screen-heading';
import { CodeView } from './code-view';

export default function SketchScreen(): ReactNode {
  const { design, image } = useDocument((state) => state.compiled);
  const sketch = useMemo(() => design && image && writeSketch(design), [design, image]);
  return (
    <>
      <ScreenHeading
        title="Arduino sketch"
        help="Your box as code, for the Arduino IDE. Upload does not need it."
      >
        <button disabled={!sketch} onClick={() => void exportSketch()}>
          <FolderOutput /> Export sketch
        </button>
      </ScreenHeading>
      {sketch ? (
        <CodeView label={`${sketch.name}.ino`} code={sketch.ino} />
      ) : (
        <p className="empty">The sketch is written once the errors below are mended.</p>
      )}
    </>
  );
}
