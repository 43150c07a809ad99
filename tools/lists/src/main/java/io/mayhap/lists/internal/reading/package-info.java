/**
 * The one reader behind building and asking, so that a list reads alike on both sides.
 *
 * <pre>
 * Inputs ─ Unpacker ─ Chunker ─ ListReader ─┬─ FormChooser ─ LineBatch ─┬─ BatchRelay ┬─ Adding
 * folders  archives   lines     the top     └─ TableReader ─ RowBatch ──┘  all cores  └─ Asking
 * </pre>
 *
 * <p>While the key type is open, HeldFiles keeps chunks back. Adding gives block lists to the
 * package {@code rules}.
 */
@NullMarked
package io.mayhap.lists.internal.reading;

import org.jspecify.annotations.NullMarked;
