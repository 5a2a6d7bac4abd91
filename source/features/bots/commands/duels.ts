// Plays bots and levels against each other, everybody against everybody.

import pLimit from 'p-limit';
import type {Fleet} from '../../../engine/fleet/fleet.ts';
import {type Decision, type Player, playAsync} from '../../../engine/game/play.ts';
import {isRefusal, type Refusal} from '../../../engine/refusal.ts';
import type {Level} from '../../../engine/rules/levels.ts';
import {otherSide, type Side} from '../../../engine/rules/rules.ts';
import type {Solver} from '../../../solver/types.ts';
import {BotPlayer, type BotTerms, type Forfeit} from './bot-player.ts';
import type {Bot, Series} from './series.ts';

type Duellist = Bot | {readonly name: Level; readonly command?: undefined};

type Terms = BotTerms & Pick<Series, 'games' | 'seed' | 'atOnce' | 'signal' | 'onCounted'>;

/** How one player did against one other. */
export type Tally = {
	readonly name: string;
	readonly opponent: string;
	wins: number;
	games: number;
	forfeits: number;
	firstForfeit?: Forfeit;
};

/** A bot that has forfeited so many duels in a row forfeits the rest against that opponent. */
const mostForfeitsInARow = 5;

/** One side of a pairing. */
type Seat = {
	/** `seed` stands for this side's part in one game. */
	join(dealt: Fleet, seed: string): Player<Decision | Promise<Decision>>;
	/** The duel is over. `target` is the fleet that it fired at, if that was placed. */
	leave(target: Fleet | undefined, fault: Refusal | undefined): Promise<Forfeit | undefined>;
	close(): Promise<void>;
};

function levelSeat(level: Level, solver: Solver): Seat {
	return {
		join: (_, seed): Player<Promise<Decision>> => ({
			aim: (evidence, turn): Promise<Decision> =>
				solver.ask('attack', {...evidence, ...turn, level, seed: `${seed} ${evidence.shots.length}`}),
		}),
		leave: async (): Promise<undefined> => undefined,
		close: async (): Promise<void> => {},
	};
}

function botSeat(command: string, terms: Terms): Seat {
	const bot = new BotPlayer(command, terms);
	const stop = (): void => bot.stop();
	terms.signal.addEventListener('abort', stop);
	let turns: Decision[] = [];
	return {
		join(dealt): Player<Promise<Decision>> {
			turns = [];
			return {
				place: (): Promise<Decision> => bot.placeFleet(dealt),
				async aim(evidence, turn): Promise<Decision> {
					const decision = await bot.aim(evidence, turn);
					turns.push(decision);
					return decision;
				},
			};
		},
		async leave(target, fault): Promise<Forfeit | undefined> {
			if (fault) {
				return bot.forfeit(fault);
			}

			// To a bot every game ends with the last ship, so the loser fires on, and that counts for nothing.
			if (target) {
				await bot.playSolo(target, turns);
			} else {
				bot.stop();
			}

			return undefined;
		},
		async close(): Promise<void> {
			terms.signal.removeEventListener('abort', stop);
			await bot.dismiss();
		},
	};
}

type Result = {readonly winner: Side; readonly forfeit: Forfeit | undefined};

async function playDuel(
	seats: readonly Seat[],
	first: Side,
	seed: string,
	solver: Solver,
	{rules}: Terms,
): Promise<Result> {
	const fleets = await Promise.all(
		seats.map(async (_, side) => {
			const fleet = await solver.ask('deal', {rules, seed: `${seed} fleet ${side}`});
			if (isRefusal(fleet)) {
				throw new Error(fleet.refused);
			}

			return fleet;
		}),
	);
	const players = seats.map((seat, side) => seat.join(fleets[side] as Fleet, `${seed} shots ${side}`));
	const {game, forfeit} = await playAsync({rules, duel: {house: 'standard', first}, players, fleets});
	const forfeits = await Promise.all(
		seats.map((seat, side) => {
			const target = game.waters[1 - side]?.fleet.map((ship) => ({...ship, sunk: false}));
			return seat.leave(target, forfeit?.side === side ? forfeit.cause : undefined);
		}),
	);
	return {winner: game.ending?.winner ?? 0, forfeit: forfeits.find(Boolean)};
}

async function playPairing(one: Duellist, other: Duellist, solver: Solver, terms: Terms): Promise<Tally[]> {
	const {games, signal, onCounted} = terms;
	const seats = [one, other].map((duellist) =>
		duellist.command === undefined ? levelSeat(duellist.name, solver) : botSeat(duellist.command, terms),
	);
	const tallies: [Tally, Tally] = [
		{name: one.name, opponent: other.name, wins: 0, games: 0, forfeits: 0},
		{name: other.name, opponent: one.name, wins: 0, games: 0, forfeits: 0},
	];
	let last: Result | undefined;
	let forfeitsInARow = 0;
	for (let game = 0; game < games && !signal.aborted; game++) {
		const seed = `${terms.seed} ${one.name} v ${other.name} ${game}`;
		const result =
			last && forfeitsInARow >= mostForfeitsInARow
				? last
				: await playDuel(seats, game % 2 === 0 ? 0 : 1, seed, solver, terms);
		// A game that the user has cut short is not the bot's fault.
		if (signal.aborted) {
			break;
		}

		const [winner, loser] = [tallies[result.winner], tallies[otherSide(result.winner)]];
		winner.wins++;
		winner.games++;
		loser.games++;
		loser.forfeits += result.forfeit ? 1 : 0;
		loser.firstForfeit ??= result.forfeit;
		forfeitsInARow = result.forfeit ? forfeitsInARow + 1 : 0;
		last = result;
		onCounted(1);
	}

	await Promise.all(seats.map((seat) => seat.close()));
	return tallies;
}

/** Each pair plays `games` duels, and takes turns to fire first. */
export async function playEverybody(
	duellists: readonly Duellist[],
	openSolver: () => Solver,
	terms: Terms,
): Promise<Tally[]> {
	const pairs = duellists.flatMap((one, index) =>
		duellists.slice(index + 1).map((other) => [one, other] as const),
	);
	const tallies = await pLimit(terms.atOnce).map(pairs, ([one, other]) =>
		playPairing(one, other, openSolver(), terms),
	);
	return tallies.flat();
}
