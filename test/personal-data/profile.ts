/** An `Erasure` has a digest in place of an id, once it is done. */
export const impersonal = ['Erasure', 'JoinedServer'];
