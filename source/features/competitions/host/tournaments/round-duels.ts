import type {Clock} from '../../../../common/clock.ts';
import type {Log} from '../../../../common/log.ts';
import type {Random} from '../../../../engine/random/random.ts';
import type {Refusal} from '../../../../engine/refusal.ts';
import {sides} from '../../../../engine/rules/rules.ts';
import type {Resources} from '../../../../host/resources.ts';
import {storageCause} from '../../../../host/resources.ts';
import {restartMinutes} from '../../../../protocol/games/views.ts';
import {StorageError} from '../../../../storage/files/errors.ts';
import type {ArrangedDuels, DuelResult} from '../../../duels/feature.ts';
import {breakSeconds, noShowMinutes} from '../../protocol/tournaments.ts';
import {withPairing, withReplay, withResult} from '../../scoring/tournaments/results.ts';
import type {PairedGame, Pairing, ResultReason, Tournament} from '../../scoring/tournaments/tournament.ts';
import {isUndecided} from '../../scoring/tournaments/tournament.ts';
import {knockoutRoundName} from '../../text/tournaments.ts';

const minute = 60_000;

export type Duels = Pick<
	ArrangedDuels,
	'start' | 'availability' | 'decide' | 'resultOf' | 'onEnd' | 'onAvailable'
>;

/** A live game may begin from one time, and from the other whoever is not connected has lost. Both are on the `elapsed` clock. */
type Wait = {readonly from: number; readonly until: number};

const reasons: Readonly<Record<DuelResult['reason'], ResultReason>> = {
	sunk: 'played',
	resigned: 'played',
	timeouts: 'played',
	abandoned: 'no-show',
	void: 'no-show',
};

type OpenGame = PairedGame & {readonly game: string};

function openGames({rounds}: Tournament): OpenGame[] {
	return (rounds.at(-1) ?? []).filter(
		(pairing): pairing is OpenGame => isUndecided(pairing) && pairing.game !== undefined,
	);
}

function playerIds({entrants}: Tournament, {first, second}: PairedGame): [string, string] {
	const [one, other] = [entrants[first], entrants[second]];
	if (!one || !other) {
		throw new Error('A pairing names somebody who has not entered');
	}

	return [one.player, other.player];
}

/** The duels of a tournament's latest round: it begins them, waits for their players, and learns how they end. */
export class RoundDuels {
	readonly #duels: Duels;
	readonly #clock: Clock;
	readonly #random: Random;
	readonly #log: Log;
	/** By id. A duel that is not here has yet to be looked for. */
	readonly #states = new Map<string, 'not begun' | 'under way' | 'damaged' | DuelResult>();
	readonly #waits = new Map<string, Wait>();

	constructor(duels: Duels, {clock, random, log}: Pick<Resources, 'clock' | 'random' | 'log'>) {
		this.#duels = duels;
		this.#clock = clock;
		this.#random = random;
		this.#log = log;
	}

