import {allowHints, giveUp} from '../../client/actions.ts';
import type {GameStore} from '../../client/game-store.ts';
import {describeLeavingLive} from '../../client/text/match.ts';
import {keepsGames} from '../../client/text/player.ts';
import {describeStatus} from '../../client/text/status.ts';
import {describeWeaponCommands} from '../../client/text/weapons.ts';
import {noteKinds} from '../../engine/game/record.ts';
import {parseLocations, printUse} from '../../engine/notation/notation.ts';
import {parseAttack} from '../../engine/notation/weapon-line.ts';
import {isRefusal, refuse} from '../../engine/refusal.ts';
import {runsAlongLine, weaponsOf} from '../../engine/rules/weapons.ts';
import {attackCommand} from '../../protocol/games/attack.ts';
import type {GameView} from '../../protocol/games/views.ts';
import {mustPlace} from '../../protocol/games/views.ts';
import {printOdds, printTarget} from '../analysis/odds.ts';
import {type LineIo, printRefusal, splitCommand} from '../io/line-io.ts';
import {describeFleet} from './board.ts';
import type {PlainGame} from './plain-game.ts';

export function describeCommands({view: {policy, rules}}: PlainGame): string {
	const shot = policy.duel?.house === 'salvo' ? 'cells, such as B5; C6,' : 'a cell such as B5,';
	const words = [
		...weaponsOf(rules).map((weapon) => `${weapon} ${runsAlongLine(weapon) ? 'C' : 'C4'}`),
		...(policy.offersHints ? ['hint', 'odds'] : []),
		'status',
		'help',
		policy.duel ? 'resign' : 'discard',
		'quit',
	];
	return `Type ${shot} or ${words.join(', ')}.`;
}

function describeLeaving({view, session}: PlainGame): string {
	const {id, hasBegun, isSaved, policy} = view;
	if (!keepsGames(session)) {
		return "A guest's game is kept only under a name.";
	}

	if (policy.match) {
		return describeLeavingLive(view);
	}

	if (!hasBegun) {
		return policy.stage
			? `The ${policy.stage.series} is saved. Carry on with: resume ${id}`
			: 'The game had not begun, so it was not kept.';
	}

	return isSaved ? `Game ${id} is saved. Carry on with: resume ${id}` : `Game ${id} could not be saved.`;
}

async function mayAdvise(plainGame: PlainGame): Promise<boolean> {
	const {lines, session, view} = plainGame;
	const {question, run} = allowHints(session, view);
	return (!question || (await plainGame.confirm(question))) && !printRefusal(lines, await run());
}

async function showHint(plainGame: PlainGame): Promise<void> {
	const {lines, session, view} = plainGame;
	const answer = (await mayAdvise(plainGame)) && (await session.work({type: 'advise', game: view.id}));
	if (answer && !printRefusal(lines, answer)) {
		lines.print(
			`Hint: ${answer.use ? printUse(answer.use) : printTarget(view.rules, answer.odds, answer.cell)}`,
		);
	}
}

async function showOdds(plainGame: PlainGame): Promise<void> {
	const {lines, session, view} = plainGame;
	const answer = (await mayAdvise(plainGame)) && (await session.work({type: 'odds', game: view.id}));
	if (answer && !printRefusal(lines, answer)) {
		lines.print(...printOdds(answer.evidence, answer.odds));
	}
}

/** Tells whether the player is still at the game, as they are at the end of a duel. */
async function discard(plainGame: PlainGame): Promise<boolean> {
	const {lines, session, view} = plainGame;
	if (printRefusal(lines, await giveUp(session, view).run()) || (view.policy.duel && view.hasBegun)) {
		return true;
	}

	const {fleet} = plainGame.view.waters[1];
	lines.print(...(fleet && view.hasBegun ? [describeFleet(fleet)] : []), 'Game discarded.');
	return false;
}

async function mark({lines, session, view}: PlainGame, word: string, text: string): Promise<void> {
	const kind = noteKinds.find((candidate) => candidate === word) ?? null;
	const cells = parseLocations(view.rules, text);
	for (const cell of printRefusal(lines, cells) ? [] : cells) {
		if (printRefusal(lines, await session.send({type: 'note', game: view.id, cell, kind}))) {
			return;
		}
	}
}

async function fire({lines, session, view}: PlainGame, text: string): Promise<void> {
	const attack =
		view.phase === 'battle' ? parseAttack(view.rules, text) : refuse('The fleets are still being placed');
	printRefusal(lines, isRefusal(attack) ? attack : await session.send(attackCommand(view.id, attack)));
}

const moreCommands = [
	'board prints the board, and quiet turns that off or on after each shot.',
	'water B5 and suspect B5 make a pencil mark, and unmark B5 rubs it out.',
];

const words: Readonly<Record<string, (plainGame: PlainGame) => unknown>> = {
	hint: showHint,
	odds: showOdds,
	board: (plainGame) => plainGame.lines.print(...plainGame.boards()),
	status: ({lines, view}) => lines.print(...describeStatus(view)),
	help: (plainGame) =>
		plainGame.lines.print(
			describeCommands(plainGame),
			...describeWeaponCommands(plainGame.view.rules),
			...moreCommands,
			...(plainGame.otherCommands?.help ?? []),
		),
	quiet: ({lines, session}) => toggleQuiet(lines, session),
};

/** A ship of somebody's own may be called Host, or Watch Tower. */
function namesAShip(view: GameView, line: string): boolean {
	const [word] = splitCommand(line);
	return mustPlace(view) && view.rules.fleet.some(({name}) => splitCommand(name)[0] === word);
}

/** Carries out a line, and tells whether the player is still at the game. What is no command goes to `otherwise`. */
export async function runLine(plainGame: PlainGame, line: string, otherwise = fire): Promise<boolean> {
	const word = line === '?' ? 'help' : line.toLowerCase();
	if (word === 'quit') {
		plainGame.lines.print(describeLeaving(plainGame));
		plainGame.hasQuit = true;
		return false;
	}

	if (word === 'discard' || (word === 'resign' && plainGame.view.policy.duel)) {
		return discard(plainGame);
	}

	if (!namesAShip(plainGame.view, line) && (await plainGame.otherCommands?.runLine(line))) {
		return true;
	}

	const [, marking, cells = ''] = /^(water|suspect|unmark) (.*)$/.exec(word) ?? [];
	if (Object.hasOwn(words, word)) {
		await words[word]?.(plainGame);
	} else if (marking) {
		await mark(plainGame, marking, cells);
	} else {
		await otherwise(plainGame, line);
	}

	return true;
}

export async function toggleQuiet(lines: LineIo, session: GameStore): Promise<void> {
	const quiet = !session.player.get().settings.quiet;
	printRefusal(lines, await session.send({type: 'changeProfile', settings: {quiet}}));
	lines.print(
		quiet ? 'Boards are left out; type board or status when you want them.' : 'Boards are printed.',
	);
}
