// Reads a command as people type it and as the docs print it: `/battle start mode:gen1`, or `/pokedex pikachu`.
import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { CommandOption } from '../limits/commands.ts';
import type { Named, ShownCommand, View } from '../site/protocol.ts';

type Context = Pick<View, 'commands' | 'members' | 'bot' | 'channels'>;

export interface TypedCommand {
  command: ShownCommand;
  /** What goes in each option's field: text, or the value of one of its fixed choices. */
  given: Map<string, string>;
  /** Why it can't be sent as it stands. */
  problem?: string;
}

interface FixedChoice {
  label: string;
  value: string;
}

/** Quotes hold words together, and so does a full stop, as in "Mr. Mime". */
const WORD = /["“][^"”]*["”]|\S+\.\s+\S+|\S+/g;

const tidied = (typed: string): string =>
  typed
    .trim()
    .replace(/^\/\s*/, '')
    .replace(/\s+/g, ' ');
const unquoted = (text: string): string => text.trim().replace(/^["“]([^"”]*)["”]$/, '$1');
const simplified = (text: string): string => text.toLowerCase().replace(/[\s@#<>_-]/g, '');

/** All that an option can be, unless it takes free text or a file. */
export function fixedChoices({ type, choices }: CommandOption, context: Context): FixedChoice[] | undefined {
  const listed = (all: Named[]): FixedChoice[] => all.map(({ id, name }) => ({ label: name, value: id }));
  if (type === OptionType.User || type === OptionType.Mentionable) return listed([...context.members, context.bot]);
  if (type === OptionType.Channel) return listed(context.channels);
  if (type === OptionType.Boolean) return ['True', 'False'].map((label) => ({ label, value: label }));
  return choices?.map(({ name, value }) => ({ label: name, value: String(value) }));
}

function findChoice(choices: FixedChoice[], text: string): FixedChoice | undefined {
  return (
    choices.find(({ value }) => value === text) ??
    choices.find(({ label, value }) => [label, value].map(simplified).includes(simplified(text)))
  );
}

/**
 * Gives each word that has no `name:` to the next required option, or else to one that lists it, or else to the next
 * that takes text. Words left over lengthen the text before them. Returns a word that has no place.
 */
function placeWords(
  words: string[],
  options: CommandOption[],
  texts: Map<string, string>,
  context: Context,
): string | undefined {
  let lastText: string | undefined;
  for (const word of words) {
    const open = options.filter(({ name, type }) => !texts.has(name) && type !== OptionType.Attachment);
    const option =
      open.find(({ required }) => required) ??
      open.find((each) => findChoice(fixedChoices(each, context) ?? [], word)) ??
      open.find((each) => !fixedChoices(each, context));
    if (option) {
      texts.set(option.name, word);
      lastText = fixedChoices(option, context) ? undefined : option.name;
    } else if (lastText) texts.set(lastText, `${texts.get(lastText)} ${word}`);
    else return word;
  }
  return undefined;
}

function parseOptions(command: ShownCommand, text: string, context: Context): TypedCommand {
  const { path, options } = command;
  const problems: string[] = [];
  const names = options.map(({ name }) => name);
  // An option's name holds no character that is special in a pattern.
  const [unnamed = '', ...named] = names.length > 0 ? text.split(new RegExp(`\\s(${names.join('|')}):`, 'i')) : [text];

  const texts = new Map<string, string>();
  for (let index = 0; index < named.length; index += 2) {
    const name = named[index]!.toLowerCase();
    if (texts.has(name)) problems.push(`The option ${name} is given twice.`);
    texts.set(name, unquoted(named[index + 1]!));
  }

  const words = unnamed.match(WORD) ?? [];
  const misnamed = words.find((word) => /^[a-z][\w-]*:/i.test(word));
  const stray = misnamed ?? placeWords(words.map(unquoted), options, texts, context);
  if (stray !== undefined) {
    const offer = names.length > 0 ? `Its options are ${names.join(', ')}.` : 'It has no options.';
    problems.push(`/${path} has no place for “${stray}”. ${offer}`);
  }

  const given = new Map<string, string>();
  for (const option of options) {
    const { name, type } = option;
    const wanted = texts.get(name);
    if (!wanted) continue;
    const choices = fixedChoices(option, context);
    const value = choices ? findChoice(choices, wanted)?.value : wanted;
    if (type === OptionType.Attachment) problems.push(`The option ${name} takes a file. Choose it above the box.`);
    else if (value !== undefined) given.set(name, value);
    else problems.push(`The option ${name} is one of: ${choices?.map(({ label }) => label).join(', ')}.`);
  }
  return { command, given, problem: problems[0] };
}

/** Undefined until the text begins with a whole command. */
export function parseCommand(typed: string, context: Context): TypedCommand | undefined {
  const text = tidied(typed);
  const command = context.commands.find(({ path }) => `${text.toLowerCase()} `.startsWith(`${path} `));
  return command && parseOptions(command, text.slice(command.path.length), context);
}

export function commandsMatching(typed: string, commands: readonly ShownCommand[]): ShownCommand[] {
  const wanted = tidied(typed).toLowerCase();
  return commands.filter(({ path }) => path.includes(wanted));
}
