import type { ModalBody } from '../limits/modal.ts';
import type { Deed, Result, View } from '../site/protocol.ts';

interface State {
  view?: View;
  isConnected: boolean;
  /** The server's clock less the browser's, which may be on another machine. */
  clockOffset: number;
  /** Deeds and pictures that are on their way. */
  pending: number;
  problem?: string;
  modal?: ModalBody;
  /** What is typed in the message box. */
  typed: string;
}

export const state: State = { isConnected: true, clockOffset: 0, pending: 0, typed: '' };
export const changes = new EventTarget();

let views: EventSource | undefined;

export function update(change: Partial<State> = {}): void {
  Object.assign(state, change);
  changes.dispatchEvent(new Event('change'));
}

/** The address says who and where the viewer is, so that two tabs can be two members. */
export function go(place: { member?: string; channel?: string } = {}): void {
  const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), ...place });
  history.replaceState(null, '', query.size > 0 ? `?${query}` : '/');
  views?.close();
  views = new EventSource(`/views?${query}`);
  views.onerror = () => update({ isConnected: false });
  views.onmessage = ({ data }: MessageEvent<string>) => {
    const view = JSON.parse(data) as View;
    update({ view, isConnected: true, clockOffset: view.now - Date.now() });
  };
  update({ problem: undefined, modal: undefined });
}

export async function send(deed: Deed): Promise<Result> {
  update({ pending: state.pending + 1 });
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`/deeds${location.search}`, { method: 'POST', headers, body: JSON.stringify(deed) });
    return (await response.json()) as Result;
  } catch {
    return { problem: 'The playground is not running.' };
  } finally {
    // After the caller has drawn the result, so that the page never looks idle in between.
    setTimeout(() => update({ pending: state.pending - 1 }));
  }
}

/** Does the deed, shows its modal or its problem, and says whether it worked. */
export async function act(deed: Deed): Promise<boolean> {
  const { problem, modal } = await send(deed);
  update({ problem, modal: problem ? state.modal : modal });
  return !problem;
}
