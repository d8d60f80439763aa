import { ApiError, type ErrorCode } from '../world/api-error.ts';
import { routeNames, type RouteName } from './routes.ts';

export interface RecordedRequest {
  route: RouteName | 'unknown';
  method: string;
  path: string;
  hasAuthorization: boolean;
  body?: unknown;
  files: string[];
  /** Unset until it is answered, and for ever if it was dropped. */
  status?: number;
  code?: ErrorCode;
  error?: string;
}

export type Moment = 'before' | 'after';
export type Hook = (request: RecordedRequest) => unknown;

export interface Scope {
  /** How many requests to apply to: 1 unless given, and `Infinity` for all. */
  times?: number;
  when?: (request: RecordedRequest) => boolean;
}

export interface Hold {
  reached: Promise<RecordedRequest>;
  release(): void;
  /** Cuts the connection with no answer. A request that was held before its effect never has one. */
  drop(): void;
}

interface Rule extends Scope {
  route: RouteName;
  moment: Moment;
  times: number;
  hook: Hook;
}

/** Thrown through a request to cut its connection. */
export class Dropped extends Error {}

export class InjectedError extends ApiError {}

/** Records the bot's requests, and lets a test interfere with them. */
export class Traffic {
  /** The latest requests, oldest first. */
  readonly requests: RecordedRequest[] = [];
  /** Every request that got an error which no test had injected, rate limits aside. */
  readonly refused: RecordedRequest[] = [];
  readonly counts: Partial<Record<RecordedRequest['route'], number>> = {};
  private readonly rules = new Set<Rule>();

  constructor(private readonly keep: number) {}

  /** The refused requests whose payload broke a limit, which is a bug whatever else is going wrong. */
  get malformed(): RecordedRequest[] {
    const codes = [30015, 30032, 40005, 50006, 50035, 50045, 50109];
    return this.refused.filter(({ code = 0 }) => codes.includes(code));
  }

  record(request: RecordedRequest): void {
    this.counts[request.route] = (this.counts[request.route] ?? 0) + 1;
    if (this.requests.push(request) > this.keep) this.requests.shift();
  }

  /** Runs a hook before or after a request takes effect; the answer waits for it. Returns a way to cancel it. */
  intercept(route: RouteName, moment: Moment, hook: Hook, { times = 1, when }: Scope = {}): () => void {
    if (!routeNames.includes(route)) throw new Error(`No route is called ${route}. Try ${routeNames.join(', ')}.`);
    const rule = { route, moment, hook, times, when };
    if (times > 0) this.rules.add(rule);
    return () => void this.rules.delete(rule);
  }

  fail(route: RouteName, code: ErrorCode, options: Scope & { after?: boolean; retryAfter?: number } = {}): () => void {
    const error = new InjectedError(code, [], options.retryAfter);
    return this.intercept(route, options.after ? 'after' : 'before', () => Promise.reject(error), options);
  }

  hold(route: RouteName, moment: Moment, { when }: Pick<Scope, 'when'> = {}): Hold {
    let decide: (proceeds: boolean) => void;
    const verdict = new Promise<boolean>((resolve) => (decide = resolve));
    const reached = new Promise<RecordedRequest>((resolve) => {
      const wait = async (request: RecordedRequest): Promise<void> => {
        resolve(request);
        if (!(await verdict)) throw new Dropped();
      };
      this.intercept(route, moment, wait, { when });
    });
    return { reached, release: () => decide(true), drop: () => decide(false) };
  }

  /** Cancels every fault, hook and hold that no request has met yet. */
  clearRules(): void {
    this.rules.clear();
  }

  async runHooks(moment: Moment, request: RecordedRequest): Promise<void> {
    for (const rule of this.rules) {
      if (rule.route !== request.route || rule.moment !== moment || rule.when?.(request) === false) continue;
      if (--rule.times === 0) this.rules.delete(rule);
      await rule.hook(request);
    }
  }
}
