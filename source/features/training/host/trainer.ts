import {shotsBy} from '../../../engine/game/game.ts';
import {type GameRecord, sideOf} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import type {Evidence} from '../../../engine/game/shot.ts';
import {symmetryCount, turnEvidence} from '../../../engine/game/symmetry.ts';
import type {Location} from '../../../engine/location.ts';
import {drawSeed, type Random} from '../../../engine/random/random.ts';
import {type Refusal, refuse} from '../../../engine/refusal.ts';
import {otherSide} from '../../../engine/rules/rules.ts';
import {targetProblem} from '../../../host/analysis/positions.ts';
import type {Connection} from '../../../host/connection.ts';
import {storageCause} from '../../../host/resources.ts';
import {type JobOptions, type Judgement, mistakeKinds, type ReviewedShot} from '../../../solver/types.ts';
import {
	levelOf,
	type MistakeTotal,
	noProgress,
	type OwnMistake,
	type Progress,
	type ProgressChange,
	ratingOf,
	topLevel,
	withProgress,
} from '../progress.ts';
import type {TrainingStanding} from '../protocol.ts';
import {type Drill, type GradedDrill, type RoundSummary, roundLength, topics} from '../protocol.ts';

/** The same position turned or mirrored, so that its answer cannot be had from memory. */
function disguise(evidence: Evidence, random: Random): Evidence {
	return turnEvidence(evidence, 1 + random(symmetryCount(evidence.rules) - 1));
}

/** A round waits for its reviews, so it looks only at recent games, and stops at the first that has a mistake. */
const recentGames = 10;
const studiedPerRound = 3;
const mistakesPerGame = 5;
const mistakeSpacing = 3;

type Round = {
	readonly ownMistakes: OwnMistake[];
	readonly ratingBefore: number;
	answered: number;
	right: number;
	posed?: {readonly drill: Drill; readonly source: OwnMistake | string};
};

function standingOf(progress: Progress): TrainingStanding {
	return {rating: ratingOf(progress, topics), streak: progress.streak, bestStreak: progress.bestStreak};
}

function mistakeTotalsOf(judgements: readonly Judgement[]): MistakeTotal[] {
	return judgements.flatMap(({mistake, cost}) => (mistake ? {kind: mistake.kind, mistakes: 1, cost} : []));
}

/** The costliest mistakes. One mistake is often repeated for several shots, so those that are close together count once. */
function mistakesToPractise(shots: readonly ReviewedShot[]): number[] {
	const mistakes = [...shots.entries()]
		.filter(([, {mistake, shot}]) => mistake && mistake.kind !== 'repeat' && !shot.blind && !shot.use)
		.sort(([, a], [, b]) => b.cost - a.cost);
	const chosen: number[] = [];
	for (const [index] of mistakes) {
		if (
			chosen.length < mistakesPerGame &&
			chosen.every((other) => Math.abs(other - index) >= mistakeSpacing)
		) {
			chosen.push(index);
		}
	}

	return chosen;
}

/** One connection's training. */
export class Trainer {
	readonly #connection: Connection;
	readonly #random: Random;
	#progress: Progress = noProgress;
	#isSaved = true;
	#round: Round | undefined;

	constructor(connection: Connection, random: Random) {
		this.#connection = connection;
		this.#random = random;
	}

	/** Nothing for a player who has never trained. */
	async standing(): Promise<TrainingStanding | undefined> {
		const progress = await this.#read();
		return progress.answered > 0 ? standingOf(progress) : undefined;
	}

