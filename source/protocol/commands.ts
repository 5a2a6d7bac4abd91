// All that can be asked of the host. Commands and their answers are plain data.
import type {Fleet, Placement} from '../engine/fleet/fleet.ts';
import type {Location} from '../engine/location.ts';
import type {Choices, Opponent, Settings} from '../engine/accounts/profile.ts';
import type {Note} from '../engine/game/record.ts';
import type {Refusal} from '../engine/refusal.ts';
import type {HouseRule, Rules, Side} from '../engine/rules/rules.ts';
import type {Evidence} from '../engine/game/shot.ts';
import type {Judgement, Odds, Review} from '../solver/types.ts';
import type {EventTable} from './events/views.ts';
import type {CompanyView} from './lobby/views.ts';
import type {Drill, GradedDrill} from './training/views.ts';
import type {
	FormView,
	GamePage,
	GameSummary,
	GameView,
	PrivateChoices,
	Scores,
	Table,
	Update,
} from './views.ts';

export type Identity =
	/** `alias` is a name for this run alone. */
	| {readonly kind: 'local'; readonly login: string; readonly alias?: string}
	| {readonly kind: 'key'; readonly login: string; readonly id: string}
	| {readonly kind: 'guest'; readonly login: string};

export const longestSeed = 200;

export type SoloChoices = {readonly rules: Rules; readonly seed?: string; readonly reveal?: boolean};

export type DuelChoices = {
	readonly rules: Rules;
	readonly opponent: Opponent;
	readonly house: HouseRule;
	readonly seed?: string;
	/** The name of the second person at the keyboard. */
	readonly friend?: string;
};

export type Reviewed = {
	readonly evidence: Evidence;
	readonly review: Review;
	/** The ships fired at. Those of a daily board that was given up are withheld. */
	readonly fleet: Fleet | null;
	/** Whether somebody chose that fleet, which the adjusted score cannot allow for. */
	readonly isChosen: boolean;
};

export type Survival = {readonly shots: number; readonly usual: number};

type Asks<Given, Answer = undefined> = {given: Given; answer: Answer};
type Nothing = Record<never, never>;
/** A move names its game, so that one sent just as the seat changed cannot land in the next. */
type At<Given = Nothing> = Given & {readonly game: string};
/** The asker numbers a slow job, to follow its progress and to cancel it. */
type Job = {readonly job: number};

