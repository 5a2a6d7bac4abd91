import stringWidth from 'string-width';

// Latin letters, punctuation, arrows, box drawing, blocks and shapes: one code unit, one column.
const narrow =
	/^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u2193\u2219\u2248\u2500-\u25fc\u2605\u2713]*$/;
// The scripts of India and South-East Asia, which join several letters into one cluster.
const clustering = /[\u0900-\u109f\u1780-\u17ff]/;

let segmenter: Intl.Segmenter | undefined;

/** Whether every character takes one column. Such text needs no Unicode tables, which are slow to load. */
export function isNarrow(text: string): boolean {
	return narrow.test(text);
}

/** Some terminals give a cluster one column, and some one for each letter and spacing mark. We allow for the wider. */
function clusterWidth(cluster: string): number {
	return clustering.test(cluster)
		? [...cluster.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, '')].length
		: stringWidth(cluster);
}

/** The columns that text without escape sequences takes. */
export function textWidth(text: string): number {
	if (isNarrow(text)) {
		return text.length;
	}

	return clustering.test(text)
		? graphemes(text).reduce((sum, cluster) => sum + clusterWidth(cluster), 0)
		: stringWidth(text);
}

/** The characters as a person counts them. */
export function graphemes(text: string): string[] {
	if (isNarrow(text)) {
		return text.split('');
	}

	segmenter ??= new Intl.Segmenter();
	return Array.from(segmenter.segment(text), ({segment}) => segment);
}

/** Pads or cuts text to exactly this many columns. */
export function fitText(text: string, columns: number): string {
	let fitted = text;
	while (textWidth(fitted) > Math.max(columns, 1)) {
		fitted = `${graphemes(fitted.replace(/…$/, '')).slice(0, -1).join('')}…`;
	}

	return fitted + ' '.repeat(Math.max(0, columns - textWidth(fitted)));
}
