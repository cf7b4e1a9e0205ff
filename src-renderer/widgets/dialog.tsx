import './dialog.css';
import type { ReactNode } from 'react';
import { Dialog, Heading, Modal } from 'react-aria-components';

interface Props {
  title: string;
  onCancel: () => void;
  children: ReactNode;
}

export function ModalDialog({ title, onCancel, children }: Props): ReactNode {
  return (
    <Modal isOpen onOpenChange={onCancel}>
      <Dialog className="dialog">
        <Heading slot="title">{title}</Heading>
        {children}
      </Dialog>
    </Modal>
  );
}

export const isDialogOpen = (): boolean => document.querySelector('.dialog') !== null;
