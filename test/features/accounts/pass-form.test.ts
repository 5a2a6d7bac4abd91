import {expect, test} from 'vitest';
import {hasPassForm} from '../../../source/features/accounts/pass-form.ts';

test.each([
	'yjnv-p6nw-sazz',
	'ABCD–EFGH–JKMN',
	'my pass is yjnv-pxnw-sazz.',
	'k7mq3xtdp9wa',
	'here k7mq 3xtd p9wo',
])('%s has the form of a pass', (text) => expect(hasPassForm(text)).toBe(true));

test.each([
	'Margaret Chen',
	'Anne-Mary-Beth',
	'thundercat99',
	'Matthew2013x',
	'that were best',
	'well-done-mate',
	'try b2b3 c4c5 d6d7',
])('%s is an ordinary name or line', (text) => expect(hasPassForm(text)).toBe(false));
