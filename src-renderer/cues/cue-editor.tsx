import type { ReactNode } from 'react';
import { isInsideStep } from '../../src-core/studio/cues/cue-steps';
import { CardList } from '../forms/card-list';
import { type FieldProps, useDraft } from '../forms/field-props';
import { StockMenu } from './stock-menu';
import { Timeline } from './timeline';

interface Props extends FieldProps<'list'> {
  renderItem: (item: FieldProps) => ReactNode;
}

/** A list of steps. Those inside another step are already on its cue's timeline. */
export function CueEditor({ renderItem, ...list }: Props): ReactNode {
  const isWholeCue = !isInsideStep(useDraft(), list.path);
  return (
    <CardList
      {...list}
      renderItem={renderItem}
      renderOverview={(actions) => isWholeCue && <Timeline cue={list} {...actions} />}
      renderOffers={({ add }) => <StockMenu onAdd={add} />}
    />
  );
}
