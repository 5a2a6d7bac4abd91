import type {KeyTable} from '../../../ui/keys/keyboard.ts';

export const chatKeys = {
	say: {keys: ['/'], hint: 'chat', help: 'Type a line of chat. Enter sends it, and fires nothing.'},
	mute: {
		keys: ['m', 'z'],
		hint: 'mute',
		help: 'Mute all chat. To mute one player, choose them under Challenge.',
	},
	unmute: {keys: ['m', 'z'], hint: 'unmute', help: 'Show chat again.'},
} satisfies KeyTable;

export const offerKeys = {
	answer: {keys: ['+'], hint: 'answer', help: 'See an offer of a duel, and say yes or no.'},
	stop: {keys: ['+'], hint: 'stop waiting', help: 'Give up waiting for an opponent.'},
} satisfies KeyTable;
