import type {OnlinePlayers} from '../accounts/online-players.ts';
import type {Connection} from '../connection.ts';
import type {Resources} from '../resources.ts';

export type TournamentsOptions = {readonly players: OnlinePlayers};

/** A server's tournaments. */
export class Tournaments {
	readonly resources: Resources;
	readonly options: TournamentsOptions;

	constructor(resources: Resources, options: TournamentsOptions) {
		this.resources = resources;
		this.options = options;
	}

	async restore(): Promise<void> {}

	arrive(_connection: Connection): void {}

	async checkAccounts(): Promise<void> {}

	close(): void {}
}
