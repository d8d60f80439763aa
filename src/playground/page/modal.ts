import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { ModalBlock, ModalBody, ModalInput } from '../limits/modal.ts';
import type { PageValue } from '../site/protocol.ts';
import { markdown } from './markdown.ts';
import { drawOption, optionsOf } from './select.ts';
import { act, entryValue, onSubmit, state, update } from './store.ts';

function inputOf(block: ModalBlock): ModalInput | undefined {
  if (block.type === ComponentType.TextDisplay) return undefined;
  return block.type === ComponentType.Label ? block.component : block.components[0];
}

function drawInput(input: ModalInput): unknown {
  const { custom_id: name } = input;
  switch (input.type) {
    case ComponentType.TextInput: {
      const { value = '', placeholder = '', max_length: max } = input;
      return input.style === TextInputStyle.Paragraph
        ? html`<textarea
            id=${name}
            name=${name}
            rows="6"
            maxlength=${max}
            placeholder=${placeholder}
            .defaultValue=${value}
          ></textarea>`
        : html`<input id=${name} name=${name} maxlength=${max} placeholder=${placeholder} value=${value} />`;
    }
    case ComponentType.Checkbox:
      return html`<input id=${name} name=${name} type="checkbox" ?checked=${input.default} />`;
    case ComponentType.FileUpload:
      return html`<input id=${name} name=${name} type="file" ?multiple=${(input.max_values ?? 1) > 1} />`;
    default: {
      const options = 'options' in input ? input.options : optionsOf(input);
      const isMultiple = input.type === ComponentType.CheckboxGroup || ('max_values' in input && input.max_values > 1);
      return html`<div class="options">${options.map((option) => drawOption(option, name, isMultiple))}</div>`;
    }
  }
}

function drawBlock(block: ModalBlock): unknown {
  const input = inputOf(block);
  if (!input) return 'content' in block ? html`<div>${markdown(block.content)}</div>` : nothing;
  const label = 'label' in block ? block.label : 'label' in input && input.label;
  const isRequired = input.type !== ComponentType.Checkbox && input.required !== false;
  return html`<div class="input">
    <label for=${input.custom_id} class=${isRequired ? 'required' : ''}>${label}</label>
    ${'description' in block ? html`<small>${block.description}</small>` : nothing} ${drawInput(input)}
  </div>`;
}

async function entered(input: ModalInput, form: FormData): Promise<PageValue | PageValue[]> {
  if (input.type === ComponentType.Checkbox) return form.has(input.custom_id);
  const values = (await Promise.all(form.getAll(input.custom_id).map(entryValue))).flatMap((value) => value ?? []);
  return input.type === ComponentType.TextInput ? (values[0] ?? '') : values;
}

function open(dialog?: Element): void {
  queueMicrotask(() => dialog?.isConnected && (dialog as HTMLDialogElement).showModal());
}

export function drawModal({ title, components }: ModalBody, modalId: string): unknown {
  const close = (): void => update({ modal: undefined, problem: undefined });
  const submit = onSubmit(async (element) => {
    const form = new FormData(element);
    const entries: Record<string, PageValue | PageValue[]> = {};
    for (const input of components.flatMap((block) => inputOf(block) ?? [])) {
      entries[input.custom_id] = await entered(input, form);
    }
    await act({ kind: 'submit', modalId, entries });
  });
  return html`<dialog ${ref(open)} aria-label=${title} @close=${close}>
    <form @submit=${submit}>
      <h2>${title}</h2>
      ${components.map(drawBlock)} ${state.problem ? html`<p role="alert">${state.problem}</p>` : nothing}
      <footer><button type="button" @click=${close}>Cancel</button><button class="primary">Submit</button></footer>
    </form>
  </dialog>`;
}
