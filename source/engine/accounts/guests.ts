// A guest is an account that has no name yet. Its id stays the same when it gets one.

/** Of a guest who can come back, as a browser's can, and of one who cannot. */
const lastingPrefix = 'a-g';
const passingPrefix = 'a-s';
const handleLength = 17;
const idLength = 32;

/** Both parts are hexadecimal hashes. Guests with the same `origin` are likely to be one person. */
export function makeGuestId(origin: string, unique: string, canReturn: boolean): string {
	const handle = ((canReturn ? lastingPrefix : passingPrefix) + origin).slice(0, handleLength);
	return (handle + unique).slice(0, idLength);
}

export function beganAsGuest(account: string): boolean {
	return account.startsWith(lastingPrefix) || account.startsWith(passingPrefix);
}

export function canGuestReturn(guest: string): boolean {
	return guest.startsWith(lastingPrefix);
}

/** What mutes and bans know a guest by: the part of their id that is the same on their next visit. */
export function guestHandle(guest: string): string {
	return guest.slice(0, handleLength);
}

export function isGuestHandle(text: string): boolean {
	return beganAsGuest(text) && /^a-.[\da-f]{14}$/.test(text);
}
