import {useEffect, useMemo, useRef, useState} from 'react';
import {Observable} from '../../common/observable.ts';
import {locationsFiredAt} from '../../engine/game/shot.ts';
import {clearedWater} from '../../engine/game/wrecks.ts';
import {cellIndex, includesLocation, isIsland, type Location, sameLocation} from '../../engine/location.ts';
import {alreadyGuessed, besideWreck, onIsland} from '../../engine/notation/notation.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {Command} from '../../protocol/commands.ts';
import type {GameView, SteadyView} from '../../protocol/games/views.ts';
import {isOwnTurn} from '../../protocol/games/views.ts';
import {useShell, useWatch} from '../context.ts';
import {useCommand} from '../hooks/use-work.ts';
import type {Armed} from './weapons.ts';

/** A cell to fire at, with the weapon if it is not a plain missile. */
type Order = {readonly cell: Location; readonly armed?: Armed};

type Shots = {
	/** Cells that have been chosen and not yet fired at: part of a salvo, or shots that wait for the turn. */
	readonly waiting: readonly Location[];
	/** A weapon is used at the first of the cells. */
	choose(cells: readonly Location[], armed?: Armed): Promise<Refusal | undefined>;
	takeBack(): void;
};

/** In a duel a cell that the host would refuse must not spoil the rest of a salvo, so it is refused here. */
function problemWith(view: GameView, {cell, armed}: Order): Refusal | undefined {
	const {policy, waters, side = 0} = view;
	// Against a person no shot waits for the turn, since what they do with theirs may change the player's mind.
	if (policy.match && !isOwnTurn(view)) {
		return refuse('It is not your turn', 'not-your-turn');
	}

	if (!policy.duel || armed) {
		return undefined;
	}

	const target = waters[otherSide(side)];
	if (isIsland(target.rules, cell)) {
		return onIsland(cell);
	}

	if (includesLocation(locationsFiredAt(target.shots), cell)) {
		return alreadyGuessed(cell);
	}

	return clearedWater(target).has(cellIndex(target.rules, cell)) ? besideWreck(cell) : undefined;
}

/** The orders after one more is given. In a salvo, choosing a cell again takes it back, and a weapon takes back all. */
function withOrder(
	view: GameView,
	chosen: readonly Order[],
	order: Order,
	isAllowed: boolean,
): readonly Order[] {
	const isSalvo = view.policy.duel?.house === 'salvo';
	const isRepeated = ({cell, armed}: Order): boolean =>
		!armed && !order.armed && sameLocation(cell, order.cell);
	if (chosen.some(isRepeated)) {
		return isSalvo ? chosen.filter((other) => !isRepeated(other)) : chosen;
	}

	if (!isAllowed) {
		return chosen;
	}

	return isSalvo && order.armed ? [order] : [...chosen, order];
}

/** How many orders the turn takes. A weapon is a whole turn. */
function ordersDue({shotsDue}: GameView, [first]: readonly Order[]): number {
	return first?.armed ? 1 : shotsDue;
}

function commandFor(game: string, orders: readonly Order[]): Extract<Command, {type: 'fire' | 'fireWeapon'}> {
	const [first] = orders;
	return first?.armed
		? {type: 'fireWeapon', game, use: {...first.armed, cell: first.cell}}
		: {type: 'fire', game, cells: orders.map(({cell}) => cell)};
}

/** Fires the chosen cells in order, each as soon as it is the player's turn and the salvo is whole. */
export function useShots(view: SteadyView): Shots {
	const {session} = useShell();
	const run = useCommand();
	const [chosen] = useState(() => new Observable<readonly Order[]>([]));
	const isFiring = useRef(false);

	function dueView(queue: readonly Order[]): GameView | undefined {
		const now = session.game.get();
		const isDue =
			now?.id === view.id &&
			now.side === view.side &&
			isOwnTurn(now) &&
			queue.length >= ordersDue(now, queue);
		return isDue && !isFiring.current ? now : undefined;
	}

	function keepWaiting(orders: readonly Order[]): void {
		if (orders !== chosen.get() && orders.length + chosen.get().length > 0) {
			chosen.set(orders);
		}
	}

	/** A cell that can be fired at straight away skips `chosen`, to save a render. */
	async function fireDue(queue = chosen.get()): Promise<Refusal | undefined> {
		let refusal: Refusal | undefined;
		let left = queue;
		for (let now = dueView(left); now; now = dueView(left)) {
			const orders = left.slice(0, ordersDue(now, left));
			keepWaiting(left.slice(orders.length));
			isFiring.current = true;
			refusal = (await session.send(commandFor(now.id, orders))) ?? refusal;
			isFiring.current = false;
			left = chosen.get();
		}

		keepWaiting(left);
		return refusal;
	}

	// biome-ignore lint/correctness/useExhaustiveDependencies: a new view may be the player's turn
	useEffect(() => (dueView(chosen.get()) ? run(fireDue()) : undefined), [view]);

	async function choose(cells: readonly Location[], armed?: Armed): Promise<Refusal | undefined> {
		let refusal: Refusal | undefined;
		for (const order of cells.map((cell, index) => ({cell, armed: index === 0 ? armed : undefined}))) {
			const now = session.game.get();
			if (now?.phase !== 'battle' || now.side !== view.side) {
				break;
			}

			const problem = problemWith(now, order);
			const queue = withOrder(now, chosen.get(), order, !problem);
			if (problem) {
				keepWaiting(queue);
			}

			refusal = problem ?? (await fireDue(queue)) ?? refusal;
		}

		// Once the game is over, a shot that was refused on the way is no news.
		return session.game.get()?.ending ? undefined : refusal;
	}

	const orders = useWatch(chosen);
	const waiting = useMemo(() => orders.map(({cell}) => cell), [orders]);
	return {waiting, choose, takeBack: (): void => chosen.set(chosen.get().slice(0, -1))};
}
