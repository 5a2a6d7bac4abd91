import type {Background, Point} from '../terminal.ts';

export type KeyName =
	| 'up'
	| 'down'
	| 'left'
	| 'right'
	| 'home'
	| 'end'
	| 'page-up'
	| 'page-down'
	| 'enter'
	| 'escape'
	| 'tab'
	| 'back-tab'
	| 'backspace'
	| 'delete'
	| 'ctrl-c'
	| 'ctrl-d'
	| 'ctrl-l'
	| 'ctrl-u'
	| 'ctrl-w'
	| 'ctrl-z';

/** A browser also says how far the pointer is from the middle of its character, in characters. */
export type MousePoint = Point & {readonly offCentre?: Point};

type Pointer = MousePoint & {readonly type: 'press' | 'drag'};

/** The right button. */
type MenuClick = MousePoint & {readonly type: 'menu'};

/** One notch, up (-1) or down. */
type Wheel = MousePoint & {readonly type: 'wheel'; readonly rows: -1 | 1};

/** Its only control character is `\n`. One that was too long is cut, and says so. */
export type Paste = {readonly type: 'paste'; readonly text: string; readonly isCut: boolean};

/** Whatever a player does that is not a key. */
export type Gesture = Pointer | MenuClick | Wheel | Paste;

export type Input =
	| {readonly type: 'key'; readonly name: KeyName}
	/** A byte that is not UTF-8 comes as U+FFFD. `mayBeEnd`: the keypad's 7 and rxvt's End send the same bytes. */
	| {readonly type: 'character'; readonly text: string; readonly mayBeEnd?: boolean}
	/** The terminal's answer on the colour of its background. */
	| {readonly type: 'background'; readonly background: Background}
	/** The terminal's answer on where its cursor is. */
	| {readonly type: 'position'; readonly x: number}
	| Gesture;