	async drill(options: JobOptions): Promise<Drill> {
		// Of two requests that overlap, the first to finish decides.
		const planned = this.#round ?? (await this.#plan(options));
		this.#round ??= planned;
		const round = this.#round;
		const posed = round.posed ?? (await this.#pose(round, options));
		round.posed ??= posed;
		return round.posed.drill;
	}

	async answer(cell: Location, options: JobOptions): Promise<GradedDrill | Refusal> {
		const round = this.#round;
		const posed = round?.posed;
		const problem = posed && targetProblem(posed.drill.evidence, cell);
		const judgement =
			posed &&
			!problem &&
			(await this.#connection.solver.ask('judge', {...posed.drill.evidence, cell}, options));
		if (!judgement || round.posed !== posed) {
			return problem ?? refuse('No position is waiting for an answer');
		}

		round.posed = undefined;
		round.ownMistakes.shift();
		round.answered++;
		round.right += judgement.mistake ? 0 : 1;
		const isLast = round.answered === roundLength;
		this.#round = isLast ? undefined : round;
		await this.#change({type: 'answered', source: posed.source, mistakeTotals: mistakeTotalsOf([judgement])});
		return {
			cell,
			judgement,
			standing: standingOf(this.#progress),
			summary: isLast ? this.#summarize(round) : undefined,
		};
	}

	async #read(): Promise<Progress> {
		const {player, storage} = this.#connection;
		return this.#isSaved ? storage.training.progress(player.id) : this.#progress;
	}

	async #plan(options: JobOptions): Promise<Round> {
		const {player, storage} = this.#connection;
		this.#progress = await this.#read();
		const {records} = await storage.games.finishedGames(player.id, 0, recentGames);
		const fresh = records.filter(({id}) => !this.#progress.studied.includes(id)).slice(0, studiedPerRound);
		for (const record of fresh) {
			await this.#study(record, player.id, options);
			if (this.#progress.ownMistakes.some(({game}) => game === record.id)) {
				break;
			}
		}

		return {
			ownMistakes: this.#progress.ownMistakes.slice(0, roundLength),
			ratingBefore: ratingOf(this.#progress, topics),
			answered: 0,
			right: 0,
		};
	}

	async #study(record: GameRecord, player: string, options: JobOptions): Promise<void> {
		const {waters, policy, rules} = replay(record);
		const target = waters[otherSide(sideOf(record, player))];
		// Without marks there is no position to show, and at a shared keyboard no telling who fired.
		const isTeachable = target && rules.remembersShots && !policy.sharesKeyboard;
		const {shots = []} = isTeachable ? await this.#connection.solver.ask('review', target, options) : {};
		await this.#change({
			type: 'studied',
			game: record.id,
			shots: mistakesToPractise(shots),
			mistakeTotals: mistakeTotalsOf(shots),
		});
	}

	async #pose(round: Round, options: JobOptions): Promise<NonNullable<Round['posed']>> {
		const place = {number: round.answered + 1, right: round.right, standing: standingOf(this.#progress)};
		for (let [ownMistake] = round.ownMistakes; ownMistake; [ownMistake] = round.ownMistakes) {
			const evidence = await this.#positionOf(ownMistake);
			if (evidence) {
				return {
					source: ownMistake,
					drill: {...place, topic: 'own', evidence: disguise(evidence, this.#random)},
				};
			}

			round.ownMistakes.shift();
			await this.#change({type: 'lost', source: ownMistake, mistakeTotals: []});
		}

		const topic = topics[this.#progress.answered % topics.length] ?? 'searching';
		const level = levelOf(this.#progress, topic);
		const question = {topic, seed: drawSeed(this.#random), difficulty: (level - 1) / (topLevel - 1)};
		const evidence = await this.#connection.solver.ask('drill', question, options);
		return {source: topic, drill: {...place, topic, level, evidence}};
	}

	async #positionOf({game, shot}: OwnMistake): Promise<Evidence | undefined> {
		const {
			player: {id = ''},
			storage,
		} = this.#connection;
		const record = await storage.games.finishedGame(id, game);
		const shots = record ? shotsBy(replay(record), sideOf(record, id)) : [];
		return record && shot < shots.length ? {rules: record.rules, shots: shots.slice(0, shot)} : undefined;
	}

	/** Training goes on without the disk, and the round's summary says so. */
	async #change(change: ProgressChange): Promise<void> {
		const {player, storage} = this.#connection;
		this.#progress = withProgress(this.#progress, change);
		try {
			if (this.#isSaved) {
				this.#progress = await storage.training.changeProgress(player.id, change);
			}
		} catch (error) {
			this.#isSaved = false;
			this.#connection.update({}, [
				{type: 'notice', text: `Your training is not being saved: ${storageCause(error)}.`},
			]);
		}
	}

	#summarize({right, ratingBefore}: Round): RoundSummary {
		const progress = this.#progress;
		const [worst] = progress.mistakeTotals;
		const kind = mistakeKinds.find((known) => known === worst?.kind);
		return {
			right,
			ratingBefore,
			standing: standingOf(progress),
			ownMistakesLeft: progress.ownMistakes.length,
			costliest: worst && kind && {kind, mistakes: worst.mistakes},

			isSaved: this.#isSaved,
		};
	}
}
