import {expect, test, vi} from 'vitest';
import {mayUsePlainHttp} from '../../../source/server/web/networks.ts';
import {servePage} from '../../../source/server/web/serve-page.ts';

const decide = (address) =>
	mayUsePlainHttp(address, ['203.0.113.9'], () => ['198.51.100.70/26', '2001:db8:1:2::5/64']);

test.each([
	['loopback', '127.0.0.1 127.8.8.8 ::1 ::ffff:127.0.0.1'],
	['a private address', '10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.20 ::ffff:192.168.1.20 fd12::1'],
	['a link-local address', '169.254.3.4 fe80::1 fe80::1%eth0'],
	['its own subnets', '198.51.100.64 198.51.100.127 ::ffff:198.51.100.99 2001:db8:1:2::99'],
	['a trusted proxy', '203.0.113.9 ::ffff:203.0.113.9'],
])('plain HTTP is served to %s', (_, addresses) => {
	expect(addresses.split(' ').filter((address) => !decide(address))).toEqual([]);
});

test('plain HTTP is served to nobody else', () => {
	const others =
		'172.15.255.255 172.32.0.0 100.64.0.1 198.51.100.63 198.51.100.128 203.0.113.10 ::ffff:203.0.113.10 2001:db8:1:3::5 nonsense';
	expect(others.split(' ').filter(decide)).toEqual([]);
});

test.each([
	['plain HTTP', undefined, 403, 'HTTPS is needed'],
	['HTTPS', {}, 200, 'the page'],
])('by %s, a far visitor who claims to be near gets the right page', (_, tls, status, text) => {
	const response = {writeHead: vi.fn(), end: vi.fn()};
	const headers = {host: 'localhost', 'x-forwarded-for': '10.0.0.1'};
	const request = {method: 'GET', url: '/', headers, socket: {remoteAddress: '203.0.113.10'}};
	servePage({page: 'the page', tls, names: [], proxies: []}, () => {})(request, response);
	expect(response.writeHead.mock.calls[0][0]).toBe(status);
	expect(String(response.end.mock.calls[0][0])).toContain(text);
});
