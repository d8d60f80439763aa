import type { z } from 'zod';
import { Impossible } from '../client/impossible.ts';
import type { Member } from '../client/member.ts';
import type { Modal } from '../client/modal.ts';
import type { Delivery, Outcome } from '../client/outcome.ts';
import { CALLBACK_DEADLINE_MS } from '../world/interaction.ts';
import type { deed, Result } from './protocol.ts';

const delivery: Delivery = { until: 'callback', timeoutMs: CALLBACK_DEADLINE_MS };

/** Carries out what members do on the page, remembering the modal that each has open. */
export class Deeds {
  private readonly modals = new Map<string, Modal>();

  async perform(member: Member, what: z.output<typeof deed>): Promise<Result> {
    try {
      const outcome = await this.start(member, what);
      if (outcome?.kind === 'unanswered') return { problem: 'The application did not respond.' };
      if (outcome?.modal) this.modals.set(member.id, outcome.modal);
      return { modal: outcome?.modal?.body, choices: outcome?.choices };
    } catch (error) {
      if (error instanceof Impossible) return { problem: error.message.replace(/ (among \[|on:\n)[^]*/, '.') };
      throw error;
    }
  }

  private start(member: Member, what: z.output<typeof deed>): Promise<Outcome> | undefined {
    if (what.kind === 'command') return member.command(what.path, what.values, delivery);
    if (what.kind === 'autocomplete') {
      return member.autocomplete(what.path, what.values, { ...delivery, focused: what.focused });
    }
    if (what.kind === 'submit') {
      const modal = this.modals.get(member.id);
      if (!modal) throw new Impossible('That form has expired. Close it and open it again.');
      return member.submit(modal, what.entries, delivery);
    }

    const message = member.messages.find(({ id }) => id === what.messageId);
    if (!message) throw new Impossible('That message is gone.');
    if (what.kind === 'dismiss') {
      if (!message.isPrivate) throw new Impossible('Only a private message can be dismissed.');
      message.delete();
      return undefined;
    }
    const pointer = { custom_id: what.customId };
    const picks = what.kind === 'select' ? what.picks : undefined;
    // The page may be a moment behind the message. Such a click still reaches the bot, as it would on Discord.
    if (![...message.buttons, ...message.selects].some(({ custom_id }) => custom_id === what.customId)) {
      return member.forge(message, what.customId, { ...delivery, values: picks });
    }
    return picks
      ? member.select(message, picks, { ...delivery, menu: pointer })
      : member.click(message, pointer, delivery);
  }
}
