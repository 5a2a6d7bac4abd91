import type {Rules} from '../../source/engine/rules/rules.ts';
import type {Command, CommandType} from '../../source/protocol/commands.ts';
import type {GameView} from '../../source/protocol/views.ts';

type EveryCommand = {readonly [Type in CommandType]: Extract<Command, {type: Type}>};

/** One well-formed command of each type, for a player at this game. The compiler sees that none is missing. */
export function everyCommand(
	view: GameView | null,
	offered: string | undefined,
	rules: Rules,
	offer = 1,
): EveryCommand {
	const [game, code] = [view?.id ?? 'none', offered ?? 'NONE'];
	const ships = view?.draft?.map(({bow, direction}) => ({bow, direction})) ?? [];
	const fired = view?.waters[view.side === 1 ? 0 : 1].counters.fired ?? 0;
	const cell = {row: Math.floor(fired / rules.columns), column: fired % rules.columns};
	return {
		startSolo: {type: 'startSolo', rules},
		startDuel: {type: 'startDuel', rules, opponent: 'cadet', house: 'standard'},
		openDaily: {type: 'openDaily'},
		openEvent: {type: 'openEvent', name: 'spring'},
		resume: {type: 'resume'},
		rejoin: {type: 'rejoin'},
		playAgain: {type: 'playAgain', game},
		leave: {type: 'leave', game},
		fire: {type: 'fire', game, cells: [cell]},
		place: {type: 'place', game, ships},
		arrange: {type: 'arrange', game, ships: [...ships.slice(0, 1), null]},
		shuffle: {type: 'shuffle', game},
		reveal: {type: 'reveal', game, shown: false},
		hint: {type: 'hint', game},
		note: {type: 'note', game, cell, kind: 'water'},
		takeOver: {type: 'takeOver', game},
		giveUp: {type: 'giveUp', game},
		odds: {type: 'odds', game, job: 1},
		review: {type: 'review', game, job: 2, side: 0},
		advise: {type: 'advise', game, job: 3, aimed: []},
		retry: {type: 'retry', game, job: 4, side: 0, shot: 0, cell: {row: 1, column: 1}},
		survival: {type: 'survival', game, job: 5, side: 0},
		drill: {type: 'drill', job: 6},
		answerDrill: {type: 'answerDrill', job: 7, cell},
		cancel: {type: 'cancel', job: 1},
		quickMatch: {type: 'quickMatch'},
		openPrivate: {type: 'openPrivate', rules, house: 'standard', turnSeconds: 300},
		preview: {type: 'preview', code},
		join: {type: 'join', code},
		watch: {type: 'watch', game},
		challenge: {type: 'challenge', name: 'guest', rules, house: 'standard', turnSeconds: 300, isPublic: true},
		answer: {type: 'answer', offer, accepts: true},
		stepAside: {type: 'stepAside', isAside: true},
		stopWaiting: {type: 'stopWaiting'},
		followLobby: {type: 'followLobby', isFollowing: true},
		who: {type: 'who'},
		say: {type: 'say', text: 'Good luck', game: view?.policy.match && game},
		mute: {type: 'mute', isMuted: true, name: 'guest'},
		unfinished: {type: 'unfinished'},
		history: {type: 'history', skip: 0, take: 5},
		finished: {type: 'finished'},
		rankings: {type: 'rankings', rules},
		scores: {type: 'scores'},
		forms: {type: 'forms'},
		standings: {type: 'standings', name: 'spring'},
		awaitFigures: {type: 'awaitFigures'},
		today: {type: 'today'},
		streak: {type: 'streak', day: '2030-03-10'},
		news: {type: 'news'},
		markRead: {type: 'markRead', games: [game]},
		rename: {type: 'rename', name: `captain ${game}`},
		changeProfile: {type: 'changeProfile', settings: {vim: true}, choices: {soloRules: rules}},
		keepRules: {type: 'keepRules', name: 'mine', rules},
		forgetDuels: {type: 'forgetDuels'},
	};
}
