import type { ReactNode } from 'react';
import { BOARDS } from '../../../src-core/design/boards';
import { useDocument } from '../../document/document-store';
import { fieldAt, type FieldProps } from '../../forms/field-props';
import { childrenOf, Fields } from '../../forms/fields';
import { ScreenHeading } from '../../widgets/screen-heading';

const ON_OTHER_SCREENS: unknown[] = ['parts', 'stages', 'cues', 'cache'];

export function BoxScreen(): ReactNode {
  const { draft, design, image } = useDocument((state) => state.compiled);
  const fields = childrenOf(fieldAt(draft, []) as FieldProps);
  const room = design && BOARDS[design.board].flashBytes;
  return (
    <>
      <ScreenHeading title="Box" help="What it is called, how a game starts, and when it sleeps." />
      <Fields of={fields.filter(({ path }) => !ON_OTHER_SCREENS.includes(path[0]))} />
      {image && room && (
        <div className="field">
          <span className="field-title">Room on the board</span>
          <meter
            aria-label="Room used"
            style={{ width: 300, height: 30 }}
            value={image.flashBytes}
            max={room}
          />
          <p className="field-notes help">
            This design takes {Math.ceil((100 * image.flashBytes) / room)}% of it.
          </p>
        </div>
      )}
    </>
  );
}
