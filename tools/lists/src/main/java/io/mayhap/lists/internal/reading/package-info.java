/**
 * The one reader behind building and asking, so that a list reads alike on both sides.
 *
 * <pre>
 * Inputs ─ Unpacker ─ RecordSource ──── Batch ─ BatchRelay ─┬─ Adding
 * folders  archives   lines or a table  + Form  all cores   └─ Asking
 * </pre>
 *
 * <p>TypeRules proposes the key type, and FormChooser says how the keys are written. Adding gives
 * block lists to the package {@code rules}.
 */
@NullMarked
package io.mayhap.lists.internal.reading;

import org.jspecify.annotations.NullMarked;
