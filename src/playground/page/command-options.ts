import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { html, nothing } from 'lit';
import type { Choice, CommandOption } from '../limits/commands.ts';
import type { PageValue, ShownCommand } from '../site/protocol.ts';
import { entityOptions, type Option } from './select.ts';
import { entryValue, send, update } from './store.ts';

let offered: { input: HTMLInputElement; choices: Choice[] } | undefined;
/** An autocompleted input shows a choice's name, and sends its value. */
const picked = new WeakMap<Element, Choice>();

function fixedOptions({ type, choices }: CommandOption): Option[] | undefined {
  if (type === OptionType.User || type === OptionType.Mentionable) return entityOptions('users');
  if (type === OptionType.Channel) return entityOptions('channels');
  if (type === OptionType.Boolean) return ['True', 'False'].map((label) => ({ label, value: label }));
  return choices?.map(({ name, value }) => ({ label: name, value: String(value) }));
}

/** Text that is no number stays text, for the server to refuse by name. */
function asType(type: OptionType, entry: PageValue): PageValue {
  if (type === OptionType.Boolean) return entry === 'True';
  const isNumeric = type === OptionType.Integer || type === OptionType.Number;
  return isNumeric && Number.isFinite(Number(entry)) ? Number(entry) : entry;
}

export async function readOptions(
  { options }: ShownCommand,
  form: HTMLFormElement,
): Promise<Record<string, PageValue>> {
  const entries = new FormData(form);
  const values: Record<string, PageValue> = {};
  for (const { name, type } of options) {
    const entry = await entryValue(entries.get(name));
    if (entry === undefined) continue;
    const choice = picked.get(form.elements.namedItem(name) as Element);
    values[name] = choice?.name === entry ? choice.value : asType(type, entry);
  }
  return values;
}

async function suggest(command: ShownCommand, input: HTMLInputElement): Promise<void> {
  const { name: focused, value, form } = input;
  if (!form) return;
  const values = { ...(await readOptions(command, form)), [focused]: value };
  const { choices = [] } = await send({ kind: 'autocomplete', path: command.path, values, focused });
  if (input.value !== value || document.activeElement !== input) return;
  offered = { input, choices };
  update();
}

function withdraw(): void {
  offered = undefined;
  queueMicrotask(update);
}

export function drawSuggestions(): unknown {
  if (!offered) return nothing;
  const { input, choices } = offered;
  const pick = (choice: Choice): void => {
    picked.set(input, choice);
    input.value = choice.name;
    withdraw();
  };
  return html`<div
    class="picker"
    role="listbox"
    aria-label="Suggestions"
    @mousedown=${(event: Event) => event.preventDefault()}
  >
    ${choices.map((choice) => html`<button type="button" role="option" @click=${() => pick(choice)}>${choice.name}</button>`)}
    ${choices.length === 0 ? html`<small>No options match your search</small>` : nothing}
  </div>`;
}

function drawInput(command: ShownCommand, option: CommandOption): unknown {
  const { name, type, required, autocomplete } = option;
  const fixed = fixedOptions(option);
  if (fixed) {
    return html`<select name=${name} aria-label=${name} ?required=${required}>
      <option value=""></option>
      ${fixed.map(({ label, value }) => html`<option value=${value}>${label}</option>`)}
    </select>`;
  }
  const onType = autocomplete ? ({ target }: Event) => suggest(command, target as HTMLInputElement) : undefined;
  return html`<input
    name=${name}
    aria-label=${name}
    type=${type === OptionType.Attachment ? 'file' : 'text'}
    ?required=${required}
    @focus=${onType}
    @input=${onType}
    @blur=${withdraw}
  />`;
}

export function drawOptions(command: ShownCommand): unknown {
  return html`<div class="command-options">
    <p><strong>/${command.path}</strong> <small>${command.description}</small></p>
    ${command.options.map(
      (option) =>
        html`<label class="input">
          <span class=${option.required ? 'required' : ''}>${option.name}</span>
          ${drawInput(command, option)}
          <small>${option.description}</small>
        </label>`,
    )}
  </div>`;
}
