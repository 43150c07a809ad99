/** What all steps of reading share: the settings, the counts, and the words of a refusal. */
@NullMarked
package io.mayhap.lists.internal;

import org.jspecify.annotations.NullMarked;
