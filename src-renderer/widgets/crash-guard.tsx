import { Component, type ReactNode } from 'react';

/** Keeps a fault in one panel from taking Save and Undo down with it. */
export class CrashGuard extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <p className="empty" role="alert">
        This could not be shown. You can still undo or save.{' '}
        <button onClick={() => this.setState({ hasCrashed: false })}>Try again</button>
      </p>
    );
  }
}
