/**
 * Turns lists, as people save them, into batches of written keys. {@code build} and {@code query}
 * share all of it, so that a list reads alike on both sides.
 *
 * <pre>
 * Inputs ─ Unpacker ─ Utf8Stream ─ Chunker ─┬─ LineBatch ─────────────┬─ Pipeline ─ KeySyntax
 * files    gzip, zip  encodings    lines    └─ TableReader ─ RowBatch ─┘  all cores  the key in it
 * </pre>
 */
package io.mayhap.cli.input;
