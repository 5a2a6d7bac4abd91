// What the browser keeps for the game. Each name has the page's path in it, since one site may have several servers.
type Area = 'sessionStorage' | 'localStorage';

/** A browser that is set to keep nothing throws. The game then lasts only as long as the page does. */
function using<Result>(
	area: Area,
	name: string,
	use: (storage: Storage, key: string) => Result,
): Result | undefined {
	try {
		return use(window[area], `battleship ${name} ${location.pathname.replace(/\/$/, '')}`);
	} catch {
		return undefined;
	}
}

function read(area: Area, name: string): string | undefined {
	return using(area, name, (storage, key) => storage.getItem(key)) ?? undefined;
}

function write(area: Area, name: string, value: string | undefined): void {
	using(area, name, (storage, key) =>
		value === undefined ? storage.removeItem(key) : storage.setItem(key, value),
	);
}

export function readPass(): string | undefined {
	return read('sessionStorage', 'pass') ?? read('localStorage', 'pass');
}

export function keepPass(pass: string, remember: boolean): void {
	// The server may confirm the pass that it was offered, without knowing that it was a remembered one.
	const isRemembered = remember || read('localStorage', 'pass') === pass;
	forgetPass();
	write(isRemembered ? 'localStorage' : 'sessionStorage', 'pass', pass);
}

export function forgetPass(): void {
	write('sessionStorage', 'pass', undefined);
	write('localStorage', 'pass', undefined);
}

export function readToken(): string | undefined {
	return read('sessionStorage', 'token');
}

export function keepToken(token: string | undefined): void {
	write('sessionStorage', 'token', token);
}
