/** The forms that a line or cell can have, one class each, and the keys that each gives. */
@NullMarked
package io.mayhap.lists.internal.form;

import org.jspecify.annotations.NullMarked;
