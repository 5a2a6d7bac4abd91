/** What a line of the log says, for a program to read. `event` names its kind. */
export type Facts = {readonly event: string} & Readonly<Record<string, unknown>>;

/** A server's log: a sentence for people, and the same as facts. */
export type Log = (sentence: string, facts?: Facts) => void;
