import {noShowMinutes} from '../../protocol/tournaments.ts';

export const tournamentHelpTopic = 'Tournaments';

export const tournamentHelp = [
	['Rounds', 'Each is paired when the last has ended. In a live tournament you are brought to your board.'],
	['Swiss', 'You meet somebody new with about your points. A win or a bye is a point.'],
	['Knock-out', 'The winner goes on. The best ratings have the byes.'],
	['Round robin', 'Everybody meets everybody once.'],
	['Tie-break', 'The points of your opponents. In a round robin, only of those whom you beat.'],
	[
		'No-show',
		`After ${noShowMinutes} minutes you lose the game, and are left out until you connect or join again.`,
	],
] as const;
