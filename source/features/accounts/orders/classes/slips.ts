import type {Row} from '../../../../admin/report.ts';
import {slipsTitle} from '../../../../cli/io/output-file.ts';

const escapeHtml = (text: string): string =>
	text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const style = `body { font-family: sans-serif; margin: 1cm; display: grid; grid-template-columns: 1fr 1fr }
section { border: 1px dashed #888; padding: 0.5cm; break-inside: avoid; overflow-wrap: anywhere }
h2 { margin: 0; font-size: 14pt }
p { margin: 0.2cm 0 0; font-size: 10pt }
code { display: block; margin-top: 0.3cm; font-size: 20pt; letter-spacing: 0.05em }`;

/** A page to print and cut up, with a slip for each pupil's pass. */
export function printSlips(rows: readonly Row[], address: string | undefined): string {
	const where = address === undefined ? 'Open the game' : `Open ${escapeHtml(address)}`;
	const slips = rows.map(
		({name, pass, className}) =>
			`<section><h2>${escapeHtml(String(name))}</h2><code>${escapeHtml(String(pass))}</code><p>${where}, and type this pass to sign in. Keep it to yourself.</p><p>${escapeHtml(String(className))}</p></section>`,
	);
	return [
		'<!doctype html>',
		'<html lang="en">',
		'<meta charset="utf-8">',
		`<title>${slipsTitle}</title>`,
		`<style>${style}</style>`,
		...slips,
		'</html>',
		'',
	].join('\n');
}
