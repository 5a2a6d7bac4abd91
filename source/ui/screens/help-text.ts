import {timeoutsToForfeit} from '../../play/match-terms.ts';

/** Each page is a list of terms and what they mean. */
export const helpPages: Readonly<Record<string, readonly (readonly [term: string, meaning: string])[]>> = {
	Keys: [
		['arrows', 'Move the cursor. With vim keys, so do h j k l.'],
		['b5', 'Type a cell to aim at it. With vim keys, use capitals.'],
		['enter', 'Fire. So does Space.'],
		['click', 'Aim. A second click fires.'],
		['o', 'Lay the odds over the board. Makes the game unranked.'],
		['t', 'Aim at the best shot. Makes the game unranked.'],
		['x', 'Discard the game, or resign a duel.'],
		['r', 'Review a game that has ended.'],
		['n', 'Start the next game, or offer a rematch.'],
		['q, esc', 'Go back. Every shot is saved as you fire it.'],
		['1-9', 'In a list, choose that entry.'],
		['ctrl+l', 'Draw the screen again.'],
		['ctrl+c', 'Quit at once.'],
	],
	Rules: [
		['Goal', 'Sink the hidden fleet with the fewest shots.'],
		['Ships', 'They lie across or down. They may touch, but never overlap.'],
		['Marks', 'M is a miss and H a hit. The latest shot is in (brackets).'],
		['valencia', 'A sunk ship shows as its letter. A repeated shot is free.'],
		['classic', 'A sinking is named, but its H marks stay. A repeat counts.'],
		['fog', 'Five ships of one cell, and no marks: remember your shots.'],
		['Efficiency', 'Ship cells divided by guesses; 100% is a perfect game.'],
		['Daily', 'One valencia fleet each UTC day, and one attempt at it.'],
		['Unranked', 'Games that were seeded, revealed or played with hints.'],
	],
	Review: [
		['Odds', 'The share of all layouts that fit your shots and cover a cell.'],
		['Map', 'Each number is that chance in percent; * marks the best cell.'],
		[
			'Grade',
			'Best, good, inaccurate (?) or blunder (!), by how the chance of your cell compares with the best.',
		],
		['Accuracy', 'That comparison, averaged over the game: your skill.'],
		['Luck', 'The hits you made, less the hits that the odds expected.'],
		['Par', 'The shots that admiral, the best computer player, needs on the same fleet.'],
		['← →', 'Step through the shots. Home and End go to either end.'],
		['n', 'Jump to the next mistake.'],
		['tab', "In a duel, review the other side's shots."],
	],
	Duels: [
		[
			'Placing',
			'Tab or 1-5 selects a ship, arrows or the mouse move it, r rotates it, s shuffles all, and Enter begins.',
		],
		['Turns', 'The first is drawn by lot. A repeated cell costs nothing.'],
		[
			'Salvo',
			'One shot for each of your ships afloat. Enter marks a cell, Backspace takes one back, and the last mark fires them all.',
		],
		['tab', 'In a narrow window, swap the boards.'],
		[
			'Clock',
			`Against a person, a turn that runs out passes, and ${timeoutsToForfeit} in a row forfeit the game.`,
		],
		['Leaving', 'Against a person, you have two minutes to come back.'],
		['Rating', 'Only quick matches between two players with keys are rated.'],
	],
};
