import {FleetDraft} from '../../client/fleet-draft.ts';
import {isRace} from '../../client/race.ts';
import {describeAwaited} from '../../client/text/correspondence.ts';
import {describeEnding, describeWinner} from '../../client/text/results.ts';
import {describeWait, listShips} from '../../client/text/status.ts';
import {count, parseLocations} from '../../engine/notation/notation.ts';
import {refuse} from '../../engine/refusal.ts';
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

/** Changes whenever the player has a new thing to answer, or the old one has passed. */
function stageOf(view: GameView): string {
	const fired = view.waters.map(({counters}) => counters.fired);
	return mustPlace(view) ? `place ${view.side}` : `${view.phase} ${view.turn} ${fired} ${view.timeouts}`;
}

async function place({lines, view}: PlainGame, fleetDraft: FleetDraft, line: string): Promise<void> {
	const word = line.toLowerCase();
	const placeLast = (): unknown =>
		view.lastFleet
			? fleetDraft.handIn(view.lastFleet)
			: refuse('You have placed no fleet under these rules yet');
	printRefusal(
		lines,
		await (word === 'random' ? fleetDraft.finish() : word === 'last' ? placeLast() : fleetDraft.place(line)),
	);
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
	plainGame.lines.print(describeEnding(plainGame.view));
	await plainGame.printAfterGame();
}

async function printHeading(plainGame: PlainGame): Promise<void> {
	const {lines, session, view} = plainGame;
	const {rules, names, side = 0, unranked, policy} = view;
	lines.print(`BATTLESHIP ${rules.key} v ${names[otherSide(side)]}`);
	lines.print(...(unranked ? [`This duel is unranked (${unranked}).`] : []), ...describePause(view));
	lines.print(...(policy.arrangedFor === undefined ? [] : [`It is played for ${policy.arrangedFor}.`]));
	lines.print(...(policy.correspondence ? printTerms(view, session) : []));
	await (policy.isShared && plainGame.printHeadToHead());
	if (policy.match) {
		lines.print(
			...(policy.match.isPublic && !policy.match.forRating ? ['Others may watch this duel.'] : []),
			...(session.lobby.get()?.hasChat ? ['Type say TEXT to chat, even out of turn, or mute.'] : []),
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
		printRefusal(lines, parseLocations(view.rules, text)) ? undefined : typedAhead.keep(text, 'your turn');
	if (view.policy.match) {
		const line = await typedAhead.read(turn, (kept) => /^(say|mute|unmute|who|resign)( |$)/i.test(kept));
		await (line && runLine(plainGame, line, keep));
	} else if (!(await lines.wait(turn))) {
		await runLine(plainGame, 'quit');
	}
}

export async function playDuel(plainGame: PlainGame): Promise<void> {
	const {lines, session} = plainGame;
	const {id, names, policy} = plainGame.view;
	await printHeading(plainGame);

	const typedAhead = new TypedAhead(lines);
	let fleetDraft = new FleetDraft(session, plainGame.view);
	let shownStage = '';
	let shownWait: string | undefined;
	let wasPlacing = false;
	let hasFired = false;
	const placing = (_: PlainGame, text: string): Promise<void> => {
		shownStage = '';
		return place(plainGame, fleetDraft, text);
	};

	while (!plainGame.isOver) {
		const awaited = describeAwaited(plainGame.view);
		if (awaited) {
			return lines.print(awaited, `Come back with inbox, or with: resume ${id}`);
		}

		if (!needsPlayer(plainGame.view)) {
			// Nothing else would be printed until the other's first shot, which may be minutes away.
			const waiting = policy.match && !hasFired ? describeWait(plainGame.view) : undefined;
			lines.print(...(waiting && waiting !== shownWait ? [waiting] : []));
			shownWait = waiting;
			await awaitTurn(plainGame, typedAhead);
			continue;
		}

		// Whoever places last may also fire first, so a fleet needs covering even without a handover.
		if (policy.sharesKeyboard && wasPlacing && !mustPlace(plainGame.view)) {
			lines.print(...new Array<string>(coverLines).fill(''));
		}

		if (plainGame.view.handover !== undefined) {
			await session.send({type: 'takeOver', game: id});
			fleetDraft = new FleetDraft(session, plainGame.view);
		}

		const {view} = plainGame;
		const stage = stageOf(view);
		if (view.phase === 'over') {
			typedAhead.release();
			return printEnd(plainGame);
		}

		if (mustPlace(view) && stage !== shownStage) {
			printPlacing(plainGame, fleetDraft);
		} else if (isOwnTurn(view) && stage !== shownStage) {
			const whose = policy.sharesKeyboard ? `${names[view.turn]}'s` : 'Your';
			lines.print(
				...(hasFired ? [] : [describeCommands(plainGame)]),
				...plainGame.position(),
				`${whose} turn: ${count(view.shotsDue, 'shot')}.`,
			);
			hasFired = true;
		}

		shownStage = stage;
		wasPlacing = mustPlace(view);
		// Against a person the game moves on, by the clock or by their choice, while a line is awaited.
		const movedOn = plainGame.until((now) => stageOf(now) !== stage);
		const line =
			typedAhead.take() ?? (await readCommand(lines, mustPlace(view) ? 'Place: ' : 'Your shot: ', movedOn));
		if (line !== '' && !(await runLine(plainGame, line, mustPlace(plainGame.view) ? placing : undefined))) {
			return;
		}
	}
}
