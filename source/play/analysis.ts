import {cellIndex, type Location} from '../engine/location.ts';
import {printLocation, printPercent, printSigned} from '../engine/notation.ts';
import {type Refusal, refuse} from '../engine/refusal.ts';
import type {BoardSize} from '../engine/rules.ts';
import {type JobOptions, type Odds, type Review, type Solver, SolverBusyError} from '../solver/types.ts';
import type {Shooter} from './finished.ts';
import type {Seat} from './seat.ts';

export type {Grade, Odds, Review, ReviewedShot} from '../solver/types.ts';

export {isMistake} from '../solver/types.ts';

export const hintWarning = 'Odds and hints make this game unranked.';

/** The chance, from 0 to 1, that a cell holds a ship. */
export function chanceAt(board: BoardSize, odds: Odds, location: Location): number {
	return odds.chances[cellIndex(board, location)] ?? 0;
}

export function printChance(chance: number): string {
	return printPercent(chance * 100);
}

export function reviewFigures({
	accuracy,
	luck,
	hits,
	expectedHits,
	par,
	shots,
}: Review): [label: string, value: string][] {
	return [
		['Accuracy', printPercent(accuracy)],
		['Luck', `${printSigned(luck, 1)} (${hits} hits, ${expectedHits.toFixed(1)} expected)`],
		['Par', `${par} shots, against ${shots.length}`],
	];
}

/** `shot 12, B5: -18.0%` */
export function describeCost(review: Review, index: number): string {
	const reviewed = review.shots[index];
	return reviewed
		? `shot ${index + 1}, ${printLocation(reviewed.shot.location)}: -${printChance(reviewed.cost)}`
		: '';
}

/** A full queue becomes a refusal; so does dropped work, whose answer nobody is waiting for. */
async function orRefusal<Answer>(job: Promise<Answer>, signal?: AbortSignal): Promise<Answer | Refusal> {
	try {
		return await job;
	} catch (error) {
		if (error instanceof SolverBusyError || signal?.aborted) {
			return refuse(error instanceof SolverBusyError ? error.message : 'Cancelled');
		}

		throw error;
	}
}

/** What the solver can tell one player. */
export class Analysis {
	readonly #solver: Solver;
	readonly #closed: AbortSignal;

	constructor(solver: Solver, closed: AbortSignal) {
		this.#solver = solver;
		this.#closed = closed;
	}

	/** The odds in a game under way, which must already be on record as hinted. */
	async odds(seat: Seat, {signal = this.#closed}: JobOptions = {}): Promise<Odds | Refusal> {
		return seat.get().hinted
			? orRefusal(this.#solver.ask('odds', seat.evidence(), {signal}), signal)
			: refuse(hintWarning);
	}

	review(
		{question}: Shooter,
		{signal = this.#closed, onProgress}: JobOptions = {},
	): Promise<Review | Refusal> {
		return orRefusal(this.#solver.ask('review', question, {signal, onProgress}), signal);
	}
}

/** Whether a first hint costs the game its ranking, and so should be asked about. */
export function hintNeedsConsent(seat: Seat): boolean {
	const {offersHints, hinted, unranked} = seat.get();
	return offersHints && !hinted && unranked === undefined;
}

export async function markHinted(seat: Seat): Promise<Refusal | undefined> {
	return seat.get().hinted ? undefined : seat.submit({type: 'hint'});
}
