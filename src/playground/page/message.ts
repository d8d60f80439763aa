import { html, nothing } from 'lit';
import type { Named, ShownFile, ShownMessage } from '../site/protocol.ts';
import { drawComponent, drawPicture } from './components.ts';
import { drawEmbed } from './embed.ts';
import { markdown } from './markdown.ts';
import { avatar } from './pictures.ts';
import { act } from './store.ts';
import { formatTime } from './timestamps.ts';

function drawFile({ name, url, size, isImage, description }: ShownFile): unknown {
  if (isImage) return html`<a href=${url} download=${name}>${drawPicture(url, description)}</a>`;
  const download = (event: Event): void => {
    event.preventDefault();
    Object.assign(document.createElement('a'), { href: url, download: name }).click();
  };
  const kilobytes = Number((size / 1024).toFixed(2));
  return html`<discord-file-attachment
    .name=${name}
    .href=${url}
    .bytes=${kilobytes}
    bytes-unit="KB"
    @click=${download}
  ></discord-file-attachment>`;
}

export function drawMessage(message: ShownMessage, bot: Named): unknown {
  const { id, usedCommand: used } = message;
  return html`
    <discord-message
      id="message-${id}"
      data-edits=${message.edits}
      bot
      .author=${bot.name}
      .avatar=${avatar(bot.name)}
      .timestamp=${formatTime(message.time, 't')}
      .edited=${message.isEdited && message.content !== ''}
      .ephemeral=${message.isPrivate}
      .highlight=${message.mentionsViewer}
      .dismissMessageClicked=${() => act({ kind: 'dismiss', messageId: id })}
    >
      ${used ? html`<discord-command slot="reply" .author=${used.by} .avatar=${avatar(used.by)} .command=${used.path}></discord-command>` : nothing}
      ${message.isLoading ? html`<span class="muted">${bot.name} is thinking…</span>` : nothing}
      ${message.content ? markdown(message.content) : nothing}
      <div slot="attachments">${message.files.map(drawFile)}</div>
      ${message.embeds.map(drawEmbed)}
      <div slot="components" class="components">${message.components.map((each) => drawComponent(each, id))}</div>
    </discord-message>
  `;
}
