import { Component, type ReactNode } from 'react';

interface CrashState {
  message: string | null;
}

/** Shows a message in place of a view that has crashed. The scene lives outside it, and is kept. */
export class CrashGuard extends Component<{ children: ReactNode }, CrashState> {
  state: CrashState = { message: null };

  static getDerivedStateFromError(error: unknown): CrashState {
    return { message: String(error) };
  }

  render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <div className="notice" role="alert">
        <div>
          <strong>This view stopped working. Your scene is safe.</strong>
          <p>{this.state.message}</p>
        </div>
        <button onClick={() => this.setState({ message: null })}>Try again</button>
      </div>
    );
  }
}
