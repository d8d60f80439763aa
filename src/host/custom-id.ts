/** What a button, menu or modal says about itself: `version:feature:subject:prompt:route.argument`. */
export interface CustomId {
  feature: string;
  /** What it acts on, such as a match's id. */
  subject: string;
  /** The prompt that it answers; a click on any other is stale. */
  prompt: number;
  route: string;
  argument: string;
}

export type CustomIdParts = Partial<Pick<CustomId, 'subject' | 'prompt' | 'argument'>>;

const VERSION = 1;
const LONGEST = 100;
const PATTERN = new RegExp(`^${VERSION}:([a-z-]+):([^:]*):(\\d{1,9}):([a-z-]+)(?:\\.(.*))?$`);

/** The maker of one feature's custom ids. */
export function customIds(feature: string): (route: string, parts?: CustomIdParts) => string {
  return (route, { subject = '', prompt = 0, argument } = {}) => {
    const id = `${VERSION}:${feature}:${subject}:${prompt}:${route}${argument ? `.${argument}` : ''}`;
    if (id.length > LONGEST) throw new RangeError(`A custom id for ${feature} ${route} is over ${LONGEST} characters.`);
    return id;
  };
}

/** Checks the shape only: every part is still untrusted. */
export function parseCustomId(text: string): CustomId | undefined {
  const [, feature, subject = '', prompt, route, argument = ''] = PATTERN.exec(text) ?? [];
  if (!feature || !route || /\p{Cc}/u.test(text)) return undefined;
  return { feature, subject, prompt: Number(prompt), route, argument };
}

/** An untrusted part of a custom id, or a menu's value, as one of `known`, if it is one. */
export function oneOf<Known extends string>(known: readonly Known[], text: string | undefined): Known | undefined {
  return known.find((each) => each === text);
}
