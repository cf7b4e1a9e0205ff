import type { ReactNode } from 'react';
import { resolveVariant } from '../../src-core/design/shape';
import { freshValue } from '../../src-core/studio/fresh-value';
import { goToField } from '../app/navigation';
import { AddButtons, append } from './add-buttons';
import { AddMenu } from './add-menu';
import { Card, useUnfolded } from './card';
import { childOf, type FieldProps, itemsOf, useDraft } from './field-props';
import { ItemActions } from './item-actions';
import { summarise } from './summary';

interface Props extends FieldProps<'list'> {
  renderItem: (item: FieldProps) => ReactNode;
}

/** A list whose items are too large for a row, such as the steps of a cue: one line each, which unfolds. */
export function CardList({ renderItem, ...list }: Props): ReactNode {
  const { shape, path } = list;
  const draft = useDraft();
  const items = itemsOf(list.value);
  const [unfolded, unfold] = useUnfolded(path);
  // A list near the top of the design has a screen to itself. Deeper ones share theirs.
  const Add = path.length > 2 ? AddMenu : AddButtons;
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
      <Add
        item={shape.item}
        isFull={items.length >= shape.max}
        onAdd={(kind) => goToField(append(list, freshValue(kind, draft, kind === shape.item ? items : [])))}
      />
    </>
  );
}
