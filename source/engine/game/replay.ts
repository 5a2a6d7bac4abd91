import {isRefusal, type Refusal} from '../refusal.ts';
import {apply, type Game, newGame} from './game.ts';
import type {GameRecord} from './record.ts';

function applyAll({rules, kind, moves}: GameRecord): Game | Refusal {
	let game = newGame(rules, kind);
	for (const move of moves) {
		const next = apply(game, move);
		if (isRefusal(next)) {
			return next;
		}

		game = next;
	}

	return game;
}

/** Reading a record checks, scores and lists it. Each needs the game, so it is replayed only once. */
const replayed = new WeakMap<GameRecord, Game | Refusal>();

/** Replays a record that may be damaged. */
export function tryReplay(record: GameRecord): Game | Refusal {
	const game = replayed.get(record) ?? applyAll(record);
	replayed.set(record, game);
	return game;
}

/** Replays a record that is known to be sound. */
export function replay(record: GameRecord): Game {
	const game = tryReplay(record);
	if (isRefusal(game)) {
		throw new Error(`Game ${record.id} does not replay: ${game.refused}`);
	}

	return game;
}
