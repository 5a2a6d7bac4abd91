import {useEffect, useRef, useState} from 'react';
import {Observable} from '../../common/observable.ts';
import {clearedWater} from '../../engine/game/wrecks.ts';
import {cellIndex, includesLocation, type Location, sameLocation} from '../../engine/location.ts';
import {alreadyGuessed, besideWreck} from '../../engine/notation/notation.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {isOwnTurn} from '../../protocol/games/views.ts';
import {useShell, useWatch} from '../context.ts';
import {useCommand} from '../hooks/use-work.ts';

export type Shots = {
	/** Cells that have been chosen and not yet fired at: part of a salvo, or shots that wait for the turn. */
	readonly waiting: readonly Location[];
	choose(cells: readonly Location[]): Promise<Refusal | undefined>;
	takeBack(): void;
};

/** In a duel a cell that the host would refuse must not spoil the rest of a salvo, so it is refused here. */
function problemWith(view: GameView, cell: Location): Refusal | undefined {
	const {policy, waters, side = 0} = view;
	// Against a person no shot waits for the turn, since what they do with theirs may change the player's mind.
	if (policy.match && !isOwnTurn(view)) {
		return refuse('It is not your turn', 'not-your-turn');
	}

	if (!policy.duel) {
		return undefined;
	}

	const target = waters[otherSide(side)];
	if (target.shots.some((shot) => sameLocation(shot.location, cell))) {
		return alreadyGuessed(cell);
	}

	return clearedWater(target).has(cellIndex(target.rules, cell)) ? besideWreck(cell) : undefined;
}

/** The chosen cells after one more is chosen. In a salvo, choosing a cell again takes it back. */
function withChoice(
	view: GameView,
	chosen: readonly Location[],
	cell: Location,
	isAllowed: boolean,
): readonly Location[] {
	if (!includesLocation(chosen, cell)) {
		return isAllowed ? [...chosen, cell] : chosen;
	}

	return view.policy.duel?.house === 'salvo' ? chosen.filter((other) => !sameLocation(other, cell)) : chosen;
}

/** Fires the chosen cells in order, each as soon as it is the player's turn and the salvo is whole. */
export function useShots(view: GameView): Shots {
	const {session} = useShell();
	const run = useCommand();
	const [chosen] = useState(() => new Observable<readonly Location[]>([]));
	const isFiring = useRef(false);

	function dueView(queue: readonly Location[]): GameView | undefined {
		const now = session.game.get();
		const isDue =
			now?.id === view.id && now.side === view.side && isOwnTurn(now) && queue.length >= now.shotsDue;
		return isDue && !isFiring.current ? now : undefined;
	}

	function keepWaiting(cells: readonly Location[]): void {
		if (cells !== chosen.get() && cells.length + chosen.get().length > 0) {
			chosen.set(cells);
		}
	}

	/** A cell that can be fired at straight away skips `chosen`, to save a render. */
	async function fireDue(queue = chosen.get()): Promise<Refusal | undefined> {
		let refusal: Refusal | undefined;
		let left = queue;
		for (let now = dueView(left); now; now = dueView(left)) {
			const cells = left.slice(0, now.shotsDue);
			keepWaiting(left.slice(cells.length));
			isFiring.current = true;
			refusal = (await session.send({type: 'fire', game: now.id, cells})) ?? refusal;
			isFiring.current = false;
			left = chosen.get();
		}

		keepWaiting(left);
		return refusal;
	}

	// biome-ignore lint/correctness/useExhaustiveDependencies: a new view may be the player's turn
	useEffect(() => (dueView(chosen.get()) ? run(fireDue()) : undefined), [view]);

	async function choose(cells: readonly Location[]): Promise<Refusal | undefined> {
		let refusal: Refusal | undefined;
		for (const cell of cells) {
			const now = session.game.get();
			if (now?.phase !== 'battle' || now.side !== view.side) {
				break;
			}

			const problem = problemWith(now, cell);
			const queue = withChoice(now, chosen.get(), cell, !problem);
			if (problem) {
				keepWaiting(queue);
			}

			refusal = problem ?? (await fireDue(queue)) ?? refusal;
		}

		// Once the game is over, a shot that was refused on the way is no news.
		return session.game.get()?.ending ? undefined : refusal;
	}

	return {waiting: useWatch(chosen), choose, takeBack: (): void => chosen.set(chosen.get().slice(0, -1))};
}
