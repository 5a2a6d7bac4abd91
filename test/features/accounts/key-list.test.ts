import {describe, expect, test} from 'vitest';
import {decodeText} from '../../../source/common/text-files.ts';
import {parseAuthorizedKeys} from '../../../source/features/accounts/keys/key-list.ts';
import {newKey} from '../../helpers/admin.ts';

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
		[`player=“Ada L” ${key.line}`, 'Ada L'],
		[`player='Bob' ${key.line}`, 'Bob'],
		[`player='Ada O'Neil' ${key.line}`, "Ada O'Neil"],
		[`player=O'Neil ${key.line} o'neil@lab`, "O'Neil"],
		[decodeText(Buffer.from(`\uFEFFplayer="Zoë" ${key.line}\r\n`, 'utf16le').swap16()), 'Zoë'],
	])('admit form %#', (text, player) => {
		const {permits, problems} = parseAuthorizedKeys(text);
		expect([problems, [...permits.values()]]).toMatchObject([[], [{id: key.id, player}]]);
	});

	const other = newKey();
	test.each([
		[
			'a name in Windows-1252',
			Buffer.from(`player="Müller" ${other.line}\n`, 'latin1'),
			/line 1 admits nobody: .*Windows-1252/,
		],
		[
			'a line in UTF-16',
			Buffer.concat([Buffer.from('# class\n'), Buffer.from(`player="Bob" ${other.line}\r\n`, 'utf16le')]),
			/line 2 admits nobody: it is in UTF-16/,
		],
		[
			'a block with no end',
			Buffer.from(`${block.replace(/---- END.*/, '')}`),
			/line 1 admits nobody: its last line is missing/,
		],
	])('lose only %s, and name the cause', (_, bad, problem) => {
		const {permits, problems} = parseAuthorizedKeys(
			decodeText(Buffer.concat([bad, Buffer.from(`player="ada" ${key.line}\nplayer="ada" ${block}\n`)])),
		);
		expect([problems, [...permits.values()]]).toMatchObject([
			[expect.stringMatching(problem)],
			[{player: 'ada'}],
		]);
	});

	test.each([
		[`${key.line} ada@laptop${other.line} bob@lab`, /line 1 holds a second key.*line break is missing/],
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
