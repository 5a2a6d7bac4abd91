import assert from 'node:assert/strict';
import fc from 'fast-check';
import {isReply} from '../../../source/cli/io/output.ts';
import {parseOrder} from '../../../source/cli/orders/execute.ts';
import {parseName} from '../../../source/common/player-names.ts';
import {latestTime} from '../../../source/common/schemas.ts';
import {lookalikeKeys} from '../../../source/engine/accounts/similar-names.ts';
import {isRefusal} from '../../../source/engine/refusal.ts';
import {parseDeadline, printDeadline} from '../../../source/features/competitions/deadline.ts';
import {longestChat, parseChat} from '../../../source/features/duels/views.ts';
import {textWidth} from '../../../source/terminal/output/text-width.ts';
import {orderFrom, parseLocal} from '../../harness/command-lines.ts';
import {allOrders} from '../../harness/orders.ts';
import {assertHarmless, soup} from './inputs.ts';

const unruly = [
	'\n',
	'\r',
	'\u001B[2J',
	'\u009B',
	'\u202E',
	'\u2028',
	'\u2800',
	'\u0301',
	'\u200D',
	'船',
	' ',
];
const ordersTheTerminal = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

export function chatProperty(): fc.IProperty<[string]> {
	return fc.property(soup(...unruly, 'A1: HIT', 'x'.repeat(90)), (typed) => {
		const text = parseChat(typed);
		assert.doesNotMatch(isRefusal(text) ? text.refused : text, ordersTheTerminal);
		assert.ok(isRefusal(text) || textWidth(text) <= longestChat);
	});
}

export function namesProperty(): fc.IProperty<[string]> {
	return fc.property(soup(...unruly, 'ada', 'а', '\u3164', 'Ｉ'), (typed) => {
		const name = parseName(typed);
		if (!isRefusal(name)) {
			assert.doesNotMatch(name, ordersTheTerminal);
			assert.equal(parseName(name), name);
			assert.deepEqual(lookalikeKeys(`${name}\u200B\u2800`), lookalikeKeys(name));
		}
	});
}

/** Whatever the command line lets through, the server must understand. */
export function adminProperty(): fc.IProperty<[string]> {
	const orders = ['who', 'say', 'rename', 'ban', 'strike', 'export', 'stop', 'event', 'event create', 'help'];
	const others = ['games', '--json', '--in', '--games 3', '--until', '--player', '--board', '9x7', '5', '--'];
	const line = soup(...[...orders, ...others].map((word) => `${word} `), '\u001B');
	return fc.property(line, (text) => {
		const words = text.split(' ').filter(Boolean);
		const request = parseLocal(['admin', ...words]);
		assertHarmless(isReply(request) ? request.text : '');
		assert.ok(isReply(request) || parseOrder(allOrders, orderFrom(words)));
	});
}

export function deadlineProperty(): fc.IProperty<[string, string]> {
	const zone = 'Australia/Lord_Howe';
	const day = fc.constantFrom('2030-10-06', '2030-02-29', '0000-01-01', '0099-01-01', '9999-12-30', '');
	return fc.property(day, soup(' 02:15', 'T23:59', ':60', ':00', 'Z', '+14:00', '-'), (start, rest) => {
		const until = parseDeadline(start + rest, zone, Date.now());
		assert.ok(isRefusal(until) || (Number.isInteger(until) && until >= 0 && until <= latestTime));
		assertHarmless(isRefusal(until) ? until.refused : printDeadline(zone, until));
	});
}
