// What the columns of a school's table hold, by their headings.

/** Without case, accents, spaces or punctuation. */
export function bare(text: string): string {
	return text
		.normalize('NFKD')
		.toLowerCase()
		.replace(/[^\p{L}\p{N}]/gu, '');
}

export function wordList(words: string): string[] {
	return words.trim().split(/\s+/).map(bare);
}

/** The likeliest first. */
const headings = {
	whole:
		wordList(`fullname studentname pupilname student pupil displayname students pupils learner participant
		schüler schülerin élève élèves nomcomplet alumno alumna estudiante nombrecompleto aluno nomecompleto alunno
		studente leerling elev uczeń фио ученик 姓名 氏名 이름`),
	/** The whole name, unless a column beside it has one part. */
	name: wordList('name names nom nombre nome naam navn namn 名前'),
	first: wordList(`firstname givenname forename studentfirstname first vorname prénom nombres voornaam fornavn
		förnamn etunimi imię имя 名`),
	last: wordList(`lastname surname familyname studentlastname last nachname familienname nomdefamille apellido
		apellidos sobrenome apelido cognome achternaam etternavn efternavn efternamn sukunimi nazwisko фамилия 姓`),
	schoolId:
		wordList(`schoolid sisuserid studentid pupilid studentnumber studentno upn admissionnumber idnumber
		sourcedid matrikelnummer schülernummer matricule matrícula id`),
	address: wordList(
		'email emailaddress studentemail emailadresse mail courriel adresseemail correo correoelectrónico',
	),
	className:
		wordList(`class classname form homeroom section reggroup tutorgroup klasse classe clase turma klas klass
		klasa класс`),
	role: wordList('role rolle rol usertype'),
	status: wordList('enableduser enabled active status'),
};

const nameWords = [...headings.whole, ...headings.name, ...headings.first, ...headings.last];

/** Counted from 0. */
export type Columns = {
	/** Those whose cells make up the name, in order. */
	readonly name: readonly number[];
	readonly schoolId?: number;
	readonly address?: number;
	readonly className?: number;
	/** Those that may say that a row is no pupil's, such as a role. */
	readonly standing?: readonly number[];
};

/** Such as `Name, first name`. */
function joinsNameWords(heading: string): boolean {
	const parts = heading.split(/[,/&+]| (?:and|und|et|y|e|i) /);
	return parts.length > 1 && parts.every((part) => nameWords.includes(bare(part)));
}

/** What a row's cells would head. Nothing unless it has the name, or the headings that were `chosen` for that. */
export function columnsOf(cells: readonly string[], chosen: readonly string[]): Columns | undefined {
	// A remark in brackets, as in `Last name (legal)`, counts only where it was chosen.
	const bared = cells.map((cell) => bare(chosen.length > 0 ? cell : cell.replace(/\([^()]*\)$/, '')));
	const findAll = (words: readonly string[]): number[] =>
		words.map((word) => bared.indexOf(word)).filter((index) => index >= 0);
	const find = (words: readonly string[]): number => findAll(words)[0] ?? -1;
	const [first, last, plain] = [find(headings.first), find(headings.last), find(headings.name)];
	const choices =
		chosen.length > 0
			? [chosen.map((heading) => find([bare(heading)]))]
			: [
					[first, last],
					[plain, last],
					[first, plain],
					[find(headings.whole)],
					[plain],
					[cells.findIndex(joinsNameWords)],
					// Beside an unknown heading, it may be half of the name.
					[cells.filter(Boolean).length === 1 ? first : -1],
				];
	const name = choices.find((indexes) => !indexes.includes(-1));
	return (
		name && {
			name,
			schoolId: findAll(headings.schoolId)[0],
			address: findAll(headings.address)[0],
			className: findAll(headings.className)[0],
			standing: findAll([...headings.role, ...headings.status]),
		}
	);
}
