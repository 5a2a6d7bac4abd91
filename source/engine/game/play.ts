// Plays programs, such as the computer's levels and bots, through the same `apply` as people.

import type {Fleet} from '../fleet/fleet.ts';
import type {Placement} from '../fleet/placement.ts';
import {isRefusal, type Refusal} from '../refusal.ts';
import {type DuelTerms, fleetCells, type Rules, type Side} from '../rules/rules.ts';
import type {WeaponName} from '../rules/weapons.ts';
import type {Task} from '../task.ts';
import {apply, type Game, isPlacing, newGame, shotsBy, shotsDue, weaponsBy} from './game.ts';
import type {Attack} from './record.ts';
import {type Evidence, isHit} from './shot.ts';
import {usableWeapons} from './weapon-use.ts';

/** A player's move, or why it cannot make one. */
export type Decision = {readonly type: 'place'; readonly ships: readonly Placement[]} | Attack | Refusal;

/** What a player may do now: fire at `count` cells, or use one of the weapons. */
export type Turn = {readonly count: number; readonly weapons: readonly WeaponName[]};

/** A level answers at once. A bot answers with a promise. */
export type Player<Answer = Decision> = {
	/** A player without this keeps the fleet that it was dealt. */
	place?(rules: Rules): Answer;
	/** Takes a turn, knowing only its own shots and their answers. */
	aim(evidence: Evidence, turn: Turn): Answer;
};

type Lineup<Answer = Decision> = {
	readonly rules: Rules;
	/** Without this, side 0 fires alone at the fleet of side 1. */
	readonly duel?: DuelTerms;
	/** By side. */
	readonly players: readonly Player<Answer>[];
	/** By side: the fleets that were dealt. */
	readonly fleets: readonly (Fleet | undefined)[];
};

type Outcome = {
	readonly game: Game;
	/** Set if a player lost by making no move, or one that was refused. */
	readonly forfeit?: {readonly side: Side; readonly cause: Refusal};
};

export function soloLineup<Answer>(rules: Rules, player: Player<Answer>, fleet: Fleet): Lineup<Answer> {
	return {rules, players: [player], fleets: [undefined, fleet]};
}

function sideToMove(game: Game): Side {
	if (!isPlacing(game)) {
		return game.turn;
	}

	return game.waters[1] ? 0 : 1;
}

function ask<Answer>({rules, players, fleets}: Lineup<Answer>, game: Game, side: Side): Answer | Decision {
	const player = players[side];
	if (isPlacing(game)) {
		return player?.place?.(rules) ?? {type: 'place', ships: fleets[side] ?? []};
	}

	const turn = {count: shotsDue(game), weapons: usableWeapons(weaponsBy(game, side))};
	return (player as Player<Answer>).aim({rules, shots: shotsBy(game, side)}, turn);
}

/** The loop of a game. It yields each answer and takes back its decision, so that its caller may wait for that. */
function* playGame<Answer>(
	lineup: Lineup<Answer>,
): Generator<{game: Game; answer: Answer | Decision}, Outcome, Decision> {
	const {duel} = lineup;
	// A program's repeat is refused in every mode. Unlike a person, it may waste a shot beside a wreck.
	const rules: Rules = {...lineup.rules, repeat: 'free', remembersShots: false};
	let game = newGame(rules, duel ? {type: 'pair', duel} : {type: 'solo'});
	while (!game.ending) {
		const side = sideToMove(game);
		const decision = yield {game, answer: ask(lineup, game, side)};
		const next = isRefusal(decision) ? decision : apply(game, {...decision, side});
		if (isRefusal(next)) {
			return {game: apply(game, {type: 'resign', side}) as Game, forfeit: {side, cause: next}};
		}

		game = next;
	}

	return {game};
}

/** For players that answer at once. Its progress is the share of the fleet that side 0 has hit. */
export function* playTask(lineup: Lineup): Task<Outcome> {
	const loop = playGame(lineup);
	let step = loop.next();
	while (!step.done) {
		const {game, answer} = step.value;
		yield shotsBy(game, 0).filter(isHit).length / fleetCells(lineup.rules);
		step = loop.next(answer);
	}

	return step.value;
}

/** For a game in which any player answers with a promise. */
export async function playAsync(lineup: Lineup<Decision | Promise<Decision>>): Promise<Outcome> {
	const loop = playGame(lineup);
	let step = loop.next();
	while (!step.done) {
		step = loop.next(await step.value.answer);
	}

	return step.value;
}
