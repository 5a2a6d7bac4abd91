import type {KeyTable} from '../../../ui/keys/keyboard.ts';

/** The letters a to o type the rows of the largest board, so none of them is a command while playing. */
export const puzzleKeys = {
	cycle: {
		keys: ['enter', ' '],
		hint: 'mark',
		help: 'Make the cell water, then ship, then clear. So do Space and a click. Dragging carries the mark on.',
	},
	hint: {
		keys: ['t'],
		hint: 'hint',
		help: 'Light the place to look. Again gives the reason, and a third time makes the move.',
	},
	undo: {keys: ['u'], hint: 'undo', help: 'Take a move back.'},
	fill: {
		keys: ['-', '|', '/'],
		label: '-|',
		hint: 'fill',
		actions: {'-': 'fill row', '|': 'fill column'},
		help: 'Make water of the rest of the row (-) or the column (| or /). So does a click on a count.',
	},
	check: {keys: ['v'], hint: 'check', help: 'Say whether any mark is wrong, but not which.'},
	ship: {keys: ['s'], hint: 'ship', help: 'Mark the cell as ship. So does a right click.'},
	water: {keys: ['w'], hint: 'water', help: 'Mark the cell as water.'},
	clear: {keys: ['x', 'delete'], help: 'Clear the cell.'},
	redo: {keys: ['r'], hint: 'redo', help: 'Make again a move that was taken back.'},
	bookmark: {keys: ['p'], help: 'Put a bookmark at this position, before you try something.'},
	return: {keys: ['z'], help: 'Return to the bookmark, or else to the start. That can be undone.'},
	warnings: {keys: ['!'], help: 'Stop showing broken rules, or show them again.'},
	autofill: {keys: ['='], help: 'Stop filling in the water round ships, or fill it again.'},
} satisfies KeyTable;

export const solvedKeys = {
	again: {keys: ['n'], hint: 'new puzzle', help: 'At the end: start another of this size and level.'},
	copy: {keys: ['c'], hint: 'copy', help: 'At the end: copy the result to the clipboard.'},
} satisfies KeyTable;

export const moreKeys = {
	more: {
		keys: ['tab', 'back-tab'],
		hint: 'more',
		help: 'Show all of the text that has no room, or the board again.',
	},
} satisfies KeyTable;
