import {parseLocations} from '../../engine/notation/notation.ts';
import {noteKinds} from '../../engine/game/record.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {allowHints, giveUp} from '../../client/actions.ts';
import {comeBackMinutes} from '../../protocol/lobby/timing.ts';
import {describeStatus} from '../../client/text/status.ts';
import {type GameView, mustPlace} from '../../protocol/views.ts';
import {describeFleet} from './board.ts';
import {companyHelp, splitCommand} from '../lobby/commands.ts';
import {printRefusal} from '../io/line-io.ts';
import {printOdds, printTarget} from '../analysis/odds.ts';
import {toggleQuiet} from './quiet.ts';
import type {Sitting} from './plain-game.ts';

export function describeCommands({view: {policy}}: Sitting): string {
	const shot = policy.duel?.house === 'salvo' ? 'cells, such as B5; C6,' : 'a cell such as B5,';
	const words = [
		...(policy.offersHints ? ['hint', 'odds'] : []),
		'status',
		'help',
		policy.duel ? 'resign' : 'discard',
		'quit',
	];
	return `Type ${shot} or ${words.join(', ')}.`;
}

function describeLeaving({view: {id, hasBegun, isSaved, policy}, session}: Sitting): string {
	if (session.player.get().kind === 'guest') {
		return "A guest's game is not kept.";
	}

	if (policy.match) {
		return `Game ${id} goes on: resume it within ${comeBackMinutes} minutes, or it is forfeit.`;
	}

	if (!hasBegun) {
		return 'The game had not begun, so it was not kept.';
	}

	return isSaved ? `Game ${id} is saved. Carry on with: resume ${id}` : `Game ${id} could not be saved.`;
}

async function mayAdvise(sitting: Sitting): Promise<boolean> {
	const {lines, session, view} = sitting;
	const {question, run} = allowHints(session, view);
	return (!question || (await sitting.confirm(question))) && !printRefusal(lines, await run());
}

async function showHint(sitting: Sitting): Promise<void> {
	const {lines, session, view} = sitting;
	const answer = (await mayAdvise(sitting)) && (await session.work({type: 'advise', game: view.id}));
	if (answer && !printRefusal(lines, answer)) {
		lines.print(`Hint: ${printTarget(view.rules, answer.odds, answer.cell)}`);
	}
}

async function showOdds(sitting: Sitting): Promise<void> {
	const {lines, session, view} = sitting;
	const answer = (await mayAdvise(sitting)) && (await session.work({type: 'odds', game: view.id}));
	if (answer && !printRefusal(lines, answer)) {
		lines.print(...printOdds(answer.evidence, answer.odds));
	}
}

/** Tells whether the player is still at the game, as they are at the end of a duel. */
async function discard(sitting: Sitting): Promise<boolean> {
	const {lines, session, view} = sitting;
	if (printRefusal(lines, await giveUp(session, view).run()) || (view.policy.duel && view.hasBegun)) {
		return true;
	}

	const {fleet} = sitting.view.waters[1];
	lines.print(...(fleet && view.hasBegun ? [describeFleet(fleet)] : []), 'Game discarded.');
	return false;
}

async function mark({lines, session, view}: Sitting, word: string, text: string): Promise<void> {
	const kind = noteKinds.find((candidate) => candidate === word) ?? null;
	const cells = parseLocations(view.rules, text);
	for (const cell of printRefusal(lines, cells) ? [] : cells) {
		if (printRefusal(lines, await session.send({type: 'note', game: view.id, cell, kind}))) {
			return;
		}
	}
}

async function fire({lines, session, view}: Sitting, text: string): Promise<void> {
	const cells =
		view.phase === 'battle' ? parseLocations(view.rules, text) : refuse('The fleets are still being placed');
	printRefusal(lines, isRefusal(cells) ? cells : await session.send({type: 'fire', game: view.id, cells}));
}

const moreCommands = [
	'board prints the board, and quiet turns that off or on after each shot.',
	'water B5 and suspect B5 make a pencil mark, and unmark B5 rubs it out.',
];

const words: Readonly<Record<string, (sitting: Sitting) => unknown>> = {
	hint: showHint,
	odds: showOdds,
	board: (sitting) => sitting.lines.print(...sitting.boards()),
	status: ({lines, view}) => lines.print(...describeStatus(view)),
	help: (sitting) =>
		sitting.lines.print(describeCommands(sitting), ...moreCommands, ...(sitting.company ? companyHelp : [])),
	quiet: ({lines, session}) => toggleQuiet(lines, session),
};

/** A ship of somebody's own may be called Host, or Watch Tower. */
function namesAShip(view: GameView, line: string): boolean {
	const [word] = splitCommand(line);
	return mustPlace(view) && view.rules.fleet.some(({name}) => splitCommand(name)[0] === word);
}

/** Carries out a line, and tells whether the player is still at the game. What is no command goes to `otherwise`. */
export async function obey(sitting: Sitting, line: string, otherwise = fire): Promise<boolean> {
	const word = line === '?' ? 'help' : line.toLowerCase();
	if (word === 'quit') {
		sitting.lines.print(describeLeaving(sitting));
		sitting.hasQuit = true;
		return false;
	}

	if (word === 'discard' || (word === 'resign' && sitting.view.policy.duel)) {
		return discard(sitting);
	}

	if (!namesAShip(sitting.view, line) && (await sitting.company?.obey(line))) {
		return true;
	}

	const [, marking, cells = ''] = /^(water|suspect|unmark) (.*)$/.exec(word) ?? [];
	await (Object.hasOwn(words, word)
		? words[word]?.(sitting)
		: marking
			? mark(sitting, marking, cells)
			: otherwise(sitting, line));
	return true;
}
