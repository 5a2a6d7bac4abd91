import assert from 'node:assert/strict';
import fc from 'fast-check';
import {KeyDecoder} from '../../../source/terminal/input/keys.ts';
import {assertHarmless, soup} from './inputs.ts';

export function keysProperty(): fc.IProperty<[string, number]> {
	const typed = soup(
		'\u001B',
		'[',
		'O',
		'A',
		'1;5',
		'~',
		'<0;3;4',
		'M',
		'\u001B[200~',
		'\u001B[201~',
		']',
		'\u0007',
		'\r',
		'\n',
		'é',
		'船',
	);
	return fc.property(typed, fc.nat(), (text, cut) => {
		const bytes = Buffer.from(text);
		const at = cut % (bytes.length + 1);
		// Alt is told from Esc by what arrives together with the escape character.
		fc.pre(bytes[at - 1] !== 0x1b);
		const [whole, split] = [new KeyDecoder(), new KeyDecoder()];
		const inputs = [...whole.push(bytes), ...whole.flush()];
		assert.deepEqual(
			[...split.push(bytes.subarray(0, at)), ...split.push(bytes.subarray(at)), ...split.flush()],
			inputs,
		);
		assertHarmless(inputs.map((input) => ('text' in input ? input.text : '')).join(''));
		assert.deepEqual(whole.push(Buffer.from('z')).at(-1), {type: 'character', text: 'z'});
	});
}
