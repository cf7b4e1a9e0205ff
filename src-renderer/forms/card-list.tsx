import type { ReactNode } from 'react';
import { resolveVariant } from '../../src-core/design/schema/shape';
import { moveItem } from '../../src-core/studio/cues/cue-steps';
import { freshValue } from '../../src-core/studio/editing/fresh-value';
import { goToField } from '../app/navigation';
import { edit } from '../document/document-store';
import { append } from './add-buttons';
import { AddMenu } from './add-menu';
import { Card, useUnfolded } from './card';
import { childOf, type FieldProps, itemsOf, useDraft } from './field-props';
import { ItemActions } from './item-actions';
import { useReorder } from './reorder';
import { summarise } from './summary';

interface Props extends FieldProps<'list'> {
  renderItem: (item: FieldProps) => ReactNode;
}

/** A list whose items are too large for a row, such as the questions of a quiz: one line each, which unfolds. */
export function CardList({ renderItem, ...list }: Props): ReactNode {
  const { shape, path } = list;
  const draft = useDraft();
  const items = itemsOf(list.value);
  const [unfolded, unfold] = useUnfolded(path);
  const reorder = useReorder((from, to) => {
    edit(moveItem(path, from, to));
    unfold(unfolded === from ? to : undefined);
  });
  const isFull = items.length >= shape.max;
  return (
    <>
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
      <AddMenu
        item={shape.item}
        isFull={isFull}
        onAdd={(kind) => goToField(append(list, freshValue(kind, draft, kind === shape.item ? items : [])))}
      />
    </>
  );
}
