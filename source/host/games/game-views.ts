import {type Game, isPlacing, missilesBy} from '../../engine/game/game.ts';
import {occasionOf} from '../../engine/game/kinds.ts';
import {
	type GameRecord,
	hasBegun,
	isFleetChosen,
	isGuestAt,
	unrankedReason,
} from '../../engine/game/record.ts';
import {replay} from '../../engine/game/replay.ts';
import {stateOf} from '../../engine/game/state.ts';
import {viewGame} from '../../engine/game/view.ts';
import {count} from '../../engine/notation/notation.ts';
import {otherSide, type Side} from '../../engine/rules/rules.ts';
import {titleOf} from '../../engine/rules/setup.ts';
import type {GameSummary, GameView} from '../../protocol/games/views.ts';

/** What one side, or a watcher, sees of a game by itself, apart from the room that it is played in. */
export function viewRecord(record: GameRecord, game: Game, side: Side | undefined): GameView {
	const isGuest = side !== undefined && isGuestAt(record, side);
	const unranked = isGuest ? 'guest' : unrankedReason(record);
	return {
		...viewGame(game, side),
		// Anybody may watch, but what a duel is played for may be one class's business.
		policy: side === undefined ? {...game.policy, arrangedFor: undefined} : game.policy,
		id: record.id,
		names: record.contestants.map(({name}) => name),
		unranked: game.policy.sharesKeyboard ? undefined : unranked,
		hasBegun: hasBegun(record),
		isSaved: true,
		isScoring: false,
		isAdjusting: false,
		notes: record.notes.filter((note) => note.side === side),
	};
}

/** `unit` is what a turn's fire is counted in. */
export function describeProgress(game: Game, side: Side, names: readonly string[], unit = 'missile'): string {
	const {ending, policy, rules} = game;
	const {counters, sunk} = viewGame(game, side).waters[otherSide(side)];
	const shots = count(counters.fired, unit);
	if (!ending) {
		return `${shots}, ${sunk.filter(Boolean).length}/${rules.fleet.length} sunk`;
	}

	if (ending.winner === undefined || policy.sharesKeyboard) {
		return ending.winner === undefined ? 'void' : `${names[ending.winner]} won`;
	}

	const won = ending.winner === side;
	if (policy.duel || ending.reason === 'out-of-missiles') {
		return `${won ? 'won' : 'lost'}, ${shots}`;
	}

	return won ? shots : 'given up';
}

export function summarize(record: GameRecord, side: Side, adjustedShots?: number): GameSummary {
	const {id, rules, contestants} = record;
	const game = replay(record);
	const {policy} = game;
	const names = contestants.map(({name}) => name);
	const opponent = names[otherSide(side)];
	const {phase, turn} = viewGame(game, side);
	const shooters = (game.ending && !isPlacing(game) ? [side, otherSide(side)] : []).flatMap((shooter) => {
		const name = names[shooter];
		return name === undefined ? [] : [{side: shooter, name}];
	});
	return {
		id,
		key: rules.key,
		policy,
		title:
			occasionOf(policy) ??
			(opponent ? `${policy.arrangedFor ?? titleOf(rules)} v ${opponent}` : titleOf(rules)),
		opponent,
		isOwnTurn:
			policy.duel !== undefined &&
			(phase === 'placing' ? !game.waters[side] : phase === 'battle' && turn === side),
		progress: describeProgress(game, side, names),
		// The time of the last move would tell when the other side was firing.
		time: policy.correspondence && !game.ending ? record.startedAt : record.updatedAt,
		unranked: unrankedReason(record),
		state: stateOf(game, side),
		shots: missilesBy(game, side),
		hasSunk: game.ending?.reason === 'sunk' && game.ending.winner === side,
		adjustedShots,
		isChosen: isFleetChosen(record, otherSide(side)),
		shooters,
	};
}
