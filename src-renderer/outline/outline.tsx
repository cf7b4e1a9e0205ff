import './outline.css';
import {
  BatteryMedium,
  Box,
  Braces,
  Cable,
  CircuitBoard,
  ClipboardList,
  Code,
  Gift,
  type LucideIcon,
  MapPin,
  Music,
  Puzzle,
  ShieldCheck,
  Trees,
  Workflow,
} from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Shape } from '../../src-core/design/schema/shape';
import { stageName } from '../../src-core/design/wording/in-words';
import { hasError } from '../../src-core/model/schema/problem';
import { addStage } from '../../src-core/studio/editing/stages';
import { type Screen, screenKey, screenOf, show, useNavigation } from '../app/navigation';
import { edit, isEditable, useDocument } from '../document/document-store';
import { AddMenu } from '../forms/add-menu';
import {
  childrenOf,
  fieldAt,
  type FieldProps,
  hasRightForm,
  itemsOf,
  useDraft,
  useIsShown,
} from '../forms/field-props';
import { CONNECTED_PAGES, type ConnectedPage } from '../screens/connected-box/pages';

export function Outline(): ReactNode {
  const draft = useDraft();
  const isShown = useIsShown();
  const canEdit = useDocument(isEditable);
  const stages = fieldAt(draft, ['stages']) as FieldProps<'list'>;
  const cues = fieldAt(draft, ['cues']) as FieldProps;
  const add = (puzzle: Shape): void => {
    edit(addStage(draft, puzzle));
    show({ name: 'stage', index: itemsOf(stages.value).length });
  };
  return (
    <nav className="outline" aria-label="Outline" inert={!canEdit}>
      <Entry screen={{ name: 'box' }} icon={Box} label="Box" />
      <Entry screen={{ name: 'parts' }} icon={Cable} label="Parts and pins" />
      <Entry screen={{ name: 'rules' }} icon={Workflow} label="Counters and rules" />

      <h2>{stages.shape.title}</h2>
      {itemsOf(stages.value).map((_, index) => (
        <Fragment key={index}>
          <Entry
            screen={{ name: 'stage', index }}
            icon={Puzzle}
            label={`${index + 1}. ${stageName(draft, index)}`}
          />
          <Entry screen={{ name: 'stageCues', index }} label="Lights and sounds" />
        </Fragment>
      ))}
      <AddMenu
        item={stages.shape.item}
        isFull={!hasRightForm(stages) || itemsOf(stages.value).length >= stages.shape.max}
        onAdd={add}
      />

      <h2>{cues.shape.title}</h2>
      {childrenOf(cues)
        .filter(({ path }) => isShown(path) && path.at(-1) !== 'reward')
        .map(({ shape, path }) => (
          <Entry key={shape.title} screen={screenOf(path)} icon={Music} label={shape.title} />
        ))}

      <hr />
      <Entry screen={screenOf(['cues', 'reward'])} icon={Gift} label="Reward" />
      <Entry screen={{ name: 'field' }} icon={Trees} label="In the field" />
      <Entry screen={{ name: 'test-play' }} icon={ShieldCheck} label="Test play" />

      <h2>Building</h2>
      <Entry screen={{ name: 'battery' }} icon={BatteryMedium} label="Battery" />
      <Entry screen={{ name: 'wiring' }} icon={CircuitBoard} label="Wiring" />
      <Entry screen={{ name: 'build-sheet' }} icon={ClipboardList} label="Build sheet" />
      <Entry screen={{ name: 'geocache' }} icon={MapPin} label="Geocache" />

      <h2>Connected box</h2>
      {Object.entries(CONNECTED_PAGES).map(([page, entry]) => (
        <Entry key={page} screen={{ name: 'connected', page: page as ConnectedPage }} {...entry} />
      ))}

      <h2>For tinkerers</h2>
      <Entry screen={{ name: 'text' }} icon={Braces} label="Design as text" />
      <Entry screen={{ name: 'sketch' }} icon={Code} label="Arduino sketch" />
    </nav>
  );
}

function Entry({
  screen,
  icon: Icon,
  label,
}: {
  screen: Screen;
  icon?: LucideIcon;
  label: string;
}): ReactNode {
  const key = screenKey(screen);
  const isCurrent = useNavigation((state) => screenKey(state.screen) === key);
  const problems = useDocument((state) => state.compiled.problems).filter(
    ({ path }) => screenKey(screenOf(path)) === key,
  );
  return (
    <button
      className="quiet entry"
      aria-current={isCurrent ? 'page' : undefined}
      onClick={() => show(screen)}
    >
      {Icon ? <Icon /> : <span className="lucide" />}
      <span className="entry-label">{label}</span>
      {problems.length > 0 && (
        <span className={`count ${hasError(problems) ? 'error' : 'warning'}`} title="Problems here">
          {problems.length}
        </span>
      )}
    </button>
  );
}