	hasBegun({game = ''}: PairedGame): boolean {
		return (this.#states.get(game) ?? 'not begun') !== 'not begun';
	}

	/** Such a duel is not begun again. It waits until its file is put back, or the admin gives its result. */
	isDamaged({game}: Pairing): boolean {
		return game !== undefined && this.#states.get(game) === 'damaged';
	}

	get isWaitingForPlayers(): boolean {
		return this.#waits.size > 0;
	}

	/** When the next wait changes, if any will. */
	get nextTime(): number | undefined {
		const now = this.#clock.elapsed();
		const times = [...this.#waits.values()]
			.flatMap(({from, until}) => [from, until])
			.filter((time) => time > now && Number.isFinite(time));
		return times.length > 0 ? Math.min(...times) : undefined;
	}

	/** Tells whether the duel is one of this tournament's. */
	hear(tournament: Tournament, result: DuelResult): boolean {
		const isOwn = openGames(tournament).some(({game}) => game === result.id);
		if (isOwn) {
			this.#states.set(result.id, result);
		}

		return isOwn;
	}

	/** Looks on disk for each duel that it knows nothing of, since a stop may have come at any point in one. */
	async lookUp(tournament: Tournament): Promise<void> {
		for (const game of openGames(tournament).filter(({game: id}) => !this.#states.has(id))) {
			const found = await this.#duels.resultOf(game.game, playerIds(tournament, game)[0]);
			const state = found ?? (game.hasBegun ? 'damaged' : 'not begun');
			this.#states.set(game.game, this.#states.get(game.game) ?? state);
			if (state === 'damaged') {
				const cure = 'put its file back and restart the server, or decide it with "tournament result"';
				const {name} = tournament;
				this.#log(
					`tournament ${JSON.stringify(name)}: duel ${game.game} cannot be read, so its round waits; ${cure}`,
					{event: 'storage'},
				);
			}
		}
	}

	/** Records which duels have begun, so that none whose file is lost begins again. */
	withBeginnings(tournament: Tournament): Tournament {
		return openGames(tournament)
			.filter((game) => !game.hasBegun && this.#states.get(game.game) === 'under way')
			.reduce((before, game) => withPairing(before, game, {...game, hasBegun: true}), tournament);
	}

	/** Records the duels that somebody has won. */
	withWins(tournament: Tournament): Tournament {
		return openGames(tournament).reduce((before, game) => {
			const state = this.#states.get(game.game);
			return typeof state === 'object' && state.winner !== undefined
				? withResult(before, game, {winner: state.winner, reason: reasons[state.reason]})
				: before;
		}, tournament);
	}

	/** Records the games that players have missed. A live duel that was void is played again, if they come for it. */
	withNoShows(tournament: Tournament): Tournament {
		return openGames(tournament).reduce((before, game) => {
			const state = this.#states.get(game.game);
			if (typeof state === 'object' && state.winner === undefined) {
				return tournament.pace.type === 'live'
					? withReplay(before, game, this.#random)
					: withResult(before, game, {reason: 'no-show'});
			}

			const isLate =
				state === 'not begun' &&
				(this.#waits.get(game.game)?.until ?? Number.POSITIVE_INFINITY) <= this.#clock.elapsed();
			const here = sides.filter(
				(side) => this.#duels.availability(playerIds(tournament, game)[side]) !== 'offline',
			);
			return isLate && here.length < 2
				? withResult(before, game, {winner: here[0], reason: 'no-show'})
				: before;
		}, tournament);
	}

	/** Tidies up after a change that has decided or replaced games: a duel under way is to be ended, and one that never began loses its id. */
	withDuelsReleased(before: Tournament, after: Tournament): Tournament {
		const pairings = new Map(
			after.rounds
				.slice(-2)
				.flat()
				.map((pairing) => [pairing.game, pairing]),
		);
		let released = after;
		for (const game of openGames(before)) {
			const now = pairings.get(game.game);
			if (now?.result && !this.hasBegun(game)) {
				released = withPairing(released, now, {...now, game: undefined});
			} else if ((!now || now.result) && this.#states.get(game.game) === 'under way') {
				released = {
					...released,
					duelsToEnd: [...(released.duelsToEnd ?? []), {game: game.game, winner: now?.result?.winner}],
				};
			}
		}

		return released;
	}

	/** Begins each duel whose time has come, and whose players are free. Tells whether any was refused. */
	async begin(tournament: Tournament, isAfterRestart: boolean): Promise<boolean> {
		const {pace, rounds} = tournament;
		const games = openGames(tournament).filter((game) => !this.hasBegun(game));
		const from = this.#clock.elapsed() + (rounds.length > 1 && !isAfterRestart ? breakSeconds * 1000 : 0);
		const until = from + (isAfterRestart ? restartMinutes : noShowMinutes) * minute;
		const waits =
			pace.type === 'live'
				? games.map(({game}) => [game, this.#waits.get(game) ?? {from, until}] as const)
				: [];
		this.#waits.clear();
		for (const [game, wait] of waits) {
			this.#waits.set(game, wait);
		}

		let wasRefused = false;
		for (const game of games) {
			if (this.#isReady(tournament, game) && (await this.#start(tournament, game))) {
				wasRefused = true;
			}
		}

		return wasRefused;
	}

	#isReady(tournament: Tournament, game: OpenGame): boolean {
		const wait = this.#waits.get(game.game);
		const isFree = (player: string): boolean => this.#duels.availability(player) === 'free';
		return !wait || (wait.from <= this.#clock.elapsed() && playerIds(tournament, game).every(isFree));
	}

	async #start(tournament: Tournament, game: OpenGame): Promise<Refusal | undefined> {
		const {name, rules, pace, rounds} = tournament;
		const [id, players] = [game.game, playerIds(tournament, game)];
		// If this fails, the duel may have begun all the same.
		this.#states.delete(id);
		const refusal = await this.#duels.start({
			id,
			players,
			rules,
			house: 'standard',
			first: 0,
			pace: pace.type === 'live' ? {turnSeconds: pace.turnSeconds} : {days: pace.days},
			arrangedFor: `${name}, ${knockoutRoundName(tournament, rounds.length) ?? `round ${rounds.length}`}`,
		});
		// Those who came are not to lose for the server's refusal.
		this.#waits.delete(id);
		if (!refusal && !this.#states.has(id)) {
			this.#states.set(id, 'under way');
		}

		return refusal;
	}

	/** Throws if a duel that is still under way cannot be ended. */
	async end({duelsToEnd = [], entrants: [anyone]}: Tournament): Promise<void> {
		for (const {game, winner} of duelsToEnd) {
			const refusal = await this.#duels.decide(game, winner);
			if (refusal && anyone && (await this.#duels.resultOf(game, anyone.player)) === 'under way') {
				throw new StorageError(refusal.refused);
			}
		}
	}

	/** For a tournament that is restored. Its players are not expecting it, so none of them loses this round by being away. */
	async takeUpAgain(tournament: Tournament): Promise<Tournament> {
		await this.lookUp(tournament);
		const replayed = openGames(tournament).reduce((before, game) => {
			const state = this.#states.get(game.game);
			const isVoid = typeof state === 'object' && state.winner === undefined;
			return isVoid ? withReplay(before, game, this.#random) : before;
		}, tournament);
		for (const {game} of openGames(replayed)) {
			this.#waits.set(game, {from: 0, until: Number.POSITIVE_INFINITY});
		}

		return replayed;
	}

	/** For a tournament that is deleted. A duel that cannot be ended is simply played out. */
	async callOff(tournament: Tournament): Promise<void> {
		for (const {game} of openGames(tournament)) {
			await this.#duels.decide(game, undefined).catch(storageCause);
		}
	}
}
