import {defaultMode, modes} from '../../../engine/rules/modes.ts';
import {weaponNames, weapons} from '../../../engine/rules/weapons.ts';
import {comeBackMinutes, timeoutsToForfeit} from '../../../protocol/games/views.ts';
import {capitalised} from '../../board/weapons.ts';
import type {Binding, KeyTable} from '../../keys/keyboard.ts';
import {
	aimingKeys,
	dailyKeys,
	firingKeys,
	gameKeys,
	logKeys,
	placingKeys,
	replayKeys,
	weaponKeys,
} from '../../keys/tables.ts';

/** A list of terms and what they mean. */
export type HelpPage = readonly (readonly [term: string, meaning: string])[];

export function describeBindings(bindings: readonly Binding[]): HelpPage {
	return bindings.map(({keys, label, help}) => [label ?? keys[0] ?? '', help]);
}

function describeTables(...tables: KeyTable[]): HelpPage {
	return describeBindings(tables.flatMap((table) => Object.values(table)));
}

export const everywhere: HelpPage = [
	['ctrl+l', 'Draw the screen again.'],
	['ctrl+c', 'Quit at once.'],
];

const board = modes[defaultMode];

function describeCarriers(): string {
	return weaponNames.map((weapon) => `the ${weapon} with the ${weapons[weapon].ship.name}`).join(', ');
}

export const howToPlay = 'How to play';

export const helpPages: Readonly<Record<string, HelpPage>> = {
	[howToPlay]: [
		['Goal', 'A fleet is hidden on the board. Sink it with as few missiles as you can.'],
		['Firing', 'Aim with the arrows or a click. Or type a cell, such as b5. Enter or a second click fires.'],
		['Marks', 'M is a miss and H a hit. The latest shot is in (brackets).'],
		['Ships', 'They lie across or down. One sinks when each of its cells is hit.'],
		['To beat', "Finish with fewer missiles than this. It follows your last ten games, or is the day's par."],
		['Leaving', 'Every shot is saved, so q leaves at any time, and Resume comes back.'],
		['Help', 'On any screen, ? lists its keys.'],
	],
	Battle: describeTables(aimingKeys(board), firingKeys, logKeys, gameKeys, dailyKeys),
	Weapons: [
		...describeTables(weaponKeys),
		...weaponNames.map((weapon) => [capitalised(weapon), `It ${weapons[weapon].does}.`] as const),
		['Column', 'A torpedo is armed for a row. One more v turns it down a column.'],
		['Cost', 'Each use counts as one missile, and in a duel takes the whole turn.'],
		['‹3›', "A sonar's number. It counts down as the ships in its square are hit."],
		['Lost', `In a duel a weapon sinks with its ship: ${describeCarriers()}.`],
	],
	Rules: [
		['Islands', 'No ship lies on land, marked ▲, and nobody fires there.'],
		['Touching', 'Ships may touch, unless the rules say not. Then ~ marks the water round a sunk ship.'],
		[
			'Sunk ships',
			'One is drawn once only one place is left for it. Until then, ×H× is the shot that sank it.',
		],
		['Repeats', 'In the classic games a second shot at a cell counts, so you are asked to fire twice.'],
		['Your own', 'New game lets you set the board, the fleet, islands and weapons, and keep them.'],
		['Daily', 'One sea for everybody each day, and one attempt at it. Par is what the best computer needs.'],
	],
	Scores: [
		['Missiles', 'Your score: the fewer the better. Some rules call them guesses at the end.'],
		['Hit rate', 'The share of your missiles that hit.'],
		['Efficiency', 'Ship cells divided by missiles; 100% is a perfect game.'],
		[
			'Luck',
			'A score "without luck" is the missiles that the game would have taken with average luck. Commands print it as "adjusted".',
		],
		[
			'Unranked',
			'In no table: a game that was seeded, revealed or played with hints, or a past daily board.',
		],
	],
	Review: [
		['Chance', 'How likely a cell was to hold a ship, in percent. * marks the likeliest, and ~ an estimate.'],
		[
			'Grade',
			'Best, good, inaccurate or blunder, by how the chance of your cell compares with the likeliest. The last two are mistakes.',
		],
		['Cost', 'The missiles that a mistake added to the game, on average.'],
		['Skill', 'How your chances compare with the best, averaged over the game.'],
		['Luck', '"Without luck" is the missiles that the game would have taken with average luck.'],
		['Expected', 'The hits that your shots would make on average.'],
		...describeTables(replayKeys),
	],
	Duels: [
		['Turns', 'The first is drawn by lot. A repeated cell costs nothing.'],
		[
			'Levels',
			'The computer has four: cadet, captain, admiral and nemesis. Beat one, and the next is offered.',
		],
		['Salvo', 'One shot for each of your ships afloat.'],
		[
			'Nemesis',
			'It learns from your finished duels, and never sees the fleet in play. Forget wipes its memory.',
		],
		['Friend', 'Choose Friend under New game to share this keyboard.'],
		[
			'Clock',
			`Against a person, a turn that runs out passes, and ${timeoutsToForfeit} in a row forfeit the game.`,
		],
		['Leaving', `Against a person, you have ${comeBackMinutes} minutes to come back.`],
		['Rating', 'Only quick matches between two players with a key or a pass are rated.'],
	],
	Placing: describeTables(placingKeys(board)),
};
