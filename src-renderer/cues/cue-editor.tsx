import { ClipboardPaste, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { stepOffersAt } from '../../src-core/studio/rules/new-step';
import { type FieldProps, itemsOf, useDraft } from '../forms/field-props';
import { AddStepMenu } from '../rules/add-step-menu';
import { addItem, addStep, paste } from '../rules/adding';
import { useClipboard } from '../rules/rearranging';
import { ListFoot, Steps, type Surroundings } from '../rules/steps';
import { StockMenu } from './stock-menu';
import { Timeline } from './timeline';

export function CueEditor({
  renderFields,
  ...cue
}: FieldProps<'list'> & Pick<Surroundings, 'renderFields'>): ReactNode {
  // A cue of the box has a screen to itself. Deeper ones share theirs.
  const hasRoom = cue.path.length <= 2;
  return (
    <>
      <Timeline cue={cue} />
      <div className="step-list">
        <Steps list={cue} root={cue.path} renderFields={renderFields} />
        {itemsOf(cue.value).length < cue.shape.max && (
          <ListFoot list={cue}>
            {hasRoom ? <AddStepButtons {...cue} /> : <AddStepMenu list={cue} />}
            <StockMenu onAdd={(step) => addItem(cue, step)} />
          </ListFoot>
        )}
      </div>
    </>
  );
}

function AddStepButtons(cue: FieldProps<'list'>): ReactNode {
  const { item: copied } = useClipboard();
  return (
    <>
      {stepOffersAt(useDraft(), cue.path).map(({ kind, lack }) => (
        <button
          key={kind.title}
          className="small"
          aria-label={`Add ${kind.title}`}
          title={lack ?? kind.help}
          disabled={lack !== undefined}
          onClick={() => addStep(cue, kind)}
        >
          <Plus /> {kind.title}
        </button>
      ))}
      {copied?.shape === cue.shape.item && (
        <button className="small" onClick={() => paste(cue)}>
          <ClipboardPaste /> Paste
        </button>
      )}
    </>
  );
}
