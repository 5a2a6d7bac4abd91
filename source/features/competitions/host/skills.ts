import pLimit from 'p-limit';
import type {GameRecord} from '../../../engine/game/record.ts';
import {replay} from '../../../engine/game/replay.ts';
import type {HostParts} from '../../../host/context.ts';
import {storageCause} from '../../../host/resources.ts';
import {type Solver, SolverBusyError} from '../../../solver/types.ts';
import type {ServerStorage} from '../../../storage/storage.ts';
import {eventFor, type TimedEvent} from '../scoring/marks.ts';
import {type GameSkill, skillIn} from '../scoring/skill.ts';

declare module '../../../host/context.ts' {
	interface Offers {
		readonly skills: Skills;
	}
}

/** Reviews each game of an event as it ends, so that an export need not wait for a whole class's reviews. */
export class Skills {
	readonly #host: HostParts<ServerStorage>;
	readonly #closed = new AbortController();
	/** One line for all, so that players' own requests are not kept waiting. */
	readonly #background: Solver;
	/** An export asks about many players at once, and must not fill the solver's queue. */
	readonly #inTurn = pLimit(1);

	constructor(host: HostParts<ServerStorage>) {
		this.#host = host;
		this.#background = host.resources.solver();
	}

	prepare(record: GameRecord): void {
		if (record.kind.type !== 'event' || replay(record).ending?.reason !== 'sunk') {
			return;
		}

		this.#review(this.#background, record.kind.event.id, record).catch((error: unknown) => {
			// The export works out whatever was dropped.
			if (!(error instanceof SolverBusyError || this.#closed.signal.aborted)) {
				this.#host.resources.onFault(error);
			}
		});
	}

	/** Of the games that count towards a player's mark, and in which they sank the fleet. */
	async of(event: TimedEvent, player: string): Promise<GameSkill[]> {
		const {storage, resources} = this.#host;
		const {known, unknown} = await storage.skills.ofPlayer(eventFor(event, player), player);
		for (const record of unknown) {
			known.push(await this.#inTurn(() => this.#review(resources.solver(), event.id, record)));
		}

		return known;
	}

	close(): void {
		this.#closed.abort();
	}

	async #review(solver: Solver, event: string, record: GameRecord): Promise<GameSkill> {
		const waters = replay(record).waters[1];
		if (!waters) {
			throw new Error(`Game ${record.id} has no fleet`);
		}

		const skill = skillIn(await solver.ask('review', waters, {signal: this.#closed.signal}));
		await this.#host.storage.skills.keep(event, {...skill, game: record.id}).catch(storageCause);
		return skill;
	}
}
