import type { ReactNode } from 'react';
import { resolveVariant } from '../../src-core/design/schema/shape';
import { moveItem, placeForNewStep } from '../../src-core/studio/cues/cue-steps';
import { freshValue } from '../../src-core/studio/editing/fresh-value';
import { goToField } from '../app/navigation';
import { edit } from '../document/document-store';
import { AddButtons } from './add-buttons';
import { AddMenu } from './add-menu';
import { Card, useUnfolded } from './card';
import { childOf, type FieldProps, itemsOf, useDraft } from './field-props';
import { ItemActions } from './item-actions';
import { useReorder } from './reorder';
import { summarise } from './summary';

export interface ListActions {
  unfolded: unknown;
  move: (from: number, to: number) => void;
  add: (item: unknown) => void;
}

interface Props extends FieldProps<'list'> {
  renderItem: (item: FieldProps) => ReactNode;
  /** Above the cards. */
  renderOverview?: (actions: ListActions) => ReactNode;
  /** Beside the buttons that add a plain item. */
  renderOffers?: (actions: ListActions) => ReactNode;
}

/** A list whose items are too large for a row, such as the steps of a cue: one line each, which unfolds. */
export function CardList({ renderItem, renderOverview, renderOffers, ...list }: Props): ReactNode {
  const { shape, path } = list;
  const draft = useDraft();
  const items = itemsOf(list.value);
  const [unfolded, unfold] = useUnfolded(path);
  const actions: ListActions = {
    unfolded,
    move(from, to) {
      edit(moveItem(path, from, to));
      unfold(unfolded === from ? to : undefined);
    },
    add(item) {
      const place = [...path, placeForNewStep(items)];
      edit([{ path: place, insert: item }]);
      goToField(place);
    },
  };
  const reorder = useReorder(actions.move);
  const isFull = items.length >= shape.max;
  // A list near the top of the design has a screen to itself. Deeper ones share theirs.
  const Add = path.length > 2 ? AddMenu : AddButtons;
  return (
    <>
      {renderOverview?.(actions)}
      {items.map((value, index) => {
        const name = `${shape.item.title.toLowerCase()} ${index + 1}`;
        const kind = resolveVariant(shape.item, value);
        return (
          <Card
            key={index}
            path={[...path, index]}
            name={name}
            title={kind.title}
            summary={summarise(kind, value)}
            isUnfolded={unfolded === index}
            onToggle={() => unfold(unfolded === index ? undefined : index)}
            dragging={{ handle: reorder.handle(index), target: reorder.target(index) }}
            controls={
              <ItemActions
                name={name}
                list={path}
                index={index}
                count={items.length}
                fewest={shape.min}
                onMoved={(to) => unfold(unfolded === index ? to : undefined)}
                onRemoved={() => unfold(undefined)}
              />
            }
          >
            {renderItem(childOf(list, index) as FieldProps)}
          </Card>
        );
      })}
      <div className="add-buttons">
        <Add
          item={shape.item}
          isFull={isFull}
          onAdd={(kind) => actions.add(freshValue(kind, draft, kind === shape.item ? items : []))}
        />
        {!isFull && renderOffers?.(actions)}
      </div>
    </>
  );
}
