/** In milliseconds. A network that is down may swallow the request, and never refuse it. */
const timeout = 4000;

let firstVersion: string | null | undefined;

/**
 * Asks for the page by HTTP. Firefox delays each WebSocket that follows a failed one, by up to a minute, so none is
 * opened until the server answers. `upgraded`: its page is not the one that it had before.
 */
export async function probeServer(): Promise<'up' | 'upgraded' | 'down'> {
	const request = {method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(timeout)} as const;
	const response = await fetch(`${location.origin}${location.pathname}`, request).catch(() => undefined);
	// A proxy answers for a server that is down.
	if (!response || response.status >= 500) {
		return 'down';
	}

	const version = response.ok ? response.headers.get('ETag') : null;
	firstVersion ??= version;
	return version === null || version === firstVersion ? 'up' : 'upgraded';
}
