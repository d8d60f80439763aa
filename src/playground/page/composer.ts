import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { ShownCommand, View } from '../site/protocol.ts';
import { drawOptions, drawSuggestions, readOptions } from './command-options.ts';
import { act, state, update } from './store.ts';

function choose({ path }: ShownCommand): void {
  update({ typed: `/${path}`, problem: undefined });
  document.querySelector<HTMLElement>('.command-options [required], .box input')?.focus();
}

export function drawPicker(commands: readonly ShownCommand[]): unknown {
  return html`<div class="picker" role="listbox" aria-label="Commands">
    ${commands.map(
      (command) =>
        html`<button type="button" role="option" @click=${() => choose(command)}>
          <strong>/${command.path}</strong> <small>${command.description}</small>
        </button>`,
    )}
  </div>`;
}

/** The message box, which takes slash commands only. */
export function drawComposer({ commands, channel }: View): unknown {
  const wanted = state.typed.trim().replace(/^\//, '').replace(/\s+/g, ' ').toLowerCase();
  const command = commands.find(({ path }) => path === wanted);
  const matches = state.typed && !command ? commands.filter(({ path }) => path.includes(wanted)) : [];

  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (matches[0]) return choose(matches[0]);
    if (!command) return update({ problem: 'Type / to list the commands, then fill in the options above this box.' });
    const values = await readOptions(command, event.target as HTMLFormElement);
    if (!(await act({ kind: 'command', path: command.path, values }))) return;
    update({ typed: '' });
    document.querySelector('.scroller')?.scrollTo(0, 0);
  };

  return html`<form class="composer" autocomplete="off" @submit=${submit}>
    ${matches.length > 0 ? drawPicker(matches) : nothing}
    ${command ? [drawSuggestions(), keyed(command.path, drawOptions(command))] : nothing}
    <div class="box">
      <input
        aria-label="Command"
        placeholder="Type / for commands in #${channel.name}"
        autofocus
        .value=${live(state.typed)}
        @input=${({ target }: Event) => update({ typed: (target as HTMLInputElement).value, problem: undefined })}
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && update({ typed: '' })}
      />
      <button class="primary">Send</button>
    </div>
  </form>`;
}
