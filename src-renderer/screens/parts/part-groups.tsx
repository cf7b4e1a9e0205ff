import { Fragment, type ReactNode } from 'react';
import { kindOfPart } from '../../../src-core/catalog/parts/list';
import { PART_GROUPS } from '../../../src-core/model/kinds/part-kind';
import { AddButtons, type AddProps } from '../../forms/add-buttons';

/** The parts that can be added, sorted by what they are for. */
export function PartGroups(props: AddProps): ReactNode {
  return (
    <div className="part-groups">
      {PART_GROUPS.map((group) => (
        <Fragment key={group}>
          <span className="help">{group}</span>
          <AddButtons {...props} isOffered={(type) => kindOfPart({ type }).group === group} />
        </Fragment>
      ))}
    </div>
  );
}
