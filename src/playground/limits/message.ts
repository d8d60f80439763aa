import { ComponentType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, invalidField } from '../world/api-error.ts';
import { displayedTexts, flatten, topLevelComponent, type TopLevelComponent } from './components.ts';
import { allDifferent, characters, link, mediaUrl, snowflake, text, trimmedText } from './fields.ts';

const pageUrl = link(2048, ['http', 'https']);

export const embed = z.object({
  type: z.string().default('rich'),
  title: trimmedText(0, 256).nullish(),
  description: trimmedText(0, 4096).nullish(),
  url: pageUrl.nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  author: z.object({ name: trimmedText(1, 256), url: pageUrl.nullish(), icon_url: mediaUrl.nullish() }).nullish(),
  footer: z.object({ text: trimmedText(1, 2048), icon_url: mediaUrl.nullish() }).nullish(),
  image: z.object({ url: mediaUrl }).nullish(),
  thumbnail: z.object({ url: mediaUrl }).nullish(),
  fields: z
    .array(z.object({ name: trimmedText(1, 256), value: trimmedText(1, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((part) => part || []);
}

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (value) => !value.parse?.some((kind) => kind !== 'everyone' && value[kind]?.length),
    'A kind in parse cannot also be given as a list.',
  );

export type AllowedMentions = z.infer<typeof allowedMentions>;

/** The body of any create or edit. In an edit, an absent field is kept and a null one is cleared. */
export const messageBody = z.object({
  content: trimmedText(0, 2000).nullish(),
  embeds: z
    .array(embed.refine((value) => embedTexts(value).length > 0 || value.image || value.thumbnail, 'Empty embed.'))
    .max(10)
    .refine((embeds) => characters(embeds.flatMap(embedTexts).join('')) <= 6000, 'Embed size exceeds 6000.')
    .nullish(),
  components: z.array(topLevelComponent).nullish(),
  flags: z.int().min(0).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([snowflake, z.int().transform(String)]),
        filename: text(1, 1024).optional(),
        description: text(0, 1024).nullish(),
      }),
    )
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;

export interface Layout {
  content: string;
  embeds: Embed[];
  components: TopLevelComponent[];
  flags: number;
}

/** The limits that hold for a message as a whole, and so can only be checked once an edit is merged into it. */
export function checkLayout({ content, embeds, components, flags }: Layout, fileCount: number): void {
  const all = flatten(components);
  if (fileCount > 10) throw new ApiError(30015);
  if (!content && embeds.length + components.length + fileCount === 0) throw new ApiError(50006);
  if (!allDifferent(all.flatMap((component) => ('custom_id' in component && component.custom_id) || []))) {
    throw invalidField('components', 'Component custom id cannot be duplicated');
  }
  if (flags & MessageFlags.IsComponentsV2) {
    if (content || embeds.length > 0) throw invalidField('flags', 'Components V2 excludes content and embeds.');
    if (all.length > 40) throw invalidField('components', 'A message holds at most 40 components.');
    if (characters(displayedTexts(components).join('')) > 4000) {
      throw invalidField('components', 'Displayable text exceeds 4000.');
    }
  } else if (components.length > 5 || components.some(({ type }) => type !== ComponentType.ActionRow)) {
    throw invalidField('components', 'Without Components V2, a message holds at most 5 components, all rows.');
  }
}