export type Commands = {
	// Taking a seat
	startSolo: Asks<SoloChoices>;
	startDuel: Asks<DuelChoices>;
	/** Today's board: new, under way, or over if the attempt has been spent. With a day, that past board, unranked. */
	openDaily: Asks<{readonly day?: string}>;
	/** The player's game under way in the event of this name, or else their next. */
	openEvent: Asks<{readonly name: string}>;
	/** The game with this id, or the first unfinished one. False if there is none. */
	resume: Asks<{readonly game?: string}, boolean>;
	/** Goes back to the duel against a person that the player is in. False if there is none. */
	rejoin: Asks<Nothing, boolean>;
	/** Starts the next game like this one, or against a person offers or accepts that. */
	playAgain: Asks<At>;
	leave: Asks<At>;

	// Playing
	fire: Asks<At<{readonly cells: readonly Location[]}>>;
	place: Asks<At<{readonly ships: readonly Placement[]}>>;
	/** Makes a draft of these ships, with the rest where they fit. It stands if the time for placing runs out. */
	arrange: Asks<At<{readonly ships: readonly (Placement | null)[]}>, Fleet>;
	shuffle: Asks<At, Fleet>;
	reveal: Asks<At<{readonly shown: boolean}>>;
	hint: Asks<At>;
	note: Asks<At<{readonly cell: Location; readonly kind: Note['kind'] | null}>>;
	/** At a shared keyboard: the next person has taken it. */
	takeOver: Asks<At>;
	/** Any unfinished game of the player's, whether or not they sit at it. */
	giveUp: Asks<At>;

	// The solver
	/** For a game that is on record as hinted. The evidence holds even the shots that the rules no longer show. */
	odds: Asks<At<Job>, {readonly evidence: Evidence; readonly odds: Odds}>;
	/** For such a game too: a shot that `admiral` would fire, besides the cells of a salvo that are `aimed` already. */
	advise: Asks<
		At<Job & {readonly aimed?: readonly Location[]}>,
		{readonly cell: Location; readonly odds: Odds}
	>;
	review: Asks<At<Job & {readonly side: Side}>, Reviewed>;
	/** Grades another cell in place of a finished game's shot, which is counted from 0. */
	retry: Asks<At<Job & {readonly side: Side; readonly shot: number; readonly cell: Location}>, Judgement>;
	/** The mean shots that `admiral` needs on a side's fleet in a finished duel, and on a random one. */
	survival: Asks<At<Job & {readonly side: Side}>, Survival>;
	cancel: Asks<Job>;

	// Training
	/** The position that awaits an answer. After the last of a round, the first of the next. */
	drill: Asks<Job, Drill>;
	answerDrill: Asks<Job & {readonly cell: Location}, GradedDrill>;

	// The lobby
	quickMatch: Asks<Nothing>;
	openPrivate: Asks<PrivateChoices>;
	/** What a private game would be, and who offers it. */
	preview: Asks<{readonly code: string}, PrivateChoices & {readonly name: string}>;
	join: Asks<{readonly code: string}>;
	challenge: Asks<PrivateChoices & {readonly name: string}>;
	/** An answer names its offer, so that it cannot be taken for an answer to the next. */
	answer: Asks<{readonly offer: number; readonly accepts: boolean}>;
	/** A duel by its id or by a player's name, or else the latest. */
	watch: Asks<{readonly game?: string}>;
	/** Whoever has stepped aside from a wait, or sits at another game, is asked before their duel begins. */
	stepAside: Asks<{readonly isAside: boolean}>;
	stopWaiting: Asks<Nothing>;
	/** Only those who follow the lobby are kept up with who is online, and hear its chat. */
	followLobby: Asks<{readonly isFollowing: boolean}>;
	who: Asks<Nothing, CompanyView>;
	/** To the other player of this duel, or else to the lobby. */
	say: Asks<{readonly text: string; readonly game?: string}>;
	/** One player, or else everybody. */
	mute: Asks<{readonly isMuted: boolean; readonly name?: string}>;

	// Records
	/** A duel against a person comes first, since its clock is running; then the latest first. */
	unfinished: Asks<Nothing, readonly GameSummary[]>;
	history: Asks<{readonly skip: number; readonly take: number}, GamePage>;
	/** The finished game with this id, or the latest. */
	finished: Asks<{readonly game?: string}, GameSummary>;
	rankings: Asks<{readonly rules?: Rules}, readonly Table[]>;
	scores: Asks<Nothing, Scores>;
	forms: Asks<Nothing, readonly FormView[]>;
	standings: Asks<{readonly name: string}, EventTable>;
	/** Is answered once the figures that `history` and `scores` found missing have been worked out. */
	awaitFigures: Asks<Nothing>;
	/** Brings the view of the day up to date. It reads nothing. */
	today: Asks<Nothing>;
	/** Daily boards finished in a row, up to a day. */
	streak: Asks<{readonly day: string}, number>;
	/** The duels that ended without the player's seeing it. */
	news: Asks<Nothing, readonly GameView[]>;
	markRead: Asks<{readonly games: readonly string[]}>;

	// The profile
	rename: Asks<{readonly name: string}>;
	/** The change takes effect even where it cannot be saved. */
	changeProfile: Asks<{
		readonly settings?: Partial<Settings>;
		readonly choices?: Choices;
		readonly forget?: string;
	}>;
	keepRules: Asks<{readonly name: string; readonly rules: Rules}>;
	/** Makes nemesis forget every duel so far. */
	forgetDuels: Asks<Nothing>;
};

export type CommandType = keyof Commands;
export type Given<Type extends CommandType> = Commands[Type]['given'];
export type Answer<Type extends CommandType> = Commands[Type]['answer'] | Refusal;
export type Command = {[Type in CommandType]: {readonly type: Type} & Given<Type>}[CommandType];

/** One client's line to the host. */
export type Link = {
	send<Sent extends Command>(command: Sent): Promise<Answer<Sent['type']>>;
	close(): void;
};

/** Opens a line. The first update, with every view, has come by the time that it resolves. */
export type Dial = (onUpdate: (update: Update) => void) => Promise<Link>;
