import { ComponentType } from 'discord-api-types/v10';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Select } from '../limits/components.ts';
import { act, state } from './store.ts';

export interface Option {
  label: string;
  value: string;
  description?: string | null;
  emoji?: { name?: string | null } | null;
  default?: boolean;
}

export function labelWithEmoji({ label, emoji }: { label?: string | null; emoji?: Option['emoji'] }): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

export function entityOptions(kind: 'users' | 'channels'): Option[] {
  const { view } = state;
  const entities = !view ? [] : kind === 'users' ? [...view.members, view.bot] : view.channels;
  return entities.map(({ id, name }) => ({ label: name, value: id }));
}

export function optionsOf(select: Select): Option[] {
  if (select.type === ComponentType.StringSelect) return select.options;
  if (select.type === ComponentType.RoleSelect) return [];
  return entityOptions(select.type === ComponentType.ChannelSelect ? 'channels' : 'users').map((option) => ({
    ...option,
    default: select.default_values?.some(({ id }) => id === option.value),
  }));
}

export function drawOption(option: Option, name: string, isMultiple: boolean): unknown {
  return html`<label class="option">
    <span>${labelWithEmoji(option)}<small>${option.description}</small></span>
    <input type=${isMultiple ? 'checkbox' : 'radio'} name=${name} value=${option.value} ?checked=${option.default} />
  </label>`;
}

/** The library's menu only opens and closes. This one is a form: a single pick is sent at once, and several by a button. */
export function drawSelect(select: Select, messageId: string): unknown {
  const { min_values: min, max_values: max } = select;
  const options = optionsOf(select);
  const chosen = options.filter((option) => option.default).map(labelWithEmoji);
  const needsButton = max > 1 || min === 0;

  const submit = (event: Event): void => {
    const form = event.currentTarget as HTMLFormElement;
    if (event.type === 'submit') event.preventDefault();
    else if (needsButton || !(event.target instanceof HTMLInputElement)) return;
    const picks = new FormData(form).getAll('pick') as string[];
    void act({ kind: 'select', messageId, customId: select.custom_id, picks }).then((worked) => {
      if (!worked) return;
      form.closest('details')?.removeAttribute('open');
      form.reset();
    });
  };
  const reveal = ({ target }: Event): void => (target as Element).scrollIntoView({ block: 'nearest' });

  return keyed(
    JSON.stringify(select),
    html`<details
      class="select"
      name="select"
      data-label=${select.placeholder}
      data-custom-id=${select.custom_id}
      ?inert=${select.disabled}
      @toggle=${reveal}
    >
      <summary class=${chosen.length > 0 ? 'chosen' : ''}>
        ${chosen.join(', ') || select.placeholder || 'Make a selection'}
      </summary>
      <form @submit=${submit} @click=${submit}>
        <div class="options">${options.map((option) => drawOption(option, 'pick', needsButton))}</div>
        ${needsButton ? html`<button class="primary">Select ${min === max ? min : `${min} to ${max}`}</button>` : nothing}
      </form>
    </details>`,
  );
}
