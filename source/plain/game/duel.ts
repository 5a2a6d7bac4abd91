import {FleetDraft} from '../../client/fleet-draft.ts';
import {isRace} from '../../client/race.ts';
import {describeAwaited} from '../../client/text/correspondence.ts';
import {describeEnding, describeWinner} from '../../client/text/results.ts';
import {describeWait, listShips} from '../../client/text/status.ts';
import {count} from '../../engine/notation/notation.ts';
import {parseAttack} from '../../engine/notation/weapon-line.ts';
import {type Refusal, refuse} from '../../engine/refusal.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {isOwnTurn, mustPlace} from '../../protocol/games/views.ts';
import {printRefusal, readCommand} from '../io/line-io.ts';
import {TypedAhead} from '../io/typed-ahead.ts';
import {describeCommands, runLine} from './commands.ts';
import {printRace, printTerms} from './correspondence.ts';
import {describePause} from './notifications.ts';
import type {PlainGame} from './plain-game.ts';

/** Enough to push the lines that placed a fleet off any usual screen. */
const coverLines = 60;

/** A key for the current turn or placing. The player is prompted again when it changes. */
function stageOf(view: GameView): string {
	const fired = view.waters.map(({counters}) => counters.fired);
	return mustPlace(view) ? `place ${view.side}` : `${view.phase} ${view.turn} ${fired} ${view.timeouts}`;
}

async function place(
	{lastFleet}: GameView,
	fleetDraft: FleetDraft,
	line: string,
): Promise<Refusal | undefined> {
	switch (line.toLowerCase()) {
		case 'random':
			return fleetDraft.finish();
		case 'last':
			return lastFleet
				? fleetDraft.handIn(lastFleet)
				: refuse('You have placed no fleet under these rules yet');
		default:
			return fleetDraft.place(line);
	}
}

function printPlacing({lines, view}: PlainGame, {missing}: FleetDraft): void {
	const ways = `type random${view.lastFleet ? ', last' : ''}, or a line such as "${missing[0]?.name} B2 across"`;
	lines.print(
		`${view.policy.sharesKeyboard ? `${view.names[view.side ?? 0]}, place` : 'Place'} ${listShips(missing)}: ${ways}.`,
	);
}

async function printEnd(plainGame: PlainGame): Promise<void> {
	plainGame.lines.print(
		...(isRace(plainGame.view) ? printRace(plainGame.view) : []),
		...plainGame.position(),
		'GAME OVER',
		describeWinner(plainGame.view),
	);
	await plainGame.lines.wait(plainGame.until(({isScoring}) => !isScoring));
	plainGame.lines.print(describeEnding(plainGame.view, 'shot'));
	await plainGame.printAfterGame();
}

async function printHeading(plainGame: PlainGame): Promise<void> {
	const {lines, session, view} = plainGame;
	const {rules, names, side = 0, unranked, policy} = view;
	lines.print(`BATTLESHIP ${rules.key} v ${names[otherSide(side)]}`);
	lines.print(...(unranked ? [`This duel is unranked (${unranked}).`] : []), ...describePause(view));
	lines.print(...(policy.arrangedFor === undefined ? [] : [`It is played for ${policy.arrangedFor}.`]));
	lines.print(...(policy.correspondence ? printTerms(view, session) : []));
	if (policy.isShared) {
		await plainGame.printHeadToHead();
	}

	if (policy.match) {
		lines.print(
			...(policy.match.isPublic && !policy.match.forRating ? ['Others may watch this duel.'] : []),
			...(plainGame.otherCommands?.duelHelp ?? []),
		);
	}
}

function needsPlayer(view: GameView): boolean {
	return mustPlace(view) || isOwnTurn(view) || view.phase === 'over' || view.handover !== undefined;
}

/** While a person is to move, takes a line. A script's `board` or `quit` waits for its turn, as its shots do. */
async function awaitTurn(plainGame: PlainGame, typedAhead: TypedAhead): Promise<void> {
	const {lines, view} = plainGame;
	const turn = plainGame.until((now) => needsPlayer(now) || now.phase !== view.phase);
	const keep = async (_: PlainGame, text: string): Promise<void> =>
		printRefusal(lines, parseAttack(view.rules, text)) ? undefined : typedAhead.keep(text, 'your turn');
	if (view.policy.match) {
		const isUrgent = (kept: string): boolean =>
			/^resign( |$)/i.test(kept) || plainGame.otherCommands?.isUrgent(kept) === true;
		const line = await typedAhead.read(turn, isUrgent);
		if (line !== '') {
			await runLine(plainGame, line, keep);
		}
	} else if (!(await lines.wait(turn))) {
		await runLine(plainGame, 'quit');
	}
}

