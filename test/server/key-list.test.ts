import {describe, expect, test} from 'vitest';
import {parseAuthorizedKeys} from '../../source/server/accounts/key-list.ts';
import {newKey} from '../helpers/admin.ts';

describe('the authorized keys', () => {
	const key = newKey();
	const body = key.line.split(' ')[1];
	const block = [
		'---- BEGIN SSH2 PUBLIC KEY ----',
		'Comment: "a long \\',
		'comment"',
		body.slice(0, 40),
		body.slice(40),
		'---- END SSH2 PUBLIC KEY ----',
	].join('\r\n');

	test.each([
		[block, undefined],
		[`player="ada" ${block}`, 'ada'],
		[`restrict,player="Ada \\"A\\", L" ${key.line}`, 'Ada "A", L'],
		[`player=ada ${key.line}`, 'ada'],
	])('admit form %#', (text, player) => {
		const {permits, problems} = parseAuthorizedKeys(text);
		expect([problems, [...permits.values()]]).toMatchObject([[], [{id: key.id, player}]]);
	});

	test.each([
		[
			'PuTTY-User-Key-File-3: ssh-ed25519\nPublic-Lines: 1\nAAAA\nPrivate-MAC: 00',
			/private key.*puttygen -L/,
		],
		[key.secret, /private key.*ssh-keygen -y/],
		['-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----', /ssh-keygen -i/],
		[`player="${'x'.repeat(21)}" ${key.line}`, /name will not do .*20 columns/],
		[`player=Bob ${key.line}\nplayer=bob ${newKey().line}`, /line 2 is one player with Bob/],
		[`${key.line} player="ada"`, /must come before the key/],
		[`player="ada" ${key.line}\nplayer="bob" ${key.line}`, /line 2 is passed over/],
	])('say what is wrong, once, with %#', (text, problem) => {
		expect(parseAuthorizedKeys(text).problems).toEqual([expect.stringMatching(problem)]);
	});
});
