import {
	addressedSide,
	describeEnding,
	describeLuck,
	describeRemarks,
	describeWinner,
} from '../../../client/text/results.ts';
import type {DuelLevel} from '../../../engine/rules/levels.ts';
import {duelLevels} from '../../../engine/rules/levels.ts';
import {otherSide} from '../../../engine/rules/rules.ts';
import type {GameView} from '../../../protocol/games/views.ts';
import {flowed, wrapped} from '../../components/rows.ts';
import type {Piece} from '../../piece.ts';

function describeRematch({side, names, wantsRematch, isPresent}: GameView): string | undefined {
	if (side === undefined || !wantsRematch) {
		return undefined;
	}

	const opponent = names[otherSide(side)];
	if (wantsRematch[side]) {
		return `Waiting for ${opponent} to accept a rematch…`;
	}

	if (wantsRematch.includes(true)) {
		return `${opponent} offers a rematch: press n.`;
	}

	return isPresent?.includes(false) ? `${opponent} has left.` : undefined;
}

/** The computer's level, if the player has just beaten it in a duel that counts. */
function beatenLevel({policy, names, ending, side, unranked}: GameView): DuelLevel | undefined {
	const hasWon = policy.seats[1] === 'computer' && ending?.winner === side && !unranked;
	return duelLevels.find((level) => hasWon && level === names[1]);
}

/** The level to offer after a win over the one below it. */
export function nextLevel(view: GameView): DuelLevel | undefined {
	const beaten = beatenLevel(view);
	return beaten && duelLevels[duelLevels.indexOf(beaten) + 1];
}

function describeLadder(view: GameView): string | undefined {
	const [beaten, next] = [beatenLevel(view), nextLevel(view)];
	const level = beaten && `Level ${duelLevels.indexOf(beaten) + 1} of ${duelLevels.length} is beaten`;
	return level && (next ? `${level}: press n to take on ${next}.` : `${level}: there is none higher.`);
}

/** Whether somebody at this keyboard has won. */
export function isVictory(view: GameView): boolean {
	const winner = view.ending?.winner;
	return winner !== undefined && view.side !== undefined && (addressedSide(view) ?? winner) === winner;
}

/** What stands under a duel that is over: how it ended, what can come next, and anything that nemesis has learnt. */
export function endingRows(view: GameView, width: number, hasGameAside: boolean): Piece[][] {
	const next = [
		describeLadder(view) ?? describeRematch(view) ?? [],
		hasGameAside ? 'Your game is kept: press q.' : [],
	];
	const how = wrapped(
		[isVictory(view) ? `${describeWinner(view)}.` : [], describeEnding(view), describeLuck(view) ?? []]
			.flat()
			.join(' '),
		width,
		'strong',
	);
	return [
		...flowed([...how, ...wrapped(next.flat().join(' '), width, 'accent')], width),
		...wrapped(view.remarks?.length ? describeRemarks(view) : undefined, width, 'title'),
	];
}
