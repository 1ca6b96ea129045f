export const MAX_DAYS = 1e7;
export const MAX_EXPERTS = 1e5;
/** Summed over all learners. */
export const MAX_EXPERT_DAYS = 1e10;
export const MAX_FILE_BYTES = 200e6;
/** In one scenario or assignment, each of which takes some hundred bytes once parsed. More belong in a table. */
export const MAX_JSON_VALUES = 2e6;
/** In one object. The widest that means anything holds the answers to an assignment. */
export const MAX_JSON_KEYS = 1e4;
/** Each has its own trace, line and verdicts. */
export const MAX_LEARNERS = 100;
export const MAX_CLAIMS = 100;
/** Of JSON and of claims, far past anything meaningful and far short of the call stack. */
export const MAX_NESTING = 64;
/** Of any cost, forecast or outcome, so that squares and their sums stay finite. */
export const MAX_MAGNITUDE = 1e15;
/** Numbers that the programs of one world give in a run, all of which are kept. */
export const MAX_PROGRAM_ANSWERS = 2e7;
