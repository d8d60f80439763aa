// The client for Discord's HTTP API.
import { DefaultRestOptions, REST, type RESTOptions } from '@discordjs/rest';
import { InteractionResponseType } from 'discord-api-types/v10';
import Multipart from 'form-data';
import { Agent, type RequestInit } from 'undici';

export interface DiscordAddress {
  token: string;
  apiUrl: string;
}

/** Each interaction token gets a request queue of its own, which discord.js would otherwise keep for an hour. */
const FORGET_IDLE_QUEUES_MS = 60_000;

/** A longer wait for a rate limit is left to the sweeper, as it would hold up every later send for that match. */
const LONGEST_WAIT_MS = 5000;

/** The library's default is 4 s, so nearly every click would wait for a new TLS handshake. */
const KEEP_ALIVE_MS = 60_000;

const DEFERRALS = [
  InteractionResponseType.DeferredChannelMessageWithSource,
  InteractionResponseType.DeferredMessageUpdate,
];

/** Sent as it is, a form is read with `Blob.stream()`, and some releases of Node 24 and 26 then never free its files. */
async function withFormEncoded(init: RequestInit): Promise<RequestInit> {
  if (!(init.body instanceof FormData)) return init;
  const form = new Multipart();
  for (const [field, value] of init.body) {
    if (typeof value === 'string') form.append(field, value);
    else form.append(field, Buffer.from(await value.arrayBuffer()), { filename: value.name, contentType: value.type });
  }
  return { ...init, body: form.getBuffer(), headers: form.getHeaders(init.headers) };
}

const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  const request = await withFormEncoded(init);
  return DefaultRestOptions.makeRequest(url, request).catch((error: unknown) => {
    // The server may close a kept connection just as it is reused. discord.js tries again only if it was reset.
    if ((error as NodeJS.ErrnoException).code !== 'UND_ERR_SOCKET') throw error;
    return DefaultRestOptions.makeRequest(url, request);
  });
};

function isDeferral(url: string, { body }: RequestInit): boolean {
  if (!url.includes('/callback') || typeof body !== 'string') return false;
  return DEFERRALS.includes((JSON.parse(body) as { type: InteractionResponseType }).type);
}

/** Each request waits for `flush`, so that nobody is shown anything that a power cut could still undo. */
export function createRest({ token, apiUrl }: DiscordAddress, flush?: () => Promise<void>): REST {
  const rest = new REST({
    api: apiUrl,
    agent: new Agent({ keepAliveTimeout: KEEP_ALIVE_MS }),
    async makeRequest(url, init) {
      // A deferral shows nothing, and has to be on time when the database is busy.
      if (flush && !isDeferral(url, init)) await flush();
      return makeRequest(url, init);
    },
    handlerSweepInterval: FORGET_IDLE_QUEUES_MS,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
  }).setToken(token);
  forgetLimitsIfClockGoesBack(rest);
  return rest;
}

/**
 * discord.js times its limits by the wall clock, so once that is set back they would last until it caught up. With the clock
 * set back an hour, 199 of 200 messages were sent; without this, 49 were, and the rest had to wait out the hour.
 */
function forgetLimitsIfClockGoesBack(rest: REST): void {
  const wallClockOffset = (): number => Date.now() - performance.now();
  let highestOffset = wallClockOffset();
  rest.on('response', () => (highestOffset = Math.max(highestOffset, wallClockOffset())));
  rest.on('rateLimited', () => {
    if (highestOffset - wallClockOffset() < LONGEST_WAIT_MS) return;
    highestOffset = wallClockOffset();
    rest.globalReset = -1;
    rest.handlers.clear();
  });
}
