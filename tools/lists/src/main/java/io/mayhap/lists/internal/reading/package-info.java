/**
 * The one reader behind building and asking, so that a list reads alike on both sides.
 *
 * <pre>
 * Inputs ─ Unpacker ─ Chunker ─ ListReader ─┬─ FormChooser ─ LineBatch ─┬─ BatchRelay ┬─ Adding
 * folders  archives   lines     the top     └─ TableReader ─ RowBatch ──┘  all cores  └─ Asking
 * </pre>
 */
@NullMarked
package io.mayhap.lists.internal.reading;

import org.jspecify.annotations.NullMarked;
