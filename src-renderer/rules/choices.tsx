/** What the menu of a field in a sentence holds. */
import type { ReactNode } from 'react';
import { NAMED_COLORS } from '../../src-core/base/colors';
import { stageIds } from '../../src-core/design/schema/ids';
import { valueInWords, withCapital } from '../../src-core/design/wording/in-words';
import { valueKey } from '../../src-core/model/text/values';
import { choicesFor, type ValueChoice, valueChoicesAt } from '../../src-core/studio/editing/relevance';
import { edit } from '../document/document-store';
import type { FieldProps } from '../forms/field-props';
import { inkOf } from '../widgets/ink';
import { askForCounter } from './counter-dialog';
import type { Option, Options } from './picker';

export const ColorDot = ({ color }: { color: unknown }): ReactNode => (
  <i className="color-dot" style={{ background: inkOf(color) }} />
);

export const NO_SUCH_PART: Option = { label: 'The box has none', about: 'Add one under Parts and pins.' };

const optionFor = ({ value, path }: FieldProps, choice: unknown, label = String(choice)): Option => ({
  label,
  isChosen: value === choice,
  pick: () => edit([{ path, value: choice }]),
});

/** The owner's own come first. */
export function valueSections(
  values: ValueChoice[],
  optionOf: (name: string) => Option,
  ...afterCounters: Option[]
): Options[] {
  const ofKind = (wanted: ValueChoice['kind']): Option[] =>
    values
      .filter(({ kind }) => kind === wanted)
      .map(({ name, about }) => ({ ...optionOf(name), aside: about }));
  return [
    { heading: 'Counters', options: [...ofKind('counter'), ...afterCounters] },
    { heading: 'Dials', options: ofKind('dial') },
    { heading: 'What the box knows', options: ofKind('builtIn') },
  ];
}

function valueChoices(draft: unknown, field: FieldProps, areOnlyCounters: boolean): Options[] {
  const { value, path } = field;
  return valueSections(
    valueChoicesAt(draft, path).filter(({ kind }) => kind === 'counter' || !areOnlyCounters),
    (name) => ({ ...optionFor(field, name), isChosen: valueKey(name) === valueKey(String(value)) }),
    { label: 'New counter…', pick: () => askForCounter((name) => [{ path, value: name }]) },
  );
}

export function choicesOf(draft: unknown, field: FieldProps): Options[] {
  const { shape, path } = field;
  const words = Object.entries(shape.labels).map(([word, label]) => optionFor(field, word, label));
  const inWords = (choice: unknown): Option =>
    optionFor(field, choice, withCapital(valueInWords(draft, shape, choice)));
  switch (shape.kind) {
    case 'number':
      return [{ options: words }, ...(shape.takesValue ? valueChoices(draft, field, false) : [])];
    case 'reference':
      if (shape.to === 'stage') return [{ options: [...stageIds(draft).map(inWords), ...words] }];
      return valueChoices(draft, field, shape.to === 'counter');
    case 'part': {
      const options = [...words, ...choicesFor(shape, draft, path).map((name) => optionFor(field, name))];
      return [{ options: options.length > 0 ? options : [NO_SUCH_PART] }];
    }
    case 'color': {
      const colors = Object.keys(NAMED_COLORS);
      return [
        { options: colors.map((color) => ({ ...inWords(color), picture: <ColorDot color={color} /> })) },
      ];
    }
    case 'flag':
      return [{ options: [true, false].map(inWords) }];
    default:
      return [{ options: words }];
  }
}