/** Asks a duel's player for each placing and each shot, and prints what they need to know first. */
class DuelLoop {
	readonly #plainGame: PlainGame;
	readonly #typedAhead: TypedAhead;
	#fleetDraft: FleetDraft;
	#shownStage: string | undefined;
	#shownWait: string | undefined;
	#wasPlacing = false;
	#hasHadTurn = false;

	constructor(plainGame: PlainGame) {
		this.#plainGame = plainGame;
		this.#typedAhead = new TypedAhead(plainGame.lines);
		this.#fleetDraft = new FleetDraft(plainGame.session, plainGame.view);
	}

	async run(): Promise<void> {
		const plainGame = this.#plainGame;
		while (!plainGame.isOver) {
			const awaited = describeAwaited(plainGame.view);
			if (awaited) {
				return plainGame.lines.print(awaited, `Come back with inbox, or with: resume ${plainGame.view.id}`);
			}

			if (!needsPlayer(plainGame.view)) {
				this.#printWait();
				await awaitTurn(plainGame, this.#typedAhead);
				continue;
			}

			await this.#passKeyboard();
			if (plainGame.view.phase === 'over') {
				this.#typedAhead.release();
				return printEnd(plainGame);
			}

			this.#printStage();
			if (!(await this.#takeLine())) {
				return;
			}
		}
	}

	/** Without this, nothing would be printed until the other player's first shot, which may be minutes away. */
	#printWait(): void {
		const {lines, view} = this.#plainGame;
		const waiting = view.policy.match && !this.#hasHadTurn ? describeWait(view) : undefined;
		if (waiting && waiting !== this.#shownWait) {
			lines.print(waiting);
		}

		this.#shownWait = waiting;
	}

	/** With two players at one keyboard, covers the fleet that has just been placed, and changes sides. */
	async #passKeyboard(): Promise<void> {
		const {lines, session, view} = this.#plainGame;
		// The second fleet needs covering too, though no handover follows it.
		if (view.policy.sharesKeyboard && this.#wasPlacing && !mustPlace(view)) {
			lines.print(...new Array<string>(coverLines).fill(''));
		}

		if (view.handover !== undefined) {
			await session.send({type: 'takeOver', game: view.id});
			this.#fleetDraft = new FleetDraft(session, this.#plainGame.view);
		}
	}

	/** Says what the player is to do, unless that has been said. */
	#printStage(): void {
		const plainGame = this.#plainGame;
		const {lines, view} = plainGame;
		const isNew = stageOf(view) !== this.#shownStage;
		if (isNew && mustPlace(view)) {
			printPlacing(plainGame, this.#fleetDraft);
		} else if (isNew && isOwnTurn(view)) {
			const whose = view.policy.sharesKeyboard ? `${view.names[view.turn]}'s` : 'Your';
			lines.print(
				...(this.#hasHadTurn ? [] : [describeCommands(plainGame)]),
				...plainGame.position(),
				`${whose} turn: ${count(view.shotsDue, 'shot')}.`,
			);
			this.#hasHadTurn = true;
		}

		this.#shownStage = stageOf(view);
		this.#wasPlacing = mustPlace(view);
	}

	/** Reads a line and carries it out. Tells whether the player is still at the game. */
	async #takeLine(): Promise<boolean> {
		const plainGame = this.#plainGame;
		const {lines, view} = plainGame;
		// Against a person the game moves on, by the clock or by their choice, while a line is awaited.
		const movedOn = plainGame.until((now) => stageOf(now) !== stageOf(view));
		const line =
			this.#typedAhead.take() ??
			(await readCommand(lines, mustPlace(view) ? 'Place: ' : 'Your shot: ', movedOn));
		if (line === '') {
			return true;
		}

		return runLine(
			plainGame,
			line,
			mustPlace(plainGame.view) ? (_, text): Promise<void> => this.#place(text) : undefined,
		);
	}

	async #place(line: string): Promise<void> {
		// The ships that are still to be placed are listed after each line.
		this.#shownStage = undefined;
		printRefusal(this.#plainGame.lines, await place(this.#plainGame.view, this.#fleetDraft, line));
	}
}

export async function playDuel(plainGame: PlainGame): Promise<void> {
	await printHeading(plainGame);
	await new DuelLoop(plainGame).run();
}
