import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { html, nothing } from 'lit';
import type { Button, Component } from '../limits/components.ts';
import { link, markdown } from './markdown.ts';
import { hexColor, loaded } from './pictures.ts';
import { drawSelect, labelWithEmoji } from './select.ts';
import { act } from './store.ts';

const buttonTypes: Record<number, string> = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Success]: 'success',
  [ButtonStyle.Danger]: 'destructive',
};

function drawButton(button: Button, messageId: string): unknown {
  const { style, url, disabled = false, custom_id: customId } = button;
  const click = (): void => {
    if (customId && !disabled) void act({ kind: 'click', messageId, customId });
  };
  return html`<discord-button
    .type=${buttonTypes[style] ?? 'secondary'}
    .url=${url}
    .disabled=${disabled}
    data-label=${button.label ?? button.emoji?.name}
    data-custom-id=${customId}
    aria-disabled=${disabled}
    @click=${click}
    >${labelWithEmoji(button)}</discord-button
  >`;
}

export function drawPicture(url: string, description?: string | null): unknown {
  return loaded(url) ? html`<img class="picture" src=${url} alt=${description ?? ''} />` : nothing;
}

export function drawComponent(component: Component, messageId: string): unknown {
  const drawAll = (children: readonly Component[]): unknown => children.map((child) => drawComponent(child, messageId));
  switch (component.type) {
    case ComponentType.ActionRow:
      return html`<discord-action-row>${drawAll(component.components)}</discord-action-row>`;
    case ComponentType.Button:
      return drawButton(component, messageId);
    case ComponentType.TextDisplay:
      return html`<div>${markdown(component.content)}</div>`;
    case ComponentType.Section:
      return html`<div class="section">
        <div>${drawAll(component.components)}</div>
        <discord-action-row>${drawAll([component.accessory])}</discord-action-row>
      </div>`;
    case ComponentType.Thumbnail:
      return drawPicture(component.media.url, component.description);
    case ComponentType.MediaGallery:
      return component.items.map(({ media, description }) => drawPicture(media.url, description));
    case ComponentType.File:
      return html`<div>${link(component.file.url, component.file.url.split('/').at(-1))}</div>`;
    case ComponentType.Separator:
      return html`<hr class=${component.divider === false ? 'blank' : ''} />`;
    case ComponentType.Container:
      return html`<div
        class="container"
        style="border-left-color: ${hexColor(component.accent_color) ?? 'transparent'}"
      >
        ${drawAll(component.components)}
      </div>`;
    default:
      return drawSelect(component, messageId);
  }
}
