// The build defines these.

declare const PROGRAM_NAME: string;
/** Only Clamshell's own page has links to games, summaries of saves and the phone's frame. */
declare const HAS_GAMES: boolean;
