/** One line of the report. A `problem` keeps the bot from working; a `warning` does not. */
export interface Finding {
  verdict: 'ok' | 'warning' | 'problem';
  subject: string;
  /** What was found and, unless it is fine, what to do. */
  detail: string;
}

const finding =
  (verdict: Finding['verdict']) =>
  (subject: string, detail: string): Finding => ({ verdict, subject, detail });

export const ok = finding('ok');
export const warning = finding('warning');
export const problem = finding('problem');
