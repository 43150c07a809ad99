/**
 * Answers Redis's Bloom commands from filters and stores. A request passes through {@code network},
 * {@code commands} and {@code filters}, all on one thread, so none of them takes a lock.
 */
package io.mayhap.serve;
