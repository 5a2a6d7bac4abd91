export const puzzleHelpTopic = 'Puzzles';

export const puzzleHelp = [
	['Goal', 'Mark every ship of the fleet. There is one answer, and it never takes a guess.'],
	[
		'Counts',
		'Each says how many ship cells its row or column has. A sign follows it once it is met, and ! if it is broken.',
	],
	['Ships', 'They lie across or down, and never touch, even at a corner.'],
	['Given', '≈ is water, o a ship of one cell, + a middle, and ◄ ► ▲ ▼ the ends. These cannot be changed.'],
	['Hints', 'One lights a place, then gives the reason, then makes the move. All three count as one hint.'],
	[
		'Bests',
		'By size and level: the fewest hints, and then the shortest time. The clock stops when you leave.',
	],
	['Daily', 'From an easy 6x6 on Monday to an expert 10x10 on Sunday. Solve it on its day for a streak.'],
] as const;
