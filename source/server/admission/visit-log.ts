import type {Log} from '../../common/log.ts';

/** One visit's lines of the log, which say who it is as far as that is known. */
export class VisitLog {
	/** As other players see it. Unset until the client has run something as a player. */
	name: string | undefined;
	/** A key's fingerprint, `pass` or `guest`. */
	credential: string | undefined;
	readonly #address: string;
	readonly #log: Log;

	constructor(address: string, log: Log) {
		this.#address = address;
		this.#log = log;
	}

	/** The first name that it is given is its arrival. */
	setName(name: string): void {
		const isFirst = this.name === undefined;
		this.name = name;
		if (isFirst) {
			this.write('joined', 'joined');
		}
	}

	/** Signing in or out shows in the log as one player leaving, and then another joining. */
	changeCredential(credential: string): void {
		if (this.name !== undefined) {
			this.write('left', 'left');
		}

		[this.name, this.credential] = [undefined, credential];
	}

	write(event: string, verb: string, reason?: string): void {
		const {name, credential} = this;
		const asName = name === undefined ? '' : ` as ${JSON.stringify(name)}`;
		const who = credential === undefined ? asName : `${asName} (${credential})`;
		let sentence = `${verb}${who}`;
		if (reason !== undefined) {
			sentence = who === '' ? `${verb}: ${reason}` : `${verb}: ${reason};${who}`;
		}

		this.#log(`${this.#address} ${sentence}`, {event, address: this.#address, name, key: credential, reason});
	}
}
