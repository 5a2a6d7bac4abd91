import type {Cancel} from '../../../common/clock.ts';
import {subscribeTo} from '../../../common/observable.ts';
import type {Ending} from '../../../engine/game/ending.ts';
import {isPlacing} from '../../../engine/game/game.ts';
import type {CorrespondenceTerms, GameKind} from '../../../engine/game/kinds.ts';
import {correspondenceProblem} from '../../../engine/game/race.ts';
import type {Contestant, GameRecord, Move} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import type {Refusal} from '../../../engine/refusal.ts';
import {quote, refuse} from '../../../engine/refusal.ts';
import type {HouseRule, Rules, Side} from '../../../engine/rules/rules.ts';
import type {OnlinePlayers} from '../../../host/accounts/online-players.ts';
import {blankRecord} from '../../../host/games/new-game.ts';
import type {Rooms} from '../../../host/games/rooms.ts';
import type {Resources} from '../../../host/resources.ts';
import {connectServerStorage} from '../../../host/resources.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import type {CorrespondenceDuels} from './correspondence/duels.ts';
import type {LiveDuels} from './live-duels.ts';

type Arrangement = {
	/** Lower-case letters and digits. */
	readonly id: string;
	/** Player ids, by side. */
	readonly players: readonly [string, string];
	readonly rules: Rules;
	readonly house: HouseRule;
	readonly first: Side;
	readonly pace: {readonly turnSeconds: number} | {readonly days: number};
	/** What the players are told that it is for, such as `spring, round 2`. */
	readonly arrangedFor: string;
};

/** A void duel has no winner. */
export type DuelResult = {
	readonly id: string;
	readonly winner: Side | undefined;
	/** `timeouts`: the loser played, but too slowly. `abandoned`: they did not come. */
	readonly reason: 'sunk' | 'resigned' | 'timeouts' | 'abandoned' | 'void';
};

type Duels = {readonly rooms: Rooms; readonly live: LiveDuels; readonly correspondence: CorrespondenceDuels};

function resultIn(record: GameRecord): DuelResult | undefined {
	const game = replay(record);
	const {ending} = game;
	const reasons: Readonly<Record<Ending['reason'], DuelResult['reason']>> = {
		sunk: 'sunk',
		resigned: 'resigned',
		'out-of-missiles': 'resigned',
		decided: 'resigned',
		timeouts: 'timeouts',
		abandoned: 'abandoned',
		deadline: isPlacing(game) ? 'abandoned' : 'timeouts',
		declined: 'void',
		withdrawn: 'void',
		lapsed: 'void',
		void: 'void',
	};
	return (
		ending && {
			id: record.id,
			winner: ending.winner,
			reason: ending.winner === undefined ? 'void' : reasons[ending.reason],
		}
	);
}

/** Duels that the server begins and may end by itself, as for a tournament. */
export class ArrangedDuels {
	readonly #resources: Resources;
	readonly #storage: ServerStorage;
	readonly #duels: Duels;
	readonly #players: OnlinePlayers;
	readonly #endListeners = new Set<(result: DuelResult) => void>();
	readonly #availabilityListeners = new Set<() => void>();

	constructor(resources: Resources, duels: Duels, players: OnlinePlayers) {
		this.#resources = resources;
		this.#storage = connectServerStorage(resources);
		this.#duels = duels;
		this.#players = players;
	}

	/** The duel is saved by the time that this resolves. Nothing happens if one with its id has begun before. */
	start(arrangement: Arrangement): Promise<Refusal | undefined> {
		const start = (): Promise<Refusal | undefined> => this.#start(arrangement);
		return 'days' in arrangement.pace ? this.#duels.correspondence.inTurn(start) : start();
	}

	async #start(arrangement: Arrangement): Promise<Refusal | undefined> {
		const {id, players, rules, house, first, pace, arrangedFor} = arrangement;
		if (await this.resultOf(id, players[0])) {
			return undefined;
		}

		if (players[0] === players[1]) {
			return refuse('Nobody can duel themselves');
		}

		const names = await this.#storage.names.namesOf(players);
		const contestants = players.map(
			(player, side): Contestant => ({kind: 'player', id: player, name: names[side] ?? player}),
		);
		const recordOf = (kind: GameKind): GameRecord => ({
			...blankRecord(this.#resources, rules, kind, contestants),
			id,
		});
		const duel = {house, first};
		if ('days' in pace) {
			const accepted = (terms: CorrespondenceTerms): GameRecord => ({
				...recordOf({type: 'correspondence', duel, terms, arrangedFor}),
				moves: [{type: 'accept'}],
			});
			const problem = correspondenceProblem(rules, house);
			if (!problem) {
				await this.#duels.correspondence.create(pace.days, accepted);
			}

			return problem;
		}

		const terms = {turnSeconds: pace.turnSeconds, isPublic: true, forRating: false};

		return this.#duels.live.startArranged(recordOf({type: 'match', duel, terms, arrangedFor}));
	}

	availability(player: string): 'offline' | 'busy' | 'free' {
		if (this.#duels.rooms.liveSeatOf({id: player})) {
			return 'busy';
		}

		return this.#players.has(player) ? 'free' : 'offline';
	}

	/** Ends a duel that is under way. With no winner it is void. */
	async decide(id: string, winner: Side | undefined): Promise<Refusal | undefined> {
		const move: Move = winner === undefined ? {type: 'void'} : {type: 'award', side: winner};
		const answer = await this.#duels.rooms.withShared(
			id,
			async ({referee}) => (await referee.submit(move)) ?? true,
		);
		return answer === true ? undefined : answer || refuse(`No duel with the id ${quote(id)} is under way`);
	}

	/** Nothing if it never began. `player` is either of its players, as they were when it began. */
	async resultOf(id: string, player: string): Promise<DuelResult | 'under way' | 'damaged' | undefined> {
		const record = await this.#storage.duels.findDuel(id, player);
		if (record) {
			return resultIn(record) ?? 'under way';
		}

		return (await this.#storage.duels.hasDuelFile(id, player)) ? 'damaged' : undefined;
	}

	/** Hears of the end of every duel between people, once it is saved. */
	onEnd(listener: (result: DuelResult) => void): Cancel {
		return subscribeTo(this.#endListeners, listener);
	}

	/** Hears when somebody may have become free. */
	onAvailable(listener: () => void): Cancel {
		return subscribeTo(this.#availabilityListeners, listener);
	}

	reportEnd(record: GameRecord): void {
		const result = resultIn(record);
		if (result) {
			for (const listener of [...this.#endListeners]) {
				listener(result);
			}
		}

		this.reportAvailable();
	}

	reportAvailable(): void {
		for (const listener of [...this.#availabilityListeners]) {
			listener();
		}
	}
}
