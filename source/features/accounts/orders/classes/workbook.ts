// Only a class list that is a workbook loads this file, and with it the libraries.

import {strFromU8, strToU8, unzipSync, zipSync} from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import {type Refusal, refuse} from '../../../../engine/refusal.ts';

const mostUnpacked = 16 * 1024 * 1024;
/** The reader fills in every cell up to the farthest: here, past column ZZ or row 9,999. */
const farCell = /<(\w+:)?(c|row)\s[^<>]*\br=["']([A-Z]{3}|[A-Z]*\d{5})/;

/** A, B and so on to ZZ, counted from 0. */
function columnName(index: number): string {
	return (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The standard lets a cell leave out its address, but the reader needs one. */
function withAddresses(xml: string): string {
	let row = 0;
	let column = 0;
	return xml.replace(/<(row|c)(?=[\s/>])[^<>]*/g, (tag, name) => {
		const given = /\sr=["']([^"']*)/.exec(tag)?.[1];
		if (name === 'row') {
			row = Number(given ?? row + 1);
			column = 0;
			return tag;
		}

		return given ? tag : `<c r="${columnName(column++)}${row}"${tag.slice('<c'.length)}`;
	});
}

/** The parts that hold cells. No part unpacks to more than the size that it declares. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> | undefined {
	let total = 0;
	const parts = unzipSync(bytes, {
		filter({name, size, originalSize}): boolean {
			const isNeeded = /\.(xml|rels)$/.test(name);
			total += isNeeded ? Math.max(size, originalSize) : 0;
			return isNeeded && total <= mostUnpacked;
		},
	});
	const texts = Object.entries(parts).map(([name, part]) => [name, withAddresses(strFromU8(part))] as const);
	const isVast = total > mostUnpacked || texts.some(([, xml]) => farCell.test(xml));
	return isVast ? undefined : Object.fromEntries(texts.map(([name, xml]) => [name, strToU8(xml)]));
}

/** Its one sheet, as text with tabs. */
export async function workbookAsText(bytes: Uint8Array): Promise<string | Refusal> {
	const advice = 'save the list as "CSV UTF-8"';
	try {
		const parts = unpack(bytes);
		if (!parts) {
			return refuse(`The workbook is too large for a class list; ${advice}`);
		}

		const sheets = await readWorkbook(new Blob([zipSync(parts, {level: 0})]));
		const [sheet, another] = sheets.filter(({data}) => data.length > 0);
		return another
			? refuse(`The workbook has several sheets, and any might be the list; ${advice}, a sheet at a time`)
			: Papa.unparse(sheet?.data ?? [], {delimiter: '\t'});
	} catch {
		return refuse(`The file cannot be read as an .xlsx workbook; ${advice}`);
	}
}
