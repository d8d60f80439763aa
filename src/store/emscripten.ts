// The internals of Emscripten's NODEFS that we rely on. PGlite is pinned, and test/store/syncing.test.ts fails if they change.

export interface FileNode {
  name: string;
  isFolder: boolean;
}

/** A file or a folder that Postgres has open. */
export interface Stream {
  /** Node's descriptor for it. */
  nfd: number;
  node: FileNode;
}

export interface EmscriptenNodeFS {
  stream_ops: {
    write(stream: Stream, memory: Int8Array, offset: number, length: number, position: number): number;
    close(stream: Stream): void;
    fsync(stream: Stream): void;
  };
  node_ops: {
    unlink(folder: FileNode, name: string): void;
  };
  realPath(node: FileNode): string;
  /** Turns Node's error into an error number for Postgres. */
  tryFSOperation(operation: () => void): void;
}
