import {createHash} from 'node:crypto';
import type {IncomingMessage, RequestListener} from 'node:http';
import {gzipSync} from 'node:zlib';
import type {Log} from '../../common/log.ts';
import type {WebOptions} from './options.ts';
import {isForPage, isOwnHost, logRefusal, needsHttps, tooFarForHttp} from './requests.ts';

const httpsNeeded =
	"HTTPS is needed to play from outside this server's own network. Its admin can serve it with --tls-cert and --tls-key, or name a proxy that does with --trust-proxy.";
const droppedUpgrade =
	'a page asked for a socket, but a proxy on the way did not pass on the headers Upgrade and Connection';

const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64');

/** The page may run its own script and open its own socket, and nothing else. */
function securityPolicy(page: string): string {
	const script = page.slice(page.indexOf('<script>') + '<script>'.length, page.lastIndexOf('</script>'));
	return [
		"default-src 'none'",
		`script-src 'sha256-${digestOf(script)}'`,
		// xterm.js writes its colours and sizes as inline styles.
		"style-src 'unsafe-inline'",
		'img-src data:',
		"connect-src 'self'",
		"base-uri 'none'",
		"form-action 'none'",
		"frame-ancestors 'none'",
	].join('; ');
}

/** `sentence` is for the visitor, and `reason` for the log. */
type HttpRefusal = {readonly status: number; readonly sentence: string; readonly reason?: string};

function pageRefusal(request: IncomingMessage, options: WebOptions): HttpRefusal | undefined {
	if (request.method !== 'GET' && request.method !== 'HEAD') {
		return {status: 405, sentence: 'The page can only be read.'};
	}

	if (needsHttps(request, options)) {
		return {status: 403, sentence: httpsNeeded, reason: tooFarForHttp};
	}

	if (!isOwnHost(request, options)) {
		const sentence =
			'The server does not know itself by this name. Its admin can name it with --web-address.';
		return {status: 421, sentence};
	}

	if (!isForPage(request, options)) {
		return {status: 404, sentence: 'There is no such page.'};
	}

	if (request.headers['sec-websocket-key'] !== undefined) {
		const sentence = 'A WebSocket needs the headers Upgrade and Connection.';
		return {status: 400, sentence, reason: droppedUpgrade};
	}

	return undefined;
}

/** Answers with the one page, from memory, so that no request can lead to a file. */
export function servePage(options: WebOptions, log: Log): RequestListener {
	const [whole, compressed] = [Buffer.from(options.page), gzipSync(options.page)];
	const etag = `W/"${digestOf(options.page)}"`;
	const headers = {
		'Content-Security-Policy': securityPolicy(options.page),
		'X-Content-Type-Options': 'nosniff',
		'Referrer-Policy': 'same-origin',
		'Cache-Control': 'no-cache',
		Vary: 'Accept-Encoding',
	};
	return (request, response) => {
		const refusal = pageRefusal(request, options);
		if (refusal?.reason) {
			logRefusal(request, options, log, refusal.reason);
		}

		if (refusal) {
			response.writeHead(refusal.status, {...headers, 'Content-Type': 'text/plain', Allow: 'GET, HEAD'});
			response.end(`${refusal.sentence}\n`);
		} else if (request.headers['if-none-match'] === etag) {
			response.writeHead(304, {...headers, ETag: etag}).end();
		} else {
			const takesGzip = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
			const body = takesGzip ? compressed : whole;
			response.writeHead(200, {
				...headers,
				...(takesGzip && {'Content-Encoding': 'gzip'}),
				'Content-Type': 'text/html; charset=utf-8',
				'Content-Length': body.length,
				ETag: etag,
			});
			response.end(body);
		}
	};
}
