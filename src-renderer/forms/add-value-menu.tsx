import { Braces } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ValueChoice } from '../../src-core/studio/editing/relevance';
import { valueSections } from '../rules/choices';
import { type Options, Picker } from '../rules/picker';

interface Props {
  values: () => ValueChoice[];
  isFull: boolean;
  onAdd: (name: string) => void;
}

export function AddValueMenu({ values, isFull, onAdd }: Props): ReactNode {
  const sections = (): Options[] =>
    valueSections(values(), (name) => ({ label: `{${name}}`, pick: () => onAdd(name) }));
  return (
    <Picker className="small" label="Insert a value" isDisabled={isFull} sections={sections}>
      <Braces /> Insert a value
    </Picker>
  );
}
