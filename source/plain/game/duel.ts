import {count, parseLocations} from '../../engine/notation/notation.ts';
import {refuse} from '../../engine/refusal.ts';
import {otherSide} from '../../engine/rules/rules.ts';
import {Shipyard} from '../../client/fleet-draft.ts';
import {describeWait, listShips} from '../../client/text/status.ts';
import {describeEnding, describeWinner} from '../../client/text/results.ts';
import {type GameView, isOwnTurn, mustPlace} from '../../protocol/views.ts';
import {Backlog} from '../io/typed-ahead.ts';
import {describeCommands, obey} from './commands.ts';
import {printRefusal, readCommand} from '../io/line-io.ts';
import {describePause} from './notifications.ts';
import type {Sitting} from './plain-game.ts';

/** Enough to push the lines that placed a fleet off any usual screen. */
const coverLines = 60;

/** Changes whenever the player has a new thing to answer, or the old one has passed. */
function stageOf(view: GameView): string {
	const fired = view.waters.map(({counters}) => counters.fired);
	return mustPlace(view) ? `place ${view.side}` : `${view.phase} ${view.turn} ${fired} ${view.timeouts}`;
}

async function place({lines, view}: Sitting, shipyard: Shipyard, line: string): Promise<void> {
	const word = line.toLowerCase();
	const placeLast = (): unknown =>
		view.lastFleet
			? shipyard.handIn(view.lastFleet)
			: refuse('You have placed no fleet under these rules yet');
	printRefusal(
		lines,
		await (word === 'random' ? shipyard.finish() : word === 'last' ? placeLast() : shipyard.place(line)),
	);
}

function printPlacing({lines, view}: Sitting, {missing}: Shipyard): void {
	const ways = `type random${view.lastFleet ? ', last' : ''}, or a line such as "${missing[0]?.name} B2 across"`;
	lines.print(
		`${view.policy.sharesKeyboard ? `${view.names[view.side ?? 0]}, place` : 'Place'} ${listShips(missing)}: ${ways}.`,
	);
}

async function printEnd(sitting: Sitting): Promise<void> {
	sitting.lines.print(...sitting.position(), 'GAME OVER', describeWinner(sitting.view));
	await sitting.lines.wait(sitting.until(({isScoring}) => !isScoring));
	sitting.lines.print(describeEnding(sitting.view));
	await sitting.printDebrief();
}

async function printHeading(sitting: Sitting): Promise<void> {
	const {lines, session, view} = sitting;
	const {rules, names, side = 0, unranked, policy} = view;
	lines.print(`BATTLESHIP ${rules.key} v ${names[otherSide(side)]}`);
	lines.print(...(unranked ? [`This duel is unranked (${unranked}).`] : []), ...describePause(view));
	if (policy.match) {
		await sitting.printStanding();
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
async function awaitTurn(sitting: Sitting, backlog: Backlog): Promise<void> {
	const {lines, view} = sitting;
	const turn = sitting.until((now) => needsPlayer(now) || now.phase !== view.phase);
	const keep = async (_: Sitting, text: string): Promise<void> =>
		printRefusal(lines, parseLocations(view.rules, text)) ? undefined : backlog.keep(text, 'your turn');
	if (view.policy.match) {
		const line = await backlog.read(turn, (kept) => /^(say|mute|unmute|who|resign)( |$)/i.test(kept));
		await (line && obey(sitting, line, keep));
	} else if (!(await lines.wait(turn))) {
		await obey(sitting, 'quit');
	}
}

export async function playDuel(sitting: Sitting): Promise<void> {
	const {lines, session} = sitting;
	const {id, names, policy} = sitting.view;
	await printHeading(sitting);

	const backlog = new Backlog(lines);
	let shipyard = new Shipyard(session, sitting.view);
	let shownStage = '';
	let shownWait: string | undefined;
	let wasPlacing = false;
	let hasFired = false;
	const placing = (_: Sitting, text: string): Promise<void> => {
		shownStage = '';
		return place(sitting, shipyard, text);
	};

	while (!sitting.isOver) {
		if (!needsPlayer(sitting.view)) {
			// Nothing else would be printed until the other's first shot, which may be minutes away.
			const waiting = policy.match && !hasFired ? describeWait(sitting.view) : undefined;
			lines.print(...(waiting && waiting !== shownWait ? [waiting] : []));
			shownWait = waiting;
			await awaitTurn(sitting, backlog);
			continue;
		}

		// Whoever places last may also fire first, so a fleet needs covering even without a handover.
		if (policy.sharesKeyboard && wasPlacing && !mustPlace(sitting.view)) {
			lines.print(...new Array<string>(coverLines).fill(''));
		}

		if (sitting.view.handover !== undefined) {
			await session.send({type: 'takeOver', game: id});
			shipyard = new Shipyard(session, sitting.view);
		}

		const {view} = sitting;
		const stage = stageOf(view);
		if (view.phase === 'over') {
			backlog.release();
			return printEnd(sitting);
		}

		if (mustPlace(view) && stage !== shownStage) {
			printPlacing(sitting, shipyard);
		} else if (isOwnTurn(view) && stage !== shownStage) {
			const whose = policy.sharesKeyboard ? `${names[view.turn]}'s` : 'Your';
			lines.print(
				...(hasFired ? [] : [describeCommands(sitting)]),
				...sitting.position(),
				`${whose} turn: ${count(view.shotsDue, 'shot')}.`,
			);
			hasFired = true;
		}

		shownStage = stage;
		wasPlacing = mustPlace(view);
		// Against a person the game moves on, by the clock or by their choice, while a line is awaited.
		const movedOn = sitting.until((now) => stageOf(now) !== stage);
		const line =
			backlog.take() ?? (await readCommand(lines, mustPlace(view) ? 'Place: ' : 'Your shot: ', movedOn));
		if (line !== '' && !(await obey(sitting, line, mustPlace(sitting.view) ? placing : undefined))) {
			return;
		}
	}
}
