// The list that opens above the message box, of commands or of an option's suggestions. One is open at a time.
import { html, nothing } from 'lit';
import { state, update } from './store.ts';

export interface Entry {
  content: unknown;
  pick: () => void;
}

/** Where an arrow key leads from `index` in a list that wraps round. -1 is outside the list. */
export function stepped(index: number, step: 1 | -1, count: number): number {
  return index < 0 && step < 0 ? count - 1 : (index + step + count) % count;
}

/** The id of the entry that Enter would pick, for a screen reader. */
export function highlightedId(entries: readonly Entry[]): string | typeof nothing {
  return entries[state.highlighted] ? `entry-${state.highlighted}` : nothing;
}

/** As in Discord, the arrows move through the list while the caret stays in the field, and Enter or Tab picks. */
export function steerPicker(event: KeyboardEvent, entries: readonly Entry[]): void {
  const { key, shiftKey, isComposing } = event;
  if (entries.length === 0 || shiftKey || isComposing) return;
  const entry = entries[state.highlighted];
  if (key === 'ArrowDown' || key === 'ArrowUp') {
    event.preventDefault();
    update({ highlighted: stepped(state.highlighted, key === 'ArrowDown' ? 1 : -1, entries.length) });
    document.getElementById(`entry-${state.highlighted}`)?.scrollIntoView({ block: 'nearest' });
  } else if (entry && (key === 'Enter' || key === 'Tab')) {
    event.preventDefault();
    entry.pick();
  }
}

export function drawPicker(label: string, entries: readonly Entry[]): unknown {
  const keepCaret = (event: Event): void => event.preventDefault();
  return html`<div class="picker" role="listbox" aria-label=${label} tabindex="-1" @mousedown=${keepCaret}>
    ${entries.map(
      ({ content, pick }, index) =>
        html`<button
          type="button"
          role="option"
          id="entry-${index}"
          tabindex="-1"
          aria-selected=${index === state.highlighted}
          @click=${pick}
        >
          ${content}
        </button>`,
    )}
    ${entries.length === 0 ? html`<small>No options match your search</small>` : nothing}
  </div>`;
}
