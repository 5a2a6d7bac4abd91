// env-paths, which conf imports too, asks for the home folder as it loads, and throws for a user who has
// none, such as systemd's DynamicUser. Import this before either.
import os from 'node:os';

/** Stands in for a home folder that the user does not have. */
export const noHome = '/nonexistent';

try {
	os.homedir();
} catch {
	process.env[process.platform === 'win32' ? 'USERPROFILE' : 'HOME'] = noHome;
}
