import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { html, nothing } from 'lit';
import type { Choice, CommandOption } from '../limits/commands.ts';
import type { PageValue, ShownCommand, View } from '../site/protocol.ts';
import { drawPicker, type Entry, highlightedId, steerPicker } from './picker.ts';
import { entryValue, send, update } from './store.ts';
import { fixedChoices, type TypedCommand } from './typed-command.ts';

/** The suggestions on show, and the text that they answer. */
let offered: { input: HTMLInputElement; text: string; entries: Entry[] } | undefined;
/** An autocompleted input shows a choice's name, and sends its value. */
const picked = new WeakMap<Element, Choice>();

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
  offered = { input, text: value, entries: choices.map((choice) => entryFor(choice, input)) };
  // With nothing typed, nothing is highlighted, so that Tab can pass an option by.
  update({ highlighted: value ? 0 : -1 });
}

function entryFor(choice: Choice, input: HTMLInputElement): Entry {
  return {
    content: choice.name,
    pick() {
      picked.set(input, choice);
      input.value = choice.name;
      withdraw();
    },
  };
}

function withdraw(): void {
  offered = undefined;
  queueMicrotask(update);
}

function press(event: KeyboardEvent): void {
  if (event.key === 'Escape') withdraw();
  // After fast typing, the list may still answer earlier text. Enter then sends what was typed.
  else if (offered?.text === (event.target as HTMLInputElement).value) steerPicker(event, offered.entries);
}

export function drawSuggestions(): unknown {
  return offered?.input.isConnected ? drawPicker('Suggestions', offered.entries) : nothing;
}

/** A field takes what is typed for it in the box whenever that changes, and otherwise keeps what was entered in it. */
function drawInput({ command, given }: TypedCommand, option: CommandOption, view: View): unknown {
  const { name, type, required, autocomplete } = option;
  const fixed = fixedChoices(option, view);
  if (fixed) {
    return html`<select name=${name} aria-label=${name} ?required=${required}>
      <option value=""></option>
      ${fixed.map(({ label, value }) => html`<option value=${value} .selected=${value === given.get(name)}>${label}</option>`)}
    </select>`;
  }
  if (type === OptionType.Attachment)
    return html`<input name=${name} aria-label=${name} type="file" ?required=${required} />`;
  const onType = autocomplete ? ({ target }: Event) => suggest(command, target as HTMLInputElement) : undefined;
  return html`<input
    name=${name}
    aria-label=${name}
    aria-activedescendant=${highlightedId(offered?.input.name === name ? offered.entries : [])}
    .value=${given.get(name) ?? ''}
    ?required=${required}
    @focus=${onType}
    @input=${onType}
    @keydown=${press}
    @blur=${withdraw}
  />`;
}

export function drawOptions(typed: TypedCommand, view: View): unknown {
  const { command } = typed;
  return html`<div class="command-options">
    <p><strong>/${command.path}</strong> <small>${command.description}</small></p>
    ${command.options.map(
      (option) =>
        html`<label class="input">
          <span class=${option.required ? 'required' : ''}>${option.name}</span>
          ${drawInput(typed, option, view)}
          <small>${option.description}</small>
        </label>`,
    )}
  </div>`;
}
