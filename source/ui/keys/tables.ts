// The keys of the screens that the help describes even when they are not on show.
import {printRow} from '../../engine/notation/notation.ts';
import type {BoardSize} from '../../engine/rules/rules.ts';
import {arrows, type Key} from './key.ts';
import type {KeyTable} from './keyboard.ts';

/** A letter that names a row of the board is no command there, so such a command uses its next key. */
function cellKeys({rows}: BoardSize): Key[] {
	return [...Array.from({length: rows}, (_, row) => printRow(row).toLowerCase()), ...'0123456789'];
}

export function aimingKeys(board: BoardSize): KeyTable<'fire' | 'mark' | 'move' | 'type' | 'rubOut'> {
	return {
		fire: {keys: ['enter', ' '], hint: 'fire', help: 'Fire. So does Space, or a second click on a cell.'},
		mark: {
			keys: ['enter', ' '],
			hint: 'mark',
			help: 'In a salvo: mark a cell, or take its mark back. The last mark fires them all.',
		},
		move: {
			keys: arrows,
			label: '←↑↓→',
			hint: 'move',
			help: 'Move the cursor. With vim keys, so do h j k l.',
		},
		type: {
			keys: cellKeys(board),
			label: 'b5',
			help: 'Type a cell to aim at it. With vim keys, use capitals.',
		},
		rubOut: {keys: ['backspace'], help: 'Take back the last key typed, or the last shot still waiting.'},
	};
}

export const weaponKeys = {
	weapon: {
		keys: ['v', 'tab'],
		hint: 'weapon',
		help: 'Arm the next weapon, or go back to a plain missile. So does Tab, or a click on its name.',
	},
} satisfies KeyTable;

export const firingKeys = {
	odds: {keys: ['o', '%'], hint: 'odds', help: 'Lay the odds over the board. Makes the game unranked.'},
	hint: {keys: ['t'], hint: 'hint', help: 'Aim at the best shot. Makes the game unranked.'},
	pencil: {
		keys: ['w', 's'],
		label: 'w/s',
		hint: 'pencil',
		actions: {w: 'water', s: 'suspect'},
		help: 'Pencil the cell as water or as suspect, or rub that out. A right click does too.',
	},
} satisfies KeyTable;

export const logKeys = {
	scroll: {
		keys: ['page-up', 'page-down'],
		label: 'pgdn/pgup',
		help: 'Scroll the log back through the game, and forward again. So does the wheel.',
	},
} satisfies KeyTable;

export const gameKeys = {
	review: {keys: ['r'], hint: 'review', help: 'At the end: see what was skill and what was luck.'},
	again: {keys: ['n'], hint: 'new game', help: 'At the end: start the next game.'},
	rematch: {keys: ['n'], hint: 'rematch', help: 'At the end of a duel: offer or accept another.'},
	nextLevel: {keys: ['n'], hint: 'next level', help: 'After beating the computer: play its next level.'},
	discard: {keys: ['x'], hint: 'discard', help: 'Give the game up, and see where the ships were.'},
	resign: {keys: ['x'], hint: 'resign', help: 'Resign a duel.'},
} satisfies KeyTable;

export const dailyKeys = {
	copy: {keys: ['c'], hint: 'copy', help: 'At the end of a daily board: copy the result to the clipboard.'},
	past: {keys: ['p'], hint: 'past boards', help: 'Play an earlier daily board, unranked.'},
} satisfies KeyTable;

export function placingKeys(
	board: BoardSize,
): KeyTable<'begin' | 'putDown' | 'finish' | 'type' | 'rotate' | 'next' | 'move' | 'last' | 'shuffle'> {
	return {
		begin: {keys: ['enter'], hint: 'begin', help: 'Begin with the fleet as it lies.'},
		putDown: {
			keys: ['enter'],
			hint: 'put down',
			help: 'Once a ship has been moved: put this one down, and take the next. Begin follows the last.',
		},
		type: {
			keys: cellKeys(board),
			label: 'b5',
			hint: 'bow',
			help: "Type a cell to put the ship's bow there. A number alone selects that ship.",
		},
		finish: {
			keys: ['y'],
			hint: 'begin',
			help: 'Once a ship has been moved: begin, without going through the rest.',
		},
		rotate: {keys: ['r', ' '], hint: 'rotate', help: 'Turn the ship about its bow.'},
		next: {keys: ['tab', 'back-tab'], hint: 'next', help: 'Select the next ship. A click selects one too.'},
		last: {
			keys: ['u'],
			hint: 'last',
			help: 'Bring back the fleet that you last placed under these rules.',
		},
		shuffle: {keys: ['s'], hint: 'shuffle', help: 'Deal the whole fleet again.'},
		move: {keys: arrows, label: '←↑↓→', hint: 'move', help: 'Move the ship. So does dragging it.'},
	};
}

export const replayKeys = {
	mistake: {
		keys: ['n', 'enter'],
		hint: 'next mistake',
		help: 'Go to the next costliest mistake. So does Enter.',
	},
	summary: {keys: ['s'], hint: 'numbers', help: 'Show the numbers for the whole game, or put them away.'},
	step: {keys: arrows, label: '←→', hint: 'step', help: 'Step through the shots.'},
	retry: {keys: ['r'], hint: 'retry', help: 'Fire again from this position, and be graded.'},
	fleet: {keys: ['f'], hint: 'fleet', help: 'Show where the ships really were, or the odds again.'},
	ends: {keys: ['home', 'end'], label: 'home/end', help: 'Go to the first shot, or the last.'},
} satisfies KeyTable;

export const frameKeys = {
	help: {keys: ['?'], hint: 'help', help: 'Show this help.'},
	back: {keys: ['q', 'escape'], hint: 'back', help: 'Go back. So does Esc. Every shot is already saved.'},
} satisfies KeyTable;
