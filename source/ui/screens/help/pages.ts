import {defaultMode, modes} from '../../../engine/rules/modes.ts';
import {answerSeconds, comeBackMinutes, timeoutsToForfeit} from '../../../protocol/lobby/timing.ts';
import type {Binding, KeyTable} from '../../keys/keyboard.ts';
import {
	aimingKeys,
	chatKeys,
	dailyKeys,
	firingKeys,
	gameKeys,
	logKeys,
	offerKeys,
	placingKeys,
	replayKeys,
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

export const helpPages: Readonly<Record<string, HelpPage>> = {
	Battle: describeTables(aimingKeys(board), firingKeys, logKeys, gameKeys, dailyKeys),
	Rules: [
		['Goal', 'Sink the hidden fleet with the fewest shots.'],
		['Ships', 'They lie across or down, and may touch unless the rules say not.'],
		['Marks', 'M is a miss and H a hit. The latest shot is in (brackets).'],
		[
			'Wrecks',
			'A sunk ship is drawn once only one place is left for it. Until then, ×H× is the shot that sank it.',
		],
		['~', 'Where ships are apart: water round a wreck, which needs no shot.'],
		['Your own', 'New game lets you set the board and the fleet, and keep them.'],
		['Hit rate', 'The share of your shots that hit.'],
		['Efficiency', 'Ship cells divided by guesses; 100% is a perfect game.'],
		['Daily', 'One valencia fleet each day, and one attempt at it. Past boards are unranked.'],
		['Event', 'On a server: so many solo games before a deadline, ranked by mean adjusted shots.'],
		['', 'It has no hints. A game discarded or not finished counts as firing at every cell.'],
		['Unranked', 'Games that were seeded, revealed or played with hints.'],
	],
	Review: [
		['Odds', 'The share of all layouts that fit your shots and cover a cell. One marked ~ is an estimate.'],
		['Map', 'Each number is that chance in percent; * marks the best cell.'],
		[
			'Grade',
			'Best, good, inaccurate (?) or blunder (!), by how the chance of your cell compares with the best.',
		],
		['Skill', 'That comparison, averaged over the game.'],
		['Adjusted', 'The shots that the game would have taken with average luck: what you "played like".'],
		['Luck', 'The shots that luck saved you; below 0, those that it cost.'],
		['Form', 'Your mean adjusted score over your last ten ranked games. Lower is better.'],
		['Par', 'The shots that admiral, the best computer player, needs on the same fleet.'],
		['Costliest', 'Your worst shots, each with the chance of a hit that it gave up.'],
		...describeTables(replayKeys),
	],
	Coach: [
		['Train', 'Ten positions a round. Fire where you think best, and see the map and the reason.'],
		['Right', 'Any shot that the review would not call a mistake. * marks one that the admiral would fire.'],
		['Your own', 'Mistakes from your games come first, turned or mirrored, until you get them right.'],
		['Levels', 'The other positions get harder as you get them right.'],
		['Retry', 'In a review, r lets you fire any shot again.'],
	],
	Lobby: [
		['Queue', 'You keep your place while you play alone, and are asked when an opponent comes.'],
		['Offers', `One lasts ${answerSeconds} seconds. A game that you put aside for it is kept.`],
		['Watchers', 'They see shots and no ships, and cannot talk to the players.'],
		...describeBindings([offerKeys.answer, chatKeys.say, chatKeys.mute]),
	],
	Duels: [
		['Turns', 'The first is drawn by lot. A repeated cell costs nothing.'],
		['Salvo', 'One shot for each of your ships afloat.'],
		[
			'Nemesis',
			'It learns from your finished duels, and never sees the fleet in play. Forget wipes its memory.',
		],
		['A friend', 'Choose "a friend" as the opponent to share this keyboard.'],
		[
			'Clock',
			`Against a person, a turn that runs out passes, and ${timeoutsToForfeit} in a row forfeit the game.`,
		],
		['Leaving', `Against a person, you have ${comeBackMinutes} minutes to come back.`],
		['Rating', 'Only quick matches between two players with keys are rated.'],
	],
	Placing: describeTables(placingKeys(board)),
};
