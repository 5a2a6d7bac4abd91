const multiples = [
	'twice',
	...'three four five six seven eight nine ten'.split(' ').map((n) => `${n} times`),
];

/** `three times`, `1.6 times` or `24 times` */
export function printRatio(ratio: number): string {
	const rounded = Number(ratio.toFixed(ratio < 10 ? 1 : 0));
	return multiples[rounded - 2] ?? `${rounded} times`;
}
