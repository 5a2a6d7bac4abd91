import type {Cancel} from '../../common/clock.ts';
import type {Fleet} from '../../engine/fleet/fleet.ts';
import {usableWeapons} from '../../engine/game/weapon-use.ts';
import {drawSeed} from '../../engine/random/random.ts';
import type {DuelLevel} from '../../engine/rules/levels.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {HostLink} from '../../protocol/commands.ts';
import {attackCommand} from '../../protocol/games/attack.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {isOwnTurn} from '../../protocol/games/views.ts';
import type {Update} from '../../protocol/views.ts';
import {SolverBusyError} from '../../solver/types.ts';
import type {Resources} from '../resources.ts';

const retryAfter = 1000;

type ComputerOptions = Pick<Resources, 'clock' | 'random' | 'solver' | 'onFault'> & {
	readonly level: DuelLevel;
	readonly seed: string | undefined;
	/** For nemesis: the fleets that its opponent placed in earlier duels. */
	readonly fleets?: readonly Fleet[];
	/** The least time, in milliseconds, that a turn takes. */
	readonly pause: number;
};

/** A client like any other: it is shown its own side's view and nothing else, and answers with commands. */
export function playAsComputer(
	connect: (onUpdate: (update: Update) => void) => HostLink,
	options: ComputerOptions,
): Cancel {
	const {clock, random, seed, fleets, pause, onFault} = options;
	const level = options.level === 'nemesis' ? 'admiral' : options.level;
	const solver = options.solver();
	const stopped = new AbortController();
	let view: GameView | null = null;
	let cancelWait: Cancel | undefined;
	let isThinking = false;

	function wait(milliseconds: number): Promise<void> | undefined {
		return milliseconds > 0 && !stopped.signal.aborted
			? new Promise((resolve) => {
					cancelWait = clock.after(milliseconds, resolve);
				})
			: undefined;
	}

	async function fireOnce({id, rules, waters, turn, shotsDue, weapons}: GameView): Promise<boolean> {
		const started = clock.elapsed();
		const {shots} = waters[otherSide(turn)];
		const turnSeed = seed === undefined ? drawSeed(random) : `${seed} ${shots.length}`;
		const attack = await solver.ask(
			'attack',
			{rules, shots, level, count: shotsDue, weapons: usableWeapons(weapons[turn]), seed: turnSeed, fleets},
			{signal: stopped.signal},
		);
		await wait(pause - (clock.elapsed() - started));
		return stopped.signal.aborted || (await link.send(attackCommand(id, attack))) === undefined;
	}

	async function playTurns(): Promise<void> {
		isThinking = true;
		while (view && isOwnTurn(view) && !stopped.signal.aborted) {
			// A full queue or a failing disk may pass, and the turn must not be lost to either.
			const hasFired = await fireOnce(view).catch((error: unknown) => {
				if (error instanceof SolverBusyError || stopped.signal.aborted) {
					return false;
				}

				throw error;
			});
			await wait(hasFired ? 0 : retryAfter);
		}

		isThinking = false;
	}

	const link = connect(({views}) => {
		view = views.game === undefined ? view : views.game;
		if (!isThinking) {
			playTurns().catch(onFault);
		}
	});
	return () => {
		stopped.abort();
		cancelWait?.();
		link.close();
	};
}
