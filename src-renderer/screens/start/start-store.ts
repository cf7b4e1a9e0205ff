import { create } from 'zustand';
import { useNavigation } from '../../app/navigation';
import { useDocument } from '../../document/document-store';

/** `canGoBack` is false at first launch, when the owner has not chosen a design yet. */
export const useStart = create<{ isOpen: boolean; canGoBack: boolean }>(() => ({
  isOpen: false,
  canGoBack: false,
}));

export const openStart = ({ canGoBack = true } = {}): void => useStart.setState({ isOpen: true, canGoBack });
export const closeStart = (): void => useStart.setState({ isOpen: false });

// However a design comes to be opened, or a screen to be asked for, the owner wants to see it.
useDocument.subscribe(({ opening }, before) => opening !== before.opening && closeStart());
useNavigation.subscribe(closeStart);
