export const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_CONTEXT_FILES = 5_000;
export const MAX_WEBHOOK_BYTES = 25 * 1024 * 1024;
export const MAX_REVIEW_BYTES = 64 * 1024 * 1024;
export const MAX_ARCHIVE_BYTES = 200 * 1024 * 1024;
