// Which language is being written. The host sets it around each answer and each drawing, so screens need not pass it on.
import { AsyncLocalStorage } from 'node:async_hooks';

export const ENGLISH = 'en';

const current = new AsyncLocalStorage<string>();

/** Every message that `work` makes, however deep and after whatever waits, is in this language. */
export function inLanguage<T>(language: string, work: () => T): T {
  return current.run(language, work);
}

/** English, unless `inLanguage` has said otherwise. */
export function currentLanguage(): string {
  return current.getStore() ?? ENGLISH;
}

/** The locale to give `Intl`. Our English is British. */
export function currentLocale(): string {
  const language = currentLanguage();
  return language === ENGLISH ? 'en-GB' : language;
}

/** A language's name for itself, such as "Deutsch". */
export function languageName(language: string): string {
  const options = { type: 'language', languageDisplay: 'standard' } as const;
  const name = inLanguage(language, () => intl(Intl.DisplayNames, options)).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

const formats = new Map<string, unknown>();

/** An `Intl` formatter for the current language. Each is made once, since that is slow and they are large. */
export function intl<Format, Options>(
  Kind: new (locale: string, options: Options) => Format,
  options?: NoInfer<Options>,
): Format {
  const locale = currentLocale();
  const key = `${Kind.name} ${locale} ${options ? JSON.stringify(options) : ''}`;
  if (!formats.has(key)) formats.set(key, new Kind(locale, options as Options));
  return formats.get(key) as Format;
}
