import {expect, test} from 'vitest';
import {initiate, respond} from '../../source/protocol/web/noise.ts';
import {encryptedProtocol, openWire} from '../../source/protocol/web/wire.ts';

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const countingFrom = (first) => Uint8Array.from({length: 32}, (_, index) => first + index);

function pair() {
	const [toServer, toPage] = [[], []];
	const page = openWire('page', encryptedProtocol, (frame) => toServer.push(frame));
	const server = openWire('server', encryptedProtocol, (frame) => toPage.push(frame));
	const handshake = hex(toServer[0]) + hex(server.receive(toServer.shift()) ?? toPage[0]);
	page.receive(toPage.shift());
	return {page, server, toServer, toPage, handshake};
}

// The figures are those published with the Go package github.com/flynn/noise, version 1.0.0.
test('the handshake and a message each way match the public test vector', () => {
	const initiator = initiate(countingFrom(0x20));
	const {reply, ciphers} = respond(initiator.message, countingFrom(0x41));
	const first = initiator.finish(reply).sending.encrypt(Buffer.from('yellowsubmarine'));
	const second = ciphers.sending.encrypt(Buffer.from('submarineyellow'));
	expect([initiator.message, reply, first, second].map(hex)).toEqual([
		'358072d6365880d1aeea329adf9121383851ed21a28e3b75e965d0d2cd166254',
		'64b101b1d0be5a8704bd078f9895001fc03e8e9f9522f188dd128d9846d48466b9a74f6724441623af038022288c2556',
		'96cd46be111804586a935795eeb4ce62bdec121048a10520b00266b22722eb',
		'fe2bc534e31964c0bd56337223e921565e39dbc5f156aa04766ced4689a2a2',
	]);
});

test('each side has fresh keys for each socket', () => {
	const [one, other] = [pair().handshake, pair().handshake];
	expect(one.slice(0, 64)).not.toBe(other.slice(0, 64));
	expect(one.slice(64, 128)).not.toBe(other.slice(64, 128));
});

test.each([0, 1, 65_518, 65_519, 200_000])('a message of %i bytes reaches the page whole', (length) => {
	const {page, server, toPage} = pair();
	const text = 'é'.repeat(length / 2) + 'x'.repeat(length % 2);
	server.send(text);
	server.send(Buffer.from(text));
	const received = toPage.map((frame) => page.receive(frame)).filter((message) => message !== undefined);
	expect([received.length, received[0], hex(received[1])]).toEqual([2, text, hex(text)]);
	expect(Math.max(...toPage.map(({length}) => length))).toBeLessThanOrEqual(65_535);
});

test.each([
	['changed', ([first]) => [first.map((byte, index) => (index === 1 ? byte ^ 1 : byte))]],
	['repeated', ([first]) => [first, first]],
	['out of order', ([, second]) => [second]],
	['not encrypted', () => ['fire']],
])('a message that is %s is refused', (_, spoil) => {
	const {page, server, toServer} = pair();
	page.send('fire');
	page.send('fire');
	expect(() => spoil(toServer).map((frame) => server.receive(frame))).toThrow();
});

test('the server takes no message in pieces', () => {
	const {page, server, toServer} = pair();
	page.send('x'.repeat(70_000));
	expect(() => server.receive(toServer[0])).toThrow('too long');
});

test.each([
	['of the wrong length', new Uint8Array(31).fill(9)],
	['that would give a known secret', new Uint8Array(32)],
])('a key %s ends the handshake for good', (_, key) => {
	const written = [];
	const server = openWire('server', encryptedProtocol, (frame) => written.push(frame));
	expect(() => server.receive(key)).toThrow();
	expect(() => server.receive(initiate().message)).toThrow('The handshake has failed');
	expect(written).toEqual([]);
});
