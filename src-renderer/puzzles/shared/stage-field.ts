import type { FieldProps } from '../../forms/field-props';

export interface StageFieldProps {
  stage: FieldProps;
  field: FieldProps;
}
