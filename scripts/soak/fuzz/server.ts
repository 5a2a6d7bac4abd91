import assert from 'node:assert/strict';
import fc from 'fast-check';
import {isReply} from '../../../source/cli/io/output.ts';
import {parseAuthorizedKeys} from '../../../source/features/accounts/keys/key-list.ts';
import {idOf, parseKey} from '../../../source/server/ssh/keys.ts';
import {parseRemote} from '../../harness/command-lines.ts';
import {makeKey} from '../../harness/ssh.ts';
import {assertHarmless, soup} from './inputs.ts';

export function authorizedProperty(): fc.IProperty<[string]> {
	const key = parseKey(makeKey());
	assert.ok(key);
	const body = key.getPublicSSH().toString('base64');
	const file = soup(
		`ssh-ed25519 ${body}`,
		'ssh-rsa ',
		body.slice(0, 40),
		' ',
		',',
		'"',
		'\\',
		'no-pty',
		'environment=',
		'player=',
		'---- BEGIN SSH2 PUBLIC KEY ----\n',
		`${body}\n---- END SSH2 PUBLIC KEY ----\n`,
		'#',
		'\n',
		'\r\n',
	);
	return fc.property(file, (text) => {
		assert.ok([...parseAuthorizedKeys(text).permits.keys()].every((admitted) => admitted === idOf(key)));
		assert.equal(parseAuthorizedKeys(`from="192.0.2.1"${text.replace(/[\r\n]/g, ' ')}`).permits.size, 0);
	});
}

export function remoteProperty(): fc.IProperty<[string]> {
	const line = soup(
		'play ',
		'scores ',
		'join ',
		'serve ',
		'admin ',
		'event ',
		'help ',
		'odds ',
		'--mode ',
		'fog ',
		'--seed',
		'--data-dir ',
		'--name',
		'=',
		'-- ',
		'-h',
		'"',
		"'",
		'; ',
		'\u001B',
	);
	return fc.property(line, (text) => {
		const request = parseRemote(text);
		if (isReply(request)) {
			assertHarmless(request.text);
		} else {
			assert.match(request.command.name, /^(battleship|play|scores|join|event)$/);
			assert.doesNotMatch(JSON.stringify(request), /"options":\{"/);
		}
	});
}
