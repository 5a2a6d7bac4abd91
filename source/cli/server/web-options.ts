import {createPrivateKey, X509Certificate} from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {isRefusal, type Refusal, refuse} from '../../engine/refusal.ts';
import type {WebOptions} from '../../server/web/options.ts';
import type {Launch} from '../../start/launch.ts';
import {errorCode} from '../../storage/files/errors.ts';
import type {ServeRequest} from '../arguments/serve.ts';

declare const launch: Launch;

const readProblems = new Map([
	['ENOENT', 'there is no such file'],
	['EACCES', 'permission was denied'],
	['EISDIR', 'it is a folder'],
]);

async function readTls(certFile: string, keyFile: string): Promise<WebOptions['tls'] | Refusal> {
	const {createSecureContext} = await import('node:tls');
	const mismatch = `${certFile} and ${keyFile} must be a certificate and its own key, in PEM form with no passphrase`;
	let file = certFile;
	try {
		const cert = fs.readFileSync(file);
		file = keyFile;
		const tls = {cert, key: fs.readFileSync(file)};
		if (tls.cert.length === 0 || tls.key.length === 0) {
			return refuse(`${certFile} or ${keyFile} is empty`);
		}

		createSecureContext(tls);
		// That accepts a key of another type than the certificate's, with which every handshake would fail.
		return new X509Certificate(cert).checkPrivateKey(createPrivateKey(tls.key)) ? tls : refuse(mismatch);
	} catch (error) {
		const problem = readProblems.get(errorCode(error));
		return refuse(problem ? `${file} cannot be read: ${problem}` : mismatch);
	}
}

/** Reads all that the web server needs from disk, so that an upgrade can replace the files while it runs. */
export async function readWebOptions(request: ServeRequest): Promise<WebOptions | Refusal | undefined> {
	const {webPort: port, tlsCert, tlsKey, webAddress, trustProxy = [], publicAddress, host} = request;
	if (port === undefined) {
		return undefined;
	}

	const tls = tlsCert && tlsKey ? await readTls(tlsCert, tlsKey) : undefined;
	return isRefusal(tls)
		? tls
		: {
				port,
				tls,
				page: fs.readFileSync(path.join(launch.folder, 'page.html'), 'utf8'),
				address: webAddress === undefined ? undefined : new URL(webAddress),
				names: [os.hostname(), host, publicAddress?.host ?? host],
				proxies: trustProxy,
			};
}

export function printWebOrigin({tls}: WebOptions, host: string, port: number): string {
	return `${tls ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
