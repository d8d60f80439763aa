import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for the network between `pg` and a PGlite in this process. Only one may be open at a time. */
export class PGliteSocket extends Duplex {
  constructor(
    private readonly pglite: PGlite,
    signal: AbortSignal,
    /** Wraps each call into Postgres, which does all its work before it returns. */
    private readonly timed: (call: () => Promise<void>) => Promise<void>,
  ) {
    super({ signal });
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  // `pg` calls these on a real socket. There is nothing for them to do here.
  setNoDelay(): void {}
  ref(): void {}
  override _read(): void {}

  /** `pg` writes all the messages of a query together, so each query is one call into Postgres. */
  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const request = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (request[0] === TERMINATE) {
      this.push(null);
      return done();
    }
    const answer: Buffer[] = [];
    // The bytes are a view of Postgres's own memory, which it will write over.
    const onRawData = (bytes: Uint8Array): void => void answer.push(Buffer.from(bytes));
    this.timed(() => this.pglite.execProtocolRawStream(request, { syncToFs: false, onRawData })).then(() => {
      // PGlite never waits for I/O, so back-to-back queries would keep heartbeats and other clicks from being heard.
      setImmediate(() => this.push(Buffer.concat(answer)));
      done();
    }, done);
  }
}
