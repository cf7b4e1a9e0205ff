/** The one step whose details show. Going to a field unfolds the step that holds it. */
import { create } from 'zustand';
import { isWithin, type Path } from '../../src-core/base/path';
import { useNavigation } from '../app/navigation';

export const useUnfolding = create<{ path?: Path }>(() => ({}));

useNavigation.subscribe(({ wanted }) => unfold(wanted?.path));

export function unfold(path: Path | undefined): void {
  useUnfolding.setState({ path });
}

export function isUnfolded(step: Path, { path } = useUnfolding.getState()): boolean {
  return path !== undefined && isWithin(path, step);
}
