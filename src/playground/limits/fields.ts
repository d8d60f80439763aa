import { z } from 'zod';
import { ApiError } from '../world/api-error.ts';

/** Discord counts code points, so an emoji outside the basic plane is one character and not two. */
export function characters(value: string | null | undefined): number {
  return value ? value.length - (value.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0) : 0;
}

export function text(min: number, max: number): z.ZodString {
  return z.string().refine((value) => {
    const length = characters(value);
    return length >= min && length <= max;
  }, `Must be between ${min} and ${max} in length.`);
}

export function trimmedText(min: number, max: number): z.ZodType<string> {
  return z.string().trim().pipe(text(min, max));
}

export function link(max: number, schemes: readonly string[]): z.ZodString {
  return text(1, max).refine(
    (value) => URL.canParse(value) && schemes.some((scheme) => value.startsWith(`${scheme}://`)),
    `Must be a well-formed URL, with one of the schemes ${schemes.join(', ')}.`,
  );
}

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake.');

export const mediaUrl = link(2048, ['http', 'https', 'attachment']);

export function allDifferent(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw new ApiError(50035, result.error.issues);
  return result.data;
}
