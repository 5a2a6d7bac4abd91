import type {Fleet} from '../engine/fleet.ts';
import {printDay} from '../engine/notation.ts';
import type {GameRecord} from '../engine/record.ts';
import {quote, type Refusal, refuse} from '../engine/refusal.ts';
import {otherSide, type Side} from '../engine/rules.ts';
import {seatComputer} from './computer.ts';
import {
	type DuelOptions,
	dailyId,
	dailyRecord,
	duelRecord,
	type SoloOptions,
	soloRecord,
} from './new-records.ts';
import {howToGetAKey, type Player} from './player.ts';
import {hasBegun, Referee} from './referee.ts';
import {type RoomView, type Seat, takeSeat} from './seat.ts';
import {type Services, storageCause} from './services.ts';
import {type GameSummary, summarize} from './summary.ts';

export const unfinishedLimit = 20;

export type GamesOptions = {
	/** How long the computer takes over a turn at least, in milliseconds. */
	readonly computerPause: number;
	readonly onFault: (error: unknown) => void;
};

/** One player's games alone and against the computer: starting, resuming and discarding them. */
export class Games {
	readonly #services: Services;
	readonly #player: Player;
	readonly #options: GamesOptions;
	/** The games opened in this session. A guest's, and those the disk refused, exist only here. */
	#opened: Referee[] = [];

	constructor(services: Services, player: Player, options: GamesOptions) {
		this.#services = services;
		this.#player = player;
		this.#options = options;
	}

	async startSolo(options: SoloOptions): Promise<Seat | Refusal> {
		const record = soloRecord(this.#services, this.#player.asContestant(), options);
		return (await this.#limitProblem()) ?? this.#sit(this.#referee(record, false));
	}

	async startDuel(options: DuelOptions, first?: Side): Promise<Seat | Refusal> {
		const {record, draft} = duelRecord(this.#services, this.#player.asContestant(), options, first);
		return (await this.#limitProblem()) ?? this.#sit(this.#referee(record, false), draft);
	}

	/** Today's board: new, under way, or over if the attempt has been spent. */
	async openDaily(): Promise<Seat | Refusal> {
		const {id: player} = this.#player;
		if (player === undefined) {
			return refuse(`The daily board needs an SSH key. ${howToGetAKey}`);
		}

		const day = printDay(this.#services.clock.now());
		const id = dailyId(day);
		const known =
			this.#opened.find(({record, game}) => record.id === id && game.ending) ?? (await this.#find(id));
		if (known) {
			return this.#sit(known);
		}

		const spent = await this.#services.storage('finishedGame', player, id);
		const record = spent ?? dailyRecord(this.#services, this.#player.asContestant(), day);
		return (
			(spent ? undefined : await this.#limitProblem()) ??
			this.#sit(this.#referee(record, spent !== undefined))
		);
	}

	/** Latest first. */
	async unfinished(): Promise<GameSummary[]> {
		return (await this.#unfinishedRecords()).map((record) => summarize(record, 0));
	}

	async resume(id: string): Promise<Seat | Refusal> {
		const referee = await this.#find(id.toLowerCase());
		return referee ? this.#sit(referee) : refuse(`You have no unfinished game with the id ${quote(id)}`);
	}

	/** A solo game is deleted. A duel or a daily board is resigned, which stays on record. */
	async discard(id: string): Promise<Refusal | undefined> {
		const referee = this.#opened.find(({record}) => record.id === id) ?? (await this.#find(id));
		if (!referee) {
			return undefined;
		}

		const {record} = referee;
		if (record.daily || (record.duel && hasBegun(record))) {
			return referee.submit({type: 'resign', side: 0});
		}

		this.#opened = this.#opened.filter((other) => other !== referee);
		try {
			if (this.#player.id !== undefined && hasBegun(record)) {
				await this.#services.storage('discardGame', record);
			}

			return undefined;
		} catch (error) {
			return refuse(`The game could not be discarded: ${storageCause(error)}`);
		}
	}

	async #limitProblem(): Promise<Refusal | undefined> {
		const {id, kind} = this.#player;
		return kind === 'key' && id !== undefined && (await this.#services.storage('isAtLimit', id))
			? refuse(`You have ${unfinishedLimit} unfinished games, the most allowed; finish or discard one first`)
			: undefined;
	}

	#unsaved(): Referee[] {
		return this.#opened.filter((referee) => !referee.isSaved && hasBegun(referee.record));
	}

	async #unfinishedRecords(): Promise<GameRecord[]> {
		const {id} = this.#player;
		const stored = id === undefined ? [] : await this.#services.storage('unfinishedGames', id);
		const unsaved = this.#unsaved();
		return [
			...unsaved.filter(({game}) => !game.ending).map(({record}) => record),
			...stored.filter((record) => !unsaved.some((referee) => referee.record.id === record.id)),
		].sort((a, b) => b.updatedAt - a.updatedAt);
	}

	async #find(id: string): Promise<Referee | undefined> {
		const record = (await this.#unfinishedRecords()).find((candidate) => candidate.id === id);
		if (!record) {
			return undefined;
		}

		const contestants = record.contestants.with(0, this.#player.asContestant(record.contestants[0]));
		return (
			this.#unsaved().find((referee) => referee.record === record) ??
			this.#referee({...record, contestants}, true)
		);
	}

	#referee(record: GameRecord, isSaved: boolean): Referee {
		const referee = new Referee(record, this.#services, {isSaved, isHosted: this.#player.isHosted});
		this.#opened = [referee, ...this.#unsaved()].slice(0, unfinishedLimit);
		return referee;
	}

	#sit(referee: Referee, draft?: Fleet): Seat {
		const {duel, rules, seed, contestants} = referee.record;
		const computer = contestants[1];
		if (!duel || computer?.kind !== 'computer') {
			return takeSeat(referee, 0);
		}

		const {computerPause: pause, onFault} = this.#options;
		const level = computer.name;
		return takeSeat(referee, 0, {
			view: (): RoomView => ({draft}),
			leave: seatComputer(takeSeat(referee, 1), this.#services, {level, seed, pause, onFault}),
			rematch: (): Promise<Seat | Refusal> =>
				this.startDuel({rules, level, house: duel.house}, otherSide(duel.first)),
		});
	}
}
