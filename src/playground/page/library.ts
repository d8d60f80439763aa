import '@skyra/discord-components-core/discord-action-row.js';
import '@skyra/discord-components-core/discord-embed-description.js';
import '@skyra/discord-components-core/discord-embed-footer.js';
import '@skyra/discord-components-core/discord-file-attachment.js';
import '@skyra/discord-components-core/discord-messages.js';
import '@skyra/discord-components-core/discord-spoiler.js';
import { DiscordButton } from '@skyra/discord-components-core/discord-button.js';
import { DiscordCommand } from '@skyra/discord-components-core/discord-command.js';
import { DiscordEmbed } from '@skyra/discord-components-core/discord-embed.js';
import { DiscordMessage } from '@skyra/discord-components-core/discord-message.js';
import { css } from 'lit';

// The library is drawn for a desktop, and its shadow roots offer no parts to style. These make it shrink as a phone does.

DiscordMessage.elementStyles.push(css`
  .discord-message-content {
    min-width: 0;
  }
  .discord-author-avatar {
    margin-right: var(--gutter);
  }
  .discord-message-timestamp,
  .discord-message-ephemeral,
  .discord-message-edited {
    color: var(--muted);
  }
`);

DiscordCommand.elementStyles.push(css`
  :host {
    margin-left: calc(40px + var(--gutter));
  }
  :host:before {
    left: calc(-20px - var(--gutter));
  }
  :host([light-theme]) .discord-slash-command-name {
    background-color: #e6e8fd;
    color: #005fcc !important;
  }
`);

DiscordEmbed.elementStyles.push(css`
  :host {
    margin: 4px 0;
  }
  :host .discord-embed-wrapper .discord-embed-grid {
    grid-template-columns: minmax(0, 1fr) auto;
    overflow-wrap: anywhere;
  }
  :host .discord-embed-root,
  :host .discord-embed-wrapper {
    grid-template-columns: minmax(0, 1fr);
  }
  /* Discord narrows an embed that has a picture to the picture's 400 px. */
  :host .discord-embed-wrapper:has(.discord-embed-media) {
    max-width: 430px;
  }
  :host .discord-embed-author-block,
  :host .discord-embed-author-block > span {
    max-width: none;
  }
  :host .discord-embed-media {
    grid-column: 1 / 3;
  }
  :host .discord-embed-image {
    display: block;
    max-width: min(400px, 100%);
  }
`);

DiscordButton.elementStyles.push(css`
  :host {
    min-width: 0;
    max-width: 100%;
  }
  :host > *:first-child {
    box-sizing: border-box;
    max-width: calc(100% - 8px);
    white-space: nowrap;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    line-height: 20px;
  }
`);
