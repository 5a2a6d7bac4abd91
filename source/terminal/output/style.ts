import {memoizePair} from '../memoize.ts';

/** How a cell is drawn. Colours are SGR parameters such as `31` or `38;5;75`; empty is the default. */
export type Style = {
	readonly foreground: string;
	readonly background: string;
	/** The digits of the SGR attributes that are on, in order: `17` is bold and inverse. */
	readonly attributes: string;
};

/** Styles come from the app's themes and never from a player's text, so there are only so many. */
const styles = new Map<string, Style>();

/** Equal styles are one object, and so can be compared with `===`. */
export function makeStyle(foreground: string, background: string, attributes: string): Style {
	const key = `${foreground}/${background}/${attributes}`;
	const style = styles.get(key) ?? {foreground, background, attributes};
	styles.set(key, style);
	return style;
}

export const plainStyle: Style = makeStyle('', '', '');

/** The attributes that each SGR code turns off. */
const cancelled: Readonly<Record<number, string>> = {22: '12', 23: '3', 24: '4', 27: '7', 29: '9'};

/** The style after one SGR code. `colour` is that code with its arguments, as in `38;5;75`. */
function applyCode({foreground, background, attributes}: Style, code: number, colour: string): Style {
	if (code === 0) {
		return plainStyle;
	}

	if (code < 10) {
		return makeStyle(foreground, background, [...new Set(attributes + code)].sort().join(''));
	}

	if (code < 30) {
		const kept = [...attributes].filter((attribute) => !cancelled[code]?.includes(attribute));
		return makeStyle(foreground, background, kept.join(''));
	}

	if (code < 40 || (code >= 90 && code < 100)) {
		return makeStyle(code === 39 ? '' : colour, background, attributes);
	}

	return makeStyle(foreground, code === 49 ? '' : colour, attributes);
}

function interpret(start: Style, parameters: string): Style {
	let style = start;
	const codes = parameters.split(';').map(Number);
	while (codes.length > 0) {
		const code = codes.shift() ?? 0;
		const isExtended = code === 38 || code === 48;
		const values = isExtended ? codes.splice(0, codes[0] === 5 ? 2 : 4) : [];
		style = applyCode(style, code, [code, ...values].join(';'));
	}

	return style;
}

/** The style after an SGR sequence with these parameters. */
export const applySgr: (style: Style, parameters: string) => Style = memoizePair(interpret);

/** The SGR parameters that turn one style into another. */
export function changesBetween(from: Style, to: Style): string[] {
	const switchedOff = Object.entries(cancelled).filter(([, digits]) =>
		[...digits].some((digit) => from.attributes.includes(digit) && !to.attributes.includes(digit)),
	);
	const isStillOn = (digit: string): boolean =>
		from.attributes.includes(digit) && !switchedOff.some(([, digits]) => digits.includes(digit));
	return [
		...switchedOff.map(([code]) => code),
		...[...to.attributes].filter((digit) => !isStillOn(digit)),
		...(from.foreground === to.foreground ? [] : [to.foreground || '39']),
		...(from.background === to.background ? [] : [to.background || '49']),
	];
}

/** The shortest SGR sequence that turns one style into another. */
export const transition: (from: Style, to: Style) => string = memoizePair((from, to) => {
	const stepwise = changesBetween(from, to).join(';');
	const afresh = to === plainStyle ? '' : ['0', ...changesBetween(plainStyle, to)].join(';');
	return from === to ? '' : `\u001B[${afresh.length < stepwise.length ? afresh : stepwise}m`;
});
