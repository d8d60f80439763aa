import { html, nothing } from 'lit';
import type { Embed } from '../limits/message.ts';
import { link, markdown } from './markdown.ts';
import { hexColor, loaded } from './pictures.ts';
import { formatTime } from './timestamps.ts';

type Field = NonNullable<Embed['fields']>[number];

function fieldRows(fields: readonly Field[], perRow: number): Field[][] {
  const rows: Field[][] = [];
  for (const field of fields) {
    const last = rows.at(-1);
    if (field.inline && last?.[0]?.inline && last.length < perRow) last.push(field);
    else rows.push([field]);
  }
  return rows;
}

/** The title and the fields' names go in slots, because the library would show their Markdown raw. */
export function drawEmbed({
  color,
  author,
  title,
  url,
  description,
  fields,
  image,
  thumbnail,
  footer,
  timestamp,
}: Embed): unknown {
  const footerText = [footer?.text, timestamp && formatTime(Date.parse(timestamp))].filter(Boolean).join(' • ');
  const drawField = ({ name, value }: Field): unknown =>
    html`<div>
      <div class="field-name">${markdown(name)}</div>
      ${markdown(value)}
    </div>`;
  return html`
    <discord-embed
      slot="embeds"
      .color=${hexColor(color)}
      .authorName=${author?.name}
      .authorImage=${loaded(author?.icon_url)}
      .authorUrl=${author?.url}
      .image=${loaded(image?.url)}
      .thumbnail=${loaded(thumbnail?.url)}
    >
      ${title ? html`<div slot="description" class="embed-title">${link(url, markdown(title))}</div>` : nothing}
      ${description ? html`<discord-embed-description slot="description">${markdown(description)}</discord-embed-description>` : nothing}
      ${fieldRows(fields ?? [], loaded(thumbnail?.url) ? 2 : 3).map(
        (row) => html`<div slot="fields" class="field-row">${row.map(drawField)}</div>`,
      )}
      ${footerText ? html`<discord-embed-footer slot="footer" .footerImage=${loaded(footer?.icon_url)}>${footerText}</discord-embed-footer>` : nothing}
    </discord-embed>
  `;
}
