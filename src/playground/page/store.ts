import type { ModalBody } from '../limits/modal.ts';
import type { PageAction, PageValue, Result, View } from '../site/protocol.ts';

interface State {
  view?: View;
  isConnected: boolean;
  /** The server's clock less the browser's, which may be on another machine. */
  clockOffset: number;
  /** How many actions and pictures are still loading. */
  pending: number;
  problem?: string;
  modal?: ModalBody;
  modalId?: string;
  /** What is typed in the message box. */
  typed: string;
  /** The entry of the open picker that Enter would pick, or -1. */
  highlighted: number;
}

export const state: State = { isConnected: true, clockOffset: 0, pending: 0, typed: '', highlighted: 0 };
export const changes = new EventTarget();

const RECONNECT_MS = 1000;

let views: WebSocket | undefined;
const sending = new WeakSet<HTMLFormElement>();

export function update(change: Partial<State> = {}): void {
  Object.assign(state, change);
  changes.dispatchEvent(new Event('change'));
}

/** A WebSocket, because an event stream would hold one of the six connections that a browser's tabs share. */
function watchViews(): void {
  views?.close();
  const socket = (views = new WebSocket(`ws://${location.host}/views${location.search}`));
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const view = JSON.parse(data) as View;
    update({ view, isConnected: true, clockOffset: view.now - Date.now() });
  };
  socket.onclose = () => {
    if (socket !== views) return;
    update({ isConnected: false });
    setTimeout(() => socket === views && watchViews(), RECONNECT_MS);
  };
}

/** The address says who and where the viewer is, so that two tabs can be two members. */
export function go(place: { member?: string; channel?: string } = {}): void {
  const query = new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(location.search)), ...place });
  history.replaceState(null, '', query.size > 0 ? `?${query}` : '/');
  watchViews();
  update({ problem: undefined, modal: undefined });
}

export async function send(action: PageAction): Promise<Result> {
  update({ pending: state.pending + 1 });
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`/actions${location.search}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(action),
    });
    return (await response.json()) as Result;
  } catch {
    return { problem: 'The playground is not running.' };
  } finally {
    // After the caller has drawn the result, so that the page never looks idle in between.
    setTimeout(() => update({ pending: state.pending - 1 }));
  }
}

/** Sends the action, shows its modal or its problem, and says whether it worked. */
export async function act(action: PageAction): Promise<boolean> {
  const { problem, modal, modalId } = await send(action);
  update(problem ? { problem } : { problem, modal, modalId });
  return !problem;
}

/** A form's submit handler that ignores a second press while the first is on its way. */
export function onSubmit(work: (form: HTMLFormElement) => Promise<void>): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    if (sending.has(form)) return;
    sending.add(form);
    void work(form).finally(() => sending.delete(form));
  };
}

/** A form's entry as the server takes it. An empty one is undefined. */
export async function entryValue(entry: FormDataEntryValue | null): Promise<PageValue | undefined> {
  if (!(entry instanceof File)) return entry || undefined;
  if (!entry.name) return undefined;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(entry);
  });
  const dataUrl = typeof reader.result === 'string' ? reader.result : '';
  return { name: entry.name, data: dataUrl.split(';base64,')[1] ?? '' };
}
