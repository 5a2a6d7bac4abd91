/** What a newcomer types to reach the server. There is no `webAddress` without a web port. */
export type WaysIn = {
	readonly webAddress?: string;
	readonly sshAddress: {readonly host: string; readonly port: number};
	readonly sshCommand: string;
};
